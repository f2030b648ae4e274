"""Requests about the canvas."""

from game_core.client.game import Game
from game_core.client.seat import Seat


def resize(seat: Seat, width: float, height: float, insets: list[float]) -> float:
    """Answers with the pixels in a unit of the HUD."""
    top, right, bottom, left = insets
    return seat.stage.resize(width, height, (top, right, bottom, left))


def clear_card(seat: Seat, right: float, bottom: float) -> None:
    """Where the results card ends, over the canvas."""
    seat.stage.clear_card(right, bottom)


def configure(
    game: Game, reduced_motion: bool, detail: int | None, large_hud: bool, sound_cues: bool
) -> None:
    game.seat.stage.reduced_motion = reduced_motion
    game.seat.stage.large_hud = large_hud
    game.seat.sounds.warns = sound_cues
    game.detail.choose(detail)
