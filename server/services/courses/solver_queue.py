"""Works out medals for any course, once, without ever holding up a lap.

Asking puts a course in a bounded queue that all instances share. Each server process solves one course
at a time. A course that would wait long, or that finds the queue full, is given provisional medals meanwhile.
"""

import logging
import pickle
import subprocess
import sys
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import anyio
import anyio.from_thread
from anyio.to_thread import run_sync

from game_core.medals.medals import Solution
from server.errors import RequestError
from server.metrics import SOLVES
from server.services.courses.daily import current_day
from server.services.courses.medals import KnownSolution, find_solution, store_solution
from server.services.courses.provisional_medals import Estimator
from server.services.limits.rate_limits import network_of
from server.store import days, solutions
from server.store.boards import BoardKey
from server.store.database import Database
from server.store.transaction import Transaction
from server.workers import solver_job

MAX_QUEUED = 128  # courses
MAX_QUEUED_EACH = 16  # from one address
ASKERS = 65_521  # an address is stored only as one of this many numbers
ESTIMATE_AFTER_SECONDS = 6  # an ordinary course is solved sooner
ESTIMATE_AT_LENGTH = 4  # of the queue; behind more, it is not worth waiting those seconds
CLAIM_SECONDS = 30  # how long a killed instance's course waits for another
POLL_SECONDS = 2  # for courses queued by other instances
START_SECONDS = 30  # for the solver's process to load
WALL_CLOCK_ALLOWANCE = 10  # times the solver's budget, since it runs at a low priority

log = logging.getLogger(__name__)


class SolverQueue:
    def __init__(self, db: Database, seconds: float) -> None:
        self._db = db
        self._seconds = seconds
        self._asked = anyio.Event()
        self._estimator = Estimator(db)

    def ask(self, key: BoardKey, address: str, count_request: Callable[[], object]) -> KnownSolution | None:
        """The solution, or None while there is not even an estimate. A new course calls `count_request`."""
        asker = zlib.crc32(network_of(address).encode()) % ASKERS
        with self._db.autocommit() as tx:
            known = find_solution(tx, key)
        if known is None:
            if self._estimator.has(key) or not self._join(key, asker, count_request):
                anyio.from_thread.run_sync(self._estimator.ask, key, asker)
        elif known.provisional:
            self._join(key, asker, lambda: None)  # the queue may have been full until now
        return known

    def _join(self, key: BoardKey, asker: int, count_request: Callable[[], object]) -> bool:
        """Queue the course unless it is queued or there is no room. True if it should be solved soon."""
        with self._db.read() as tx:
            queued_at, length = solutions.queued_at(tx, key), solutions.queue_length(tx)
            can_join = queued_at is None and _queue_position(tx, key, asker) is not None
        now = int(time.time())
        if queued_at is None:
            count_request()
        if can_join:
            self._enqueue(key, asker, now)
            queued_at = now
        is_recent = queued_at is not None and now < queued_at + ESTIMATE_AFTER_SECONDS
        return is_recent and length < ESTIMATE_AT_LENGTH

    def _enqueue(self, key: BoardKey, asker: int, now: int) -> None:
        with self._db.write() as tx:
            tx.advisory_lock(solutions.QUEUE_LOCK)
            stored, turn = solutions.find(tx, key), _queue_position(tx, key, asker)
            is_unsolved = stored is None or stored.provisional
            if is_unsolved and turn is not None and solutions.queued_at(tx, key) is None:
                solutions.enqueue(tx, key, asker, turn, now)
        anyio.from_thread.run_sync(self._asked.set)

    async def work(self) -> None:
        """Runs for as long as the server does."""
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(self._estimator.work)
            while True:
                self._asked = anyio.Event()
                try:
                    while key := await run_sync(self._claim):
                        await self._solve_and_store(key)
                except Exception as error:  # the claim lapses, and the course is tried again
                    log.warning("solving postponed", extra={"reason": repr(error)})
                with anyio.move_on_after(POLL_SECONDS):
                    await self._asked.wait()

    async def _solve_and_store(self, key: BoardKey) -> None:
        try:
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(self._keep_claimed, key)
                solution = await self._solve(key)
                tasks.cancel_scope.cancel()
        except anyio.get_cancelled_exc_class():
            with anyio.CancelScope(shield=True), suppress(RequestError):
                await run_sync(self._hold, key, 0)  # the server is stopping, so let another have it at once
            raise
        await run_sync(self._store, key, solution)
        SOLVES.labels("solved" if solution else "failed").inc()

    async def _solve(self, key: BoardKey) -> Solution | None:
        command = [sys.executable, "-m", solver_job.__name__, *map(str, (*key, self._seconds))]
        try:
            with anyio.fail_after(START_SECONDS + self._seconds * WALL_CLOCK_ALLOWANCE):
                # From the folder that holds this package, so that no other `server` is found first.
                done = await anyio.run_process(command, stdin=subprocess.PIPE, cwd=Path(__file__).parents[3])
        except (subprocess.CalledProcessError, OSError) as error:
            log.error(
                "solver failed", extra={**key._asdict(), "reason": repr(getattr(error, "stderr", error))}
            )
            return None
        solution: Solution = pickle.loads(done.stdout)
        return solution

    async def _keep_claimed(self, key: BoardKey) -> None:
        while True:
            await anyio.sleep(CLAIM_SECONDS / 3)
            with suppress(RequestError):
                await run_sync(self._hold, key, int(time.time()) + CLAIM_SECONDS)

    def _claim(self) -> BoardKey | None:
        with self._db.read() as tx:
            if solutions.queue_length(tx) == 0:
                return None
        now = int(time.time())
        with self._db.write() as tx:
            tx.advisory_lock(solutions.QUEUE_LOCK)
            return solutions.claim(tx, now, now + CLAIM_SECONDS)

    def _hold(self, key: BoardKey, until: int) -> None:
        with self._db.write() as tx:
            solutions.hold(tx, key, until)

    def _store(self, key: BoardKey, solution: Solution | None) -> None:
        with self._db.write() as tx:
            tx.advisory_lock(solutions.QUEUE_LOCK)
            solutions.dequeue(tx, key)
            if solution:
                store_solution(tx, key, solution)


def _queue_position(tx: Transaction, key: BoardKey, asker: int) -> int | None:
    """Today's course goes first, however full the queue. For any other, None if there is no room."""
    if key.course == days.course_on(tx, current_day()):
        return 0
    if solutions.queue_length(tx) >= MAX_QUEUED or solutions.asked_by(tx, asker) >= MAX_QUEUED_EACH:
        return None
    return solutions.next_turn(tx, asker)
