"""The request that sets the scenery of the scenes that follow."""

from game_core.client.seat import Seat
from game_core.formats.scenery import read_scenery


def choose(seat: Seat, name: str | None) -> str | None:
    """Returns the name as links write it. With none, each course has its own."""
    seat.stage.scenery = read_scenery(name)
    return seat.stage.scenery
