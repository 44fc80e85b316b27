"""Scores a tracker on folders of forms from their schemas alone, or each form's own model, all together.

python benchmarks/forms.py FORMS [--model csil-base] [--split test] [--errors]
A `{}` in the model's name stands for the form's.
"""

import argparse
from pathlib import Path
from typing import Any

import turnstate
from turnstate.evaluation.analysis import errors
from turnstate.evaluation.scoring import predict, score


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("forms", type=Path, help="a folder of corpora, each with a schema.json")
    parser.add_argument("--model", default="csil-base")
    parser.add_argument("--split", default="test")
    parser.add_argument("--errors", action="store_true", help="show each error where it began")
    args = parser.parse_args(argv)
    totals: dict[str, list[Any]] = {"predicted": [], "gold": []}
    schemas: dict[str, Any] = {}
    for folder in sorted(path.parent for path in args.forms.glob("*/schema.json")):
        options = {} if "{}" in args.model else {"schema": folder / "schema.json"}
        tracker = turnstate.load(args.model.format(folder.name), **options)
        gold, schema = turnstate.load_corpus(folder).split(args.split), tracker.model.processor.schema
        predicted = list(predict(tracker.tracker, gold))
        show(folder.name, score(predicted, gold, slots=schema))
        for ours, theirs in zip(predicted, gold, strict=True) if args.errors else ():
            for error in errors(ours, theirs, schema):
                said = " / ".join(message["content"] for message in error.messages)
                print(f"    {error.slot}: {error.value!r}, not {error.wanted!r} ({error.lasted}): {said}")
        schemas |= {f"{folder.name}-{name}": slot for name, slot in schema.items()}
        for name, dialogues in ("predicted", predicted), ("gold", gold):
            totals[name] += [as_domain(dialogue, folder.name) for dialogue in dialogues]
    show("together", score(totals["predicted"], totals["gold"], slots=schemas))


def as_domain(dialogue: dict[str, Any], domain: str) -> dict[str, Any]:
    def renamed(message: dict[str, Any]) -> dict[str, Any]:
        keys = message.keys() & {"state", "confidence"}
        return message | {key: {f"{domain}-{slot}": v for slot, v in message[key].items()} for key in keys}

    return dialogue | {"messages": list(map(renamed, dialogue["messages"]))}


def show(name: str, scores: dict[str, Any]) -> None:
    print(f"{name:16}", *(f"{key} {scores.get(key, 0):.1f}" for key in ("jga", "slot_f1", "filled_calibration_error")))


if __name__ == "__main__":
    main()
