"""Gives each kind of request a few threads of its own.

When the database is locked or hung, the requests that need it fill only their own share. The rest wait
without a thread, so pages, assets and any route that can still answer go on doing so.
"""

from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import anyio
import anyio.to_thread
from fastapi import Depends, Request

from server.errors import Refusal

THREADS_EACH = 8
THREADS_IN_ALL = 256  # more than all the shares together; a thread starts only when it is needed
WAIT_SECONDS = 10


class Bulkheads:
    def __init__(self) -> None:
        anyio.to_thread.current_default_thread_limiter().total_tokens = THREADS_IN_ALL
        self._shares: dict[str, anyio.Semaphore] = defaultdict(
            lambda: anyio.Semaphore(THREADS_EACH, fast_acquire=True)
        )

    @asynccontextmanager
    async def turn(self, kind: str) -> AsyncIterator[None]:
        share = self._shares[kind]
        with anyio.move_on_after(WAIT_SECONDS) as wait:
            await share.acquire()
        if wait.cancelled_caught:
            raise Refusal("server_busy")
        try:
            yield
        finally:
            share.release()


async def _route_turn(request: Request) -> AsyncIterator[None]:
    async with request.app.state.bulkheads.turn(request.scope["route"].name):
        yield


OWN_THREADS = [Depends(_route_turn, scope="function")]
