"""Locked drones. Each state has a shape of its own, so none rests on colour.

A locked drone rises into the sky in brackets, inside a clock that runs down. It gains a `!` near the end,
and if the lock lapses it loses its brackets and drifts off. A locked barrier stays put, in brackets.
"""

from game_core.sim import events
from game_core.sim.course import LINES_PER_DIGIT
from game_core.sim.drones import LOCK_POINT, UNITS_PER_LINE, Drone
from game_core.sim.laser_race import LaserRace
from game_core.sim.targets import GLIDE_TICKS
from game_core.view.camera import Camera
from game_core.view.codes import Colour, Sprite
from game_core.view.draw_list import DrawList
from game_core.view.drones import DRONE_HEIGHT, HOVER, SPRITES
from game_core.view.piece_layout import BARRIER_HEIGHT
from game_core.view.road_pieces import PIECE_LINES, stretch
from game_core.view.sky import LOCK_HEIGHT, Sky
from game_core.view.track import Track

LOCKED_SPRITES = {
    "scout": Sprite.LOCKED_SCOUT,
    "weaver": Sprite.LOCKED_WEAVER,
    "carrier": Sprite.LOCKED_CARRIER,
}
LAPSE_WARNING = 75  # ticks
CLOSING_TICKS = 9  # for a new lock's brackets to close in
ESCAPE_TICKS = 30
ESCAPE_CLIMB = 160.0  # offset units
CLOCK_RADIUS = 27.0
OPEN_BARRIER_HEIGHT = 56.0
BARRIER_LOCK_HEIGHT = 130.0
BARRIER_RING = 48.0


class Locks:
    def __init__(self) -> None:
        self._escapes: list[tuple[int, int, float]] = []  # tick, sprite and station of each drone let go

    def observe(self, race: LaserRace) -> None:
        for kind, drone_id, x, _, _, _ in race.events:
            # A large drone that took only some of its hits gets away too.
            if kind in (events.LAPSE, events.HIT) and drone_id is not None and race.gone.get(drone_id):
                drone = race.drones[drone_id]
                if not drone.barrier:
                    self._escapes.append((race.tick, SPRITES[drone.kind.name], x))
        if self._escapes and race.tick - self._escapes[0][0] >= ESCAPE_TICKS:
            del self._escapes[0]

    def draw(self, out: DrawList, camera: Camera, track: Track, sky: Sky, race: LaserRace) -> None:
        scale = sky.target_scale
        locked = [lock.drone_id for lock in race.locks]  # the others have lasers on the way
        for target in race.targets.values():
            if target.drone.barrier or target.drone.kind is LOCK_POINT:
                continue
            x, y = sky.stations[target.station]
            if target.glide:
                low = (target.glide / GLIDE_TICKS) ** 2
                line = camera.line + target.y / UNITS_PER_LINE
                road_x, road_y, _ = camera.project(track.place(line), target.x)
                x, y = x + (road_x - x) * low, y + (road_y - HOVER * scale - y) * low
            drone = target.drone
            out.sprite(LOCKED_SPRITES[drone.kind.name], x, y, LOCK_HEIGHT * scale)
            if drone.id in locked:
                draw_clock(out, x, y, scale, drone, race)
        for tick, sprite, station in self._escapes:
            age = min(1.0, (race.tick - tick) / ESCAPE_TICKS)
            x, y = sky.station(station)
            out.sprite(sprite, x, y - ESCAPE_CLIMB * age * age * scale, DRONE_HEIGHT * scale, 1 - age)


def barrier_place(camera: Camera, track: Track, barrier: Drone) -> tuple[float, float, float]:
    """The x, y and scale of its middle. One that is out of view is brought to the nearest end of it."""
    ahead = max(0.0, min(PIECE_LINES, barrier.distance * LINES_PER_DIGIT - camera.line))
    x, y, scale = camera.project(track.place(camera.line + ahead), barrier.lane)
    return x, y - BARRIER_HEIGHT / 2 * stretch(ahead) * scale, scale


def draw_barrier_locks(out: DrawList, camera: Camera, track: Track, race: LaserRace) -> None:
    """A diamond over each barrier that can be locked now, and brackets round each that is."""
    for drone in race.in_sight:
        if drone.barrier:
            x, y, scale = barrier_place(camera, track, drone)
            out.sprite(Sprite.OPEN_BARRIER, x, y, OPEN_BARRIER_HEIGHT * scale)
    for target in race.targets.values():
        if target.drone.barrier:
            x, y, scale = barrier_place(camera, track, target.drone)
            closing = max(0.0, 1 - (race.tick - target.locked_at) / CLOSING_TICKS)
            out.sprite(Sprite.LOCK, x, y, BARRIER_LOCK_HEIGHT * scale * (1 + closing))
            out.ring(x, y, BARRIER_RING * scale, 7 * scale, Colour.WHITE)


def draw_clock(out: DrawList, x: float, y: float, scale: float, drone: Drone, race: LaserRace) -> None:
    lapses = [lapses_at for drone_id, lapses_at in race.locks if drone_id == drone.id]
    lock_ticks = race.laser_rules.lock_ticks
    left = lapses[0] - race.tick  # the oldest goes first
    lapsing = left < LAPSE_WARNING
    radius = CLOCK_RADIUS * scale
    out.ring(x, y, radius, 4 * scale, Colour.AMBER if lapsing else Colour.WHITE, 1.0, left / lock_ticks)
    if lapsing:
        out.sprite(Sprite.WARNING, x, y - radius * 1.6, 28 * scale)
    closing = 1 - (lock_ticks - lapses[-1] + race.tick) / CLOSING_TICKS
    if closing > 0:
        out.sprite(Sprite.LOCK, x, y, LOCK_HEIGHT * scale * (1 + closing), closing)
    armour = drone.kind.armour
    if armour > 1:
        for pip in range(armour):
            sprite = Sprite.PIP if pip < len(lapses) else Sprite.EMPTY_PIP
            out.sprite(sprite, x + (pip - (armour - 1) / 2) * 16 * scale, y + radius * 1.6, 18 * scale)
