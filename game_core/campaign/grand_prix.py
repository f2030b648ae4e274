"""A Grand Prix: a cup's courses in order, against the four medal runners, for points.

The first lap that the player finishes on each course is scored, unless it was practice.
"""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from game_core.medals.medals import Medals

PLAYER = "player"
FIELD = (PLAYER, *reversed(Medals._fields))  # in the order that settles a dead heat
POINTS = (10, 7, 5, 3, 1)  # for each place in a race

Place = Annotated[int, lambda place: 1 <= place <= len(FIELD)]


class Heat(NamedTuple):
    """One race that has been run."""

    course: str
    times: Annotated[dict[str, int], set(FIELD).issubset]  # in milliseconds
    assisted: bool = False


class SavedPrix(NamedTuple):
    heats: list[Heat] = []  # noqa: RUF012
    best_place: Place | None = None  # in any Grand Prix of this cup that was run to its end with no assists
    races: Annotated[int, bool] = 5  # in its cup at the latest heat; 0.2.0 had five, and stored no number
    assisted_place: Place | None = None  # the best in one that had an assisted race


class Placing(NamedTuple):
    who: str
    time_ms: int
    points: int


class Standing(NamedTuple):
    who: str
    points: int
    total_ms: int
    gained: int  # points in the last race
    climbed: int  # places since the race before


def finishing_order(heat: Heat) -> list[Placing]:
    order = sorted(FIELD, key=heat.times.__getitem__)
    return [Placing(who, heat.times[who], points) for who, points in zip(order, POINTS, strict=True)]


def standings(heats: Sequence[Heat]) -> list[Standing]:
    """By points, and then by total time. Before the first race the player is at the back."""
    if not heats:
        return [Standing(who, 0, 0, 0, 0) for who in (*FIELD[1:], PLAYER)]
    before = {row.who: (place, row) for place, row in enumerate(standings(heats[:-1]))}
    rows = [
        Standing(who, before[who][1].points + points, before[who][1].total_ms + time_ms, points, 0)
        for who, time_ms, points in finishing_order(heats[-1])
    ]
    rows.sort(key=lambda row: (-row.points, row.total_ms, FIELD.index(row.who)))
    return [row._replace(climbed=before[row.who][0] - place) for place, row in enumerate(rows)]


def player_place(heats: Sequence[Heat]) -> int:
    return 1 + [row.who for row in standings(heats)].index(PLAYER)


def best_beaten(heats: Sequence[Heat]) -> str | None:
    """The runner who stands next below the player."""
    return next((row.who for row in standings(heats)[player_place(heats) :]), None)


def with_heat(heats: list[Heat], heat: Heat, courses: Sequence[str]) -> list[Heat]:
    """Only the course that is next is scored, so a race that two tabs have run counts once."""
    is_next = len(heats) < len(courses) and courses[len(heats)] == heat.course
    return [*heats, heat] if is_next else heats


def is_over(prix: SavedPrix) -> bool:
    """One that was run to its end stays over when its cup gains a course."""
    return len(prix.heats) >= prix.races


def merged(held: SavedPrix, other: SavedPrix) -> SavedPrix:
    """The better place of the two, and the races of `other` unless `held` has gone on from them."""
    has_gone_on = held.heats[: len(other.heats)] == other.heats
    return (held if has_gone_on else other)._replace(
        best_place=better(held.best_place, other.best_place),
        assisted_place=better(held.assisted_place, other.assisted_place),
    )


def better(*places: int | None) -> int | None:
    return min(filter(None, places), default=None)
