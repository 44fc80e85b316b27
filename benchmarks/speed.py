"""Times a model through its pipeline, beside one float32 BERT-base pass over the whole history for each turn."""

import argparse
import resource
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer

from turnstate.assistant.bookings import pretend_to_book
from turnstate.corpora.corpus import load_corpus
from turnstate.dialogue import Message
from turnstate.loading import load_model, pipeline_for

BASELINE = "google-bert/bert-base-uncased"


def turns_of(conversation: list[Message]) -> Iterator[tuple[int, int]]:
    """For each user message, where the messages since the last one start and end."""
    ends = [index + 1 for index, message in enumerate(conversation) if message["role"] == "user"]
    return zip([0, *ends], ends, strict=False)


def per_turn(run: Callable[[list[list[Message]]], object], conversations: list[list[Message]]) -> float:
    """Milliseconds a turn. The first conversation only warms up."""
    run(conversations[:1])
    start = time.perf_counter()
    run(conversations[1:])
    return 1000 * (time.perf_counter() - start) / sum(len(list(turns_of(c))) for c in conversations[1:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("--data", required=True)
    parser.add_argument("--live", type=int, default=40, help="how many dialogues are timed a turn at a time")
    parser.add_argument("--file", type=int, default=512, help="how many others are timed together")
    args = parser.parse_args()
    corpus = load_corpus(args.data)
    conversations = [dialogue["messages"] for dialogue in corpus.split("validation")]
    live, rest = conversations[: args.live], conversations[args.live :][: args.file] or conversations
    model = load_model(args.model)
    options = {"database": corpus.tables, "book": pretend_to_book} if model.config.model_type == "dots" else {}
    pipeline = pipeline_for(model, **options)

    def one_at_a_time(chats: list[list[Message]]) -> None:
        for chat in chats:
            result = None
            for start, end in turns_of(chat):
                result = pipeline(chat[start:end], previous=result)

    times = {"live": per_turn(one_at_a_time, live), "whole file": per_turn(pipeline, rest)}
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    encoder, tokenizer = AutoModel.from_pretrained(BASELINE), AutoTokenizer.from_pretrained(BASELINE)

    @torch.inference_mode()
    def baseline(chats: list[list[Message]]) -> None:
        for chat in chats:
            for _, end in turns_of(chat):
                history = " ".join(message["content"] for message in chat[:end])
                encoder(**tokenizer(history, truncation=True, return_tensors="pt"))

    slow = per_turn(baseline, live)
    print(f"{Path(args.model).name}: peak memory {memory:.0f} MB; baseline {slow:.1f} ms a turn")
    for name, milliseconds in times.items():
        print(f"{name:<12}{milliseconds:6.1f} ms a turn, {slow / milliseconds:4.1f} times the baseline")


if __name__ == "__main__":
    main()
