"""What one server process holds open."""

import asyncio
import os
from functools import partial

from anyio.to_thread import run_sync

from server.services.courses.solver_queue import SolverQueue
from server.services.laps.checking import warm_up
from server.services.laps.storing import Posted, Submission, store_all
from server.services.limits.quotas import Quotas, quotas_of
from server.services.limits.rate_limits import RateLimits
from server.services.players import accounts
from server.services.players.accounts import Player
from server.settings import Settings
from server.store.migrations import open_database
from server.workers.batches import Batches
from server.workers.fair_queue import Sender
from server.workers.pool import Workers, in_process, in_thread

REPLAY_PROCESSES = min(4, max(2, os.cpu_count() or 1))  # one event loop cannot keep more than four busy
MAX_WAITING_JOBS = 384  # a school that finishes together, and others; a lap holds a body of up to 1 MB
# Handed to a worker at once. A longer lap goes alone, and never to the last worker that is free.
TICKS_PER_REPLAY = 7_200
LAPS_PER_WRITE = 32
TOKENS_PER_READ = 32
MAX_WAITING_TOKENS = 512


class Backend:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.db = open_database(settings.database)
        self.limits = RateLimits(settings)
        self.replay_workers = Workers(in_process, REPLAY_PROCESSES, TICKS_PER_REPLAY, MAX_WAITING_JOBS)
        # A pool of its own, so that no lap waits for a picture.
        self.picture_workers = Workers(in_process, 1, 1, MAX_WAITING_JOBS)
        self.export_workers = Workers(in_thread, 1, 1, MAX_WAITING_JOBS)
        self.solver = SolverQueue(self.db, settings.solve_seconds)
        self.making_journey = asyncio.Lock()
        self.lap_writer: Batches[Submission, Posted] = Batches(
            self._store, parallel=1, batch_cost=LAPS_PER_WRITE, max_waiting=MAX_WAITING_JOBS
        )
        # Requests that arrive together share a query, or each of their laps would cost a fifth more CPU time.
        # Nothing is cached, so a sign-out holds at once.
        self.token_reader: Batches[str, Player] = Batches(
            self._find_players, parallel=1, batch_cost=TOKENS_PER_READ, max_waiting=MAX_WAITING_TOKENS
        )

    def quotas_of(self, sender: Sender) -> Quotas:
        return quotas_of(sender, self.settings)

    def check_health(self) -> None:
        self.db.ping()
        self.limits.ping()

    async def warm_up(self) -> None:
        """Start every replay process, by giving each a whole batch."""
        job = partial(warm_up, self.settings.database)
        starts = [self.replay_workers.run(job, Sender(), TICKS_PER_REPLAY) for _ in range(REPLAY_PROCESSES)]
        await asyncio.gather(*starts, return_exceptions=True)

    async def _find_players(self, tokens: list[str]) -> list[Player | Exception]:
        return await run_sync(accounts.find_by_tokens, self.db, tokens)

    async def _store(self, laps: list[Submission]) -> list[Posted | Exception]:
        return await run_sync(store_all, self.db, laps)
