"""Input length, time and memory against the turn's number (the DoTS paper's figures 3 and 4).

Each conversation is many validation dialogues run together.
"""

import argparse
import json
import statistics
import time
from collections import defaultdict

import psutil

from turnstate.assistant.bookings import pretend_to_book
from turnstate.corpora.corpus import load_corpus
from turnstate.dialogue import exchanges
from turnstate.loading import load_model, pipeline_for
from turnstate.tracking.turns import Batch, Outputs

SHOWN = 5, 20, 50, 100, 200
CONVERSATIONS = 8


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("--data", required=True)
    args = parser.parse_args()
    corpus = load_corpus(args.data)
    model = load_model(args.model)
    options = {"database": corpus.tables, "book": pretend_to_book} if model.config.model_type == "dots" else {}
    pipeline = pipeline_for(model, **options)
    said = [pair for dialogue in corpus.split("validation") for pair in exchanges(dialogue["messages"]) if pair[1]]
    read: list[int] = []
    score = pipeline.tracker.backend.score

    def noting_length(batch: Batch) -> Outputs:
        read.append(batch.arrays["input_ids"].shape[1])
        return score(batch)

    pipeline.tracker.backend.score = noting_length

    measures = defaultdict(list)
    for number in range(CONVERSATIONS):
        result, reply, history = None, None, 0
        for turn in range(1, SHOWN[-1] + 4):
            user, following = said[(number * SHOWN[-1] + turn) % len(said)]
            messages, reply = [reply, user] if reply else [user], following
            start = time.perf_counter()
            result = pipeline(messages, previous=result)
            milliseconds = 1000 * (time.perf_counter() - start)
            history += sum(len(model.processor.featurizer.reader.ids(message["content"])) for message in messages)
            row = history, read[-1], milliseconds, len(json.dumps(result)), psutil.Process().memory_info().rss / 2**20
            measures[turn].append(row)
    print("| Turn | History, tokens | Encoder input, tokens | ms | Result, bytes | Process, MB |\n" + "|---" * 6 + "|")
    for turn in SHOWN:
        rows = [row for near in range(turn - 3, turn + 4) for row in measures[near]]
        print(f"| {turn} |", " | ".join(f"{statistics.mean(column):.0f}" for column in zip(*rows, strict=True)), "|")


if __name__ == "__main__":
    main()
