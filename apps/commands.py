"""One function for each command. Results go to standard output, and all else to standard error."""

import json
import shutil
import sys
import tempfile
from argparse import Namespace
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

from ..assistant.bookings import FOR_LOGS
from ..corpora import inspection
from ..corpora.corpus import Corpus, declared_slots, load_corpus, save_corpus
from ..corpora.files import kind_of, write_whole
from ..corpora.formats.jsonl import write_dialogues
from ..corpora.formats.reader import read_dialogues
from ..corpora.inference import infer_schema
from ..corpora.options import ReadOptions, options_in
from ..corpora.replies import with_templates
from ..corpora.sheets import SHEET_KINDS
from ..corpora.tables import read_tables
from ..dialogue import Dialogue, InputError
from ..evaluation import leaderboard, scoring
from ..evaluation.customer import live_scores
from ..evaluation.report import Report
from ..schema.conversion import read_schema


def _model_name(args: Namespace) -> str:
    default = "csil-base" if args.schema else "dots-multiwoz" if args.command == "chat" else "csil-multiwoz"
    return args.model or default


def _pipeline(args: Namespace) -> Any:
    """The model, with the stand-in for bookings."""
    from .opening import open_pipeline

    assisting = FOR_LOGS | {"confirm": args.command in ("chat", "serve")}
    return open_pipeline(_model_name(args), args.schema, getattr(args, "database", None), assisting)


def _pipeline_for(corpus: Corpus, args: Namespace) -> Any:
    """A corpus gives the tables, and the slots that the model lacks."""
    from ..loading import load_model, pipeline_for

    model, options = load_model(_model_name(args)), {"schema": args.schema, "database": args.database}
    if model.config.model_type == "dots":
        options |= FOR_LOGS | {"database": args.database or corpus.tables or None}
    elif model.config.reads_slots and not args.schema:
        own = model.processor.schema
        wanted = corpus.schema if own else infer_schema(corpus.split("train"), corpus.tables, corpus.declared)
        options["schema"] = wanted | own if wanted.keys() - own.keys() else None
    return pipeline_for(model, **options)


def _predictions(pipeline: Any, dialogues: Iterable[Dialogue], total: int) -> Iterator[Dialogue]:
    yield from tqdm(scoring.predict(pipeline.tracker, dialogues), total=total, unit=" dialogues", disable=None)


def _show(scores: Mapping[str, Any], as_json: bool) -> None:
    print(json.dumps(scores) if as_json else scoring.described(scores))


