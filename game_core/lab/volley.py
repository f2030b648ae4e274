"""A volley in the Laser Lab: a fan of the game's own lasers, with a stopwatch on them."""

from math import cos, radians, sin

from game_core.lab.settings import FIELD_HEIGHT, FIELD_WIDTH, LabSettings
from game_core.lab.trace import Point, read_homing
from game_core.sim.laser import Laser

SWAY_X, SWAY_Y = 150.0, 110.0  # how far a moving target strays from where it was put
SWAY_RATE = 0.018  # radians a tick: a figure of eight in about six seconds
FORECAST_TICKS = 80  # twice round the default orbit, and more
FORECAST_LASERS = 12  # more paths than this are a blur


class LabVolley:
    def __init__(self, settings: LabSettings, rule: str) -> None:
        homing = read_homing(settings.speed, rule, settings.turn, settings.gain, settings.radius)
        first, gap = settings.fan()
        headings = (radians(first + gap * index) for index in range(int(settings.lasers)))
        x, y = map(float, settings.launcher)
        self.lasers = [Laser(x, y, cos(heading), sin(heading), homing) for heading in headings]
        self.flying = self.lasers
        self.hit_ticks: list[int] = []  # how long each hit took, quickest first
        self.ticks = 0  # the stopwatch, which stops with the last laser

    def step(self, target: Point) -> int:
        """Fly one tick, and say how many lasers hit in it."""
        x, y = target
        self.ticks += bool(self.flying)
        flew, self.flying, hits = self.flying, [], 0
        for laser in flew:
            if laser.step(x, y):
                hits += laser.hit
            else:
                self.flying.append(laser)
        self.hit_ticks += [self.ticks] * hits
        return hits


def target_after(settings: LabSettings, ticks: float) -> Point:
    """Where the target is, once it has been moving for this long. It never leaves the field."""
    x, y = settings.target
    if not settings.moving:
        return x, y
    across, down = sin(ticks * SWAY_RATE) * SWAY_X, sin(ticks * SWAY_RATE * 2) * SWAY_Y
    return _within(x, across, SWAY_X, FIELD_WIDTH), _within(y, down, SWAY_Y, FIELD_HEIGHT)


def _within(centre: float, sway: float, reach: float, size: float) -> float:
    room = size - centre if sway > 0 else centre
    return centre + sway * min(1.0, room / reach)


def forecast(settings: LabSettings, rule: str) -> list[list[Point]]:
    """How each path would begin, if there are few enough to tell apart and the target is still."""
    if settings.moving or settings.lasers > FORECAST_LASERS:
        return []
    paths = []
    for laser in LabVolley(settings, rule).lasers:
        path, ended = [settings.launcher], False
        while not ended and laser.age < FORECAST_TICKS:
            ended = laser.step(*settings.target)
            path.append((laser.x, laser.y))
        paths.append(path)
    return paths


def example(settings: LabSettings) -> str:
    """A program that flies this volley at a still target, and prints each laser's ticks."""
    first, gap = settings.fan()
    return f"""\
from math import radians

from game_core import trace_laser

for rule in ("plain", "near-gain"):
    paths = [
        trace_laser(
            start=({settings.launcher_x:g}, {settings.launcher_y:g}),
            heading=radians({first} + {gap} * i),
            target=({settings.target_x:g}, {settings.target_y:g}),
            speed={settings.speed},
            rule=rule,
            turn_rate={settings.turn},
            gain_factor={settings.gain},
            radius={settings.radius},
        )
        for i in range({settings.lasers:g})
    ]
    print(rule, [len(path) for path in paths])
"""
