"""Estimates medals for the courses whose players would otherwise wait long for the solver.

An estimate takes a few laps by the drivers. It is stored as a provisional solution, and `solver_queue.py`
replaces it. Only a course that is still being asked for is estimated, so the waiting list is in memory.
"""

import logging
import time
from collections import Counter
from functools import partial
from typing import NamedTuple

import anyio
from anyio.to_thread import run_sync

from server.services.courses.medals import store_solution
from server.solver import estimate
from server.store import solutions
from server.store.boards import BoardKey
from server.store.database import Database
from server.workers.pool import in_process

FORGET_SECONDS = 30  # after it was last asked for. A page asks each second, unless replies are slow

log = logging.getLogger(__name__)


class Asked(NamedTuple):
    asker: int
    at: float


class Estimator:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._waiting: dict[BoardKey, Asked] = {}  # in the order in which they were first asked for
        self._asked = anyio.Event()

    def has(self, key: BoardKey) -> bool:
        return key in self._waiting

    def ask(self, key: BoardKey, asker: int) -> None:
        self._waiting[key] = Asked(asker, time.monotonic())
        self._asked.set()

    def next_course(self) -> BoardKey | None:
        """The newest course of the askers who want fewest, so that nobody waits for a backlog or a flood."""
        since = time.monotonic() - FORGET_SECONDS
        self._waiting = {key: asked for key, asked in self._waiting.items() if asked.at > since}
        wanted = Counter(asked.asker for asked in self._waiting.values())
        return min(reversed(self._waiting), key=lambda key: wanted[self._waiting[key].asker], default=None)

    async def work(self) -> None:
        """Runs for as long as the server does."""
        while True:
            await self._asked.wait()
            self._asked = anyio.Event()
            while key := self.next_course():
                try:
                    await self._estimate(key)
                except Exception as error:  # whoever still wants it asks again
                    log.warning("medals not estimated", extra={"reason": repr(error)})
                del self._waiting[key]

    async def _estimate(self, key: BoardKey) -> None:
        (outcome,) = await in_process([partial(estimate, *key)])
        if isinstance(outcome, Exception):
            raise outcome

        def store() -> None:
            with self._db.write() as tx:
                tx.advisory_lock(solutions.QUEUE_LOCK)
                store_solution(tx, key, outcome, provisional=True)

        await run_sync(store)
