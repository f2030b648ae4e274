"""Requests about the canvas."""

from game_core.client.game import Game


def resize(game: Game, width: float, height: float, insets: list[float]) -> None:
    top, right, bottom, left = insets
    game.stage.resize(width, height, (top, right, bottom, left))


def clear_card(game: Game, edge: float) -> None:
    """The results card covers the canvas from the left as far as `edge`."""
    game.stage.clear_card(edge)


def configure(game: Game, reduced_motion: bool, detail: int | None) -> None:
    game.stage.reduced_motion = reduced_motion
    game.detail.choose(detail)
