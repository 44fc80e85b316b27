"""A conversation in the terminal, with the state and its confidence beside each reply."""

import sys
from typing import Any

from ..tracking.session import Result

RESET = "/reset"


def shown(result: Result) -> str:
    """The reply if there is one, then a line for each filled or cleared slot. A star marks those that just changed."""
    lines = [f"assistant> {result['content']}"] if "content" in result else []
    slots = [*result["state"], *(slot for slot in result["changed"] if slot not in result["state"])]
    for slot in slots:
        mark, value = "*" if slot in result["changed"] else " ", result["state"].get(slot, "(cleared)")
        value = value if isinstance(value, str) else ", ".join(value)
        lines.append(f"  {mark} {slot:<{max(map(len, slots))}}  {value:<24} {result['confidence'][slot]:>4.0%}")
    lines += ["    (no slot is filled)"] * (not slots)
    return "\n".join(lines + [f"    missing: {', '.join(result['missing'])}"] * bool(result["missing"]))


def converse(pipeline: Any) -> None:
    pipeline.tracker.featurizer.index_of({})  # a model without a schema is refused before anything is typed
    typing = sys.stdin.isatty()
    if typing:
        print(f"Type a message. {RESET} starts again, and Ctrl-D leaves. Bookings are pretended.", file=sys.stderr)
    result = None
    while True:
        try:
            text = input("you> " if typing else "").strip()
        except EOFError:
            return
        if text and not typing:
            print(f"you> {text}")
        if text == RESET:
            result = None
        elif text:
            result = pipeline(text, previous=result)
            print(shown(result), flush=True)
