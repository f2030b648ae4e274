"""Requests about the canvas."""

from game_core.client.game import Game
from game_core.client.seat import Seat


def resize(seat: Seat, width: float, height: float, insets: list[float]) -> None:
    top, right, bottom, left = insets
    seat.stage.resize(width, height, (top, right, bottom, left))


def clear_card(seat: Seat, right: float, bottom: float) -> None:
    """Where the results card ends, over the canvas."""
    seat.stage.clear_card(right, bottom)


def configure(game: Game, reduced_motion: bool, detail: int | None) -> None:
    game.seat.stage.reduced_motion = reduced_motion
    game.detail.choose(detail)
