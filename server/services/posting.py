"""Posting a lap: replay it, see whether it is a copy, store it, and move its player up the board.

No time is ever taken from a client. By the time there is a reply, the lap is on disk.
"""

from server.metrics import LAPS
from server.services.backend import Backend
from server.services.lap_check import check_lap
from server.services.players import Player
from server.services.recording import Posted

__all__ = ["Posted", "post_lap"]


async def post_lap(backend: Backend, player: Player, run_file: bytes) -> Posted:
    """Raises `FormatError` for what is not a lap. Sending one twice is safe, and stores it once."""
    lap = await backend.workers.run(check_lap, backend.settings.database, player.id, run_file)
    posted = await backend.recorder.submit(lap)
    if posted.new:
        LAPS.labels(lap.board.mode, posted.unranked or "ranked").inc()
    return posted
