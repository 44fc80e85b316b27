"""As much of the Hugging Face Hub's protocol as pushing and loading a model needs, on the loopback interface."""

import base64
import hashlib
import json
import re
import threading
from collections import defaultdict
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

COMMIT = "c" * 40


class Repository(dict):
    """Files by name, with the messages of the commits that made them."""

    def __init__(self, files=(), private=False):
        super().__init__(files)
        self.private, self.messages = private, []


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def send(self, body, status=200, **headers):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in (headers | {"Content_Length": len(data), "X_Repo_Commit": COMMIT}).items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(data)

    def branch(self, repo, revision):
        """A branch is kept as the repository `NAME@BRANCH`. It can be written, and reading always gives `main`."""
        return self.server.repos.get(repo if revision == "main" else f"{repo}@{revision}")

    def do_POST(self):
        body, url, repos = self.rfile.read(int(self.headers["Content-Length"])), self.server.url, self.server.repos
        parts = self.path.partition("?")[0].split("/")
        repo, revision = "/".join(parts[3:5]), "".join(parts[6:])
        if self.path == "/api/repos/create":
            request = json.loads(body)
            repo = f"{request.get('organization') or 'me'}/{request['name']}"
            status = 409 if repo in repos else 200
            repos.setdefault(repo, Repository(private=request.get("visibility") == "private"))
            self.send({"url": f"{url}/{repo}"}, status)
        elif "/branch/" in self.path:
            exists = self.branch(repo, revision) is not None
            if not exists:
                repos[f"{repo}@{revision}"] = Repository(repos[repo])
            self.send({}, 409 if exists else 200)
        elif revision and self.branch(repo, revision) is None:
            self.send({}, 404, X_Error_Code="RevisionNotFound")
        elif "/preupload/" in self.path:
            files = json.loads(body)["files"]
            self.send({"files": [{"path": f["path"], "uploadMode": "regular", "shouldIgnore": False} for f in files]})
        elif "/commit/" in self.path:
            files = self.branch(repo, revision)
            for entry in map(json.loads, body.splitlines()):
                if entry["key"] == "header":
                    files.messages.append(entry["value"]["summary"])
                elif entry["key"] == "file":
                    files[entry["value"]["path"]] = base64.b64decode(entry["value"]["content"])
                elif entry["key"] == "deletedFile":
                    del files[entry["value"]["path"]]
            self.send({"commitOid": COMMIT, "commitUrl": f"{url}/{repo}/commit/{COMMIT}"})
        else:
            self.send({})

    def do_GET(self):
        repo, rest = re.fullmatch(
            r"(?:/api/models|/api/datasets|/datasets)?/([^/]+/?[^/]*)(.*)", self.path.partition("?")[0]
        ).groups()
        files = self.server.repos.get(repo)
        if files is None:
            self.send({}, 404, X_Error_Code="RepoNotFound")
        elif rest.startswith("/resolve/") and (data := files.get(rest.split("/", 3)[3])) is not None:
            self.send(data, ETag=hashlib.sha1(data).hexdigest())
        elif re.fullmatch(r"/tree/[^/]+", rest):
            self.send([{"type": "file", "path": name, "size": len(data), "oid": name} for name, data in files.items()])
        elif not rest or rest.startswith("/revision/"):
            siblings = [{"rfilename": name} for name in files]
            self.send({"id": repo, "sha": COMMIT, "private": getattr(files, "private", False), "siblings": siblings})
        else:
            self.send({}, 404, X_Error_Code="EntryNotFound")

    do_HEAD = do_GET


@contextmanager
def serving(home):
    """Gives the repositories, as files by name, and the environment that points a client at them."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.repos, server.url = defaultdict(Repository), f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        environment = {"HF_ENDPOINT": server.url, "HF_HOME": str(home), "HF_HUB_CACHE": str(home / "hub")}
        environment["HF_HUB_ETAG_TIMEOUT"] = "10"  # whatever suits the real Hub
        yield server.repos, environment | {"HF_TOKEN": "hf_dummy", "HF_HUB_DISABLE_XET": "1", "NO_PROXY": "127.0.0.1"}
        server.shutdown()
