"""The `turnstate` command. It only parses, so that `--help` is quick; `commands` does the work."""

import argparse
import logging
import os
import sys
from pathlib import Path

from ..dialogue import InputError

SOURCE = "a folder of splits, a JSON Lines file, or `sample`"


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(prog="turnstate", description="Dialogue state tracking and task-oriented dialogue.")
    commands = root.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, description: str, *options: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=description, description=description)
        if "model" in options:
            subparser.add_argument("--model", required=True, help="a folder or a Hub id")
        if "database" in options:
            subparser.add_argument("--database", type=Path, help="a folder with a table per domain, or a SQLite file")
        if "json" in options:
            subparser.add_argument("--json", action="store_true", help="print one JSON object")
        return subparser

    command("train", "train a model; `turnstate train --help` lists the settings")

    predict = command("predict", "write dialogues with the model's states and replies", "model", "database")
    predict.add_argument("file", type=Path, help="dialogues as JSON Lines")
    predict.add_argument("--leaderboard", action="store_true", help="write the MultiWOZ leaderboard's format")

    score = command("score", "score predictions against gold dialogues", "database", "json")
    score.add_argument("predictions", type=Path, help="the output of `predict`, or a leaderboard file")
    score.add_argument("gold", type=Path, help="the gold dialogues")
    score.add_argument("--subset", action="store_true", help="leave out the gold dialogues that have no prediction")

    evaluate = command("evaluate", "predict and score a split of a corpus", "model", "database", "json")
    evaluate.add_argument("--data", required=True, help=SOURCE)
    evaluate.add_argument("--split", choices=["train", "validation", "test"], help="by default test, or the one file")

    convert = command("convert", "write a corpus as a folder in our format")
    convert.add_argument("source", help=SOURCE)
    convert.add_argument("folder", type=Path, help="a new or empty folder")

    command("chat", "talk to a model, one message a line", "model", "database")
    return root


def main(argv: list[str] | None = None) -> None:
    argv = sys.argv[1:] if argv is None else argv
    logging.basicConfig(format="%(message)s")
    logging.getLogger("turnstate").setLevel(logging.INFO)
    try:
        if argv[:1] == ["train"]:
            from ..training.run import train

            train(argv[1:])
        else:
            args = parser().parse_args(argv)
            from . import commands

            getattr(commands, args.command)(args)
    except BrokenPipeError:  # the reader of our output has had enough, as `head` does
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (InputError, OSError) as error:
        sys.exit(f"turnstate: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
