"""The overall campaign ranking. Each course gives points by place, and the medal runners take places too.

It is worked out from the top of each board when it is asked for. So it costs the same with any number of
players, and has nothing of its own to put right when a player is merged, hidden or deleted.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from pydantic import BaseModel, Field

from game_core.campaign.cups import CUPS
from game_core.formats.run_file import read_mode
from game_core.sim.modes import newest_rules
from server.services.courses.medals import find_solution
from server.store import leaders
from server.store.boards import BoardKey
from server.store.database import Database
from server.store.transaction import Transaction

FIRST_POINTS = 1000  # divided by the place, and rounded down
SCORING_PLACES = 100
COURSES = tuple(course.text for cup in CUPS for course in cup.courses)


class Entrant(NamedTuple):
    """A player, or else a medal runner."""

    runner: str = ""
    player_id: str = ""


class Ranked(BaseModel):
    rank: int = Field(description="Equal points share a rank")
    player_id: str | None
    name: str | None
    runner: str | None = Field(description="The medal, if this is a medal runner and no player")
    points: int
    courses: int = Field(description="How many gave points")


class Ranking(BaseModel):
    total: int
    entries: list[Ranked]
    own: Ranked | None
    courses: int = len(COURSES)
    first_points: int = Field(default=FIRST_POINTS, description="A course gives these divided by the place")
    scoring_places: int = SCORING_PLACES


def ranking(db: Database, mode: str, limit: int, offset: int, player_id: str) -> Ranking:
    mode = read_mode(mode)
    viewer = Entrant(player_id=player_id)
    with db.read() as tx:
        orders = (_scorers(tx, BoardKey(course, mode, newest_rules(mode))) for course in COURSES)
        points, courses = _add_up(orders)
        order = sorted(points, key=lambda entrant: (-points[entrant], entrant))
        page = order[offset : offset + limit]
        names = leaders.names(tx, {each.player_id for each in (*page, viewer) if each.player_id})
    totals = [points[entrant] for entrant in order]

    def ranked(entrant: Entrant) -> Ranked:
        return Ranked(
            rank=1 + totals.index(points[entrant]),
            player_id=entrant.player_id or None,
            name=names.get(entrant.player_id),
            runner=entrant.runner or None,
            points=points[entrant],
            courses=courses[entrant],
        )

    own = ranked(viewer) if viewer in points else None
    return Ranking(total=len(order), entries=list(map(ranked, page)), own=own)


def _scorers(tx: Transaction, key: BoardKey) -> list[Entrant]:
    """In order of place. A player who equals a medal's time is ahead of its runner."""
    times = {Entrant(player_id=who): time_ms for who, time_ms in leaders.of_board(tx, key, SCORING_PLACES)}
    if solution := find_solution(tx, key):
        times |= {Entrant(runner=medal): time_ms for medal, time_ms in solution.medals._asdict().items()}
    return sorted(times, key=times.__getitem__)[:SCORING_PLACES]


def _add_up(orders: Iterable[list[Entrant]]) -> tuple[Counter[Entrant], Counter[Entrant]]:
    """Each entrant's points, and how many courses they came from."""
    points: Counter[Entrant] = Counter()
    courses: Counter[Entrant] = Counter()
    for order in orders:
        points.update({entrant: FIRST_POINTS // place for place, entrant in enumerate(order, start=1)})
        courses.update(order)
    return points, courses
