"""Requests about the canvas."""

from game_core.client.game import Game


def resize(game: Game, width: float, height: float, insets: list[float]) -> None:
    top, right, bottom, left = insets
    game.stage.resize(width, height, (top, right, bottom, left))


def clear_card(game: Game, right: float, bottom: float) -> None:
    """Where the results card ends, over the canvas."""
    game.stage.clear_card(right, bottom)


def configure(game: Game, reduced_motion: bool, detail: int | None) -> None:
    game.stage.reduced_motion = reduced_motion
    game.detail.choose(detail)
