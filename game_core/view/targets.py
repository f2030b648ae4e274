"""Drones, the sight and locks. Each state has a shape of its own, so none rests on colour.

A drone that can be locked flies low over a ring on the road. One that was missed loses its ring, and
climbs away. A locked one rises into the sky inside a clock that runs down, and gains a `!` near the end.
"""

from game_core.sim.captives import GLIDE_TICKS, LOCK_TICKS, MAX_LOCKS
from game_core.sim.course import LINES_PER_DIGIT
from game_core.sim.drones import UNITS_PER_LINE
from game_core.sim.laser_race import LaserRace
from game_core.sim.sight import SIGHT_REACH, SIGHT_Y
from game_core.sim.sightings import DOOMED, LOCKED, MISSED, OPEN, Sighting, sightings
from game_core.view.camera import Camera
from game_core.view.codes import MIDDLE, Colour, Op, Paint, Sprite
from game_core.view.draw_list import DrawList
from game_core.view.hud import Hud
from game_core.view.road import band
from game_core.view.sky import Sky
from game_core.view.track import Track

SPRITES = {"scout": Sprite.SCOUT, "weaver": Sprite.WEAVER, "carrier": Sprite.CARRIER}
SIGHT_LINE = SIGHT_Y / UNITS_PER_LINE
DRONE_LINES = 150.0  # how far ahead drones are drawn
HOVER = 30.0  # offset units
DRONE_HEIGHT = 40.0
CAPTIVE_SCALE = 0.34  # of the runner's scale
LAPSE_WARNING = 75  # ticks
GUIDE_ROWS = (6, 36)
GUIDE_WIDTH = 0.9


def draw_guide(out: DrawList, offset: float) -> None:
    """Two lines up the road show what the sight will pass over, round a bend too."""
    for edge in (offset - SIGHT_REACH, offset + SIGHT_REACH):
        out.pending += band(Paint.GUIDE, (edge - GUIDE_WIDTH, 0), (edge + GUIDE_WIDTH, 0), 1.0, GUIDE_ROWS)


def draw_targets(
    out: DrawList, camera: Camera, track: Track, sky: Sky, race: LaserRace, offset: float
) -> None:
    seen = sightings(race, DRONE_LINES * UNITS_PER_LINE)
    here = race.runner.distance * LINES_PER_DIGIT
    if here > track.finish:
        here = camera.line  # which may have looped; no drones are placed out there
    for drone in reversed(seen):
        if drone.state in (OPEN, MISSED) and drone.y > 0:
            _draw_on_road(out, camera.project(track, here + drone.y / UNITS_PER_LINE, drone.x), drone)
    x, y, scale = camera.project(track, camera.line + SIGHT_LINE, offset)
    full = len(race.locks) == MAX_LOCKS
    out.sprite(Sprite.SIGHT_FULL if full else Sprite.SIGHT, x, y - HOVER * scale, 2 * SIGHT_REACH * scale)
    if race.captives:
        # The oldest lock on a drone is the one to go first.
        ticks_left = {drone_id: lapses_at - race.tick for drone_id, lapses_at in reversed(race.locks)}
        for drone in seen:
            if drone.state in (LOCKED, DOOMED):
                place = _captive_place(camera, track, sky, drone, race.captives[drone.id].glide)
                _draw_captive(out, place, drone, ticks_left.get(drone.id))


def _draw_on_road(out: DrawList, place: tuple[float, float, float], drone: Sighting) -> None:
    x, y, scale = place
    if drone.state == OPEN:
        alpha = min(1.0, (DRONE_LINES - drone.y / UNITS_PER_LINE) / 30)
        out.sprite(Sprite.LOCKABLE, x, y + 5 * scale, 30 * scale, alpha)
        height = HOVER
    else:
        passed = max(0.0, 1 - drone.y / SIGHT_Y)
        alpha, height = 0.6 * (1 - passed), HOVER + 260 * passed * passed
    out.sprite(SPRITES[drone.kind.name], x, y - height * scale, DRONE_HEIGHT * scale, alpha)


def _captive_place(
    camera: Camera, track: Track, sky: Sky, drone: Sighting, glide: int
) -> tuple[float, float, float]:
    x, y = sky.station(drone.x)
    scale = camera.scale * CAPTIVE_SCALE
    if glide:
        low = (glide / GLIDE_TICKS) ** 2
        road_x, road_y, _ = camera.project(track, camera.line + drone.y / UNITS_PER_LINE, drone.x)
        return x + (road_x - x) * low, y + (road_y - HOVER * scale - y) * low, scale * (1 + 0.5 * low)
    return x, y, scale


def _draw_captive(
    out: DrawList, place: tuple[float, float, float], drone: Sighting, left: int | None
) -> None:
    x, y, scale = place
    out.sprite(SPRITES[drone.kind.name], x, y, DRONE_HEIGHT * scale)
    if left is None:
        return
    radius = 29 * scale
    lapsing = left < LAPSE_WARNING
    out.ring(x, y, radius, 4 * scale, Colour.AMBER if lapsing else Colour.WHITE, 1.0, left / LOCK_TICKS)
    closing = max(0.0, 1 - (LOCK_TICKS - left) / 8)
    out.sprite(Sprite.LOCK, x, y, 74 * scale * (1 + closing))
    if lapsing:
        out.sprite(Sprite.LAPSING, x, y - radius * 1.5, 26 * scale)
    if drone.kind.armour > 1:
        for pip in range(drone.kind.armour):
            sprite = Sprite.PIP if pip < drone.locks else Sprite.EMPTY_PIP
            out.sprite(
                sprite, x + (pip - (drone.kind.armour - 1) / 2) * 16 * scale, y + radius * 1.5, 18 * scale
            )


def draw_locks(out: DrawList, hud: Hud, race: LaserRace) -> None:
    """The HUD's count of locks held, beside a cell for each."""
    unit, left, top = hud.unit, hud.left, hud.locks_top
    held = len(race.locks)
    colour = Colour.AMBER if held == MAX_LOCKS else Colour.MAGENTA
    out.slab(left, top, 196 * unit, 52 * unit, Colour.INK, 0.62)
    out.sprite(Sprite.LOCK, left + 30 * unit, top + 26 * unit, 46 * unit)
    out.text(str(held), left + 30 * unit, top + 26 * unit, 28 * unit, MIDDLE, Colour.TEXT)
    meter = (left + 62 * unit, top + 13 * unit, 122 * unit, 26 * unit)
    out.pending += (Op.METER, 7, *meter, MAX_LOCKS, held / MAX_LOCKS, colour)
