"""Lets a test prove that a browser's Python runs a lap bit for bit as the server's does."""

from game_core.client.game import Game
from game_core.formats.run_file import read_run
from game_core.play.checksum import lap_checksum


def checksum(game: Game, lap: object) -> str:
    return lap_checksum(read_run(lap))
