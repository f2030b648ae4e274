"""Posting a lap: replay it, see whether it is a copy, store it, and move its player up the board.

No time is ever taken from a client. By the time there is a reply, the lap is on disk.
"""

from server.metrics import LAPS
from server.services.backend import Backend
from server.services.lap_check import check_lap, copies_any
from server.services.players import Player
from server.services.recording import Arrival, Posted, Resemblance

__all__ = ["Posted", "post_lap"]


async def post_lap(backend: Backend, player: Player, run_file: bytes) -> Posted:
    """Raises `FormatError` for what is not a lap. Sending one twice is safe, and stores it once."""
    lap = await backend.workers.run(check_lap, run_file)
    arrival = Arrival(player, lap)
    while isinstance(outcome := await backend.recorder.submit(arrival), Resemblance):
        arrival = Arrival(player, lap, copied=await backend.workers.run(copies_any, lap, outcome.originals))
    if outcome.new:
        LAPS.labels(lap.mode, outcome.unranked or "ranked").inc()
    return outcome
