"""The `turnstate` command. It only parses, so that `--help` is quick; `commands` does the work."""

import argparse
import io
import logging
import os
import sys
from dataclasses import fields
from pathlib import Path
from typing import Any

from ..corpora.options import ReadOptions
from ..dialogue import InputError

SOURCE = "a folder, a zip, a file, a Hub data set, or a known name such as multiwoz21, woz or sample"


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(prog="turnstate", description="Dialogue state tracking and task-oriented dialogue.")
    commands = root.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, description: str, *options: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=description, description=description)
        if "model" in options:
            bundled = "csil-base (the default with --schema), csil-multiwoz or dots-multiwoz"
            subparser.add_argument("--model", help=f"a folder, a Hub id, {bundled}")
            if "reading" not in options:
                subparser.add_argument("--schema", help="a JSON file with the slots to track")
        if "database" in options:
            subparser.add_argument("--database", type=Path, help="a folder with a table per domain, or a SQLite file")
        if "reading" in options:
            group = subparser.add_argument_group("reading dialogues (a spreadsheet's shape is guessed by default)")
            for option in fields(ReadOptions):
                flags = dict.fromkeys([f"--{option.name.replace('_', '-')}", f"--{option.name}"])
                switch: dict[str, Any] = {"action": "store_true"} if option.default is False else {}
                group.add_argument(*flags, **option.metadata, **switch)
        if "json" in options:
            subparser.add_argument("--json", action="store_true", help="print one JSON object")
        return subparser

    command("train", "train a model; `turnstate train --help` lists the settings")

    predict = command("predict", "write dialogues with the model's states and replies", "model", "database", "reading")
    predict.add_argument("file", type=Path, help="dialogues, as JSON Lines or a spreadsheet")
    predict.add_argument("--leaderboard", action="store_true", help="write the MultiWOZ leaderboard's format")

    score = command("score", "score predictions against gold dialogues", "database", "reading", "json")
    score.add_argument("predictions", type=Path, help="the output of `predict`, or a leaderboard file")
    score.add_argument("gold", type=Path, help="the gold dialogues")
    score.add_argument("--subset", action="store_true", help="leave out the gold dialogues that have no prediction")

    evaluate = command("evaluate", "predict and score a split of a corpus", "model", "database", "reading", "json")
    evaluate.add_argument("--data", required=True, help=SOURCE)
    evaluate.add_argument("--split", choices=["train", "validation", "test"], default="test", help="by default test")
    evaluate.add_argument("--customers", type=int, default=200, help="simulated ones, who talk to an assistant")
    evaluate.add_argument("--report", type=Path, metavar="FILE.html", help="also write a page of tables and charts")

    label = command("label", "pre-label chats into a workbook to correct and to train on", "model", "reading")
    label.add_argument("file", type=Path, help="dialogues, as JSON Lines or a spreadsheet")
    label.add_argument("workbook", type=Path, help="a new .xlsx file")
    label.add_argument("--llm", metavar="URL", help="send the chats to this OpenAI-compatible endpoint instead")
    label.add_argument("--llm-model", metavar="NAME", help="the endpoint's model")

    convert = command("convert", "write a corpus as a folder in our format", "reading")
    convert.add_argument("source", help=SOURCE)
    convert.add_argument("folder", type=Path, help="a new or empty folder")

    inspect = command("inspect", "show a corpus's sizes, its schema and doubtful labels", "reading", "json")
    inspect.add_argument("source", help=SOURCE)
    inspect.add_argument("--write-schema", type=Path, metavar="FILE", help="write the schema to a new file, to edit")

    export = command("export", "write a model as a package that runs without torch", "model")
    export.add_argument("folder", type=Path, help="a new folder, whose name you will import")

    command("chat", "talk to a model, one message a line", "model", "database")

    serve = command("serve", "serve a model as a JSON API with a page to try it on", "model", "database")
    serve.epilog = "With --model csil-base and no --schema, each request or visitor brings a schema."
    serve.add_argument("--host", default="127.0.0.1", help="by default only this machine can connect")
    serve.add_argument("--port", type=int, default=8000)
    return root


def main(argv: list[str] | None = None) -> None:
    argv = sys.argv[1:] if argv is None else argv
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a terminal's encoding may lack a letter of the data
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
