"""JGA on MultiWOZ validation, and again with its venue names and times replaced by invented ones."""

import argparse
import random
import re

import turnstate
from turnstate.corpora.corpus import load_corpus
from turnstate.dialogue import DONTCARE, Dialogue, user_messages
from turnstate.evaluation.scoring import predict, score

FIRST = "amber brisk copper dusty emerald foggy gilded hollow ivory jolly kelmscott lantern mossy nettle orsino"
LAST = "anchor badger compass dovecote ember falcon gable harbour inkwell juniper kestrel larkspur meridian nook"
TIME = re.compile(r"\b(\d\d?):(\d\d)\b")


def renamed(dialogue: Dialogue, rng: random.Random) -> Dialogue:
    """Each labelled name that is said as labelled gets a new one, and each time new minutes, in text and labels."""
    text = " ".join(message["content"] for message in dialogue["messages"]).lower()
    labels = {v for m in user_messages(dialogue) for slot, v in m["state"].items() if slot.endswith("-name")}
    said = sorted((name for name in labels - {DONTCARE} if len(name) > 3 and name in text), key=len, reverse=True)
    names = {name: f"{rng.choice(FIRST.split())} {rng.choice(LAST.split())}" for name in sorted(said)}
    pattern, shift = re.compile(rf"\b({'|'.join(map(re.escape, said)) or '(?!)'})\b", re.I), rng.randint(1, 14)
    typed = {(int(hour), minute) for hour, minute in TIME.findall(text)}

    def moved(time: re.Match[str]) -> str:
        is_typed = any((hour % 12, minute) == (int(time[1]) % 12, time[2]) for hour, minute in typed)
        return f"{time[1]}:{(int(time[2]) + shift) % 60:02}" if is_typed else time[0]

    def rewrite(words: str, case: bool) -> str:
        new = pattern.sub(
            lambda m: names[m[0].lower()].title() if case and not m[0].islower() else names[m[0].lower()], words
        )
        return TIME.sub(moved, new)

    messages = [message | {"content": rewrite(message["content"], True)} for message in dialogue["messages"]]
    for message in messages:
        if "state" in message:
            message["state"] = {slot: rewrite(value, False) for slot, value in message["state"].items()}
    return dialogue | {"messages": messages}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("--data", required=True)
    args = parser.parse_args()
    tracker, rng = turnstate.load(args.model).tracker, random.Random(0)
    gold = load_corpus(args.data).split("validation")
    for name, dialogues in ("as it is", gold), ("renamed", [renamed(dialogue, rng) for dialogue in gold]):
        print(f"{name:<10}{score(list(predict(tracker, dialogues)), dialogues)['jga']:.2f}")


if __name__ == "__main__":
    main()
