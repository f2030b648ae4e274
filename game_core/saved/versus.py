"""The two players who share a screen, with their running score, and who wins a race or a cup."""

from typing import NamedTuple

from game_core.formats.look import DEFAULT_LOOK, PRICES, Look, read_wardrobe
from game_core.play.assists import Assists
from game_core.saved.shapes import read_as

SLOWEST_SPEED = 60  # per cent
HEAD_STARTS = (0, 1, 2, 3, 5, 8, 12, 20, 30)  # seconds
FIRST_LOOKS = (
    DEFAULT_LOOK | {"top": "yellow"},
    DEFAULT_LOOK | {"top": "green", "shorts": "black", "hair": "curls", "hair_colour": "black"},
)

Times = list[int | None]  # each player's in one race, or None if they did not finish


class Contestant(NamedTuple):
    name: str = ""  # with none, they are called by their number
    look: Look = DEFAULT_LOOK
    assists: Assists = Assists()
    head_start: int = 0
    wins: int = 0


def read_contestants(stored: object) -> list[Contestant]:
    """Always two, whatever storage holds."""
    held = [*(stored if isinstance(stored, list) else []), None, None]
    return [
        _sound(read_as(Contestant, fields if isinstance(fields, dict) else {"look": look}))
        for fields, look in zip(held, FIRST_LOOKS, strict=False)
    ]


def _sound(player: Contestant) -> Contestant:
    return player._replace(
        look=read_wardrobe({"look": player.look, "earned": list(PRICES)}).look,
        assists=player.assists._replace(speed=max(SLOWEST_SPEED, min(player.assists.speed, 100))),
        head_start=player.head_start if player.head_start in HEAD_STARTS else 0,
    )


class Tally(NamedTuple):
    won: int
    finished: int
    total_ms: int  # of the races that they finished


def tally(races: list[Times], player: int) -> Tally:
    """A dead heat is won by neither."""
    finished = [(own, times[1 - player]) for times in races if (own := times[player]) is not None]
    won = sum(other is None or own < other for own, other in finished)
    return Tally(won, len(finished), sum(own for own, _ in finished))


def leader(races: list[Times]) -> int | None:
    """Whoever won more races. If that is level, whoever finished more, and then the lower total time."""
    first, second = (
        (won, finished, -total_ms) for won, finished, total_ms in (tally(races, 0), tally(races, 1))
    )
    return None if first == second else int(second > first)
