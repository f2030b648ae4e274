"""Drones, the sight and locks. Each state has a shape of its own, so none rests on colour.

A drone that can be locked flies low over a ring on the road. One that was missed loses its ring, and
climbs away. A locked one rises into the sky inside a clock that runs down, and gains a `!` near the end.
"""

from bisect import bisect
from operator import attrgetter

from game_core.sim.captives import GLIDE_TICKS, LOCK_TICKS, MAX_LOCKS
from game_core.sim.course import LINES_PER_DIGIT
from game_core.sim.drones import UNITS_PER_LINE, Drone
from game_core.sim.laser_race import LaserRace
from game_core.sim.sight import SIGHT_REACH, SIGHT_Y
from game_core.view.camera import Camera
from game_core.view.codes import MIDDLE, Colour, Op, Paint, Sprite
from game_core.view.draw_list import DrawList
from game_core.view.hud import Hud
from game_core.view.road import band
from game_core.view.sky import LOCK_HEIGHT, Sky
from game_core.view.track import Track

SPRITES = {"scout": Sprite.SCOUT, "weaver": Sprite.WEAVER, "carrier": Sprite.CARRIER}
OPEN_SPRITES = {"scout": Sprite.OPEN_SCOUT, "weaver": Sprite.OPEN_WEAVER, "carrier": Sprite.OPEN_CARRIER}
LOCKED_SPRITES = {
    "scout": Sprite.LOCKED_SCOUT,
    "weaver": Sprite.LOCKED_WEAVER,
    "carrier": Sprite.LOCKED_CARRIER,
}
SIGHT_LINE = SIGHT_Y / UNITS_PER_LINE
DRONE_LINES = 130.0  # how far ahead drones are drawn
FOG_LINES = 25.0
LOOK_BACK = 20  # drones behind the sight's place in the list; one let go can be that old
HOVER = 30.0  # offset units
DRONE_HEIGHT = 40.0
OPEN_HEIGHT = 56.0  # of a drone with its ring on the road
MISSED_CLIMB = 130.0
LAPSE_WARNING = 75  # ticks
CLOSING_TICKS = 9  # for a new lock's brackets
GUIDE_ROWS = (8, 32)
GUIDE_WIDTH = 0.9


def draw_guide(out: DrawList, offset: float) -> None:
    """Two lines up the road show what the sight will pass over, round a bend too."""
    for edge in (offset - SIGHT_REACH, offset + SIGHT_REACH):
        out.pending += band(Paint.GUIDE, (edge - GUIDE_WIDTH, 0), (edge + GUIDE_WIDTH, 0), 1.0, GUIDE_ROWS)


def draw_targets(
    out: DrawList, camera: Camera, track: Track, sky: Sky, race: LaserRace, offset: float
) -> None:
    _draw_on_road(out, camera, track, race)
    x, y, scale = camera.project(track, camera.line + SIGHT_LINE, offset)
    full = len(race.locks) == MAX_LOCKS
    out.sprite(Sprite.SIGHT_FULL if full else Sprite.SIGHT, x, y - HOVER * scale, 2 * SIGHT_REACH * scale)
    for captive in race.captives.values():
        x, y = sky.station(captive.x)
        scale = sky.captive_scale
        if captive.glide:
            low = (captive.glide / GLIDE_TICKS) ** 2
            road_x, road_y, _ = camera.project(track, camera.line + captive.y / UNITS_PER_LINE, captive.x)
            x, y = x + (road_x - x) * low, y + (road_y - HOVER * scale - y) * low
        drone = captive.drone
        out.pending += (Op.SPRITE, 5, LOCKED_SPRITES[drone.kind.name], x, y, LOCK_HEIGHT * scale, 1.0)
        if race.locks:
            _draw_lock(out, x, y, scale, drone, race)


def _draw_on_road(out: DrawList, camera: Camera, track: Track, race: LaserRace) -> None:
    """The drones that are not captives, farthest first."""
    pending, distance = out.pending, race.runner.distance
    drones, next_drone = race.drones, race.next_drone
    end = bisect(drones, distance + DRONE_LINES / LINES_PER_DIGIT, next_drone, key=attrgetter("distance"))
    for placed in reversed(drones[max(0, next_drone - LOOK_BACK) : end]):
        drone = race.gone.get(placed.id, placed)
        if drone is None or drone.distance < distance or drone.id in race.captives:
            continue
        ahead = (drone.distance - distance) * LINES_PER_DIGIT
        x, y, scale = camera.project(track, track.shown_line(distance) + ahead, drone.offset(distance))
        if drone.id >= next_drone or drone in race.in_sight:
            size, alpha = OPEN_HEIGHT * scale, (DRONE_LINES - ahead) / FOG_LINES
            pending += (Op.SPRITE, 5, OPEN_SPRITES[drone.kind.name], x, y, size, alpha)
        elif ahead > SIGHT_LINE / 3:
            passed = max(0.0, 1.5 - 1.5 * ahead / SIGHT_LINE)
            y -= (HOVER + MISSED_CLIMB * passed * passed) * scale
            pending += (
                Op.SPRITE,
                5,
                SPRITES[drone.kind.name],
                x,
                y,
                DRONE_HEIGHT * scale,
                0.6 * (1 - passed),
            )


def _draw_lock(out: DrawList, x: float, y: float, scale: float, drone: Drone, race: LaserRace) -> None:
    lapses = [lapses_at for drone_id, lapses_at in race.locks if drone_id == drone.id]
    if not lapses:
        return
    left = lapses[0] - race.tick  # the oldest goes first
    lapsing = left < LAPSE_WARNING
    radius = 27 * scale
    out.ring(x, y, radius, 4 * scale, Colour.AMBER if lapsing else Colour.WHITE, 1.0, left / LOCK_TICKS)
    if lapsing:
        out.sprite(Sprite.WARNING, x, y - radius * 1.6, 28 * scale)
    closing = 1 - (LOCK_TICKS - lapses[-1] + race.tick) / CLOSING_TICKS
    if closing > 0:
        out.sprite(Sprite.LOCK, x, y, LOCK_HEIGHT * scale * (1 + closing), closing)
    if drone.kind.armour > 1:
        for pip in range(drone.kind.armour):
            across = (pip - (drone.kind.armour - 1) / 2) * 16 * scale
            out.sprite(
                Sprite.PIP if pip < len(lapses) else Sprite.EMPTY_PIP,
                x + across,
                y + radius * 1.6,
                18 * scale,
            )


def draw_locks(out: DrawList, hud: Hud, race: LaserRace) -> None:
    """The HUD's count of locks held, beside a cell for each."""
    unit, left, top = hud.unit, hud.left, hud.locks_top
    held = len(race.locks)
    colour = Colour.AMBER if held == MAX_LOCKS else Colour.MAGENTA
    out.slab(left, top, 196 * unit, 52 * unit, Colour.INK, 0.78)
    out.sprite(Sprite.LOCK, left + 30 * unit, top + 26 * unit, 46 * unit)
    out.text(str(held), left + 30 * unit, top + 26 * unit, 28 * unit, MIDDLE, Colour.TEXT)
    meter = (left + 62 * unit, top + 13 * unit, 122 * unit, 26 * unit)
    out.slab(*meter, Colour.DIM, 0.16)
    out.pending += (Op.METER, 7, *meter, MAX_LOCKS, held / MAX_LOCKS, colour)
