"""The request that sets the scenery of the scenes that follow."""

from game_core.client.game import Game
from game_core.formats.scenery import read_scenery


def choose(game: Game, name: str | None) -> str | None:
    """Returns the name as links write it. With none, each course has its own."""
    game.stage.scenery = read_scenery(name)
    return game.stage.scenery
