import asyncio
import os

import pytest

from server.errors import Refusal
from server.services.workers import Workers
from tests import loops


def test_a_worker_that_dies_costs_one_retry_and_is_replaced():
    async def scenario():
        workers = Workers(processes=1, batch=1, max_waiting=2)
        with pytest.raises(Refusal, match="busy"):
            await workers.run(os._exit, 1)
        return await workers.run(os.getpid)

    assert loops.run(scenario) != os.getpid()


def test_work_beyond_the_backlog_is_refused_at_once():
    async def scenario():
        workers = Workers(processes=1, batch=1, max_waiting=2)
        return await asyncio.gather(
            *(workers.run(abs, -number) for number in (1, 2, 3)), return_exceptions=True
        )

    *done, refused = loops.run(scenario)
    assert (done, refused.code) == ([1, 2], "server_busy")
