"""Times each command, with its peak memory, on generated corpora of MultiWOZ's size and of ten times that."""

import argparse
import json
import os
import random
import string
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

COMMAND = Path(sys.executable).with_name("turnstate")
SIZES = {"small": (80, 10, 200), "MultiWOZ's size": (8_000, 30, 5_000), "ten times that": (80_000, 300, 50_000)}
"""Dialogues, slots and values."""


def dialogue(number: int, values: dict[str, list[str]], rng: random.Random) -> dict[str, object]:
    """Seven exchanges, each of which fills a slot."""
    messages, state = [], {}
    for slot in rng.sample(list(values), 7):
        state[slot] = value = rng.choice(values[slot])
        wish = f"I would like the {slot.replace('-', ' ')} to be {value}, if that can be arranged."
        messages.append({"role": "user", "content": wish, "state": dict(state)})
        messages.append({"role": "assistant", "content": f"Certainly, I have noted {value}. Is there anything else?"})
    return {"id": str(number), "messages": messages}


def write_corpus(folder: Path, dialogues: int, slots: int, count: int) -> None:
    rng = random.Random(0)
    words = ["".join(rng.choices(string.ascii_lowercase, k=rng.randint(4, 8))) for _ in range(count)]
    names = (" ".join(rng.sample(words, 2)) for _ in range(count))
    values = {f"{words[slot // 6]}-{words[-slot]}": list(islice(names, count // slots)) for slot in range(slots)}
    folder.mkdir()
    for split, size in ("train", dialogues), ("validation", 10), ("test", dialogues // 80):
        with (folder / f"{split}.jsonl").open("w") as file:
            file.writelines(json.dumps(dialogue(number, values, rng)) + "\n" for number in range(size))


def measure(name: str, *command: object, text: str = "") -> None:
    with tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)), stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=errors, text=True
        )
        assert process.stdin
        with process.stdin:
            process.stdin.write(text)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            errors.seek(0)
            sys.exit(errors.read().decode())
    print(f"{name:<34}{time.perf_counter() - start:7.2f} s{usage.ru_maxrss / 1024:7.0f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, default=len(SIZES), help="how many of the sizes to run")
    sizes = parser.parse_args().sizes
    measure("--help", COMMAND, "--help")
    measure("import turnstate", sys.executable, "-c", "import turnstate")
    for model in "csil-multiwoz", "dots-multiwoz":
        measure(f"one turn with {model}", COMMAND, "chat", "--model", model, text="a cheap hotel in the north\n")
    for name, size in islice(SIZES.items(), sizes):
        print("\n{}: {:,} dialogues, {} slots, {:,} values".format(name, *size))
        with tempfile.TemporaryDirectory() as scratch:
            corpus, copy, model_folder = (Path(scratch, part) for part in ("corpus", "copy", "model"))
            write_corpus(corpus, *size)
            measure("convert", COMMAND, "convert", corpus, copy)
            measure("inspect", COMMAND, "inspect", corpus)
            measure("score", COMMAND, "score", corpus / "train.jsonl", corpus / "train.jsonl")
            measure(
                "train, 20 steps", COMMAND, "train", "--data", corpus, "--max_steps", 20, "--output_dir", model_folder
            )
            measure("predict, an eightieth of it", COMMAND, "predict", "--model", model_folder, corpus / "test.jsonl")


if __name__ == "__main__":
    main()
