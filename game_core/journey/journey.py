"""A Journey is a plain value: 15 stages in five rows, of which a run takes one from each row.

Row `n` has `n + 1` stages, from left to right. The left way out of a stage leads to the same column of the
next row, and the right way to the column after. A route is named by its *ways*, such as "lrrl", and its
stages join into one ordinary course. Every stage is as long as every other, so each checkpoint and fork is
at the same distance on all routes. Distances are in digits.
"""

from itertools import accumulate, product
from math import floor
from typing import Any, NamedTuple

ROWS = 5
STAGE_DIGITS = 51  # with its fork; five of them are within a course's 256
FORK_DIGITS = 10  # of empty straight road, at the end of each stage but the last
FORK = "5" * FORK_DIGITS
# From where the way is chosen to the checkpoint. It is further than the view or the sight reaches, so
# nothing of the next stage is seen or locked before it is chosen.
PARTING_DIGITS = 6
CHECKPOINTS = tuple(STAGE_DIGITS * (row + 1) for row in range(ROWS))  # the last is the finish line
CHOICES = tuple(checkpoint - PARTING_DIGITS for checkpoint in CHECKPOINTS[:-1])
LEFT_WAY, RIGHT_WAY = "l", "r"
ROUTES = tuple(map("".join, product(LEFT_WAY + RIGHT_WAY, repeat=ROWS - 1)))  # from "llll" to "rrrr"
METRES_PER_DIGIT = 500 / 9  # what the speed on the dial covers


class JourneyStage(NamedTuple):
    road: str  # its clean spelling, with the fork
    place: str  # one of the sceneries
    time_ms: int  # what the clock gains as it begins, in whole tenths of a second


class Journey(NamedTuple):
    id: str  # "fixed", or its day, such as "2026-12-31"
    rows: tuple[tuple[JourneyStage, ...], ...]

    def stages(self, ways: str) -> list[JourneyStage]:
        """A route's five stages. Here and below, ways that are not yet chosen are taken to be left."""
        return [row[column_of(ways[:number])] for number, row in enumerate(self.rows)]

    def course(self, ways: str) -> str:
        return "".join(stage.road for stage in self.stages(ways))

    def deadlines(self, ways: str) -> list[int]:
        """Milliseconds from the start by which each checkpoint must be reached."""
        return list(accumulate(stage.time_ms for stage in self.stages(ways)))

    def as_json(self) -> dict[str, Any]:
        return {"id": self.id, "rows": [[stage._asdict() for stage in row] for row in self.rows]}


def journey_from_json(data: dict[str, Any]) -> Journey:
    """The Journey that `as_json` gave, or that is in the server's reply. Other fields are ignored."""
    rows = (tuple(JourneyStage(**stage) for stage in row) for row in data["rows"])
    return Journey(data["id"], tuple(rows))


def column_of(ways: str) -> int:
    """The column that these ways lead to, in row `len(ways)`. After four ways it numbers the ending."""
    return ways.count(RIGHT_WAY)


def metres(distance: float) -> int:
    """A distance as players are told it, and as boards rank it."""
    return floor(distance * METRES_PER_DIGIT)


WHOLE_WAY = metres(CHECKPOINTS[-1])  # only a run that finished has so many
