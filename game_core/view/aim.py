"""What Laser Run is aimed by: a lane on the road to each formation, and a sight that shows when it is on."""

from bisect import bisect

from game_core.sim.course import LINES_PER_DIGIT
from game_core.sim.drones import UNITS_PER_LINE, Drone
from game_core.sim.laser_race import LaserRace
from game_core.sim.sight import SIGHT_REACH, enters_sight
from game_core.sim.targets import MAX_LOCKS
from game_core.view.camera import Camera
from game_core.view.codes import Paint, Sprite
from game_core.view.draw_list import DrawList
from game_core.view.drones import DRONE_LINES, FOG_LINES, HOVER, SIGHT_LINE, flying_drones, is_open
from game_core.view.road import Road
from game_core.view.track import Track

FORMATION_GAP = 0.35  # digits; a drone further than this behind the one before leads another formation
GUIDE_ROWS = (8, 30)
LINED_UP_DIGITS = 1.0  # before a lock, from which the sight tells whether it will be made
LINED_UP_DRONES = 6  # the next so many are looked at
LANE_LEAD = 12.0  # lines by which a lane begins before its first lock
LANE_ALPHA = 0.55  # until the runner is in it

# Offset units.
FORMATION_WIDTH = 45.0  # a drone further than this to the side of every other is in another formation
GUIDE_WIDTH = 0.9
LANE_REACH = 16.0
LANE_EDGE = 2.5


def draw_guide(out: DrawList, offset: float) -> None:
    """Two lines up the road show what the sight will pass over, round a bend too."""
    for side in (offset - SIGHT_REACH, offset + SIGHT_REACH):
        out.band(Paint.GUIDE, (side - GUIDE_WIDTH, 0), (side + GUIDE_WIDTH, 0), GUIDE_ROWS)


def formations(drones: list[Drone]) -> list[list[Drone]]:
    """Drones that follow one another closely. An author may put several such lines side by side."""
    found: list[list[Drone]] = []
    for drone in drones:
        for members in found[-3:]:
            close = [other for other in members[-3:] if drone.distance - other.distance <= FORMATION_GAP]
            if any(abs(drone.lane - other.lane) <= FORMATION_WIDTH for other in close):
                members.append(drone)
                break
        else:
            found.append([drone])
    return found


def is_lined_up(race: LaserRace) -> bool:
    """Whether the runner's present offset would lock something now, or within a moment."""
    distance, offset = race.runner.distance, race.runner.offset
    for drone in (*race.in_sight, *race.drones[race.next_drone : race.next_drone + LINED_UP_DRONES]):
        reached = max(distance, enters_sight(drone))
        if reached > distance + LINED_UP_DIGITS:
            break
        if abs(drone.offset(reached) - offset) <= SIGHT_REACH + drone.kind.half_width:
            return True
    return False


class Aim:
    """A lane runs from before the first lock up to the last drone, so one locks by running on it."""

    def __init__(self, race: LaserRace) -> None:
        self._lanes = [
            (
                members[0].distance * LINES_PER_DIGIT - members[0].kind.front / UNITS_PER_LINE - LANE_LEAD,
                members[-1].distance * LINES_PER_DIGIT,
                (min(drone.lane for drone in members) + max(drone.lane for drone in members)) / 2,
                members[-1],
            )
            for members in formations(flying_drones(race))
        ]
        self._starts = [lane[0] for lane in self._lanes]
        self._longest = max((end - start for start, end, _, _ in self._lanes), default=0.0)

    def draw_lanes(self, out: DrawList, camera: Camera, road: Road, race: LaserRace) -> None:
        here = camera.line
        limit = here + DRONE_LINES - SIGHT_LINE
        in_view = self._lanes[bisect(self._starts, here - self._longest) : bisect(self._starts, limit)]
        for start, end, centre, last in in_view:
            if not is_open(race, last):
                continue
            alpha = min(1.0, (limit - start) / FOG_LINES)
            inside = abs(race.runner.offset - centre) <= SIGHT_REACH
            left, right = centre - LANE_REACH, centre + LANE_REACH
            rows = road.row_at(start), road.row_at(min(end, here + DRONE_LINES))
            out.band(Paint.LANE, (left, 0), (right, 0), rows, alpha if inside else alpha * LANE_ALPHA)
            out.band(Paint.LANE_EDGE, (left - LANE_EDGE, 0), (left, 0), rows, alpha)
            out.band(Paint.LANE_EDGE, (right, 0), (right + LANE_EDGE, 0), rows, alpha)

    def draw_sight(self, out: DrawList, camera: Camera, track: Track, race: LaserRace, offset: float) -> None:
        """It is a diamond while lined up, and is crossed out while no more locks can be held."""
        x, y, scale = camera.project(track.place(camera.line + SIGHT_LINE), offset)
        if len(race.locks) == MAX_LOCKS:
            sprite, reach = Sprite.SIGHT_FULL, SIGHT_REACH
        elif is_lined_up(race):
            sprite, reach = Sprite.SIGHT_ON, SIGHT_REACH * 1.5
        else:
            sprite, reach = Sprite.SIGHT, SIGHT_REACH * 1.2
        out.sprite(sprite, x, y - HOVER * scale, 2 * reach * scale)
