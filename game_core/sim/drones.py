"""The kinds of drone, and a drone waiting on the road. Drones never collide with the runner.

Drones and lasers share one plane that travels with the runner: x is the offset from the centre of the
road, and y is how far ahead of the runner, at 10 units a road line.
"""

from math import floor
from typing import NamedTuple

from game_core.sim.course import LINES_PER_DIGIT
from game_core.sim.pieces import Piece

UNITS_PER_LINE = 10
UNITS_PER_DIGIT = UNITS_PER_LINE * LINES_PER_DIGIT
SWAY_LENGTH = 2.5  # digits that the runner covers during one swing of a weaver, there and back


class DroneKind(NamedTuple):
    name: str
    armour: int  # locks it takes, and hits that destroy it
    half_width: float  # offset; adds to the sight's reach
    depth: float  # plane units that the runner covers while it can be locked
    sway: float  # offset it swings to each side of its lane
    front: float = 320.0  # plane units ahead from which it can be locked, until it has come `depth` closer


SCOUT = DroneKind("scout", armour=1, half_width=10.0, depth=80.0, sway=0.0)
WEAVER = DroneKind("weaver", armour=1, half_width=10.0, depth=80.0, sway=26.0)
CARRIER = DroneKind("carrier", armour=3, half_width=20.0, depth=180.0, sway=0.0)
# A barrier does not keep pace once locked, so it is locked from further off. Its reach is its lane.
BARRIER_TARGET = DroneKind("barrier", armour=1, half_width=14.0, depth=600.0, sway=0.0, front=1100.0)
# A part of a gunship. The sight finds these by itself, wherever the runner is.
LOCK_POINT = DroneKind("point", armour=1, half_width=0.0, depth=0.0, sway=0.0)


class Drone(NamedTuple):
    """A drone, or a barrier to shoot, where the course put it. Ids count up as the sight reaches them."""

    id: int
    kind: DroneKind
    distance: float
    lane: float
    barrier: Piece | None = None

    def offset(self, runner_distance: float) -> float:
        """A weaver swings with the runner's progress, not the clock, so a line once learnt always works."""
        if not self.kind.sway:
            return self.lane
        swings = (runner_distance + self.distance) / SWAY_LENGTH
        phase = 2.0 * (swings - floor(swings)) - 1.0
        return self.lane + self.kind.sway * 4.0 * phase * (1.0 - abs(phase))
