"""Posting a lap, in two steps that `post_lap` puts together.

1. `checking.py`, in a worker process: read the run file, replay it for its time, and look for an original.
2. `storing.py`, in one write with other waiting laps: store it, and move its player up the board.

No time is ever taken from a client. By the time there is a reply, the lap is on disk.
"""

import json
import time
from functools import partial
from operator import itemgetter
from typing import NamedTuple

from game_core.sim.race import MAX_TICKS
from server.metrics import LAPS
from server.services.backend import Backend
from server.services.laps.checking import check_lap
from server.services.laps.storing import Posted, Submission
from server.workers.fair_queue import Sender

MIN_COST = 600  # ticks; reading any lap and looking for its original takes about as long as these
BYTES_PER_TICK = 6  # in a run file whose buttons change on every tick
MAX_BYTES_TO_READ = 32_000  # in the web process, where they take under a millisecond


class SentRun(NamedTuple):
    sender: Sender
    run_file: bytes
    cost: int  # its `replay_cost`


async def post_lap(backend: Backend, sent: SentRun) -> Posted:
    """Raises `FormatError` for what is not a lap. Sending one twice is safe, and stores it once."""
    submission = await checked(backend, sent)
    posted = await backend.lap_writer.submit(submission, sent.sender)
    if posted.new:
        LAPS.labels(submission.lap.board.mode, posted.unranked or "ranked").inc()
    return posted


async def checked(backend: Backend, sent: SentRun) -> Submission:
    """The first step alone. It stores nothing."""
    sender, run_file, cost = sent
    arrived = int(time.time())
    job = partial(check_lap, backend.settings.database, sender.player_id, run_file)
    return Submission(await backend.replay_workers.run(job, sender, cost), backend.quotas_of(sender), arrived)


def replay_cost(run_file: bytes) -> int:
    """About how much work an unchecked run file will be, in ticks. A large one counts as the longest lap."""
    if len(run_file) > MAX_BYTES_TO_READ:
        return MAX_TICKS
    try:
        ticks = int(sum(map(itemgetter(1), json.loads(run_file)["inputs"])))
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError):
        ticks = 0  # the worker will name the fault, and replay nothing
    return min(MAX_TICKS, max(MIN_COST, ticks, len(run_file) // BYTES_PER_TICK))
