import io
import json
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest
from helpers import ROOT, disk_of, failure, python, write_lines

from turnstate.apps.cli import main
from turnstate.corpora.sample import sample_split

TEST = sample_split("test")


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpus") / "sample"
    main(["convert", "sample", str(folder)])
    return folder


def scores_of(cli, output, gold, tmp_path, name="out.jsonl"):
    (tmp_path / name).write_text(output)
    return json.loads(cli("score", tmp_path / name, gold, "--json"))


def test_predict_and_score_equal_evaluate_for_a_tracker(cli, sample, tmp_path):
    output = cli("predict", "--model", "csil-multiwoz", sample / "test.jsonl")
    predicted = list(map(json.loads, output.splitlines()))
    assert [dialogue["id"] for dialogue in predicted] == [dialogue["id"] for dialogue in TEST]
    assert predicted[0]["messages"][0].keys() == {"role", "content", "state", "confidence"}
    assert predicted[0]["messages"][1] == TEST[0]["messages"][1]
    scores = scores_of(cli, output, sample / "test.jsonl", tmp_path)
    assert scores == json.loads(cli("evaluate", "--model", "csil-multiwoz", "--data", sample, "--json"))
    assert "bleu" not in scores
    assert scores["jga"] > 0


def test_predict_and_score_equal_evaluate_for_an_assistant(cli, sample, tmp_path):
    gold = sample / "test.jsonl"
    scores = json.loads(cli("evaluate", "--model", "dots-multiwoz", "--data", sample, "--customers", 3, "--json"))
    expected = {name: value for name, value in scores.items() if not name.startswith("live_")}
    assert (scores["live_customers"], scores["live_wrong_bookings"]) == (3, 0)
    output = cli("predict", "--model", "dots-multiwoz", "--database", sample / "database", gold)
    replies = [m for line in output.splitlines() for m in json.loads(line)["messages"] if m["role"] == "assistant"]
    assert all(reply.keys() >= {"content", "template", "acts", "domains"} for reply in replies)
    assert not any("[" in reply["content"] for reply in replies)
    assert all("DEMO" in reply["content"] for reply in replies if "[reference]" in reply["template"])
    assert scores_of(cli, output, gold, tmp_path) == expected
    assert expected["jga"] > 0
    assert expected["success"] > 0

    board = scores_of(
        cli,
        cli("predict", "--model", "dots-multiwoz", "--database", sample / "database", "--leaderboard", gold),
        gold,
        tmp_path,
        "board.json",
    )
    assert all(board[name] == expected[name] for name in ("jga", "inform", "success", "bleu"))


def test_score_pairs_dialogues_by_id(cli, refused, sample, tmp_path):
    some = write_lines(tmp_path / "some.jsonl", TEST[:5][::-1])
    assert "25 of 30 gold dialogues have no prediction" in refused("score", some, sample / "test.jsonl")
    assert json.loads(cli("score", some, sample / "test.jsonl", "--subset", "--json"))["jga"] == 100


def test_predict_writes_nothing_for_a_bad_line_or_a_missing_model(refused, csil, sample, tmp_path):
    bad = write_lines(tmp_path / "bad.jsonl", [*TEST * 20, {"messages": "hi"}])
    assert "bad.jsonl:601: expected a list of messages" in refused("predict", "--model", csil, bad)
    assert "no such folder" in refused("predict", "--model", tmp_path / "nothing", sample / "test.jsonl")


def test_convert_overwrites_nothing_and_leaves_nothing_half_written(refused, sample, tmp_path):
    assert "already holds" in refused("convert", "sample", sample)
    broken = shutil.copytree(sample, tmp_path / "broken")
    (broken / "test.jsonl").write_text("{")
    assert "test.jsonl:1" in refused("convert", broken, tmp_path / "out")
    assert list(tmp_path.iterdir()) == [broken]


def test_convert_on_a_full_disk_leaves_nothing(tmp_path):
    assert "too large" in failure("-m", "turnstate", "convert", "sample", tmp_path / "out", **disk_of(50_000))
    assert list(tmp_path.iterdir()) == []


def test_chat_shows_the_reply_the_state_and_its_confidence(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("I need a hotel in the north\n/reset\nHello\n"))
    lines = cli("chat").splitlines()
    assert lines[1].startswith("assistant> ")
    assert lines[2].split()[:3] == ["*", "hotel-area", "north"]
    assert lines[2].endswith("%")
    assert lines[-1].strip() == "(no slot is filled)"


def test_scoring_does_not_import_torch(sample):
    command = [sys.executable, "-X", "importtime", Path(sys.executable).parent / "turnstate", "score"]
    done = subprocess.run([*command, sample / "test.jsonl", sample / "test.jsonl"], capture_output=True, text=True)
    assert "jga" in done.stdout
    assert " torch" not in done.stderr


def test_the_wheel_holds_the_package_and_the_sdist_no_tests(tmp_path):
    """`build` makes the wheel from the sdist, so both are whole."""
    ignored = shutil.ignore_patterns(".*", "runs", "build", "dist", "*.egg-info", "__pycache__")
    source = shutil.copytree(ROOT, tmp_path / "source", ignore=ignored)
    packages = [file.parent.name for file in source.glob("*/__init__.py")]
    ours = {
        "*.py",
        *(f"{package}/**/*.*" for package in packages),
        "bundled/*.safetensors",
        "bundled/*/**/*.*",
        "py.typed",
    }
    expected = {f"turnstate/{file.relative_to(source).as_posix()}" for pattern in ours for file in source.glob(pattern)}
    python("-m", "build", "--no-isolation", "--outdir", tmp_path, source)
    names = zipfile.ZipFile(next(tmp_path.glob("*.whl"))).namelist()
    assert {name for name in names if ".dist-info" not in name} == expected
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as sdist:
        assert [name for name in sdist.getnames() if "/tests" in name] == []
