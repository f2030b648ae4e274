"""Runs work that needs a core, such as a replay, in worker processes.

A thread would not do: it would hold Python's lock, and every other request would wait on it. Workers
start when first needed, and end with the server, even a killed one.
"""

import os
import signal
import sys
from collections.abc import Callable
from functools import cache, partial
from typing import Any, TypeVar, TypeVarTuple

import anyio
import anyio.to_process

from server.errors import Refusal
from server.services.batches import Batches

NICENESS = 5  # behind the web process, whose work is short, and ahead of the solver

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")
Job = Callable[[], Any]


class Workers:
    def __init__(self, processes: int, batch: int, max_waiting: int) -> None:
        self._processes = anyio.CapacityLimiter(processes)
        self._batches: Batches[Job, Any] = Batches(self._hand_over, processes, batch, max_waiting)

    async def run(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """`job` is a module's own function. Raises what it raises, or `server_busy`."""
        result: Result = await self._batches.submit(partial(job, *arguments))
        return result

    async def _hand_over(self, jobs: list[Job]) -> list[Any]:
        try:
            return await anyio.to_process.run_sync(_do_each, jobs, limiter=self._processes)
        except anyio.BrokenWorkerProcess as error:
            raise Refusal("server_busy") from error


@cache
def _settle_in() -> None:
    # Ctrl-C reaches every process of a terminal, but the server finishes its requests before it stops.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(NICENESS)


def _do_each(jobs: list[Job]) -> list[Any]:
    _settle_in()
    outcomes = []
    for job in jobs:
        try:
            outcomes.append(job())
        except Exception as error:
            outcomes.append(error)
    return outcomes
