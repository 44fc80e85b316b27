"""Runs the requests that wait at a server through the model together."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from ..assistant.agent import Assistant
from ..dialogue import InputError, is_spoken
from ..tracking.schema_index import SchemaIndex
from ..tracking.session import Result
from ..tracking.tracker import Rollout

MOST_CHARACTERS = 20_000
"""In all the new messages of a request together."""
PROCESSOR_BATCH = 8
"""A batch is padded to its longest turn, and a processor pays for the padding as for words. A few dozen live turns
differ so much in length that one batch of them is nearly half padding, so they are sorted and read in small ones."""

Waiting = dict[Rollout, asyncio.Future[Result]]


class Batcher:
    """Runs the model in one thread, a piece of every waiting conversation at a time.

    A request joins at the next piece, so a short one never waits for the end of a long one. Only requests with the
    same schema share a batch, so that a large or a faulty schema neither pads nor fails the turns of others.
    """

    def __init__(self, pipeline: Any) -> None:
        self.pipeline, self.thread = pipeline, ThreadPoolExecutor(1)
        self.waiting: asyncio.Queue[tuple[Rollout, asyncio.Future[Result]]] = asyncio.Queue()
        self.batch_size = pipeline.tracker.batch_size
        # An assistant's decoders take a step for each word, which a large batch shares.
        if str(getattr(pipeline, "device", "cpu")) == "cpu" and not isinstance(pipeline.tracker, Assistant):
            self.batch_size = min(self.batch_size, PROCESSOR_BATCH)

    async def answer(self, messages: Any, previous: Any, now: Any = None, schema: SchemaIndex | None = None) -> Result:
        """A bad request is refused here, so that it cannot fail the others of its batch."""
        conversation = self.pipeline.preprocess(messages, now=now) | {"schema": schema}
        size = sum(len(message["content"]) for message in filter(is_spoken, conversation["messages"]))
        if size > MOST_CHARACTERS:
            raise InputError(
                f"the messages have {size:,} characters, and the limit is {MOST_CHARACTERS:,}; send them in parts"
            )
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self.waiting.put_nowait((self.pipeline.tracker.begin(conversation, previous), future))
        return await future

    async def in_thread(self, function: Callable[..., Any], *arguments: Any) -> Any:
        return await asyncio.get_running_loop().run_in_executor(self.thread, function, *arguments)

    async def run(self) -> None:
        while True:
            requests = [await self.waiting.get()]
            requests += (self.waiting.get_nowait() for _ in range(self.waiting.qsize()))
            by_schema: dict[SchemaIndex, Waiting] = defaultdict(dict)
            for rollout, future in requests:
                by_schema[rollout.session.index][rollout] = future
            for group in by_schema.values():
                await self._step(group)

    async def _step(self, group: Waiting) -> None:
        try:
            for rollout in await self.in_thread(self.pipeline.tracker.step, list(group), self.batch_size):
                self.waiting.put_nowait((rollout, group.pop(rollout)))
            outcomes: list[Any] = [rollout.last for rollout in group]
        except Exception as error:  # each request reports it, and the server carries on
            outcomes = [error] * len(group)
        for future, outcome in zip(group.values(), outcomes, strict=True):
            if not future.cancelled():
                (future.set_exception if isinstance(outcome, Exception) else future.set_result)(outcome)