def predict(args: Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = args.file
        if path.exists() and not path.is_file() and not path.is_dir():  # a pipe can be read only once
            with path.open("rb") as pipe, (path := Path(folder, path.name)).open("wb") as copy:
                shutil.copyfileobj(pipe, copy)
        read = partial(read_dialogues, path, labels=False, options=ReadOptions(**options_in(args)))
        held = list(read()) if kind_of(path) in SHEET_KINDS else []  # a sheet's guesses are reported once
        total = sum(1 for _ in held or read())  # a bad line stops us before anything is written
        pipeline = _pipeline(args)
        predictions = _predictions(pipeline, held or read(), total)
        if not args.leaderboard:
            write_dialogues(predictions, sys.stdout)
        elif pipeline.tracker.config.model_type == "dots":
            print(json.dumps(leaderboard.to_leaderboard(predictions), indent=1))
        else:
            raise InputError("the leaderboard's format holds replies, and this model only tracks states")


def score(args: Namespace) -> None:
    database = args.database or next(args.gold.parent.glob("database"), None)
    tables = read_tables(database) if database else None
    gold = list(read_dialogues(args.gold, options=ReadOptions(**options_in(args))))
    declared = next(
        map(declared_slots, [Path(args.schema)] if args.schema else args.gold.parent.glob("schema.json")), None
    )
    _show(leaderboard.score_file(args.predictions, gold, tables, args.subset, declared), args.json)


def evaluate(args: Namespace) -> None:
    if args.report and (args.report.suffix.lower() not in (".html", ".htm") or not args.report.parent.is_dir()):
        raise InputError(f"{args.report}: a report needs a name that ends in .html, in a folder that exists")
    corpus = load_corpus(args.data, **options_in(args))
    gold = corpus.split(args.split)
    tables = read_tables(args.database) if args.database else corpus.tables
    pipeline = _pipeline_for(corpus, args)
    predicted = list(_predictions(pipeline, gold, len(gold)))
    if pipeline.model.config.model_type == "dots":
        gold = with_templates(gold, pipeline.tracker.database)
    seen = corpus.seen_domains() if any("schema_domains" in dialogue for dialogue in gold) else None
    scores = scoring.score(predicted, gold, tables, pipeline.processor.schema, corpus.declared, seen)
    if pipeline.model.config.model_type == "dots":
        scores |= live_scores(pipeline.model, pipeline.tracker.database, args.customers)
    if args.report:
        title = f"{Path(_model_name(args)).name} on {Path(corpus.name).name}" + f", {args.split}" * (
            not corpus.is_one_file
        )
        train = corpus.split("train") if "train" in corpus.readers and not corpus.is_one_file else []
        schema = scoring.scored_schema(gold, pipeline.processor.schema, corpus.declared)
        report = Report(
            title, scores, predicted, gold, _one_pass(pipeline, gold), train, _unreachable(pipeline, gold), schema
        )
        write_whole(args.report, report.page())
    _show(scores, args.json)


def _one_pass(pipeline: Any, gold: list[Dialogue]) -> list[Dialogue] | None:
    """The predictions without the later passes, if the model has any."""
    config = pipeline.tracker.config
    passes, config.passes = config.passes, 1
    predicted = list(_predictions(pipeline, gold, len(gold))) if passes > 1 else None
    config.passes = passes
    return predicted


def _unreachable(pipeline: Any, gold: list[Dialogue]) -> tuple[int, int]:
    from ..training.examples import examples_of, unreachable

    featurizer = pipeline.processor.featurizer
    return unreachable([example for dialogue in gold for example in examples_of(dialogue, featurizer)], featurizer)


def label(args: Namespace) -> None:
    from ..corpora import labelling

    options = ReadOptions(**options_in(args))
    if args.llm or args.llm_model:
        from ..corpora.llm_labelling import label_with_llm

        if not (args.llm and args.llm_model and args.schema):
            raise InputError("labelling with an LLM needs --llm, --llm-model and --schema")
        return label_with_llm(args.file, args.workbook, read_schema(args.schema), args.llm, args.llm_model, options)
    tracker = _pipeline(args).tracker

    def roll_out(dialogues: list[Dialogue]) -> list[Any]:
        return [rollout.turns for rollout in tracker.roll_out(dialogues)]

    return labelling.label(args.file, args.workbook, tracker.featurizer.index_of({}).schema, roll_out, options)


def export(args: Namespace) -> None:
    from ..loading import load_model
    from ..runtime import export

    export.export(load_model(_model_name(args), schema=args.schema), args.folder)


def convert(args: Namespace) -> None:
    save_corpus(load_corpus(args.source, **options_in(args)), args.folder)


def inspect(args: Namespace) -> None:
    if args.write_schema and args.write_schema.exists():
        raise InputError(f"{args.write_schema}: this file exists; delete it or choose another name")
    found = inspection.inspect(load_corpus(args.source, **options_in(args)))
    if args.write_schema:
        # An open slot's values are left to the data, so that later dialogues and rows still add theirs.
        slots = {
            name: {key: value for key, value in slot.items() if key != "values" or not slot["open"]}
            for name, slot in found["schema"].items()
        }
        write_whole(args.write_schema, json.dumps(slots, indent=2, ensure_ascii=False) + "\n")
    print(json.dumps(found) if args.json else inspection.described(found))


def chat(args: Namespace) -> None:
    from .chat import converse

    converse(_pipeline(args))


def serve(args: Namespace) -> None:
    try:
        import uvicorn

        from .server import LOOPBACK, create_app
    except ImportError as error:
        raise InputError(
            f'the server needs {error.name}; install turnstate with its extra, as in `pip install ".[serve]"`'
        ) from None
    app = create_app(_pipeline(args), local=args.host in LOOPBACK)
    uvicorn.run(app, host=args.host, port=args.port, access_log=False)  # the app logs, without queries
