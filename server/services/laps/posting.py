"""Posting a lap, in two steps that `post_lap` puts together.

1. `checking.py`, in a worker process: read the run file, replay it for its time, and look for an original.
2. `storing.py`, in one write with other waiting laps: store it, and move its player up the board.

No time is ever taken from a client. By the time there is a reply, the lap is on disk.
"""

import json
import time
from functools import partial
from operator import itemgetter

from game_core.sim.race import MAX_TICKS
from server.metrics import LAPS
from server.services.backend import Backend
from server.services.laps.checking import check_lap
from server.services.laps.storing import Posted, Submission
from server.services.players.accounts import Player
from server.workers.fair_queue import Sender

__all__ = ["Posted", "checked", "post_lap", "replay_cost"]

MIN_COST = 600  # ticks; reading any lap and looking for its original takes about as long as these
BYTES_PER_TICK = 6  # in a run file whose buttons change on every tick
MAX_BYTES_TO_READ = 32_000  # in the web process, where they take under a millisecond


async def post_lap(backend: Backend, player: Player, run_file: bytes, address: str, cost: int) -> Posted:
    """Raises `FormatError` for what is not a lap. Sending one twice is safe, and stores it once.

    `cost` is the run file's `replay_cost`.
    """
    sender = Sender(address, player.id)
    submission = await checked(backend, sender, run_file, cost)
    posted = await backend.lap_writer.submit(submission, sender)
    if posted.new:
        LAPS.labels(submission.lap.board.mode, posted.unranked or "ranked").inc()
    return posted


async def checked(backend: Backend, sender: Sender, run_file: bytes, cost: int) -> Submission:
    """The first step alone. It stores nothing."""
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
