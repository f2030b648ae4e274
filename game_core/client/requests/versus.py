"""Requests about two players on one screen."""

from game_core.client.game import Game
from game_core.client.seat import Seat
from game_core.client.versus_scene import VersusScene
from game_core.formats.errors import FormatError
from game_core.formats.names import is_visible
from game_core.play.start import start_race
from game_core.saved.versus import HEAD_STARTS, Contestant, Tally, Times, leader, tally

LONGEST_NAME = 20  # characters


def start(game: Game, course: str, mode: str, players: list[Contestant]) -> None:
    game.seat.scene = VersusScene(game.seat, start_race(course, mode), players, game.controls[1:])


def pause(seat: Seat) -> None:
    seat.showing(VersusScene).pause()


def resume(seat: Seat) -> None:
    seat.showing(VersusScene).resume()


def end(seat: Seat) -> None:
    seat.showing(VersusScene).end()


def winner(races: list[Times]) -> int | None:
    return leader(races)


def tallies(races: list[Times]) -> list[Tally]:
    return [tally(races, player) for player in (0, 1)]


def head_starts() -> list[int]:
    return list(HEAD_STARTS)


def name(text: str) -> str:
    """A name as it is kept. One with nothing to see is no name."""
    words = " ".join(text.split())
    if len(words) > LONGEST_NAME:
        raise FormatError("name_too_long", {"limit": LONGEST_NAME})
    return words if any(map(is_visible, words)) else ""
