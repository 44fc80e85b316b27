"""Saves checkpoints with the code that runs them, and pushes them to the Hub."""

import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from huggingface_hub import HfApi, ModelCard
from transformers.utils.hub import create_and_tag_model_card
from transformers.utils.logging import set_tqdm_hook

from ..dialogue import InputError

HUB_OPTIONS = "cache_dir", "force_download", "local_files_only", "proxies", "revision", "subfolder", "token"
MODEL_NAME = "FOLDER_OR_HUB_ID"
"""Stands for the model's name in a card, until a push gives it one."""
PUSH_OPTIONS = "repo_id", "private", "token", "revision", "commit_message", "commit_description", "create_pr", "tags"

_IMPORT = re.compile(r"^( *from )(\.+)([\w.]+) import", re.MULTILINE)
_FOR_TYPES = re.compile(r"^if TYPE_CHECKING:\n(?:(?: .*)?\n)+", re.MULTILINE)


@contextmanager
def no_progress_bars() -> Iterator[None]:
    """Hides the bars of `transformers`, since weights are read and written in an instant. Downloads keep theirs."""
    before = set_tqdm_hook(lambda bar, args, options: bar(*args, **options | {"disable": True}))
    try:
        yield
    finally:
        set_tqdm_hook(before)


def save_code(owner: type, folder: Path, for_types: bool = True) -> None:
    """Write a class's module and all that it imports from the package side by side, as `transformers` needs them.

    That also follows the imports which are only `for_types`.
    """
    waiting, written = [Path(str(sys.modules[owner.__module__].__file__))], set()
    for path in waiting:
        if path not in written:
            written.add(path)
            code = path.read_text(encoding="utf-8")
            found = _IMPORT.findall(code if for_types else _FOR_TYPES.sub("", code))
            waiting += [path.parents[len(dots) - 1] / f"{name.replace('.', '/')}.py" for _, dots, name in found]
            flat = _IMPORT.sub(lambda line: f"{line[1]}.{line[3].rpartition('.')[2]} import", code)
            (folder / path.name).write_text(flat, encoding="utf-8")


def flat_name(owner: type) -> str:
    """A class's name among the files that `save_code` writes."""
    return f"{owner.__module__.rpartition('.')[2]}.{owner.__name__}"


def open_repository(repo_id: str, private: bool | None, token: bool | str | None, revision: str | None = None) -> str:
    """The full id of a Hub repository, created with its branch if need be. Only `private=False` lets it be public."""
    api, private = HfApi(token=token), private is not False
    repo_id = api.create_repo(repo_id, private=private, exist_ok=True).repo_id
    if private and api.repo_info(repo_id).private is False:
        raise InputError(
            f"{repo_id}: this Hub repository exists and is public; choose another name, make it private, "
            "or publish there with private=False (in training, --hub_private_repo false)"
        )
    if revision and not revision.startswith("refs/pr/"):
        api.create_branch(repo_id, branch=revision, exist_ok=True)
    return repo_id


class Pushable:
    """The one way to the Hub, for a model, a processor and a config."""

    def save_files(self, folder: Path, **options: Any) -> Any:
        return super().save_pretrained(str(folder), **options)  # type: ignore[misc]

    def save_pretrained(self, save_directory: Any, push_to_hub: bool = False, **options: Any) -> Any:
        """Save to a folder. With `push_to_hub`, also push to `repo_id`, which is by default the folder's name."""
        if not options.pop("is_main_process", True):
            return None
        folder, pushing = Path(save_directory), {key: options.pop(key) for key in PUSH_OPTIONS if key in options}
        saved = self.save_files(folder, **options)
        if push_to_hub:
            pushing["max_shard_size"] = options.get("max_shard_size", "50GB")
            self.push_to_hub(pushing.pop("repo_id", folder.resolve().name), **pushing)
        return saved

    def push_to_hub(
        self,
        repo_id: str,
        *,
        private: bool | None = None,
        token: Any = None,
        tags: list[str] | str | None = None,
        max_shard_size: int | str = "50GB",
        **options: Any,
    ) -> Any:
        """Upload what `save_pretrained` writes, in one commit. `options` go to `huggingface_hub.upload_folder`."""
        repo_id = open_repository(repo_id, private, token, options.get("revision"))
        tags = [*(getattr(self, "model_tags", None) or []), *([tags] if isinstance(tags, str) else tags or [])]
        with tempfile.TemporaryDirectory() as name:
            folder, readme = Path(name), Path(name, "README.md")
            self.save_files(folder, max_shard_size=max_shard_size)
            if readme.exists():
                readme.write_text(readme.read_text(encoding="utf-8").replace(MODEL_NAME, repo_id), encoding="utf-8")
            if tags:
                card = ModelCard.load(readme) if readme.exists() else create_and_tag_model_card(repo_id, token=token)
                card.data["tags"] = list(dict.fromkeys([*(card.data.get("tags") or []), *tags]))
                card.save(readme)
            if any(folder.glob("*.safetensors")):  # earlier weights in other shards would be loaded in their place
                options.setdefault("delete_patterns", ["model.safetensors*", "model-*-of-*.safetensors"])
            return HfApi(token=token).upload_folder(repo_id=repo_id, folder_path=folder, **options)
