"""Does together whatever is waiting, so that a busy server pays for one hand-over and one disk write.

Nothing is held back to fill a batch: on a quiet server each item goes alone, at once.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from server.errors import Refusal

Item = TypeVar("Item")
Result = TypeVar("Result")


class Batches(Generic[Item, Result]):
    """`carry_out` gives a result or an exception for each item. Up to `lanes` calls of it run at once."""

    def __init__(
        self,
        carry_out: Callable[[list[Item]], Awaitable[list[Result | Exception]]],
        lanes: int,
        size: int,
        max_waiting: int,
    ) -> None:
        self._carry_out = carry_out
        self._free_lanes = lanes
        self._size = size
        self._max_waiting = max_waiting
        self._waiting: list[tuple[Item, asyncio.Future[Result | Exception]]] = []
        self._running: set[asyncio.Task[None]] = set()

    async def submit(self, item: Item) -> Result:
        if len(self._waiting) >= self._max_waiting:
            raise Refusal("server_busy")
        promise: asyncio.Future[Result | Exception] = asyncio.Future()
        self._waiting.append((item, promise))
        if self._free_lanes:
            self._free_lanes -= 1
            lane = asyncio.create_task(self._drain())
            self._running.add(lane)
            lane.add_done_callback(self._running.discard)
        outcome = await promise
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def _drain(self) -> None:
        while batch := self._waiting[: self._size]:
            del self._waiting[: self._size]
            try:
                outcomes = await self._carry_out([item for item, _ in batch])
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, promise), outcome in zip(batch, outcomes, strict=True):
                if not promise.cancelled():
                    promise.set_result(outcome)
        self._free_lanes += 1
