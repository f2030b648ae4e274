"""The drones on the road ahead.

One that can be locked flies low over a ring. One that was missed loses its ring, and climbs away.
"""

from bisect import bisect

from game_core.sim.course import LINES_PER_DIGIT
from game_core.sim.drones import UNITS_PER_LINE, Drone
from game_core.sim.laser_race import LaserRace
from game_core.sim.sight import SIGHT_Y
from game_core.view.camera import Camera
from game_core.view.codes import Sprite
from game_core.view.draw_list import DrawList
from game_core.view.track import Track

SPRITES = {"scout": Sprite.SCOUT, "weaver": Sprite.WEAVER, "carrier": Sprite.CARRIER}
OPEN_SPRITES = {"scout": Sprite.OPEN_SCOUT, "weaver": Sprite.OPEN_WEAVER, "carrier": Sprite.OPEN_CARRIER}

# Lines ahead of the runner.
SIGHT_LINE = SIGHT_Y / UNITS_PER_LINE
DRONE_LINES = 160.0
FOG_LINES = 25.0
GONE_LINE = 10.0  # where a missed drone has faded out

# Offset units.
HOVER = 43.0
DRONE_HEIGHT = 40.0
OPEN_HEIGHT = 68.0  # of a drone with its ring
MISSED_CLIMB = 130.0

SWELL = 0.006  # share by which an open drone is drawn larger, for each line ahead


def flying_drones(race: LaserRace) -> list[Drone]:
    """Nearest the start first."""
    return [drone for drone in race.drones if not drone.barrier]


def is_open(race: LaserRace, drone: Drone) -> bool:
    """Whether it has no lock yet, and can still be given one."""
    return drone.id >= race.next_drone or (drone in race.in_sight and drone.id not in race.targets)


class Drones:
    def __init__(self, race: LaserRace, track: Track) -> None:
        self._track = track
        self._flying = flying_drones(race)
        self._lines = [drone.distance * LINES_PER_DIGIT for drone in self._flying]

    def draw(self, out: DrawList, camera: Camera, race: LaserRace) -> None:
        """Farthest first."""
        here = camera.line
        nearest, farthest = bisect(self._lines, here + GONE_LINE), bisect(self._lines, here + DRONE_LINES)
        for drone in reversed(self._flying[nearest:farthest]):
            if drone.id in race.targets or drone.id in race.gone:
                continue
            line = drone.distance * LINES_PER_DIGIT
            x, y, scale = camera.project(self._track.place(line), drone.offset(race.runner.distance))
            if is_open(race, drone):
                size = OPEN_HEIGHT * scale * (1.0 + SWELL * (line - here))
                out.sprite(OPEN_SPRITES[drone.kind.name], x, y, size, (here + DRONE_LINES - line) / FOG_LINES)
            else:
                passed = max(0.0, (here + SIGHT_LINE - line) / (SIGHT_LINE - GONE_LINE))
                y -= (HOVER + MISSED_CLIMB * passed * passed) * scale
                out.sprite(SPRITES[drone.kind.name], x, y, DRONE_HEIGHT * scale, 0.6 * (1 - passed))
