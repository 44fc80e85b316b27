"""Tiny models, which the real command trains for a few steps, and the bundled ones.

What a tiny model learns varies with the processor's rounding, so no test rests on it. A test that needs a message to be
understood talks to `tracker` or `agent`, whose weights are fixed.
"""

import pytest
from helpers import tiny_encoder
from hub_server import serving
from hypothesis import settings

import turnstate
from turnstate.apps.cli import main
from turnstate.assistant.bookings import pretend_to_book

TINY = ["--head_size", "64", "--head_layers", "1", "--bf16", "false", "--disable_tqdm", "true"]
QUICK = ["--learning_rate", "2e-3", "--head_learning_rate", "3e-3", "--freeze_word_embeddings", "false"]

settings.register_profile("seeded", derandomize=True, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def encoder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("encoder")
    for part in tiny_encoder():
        part.save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def tiny_flags(encoder):
    return ["--encoder", str(encoder), *TINY, *QUICK]


@pytest.fixture(scope="session")
def train(tiny_flags, tmp_path_factory):
    def run(*flags):
        folder = tmp_path_factory.mktemp("model")
        main(["train", *tiny_flags, "--eval_steps", "100000", "--output_dir", str(folder), *map(str, flags)])
        return folder

    return run


@pytest.fixture(scope="session")
def csil(train):
    return train("--max_steps", 20)


@pytest.fixture(scope="session")
def dots(train):
    return train("--recipe", "dots", "--max_steps", 20, "--decoder_size", 64, "--max_reply_tokens", 20)


@pytest.fixture(scope="session")
def tiny_tracker(csil):
    return turnstate.load(csil)


@pytest.fixture(scope="session")
def tiny_agent(dots):
    return turnstate.load(dots, book=pretend_to_book)


@pytest.fixture(scope="session")
def base():
    """Without a schema."""
    return turnstate.load("csil-base")


@pytest.fixture(scope="session")
def tracker():
    return turnstate.load("csil-multiwoz")


@pytest.fixture(scope="session")
def agent():
    return turnstate.load("dots-multiwoz", book=pretend_to_book)


@pytest.fixture
def hub(tmp_path):
    with serving(tmp_path / "home") as served:
        yield served


@pytest.fixture
def cli(capsys):
    """Runs the command and gives its standard output."""

    def run(*args):
        capsys.readouterr()
        main(list(map(str, args)))
        return capsys.readouterr().out

    return run


@pytest.fixture
def refused(capsys):
    """Runs a command that must fail without writing a result, and gives its message."""

    def run(*args):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main(list(map(str, args)))
        assert capsys.readouterr().out == ""
        assert isinstance(stop.value.code, str)
        return stop.value.code

    return run
