"""Runs jobs away from the event loop, with their senders taking turns.

Work that needs a core, such as a replay, goes to worker processes. A thread would hold Python's lock, and
every other request would wait on it. Workers start when first needed, and end with the server, even a
killed one.
"""

import logging
import os
import signal
import sys
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import anyio.to_process
import anyio.to_thread

from server.errors import RequestError
from server.workers.batches import Batches
from server.workers.fair_queue import Sender

NICENESS = 5  # behind the web process, whose work is short, and ahead of the solver
STALLED_SECONDS = 60  # a worker that takes this long over one batch is killed
ATTEMPTS = 2  # if two workers die on a job, the job may be the cause

Result = TypeVar("Result")
Job = Callable[[], Any]

log = logging.getLogger(__name__)


class Workers(Batches[Job, Any]):
    """Batches of jobs, which `in_process` or `in_thread` processes."""

    async def run(self, job: Callable[[], Result], sender: Sender, cost: int = 1) -> Result:
        """Raises what `job` raises, or `server_busy`."""
        result: Result = await self.submit(job, sender, cost)
        return result


async def in_process(jobs: list[Job]) -> list[Any]:
    """A job is a `partial` of a module's own function. It changes nothing, so it is safe to run twice."""
    for _ in range(ATTEMPTS):
        try:
            # `Batches` has limited the processes already, so each call gets a limiter of its own.
            limiter = anyio.CapacityLimiter(1)
            with anyio.fail_after(STALLED_SECONDS):
                return await anyio.to_process.run_sync(_in_worker, jobs, cancellable=True, limiter=limiter)
        except (anyio.BrokenWorkerProcess, OSError) as error:  # the second, if stalled, or dead at the start
            log.warning("a worker process was lost", extra={"reason": repr(error)})
    raise RequestError("server_busy")


async def in_thread(jobs: list[Job]) -> list[Any]:
    return await anyio.to_thread.run_sync(_do_each, jobs)


def _in_worker(jobs: list[Job]) -> list[Any]:
    _set_up_worker()
    return _do_each(jobs)


@cache
def _set_up_worker() -> None:
    # Ctrl-C reaches every process of a terminal, but the server finishes its requests before it stops.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(NICENESS)


def _do_each(jobs: list[Job]) -> list[Any]:
    outcomes = []
    for job in jobs:
        try:
            outcomes.append(job())
        except Exception as error:
            outcomes.append(error)
    return outcomes
