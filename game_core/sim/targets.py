"""A locked drone is a target: it keeps pace with the runner until no lock or laser is on it.

Targets glide to stations in a row across the road, so that eight of them never hide one another and a
volley has eight places to land. A locked barrier stays where it stands, and a gunship's point on its ship.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game_core.sim.drones import LOCK_POINT, UNITS_PER_DIGIT, Drone
from game_core.sim.sight import SIGHT_Y

MAX_LOCKS = 8
STATIONS = (-126.0, -90.0, -54.0, -18.0, 18.0, 54.0, 90.0, 126.0)  # offsets
GLIDE_TICKS = 20


class Lock(NamedTuple):
    drone_id: int
    lapses_at: int  # the race's tick; less `race.tick`, the ticks it has left


class Target:
    __slots__ = ("drone", "glide", "hits", "holds", "locked_at", "locks_made", "station", "x", "y")

    def __init__(self, drone: Drone, runner_distance: float, others: Iterable["Target"]) -> None:
        self.drone = drone
        self.x = x = drone.offset(runner_distance)
        self.y = (drone.distance - runner_distance) * UNITS_PER_DIGIT
        taken = [other.station for other in others]
        _, _, nearest_free = min((taken.count(station), abs(station - x), station) for station in STATIONS)
        stays = drone.barrier or drone.kind == LOCK_POINT
        self.station: float = x if stays else nearest_free
        self.glide = 0 if stays else GLIDE_TICKS  # ticks until it is on station
        self.locks_made = 0
        self.locked_at = 0  # the tick of the latest lock
        self.holds = 0  # locks and lasers on it now
        self.hits = 0

    def glide_on(self) -> None:
        share = 2 / (self.glide + 1)  # eases out, and is exactly 1 on the last tick
        self.x += (self.station - self.x) * share
        self.y += (SIGHT_Y - self.y) * share
        self.glide -= 1

    def stand(self, runner_distance: float) -> bool:
        """Keep to its place on the road. False once it is reached: a late laser then finds it alongside."""
        self.y = max(0.0, (self.drone.distance - runner_distance) * UNITS_PER_DIGIT)
        return self.y > 0.0

    def takes_another_lock(self, tick: int, relock_ticks: int) -> bool:
        return self.locks_made < self.drone.kind.armour and tick - self.locked_at >= relock_ticks

    def left_behind(self, runner_distance: float) -> Drone:
        """The drone, back on the road where it was let go."""
        if self.drone.barrier:
            return self.drone
        kind = self.drone.kind._replace(sway=0.0)
        return Drone(self.drone.id, kind, runner_distance + self.y / UNITS_PER_DIGIT, self.x)
