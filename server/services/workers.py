"""Runs work that needs a core, such as a replay, in worker processes.

A thread would not do: it would hold Python's lock, and every other request would wait on it. Workers
start when first needed, and end with the server, even a killed one.
"""

import signal
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

import anyio
import anyio.to_process

from server.errors import Refusal

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


class Workers:
    def __init__(self, processes: int, max_waiting: int) -> None:
        self._turns = anyio.CapacityLimiter(processes)
        self._max_waiting = max_waiting

    async def run(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        if self._turns.statistics().tasks_waiting >= self._max_waiting:
            raise Refusal("server_busy")
        try:
            return await anyio.to_process.run_sync(_undisturbed, job, arguments, limiter=self._turns)
        except anyio.BrokenWorkerProcess as error:
            raise Refusal("server_busy") from error


def _undisturbed(job: Callable[..., Result], arguments: tuple[object, ...]) -> Result:
    # Ctrl-C reaches every process of a terminal, but the server finishes its requests before it stops.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return job(*arguments)
