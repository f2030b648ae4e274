"""Lasers in flight, the bursts where they land, and what a volley earned."""

from game_core.sim import events
from game_core.sim.captives import MAX_LOCKS
from game_core.sim.laser_race import LaserRace
from game_core.sim.volley import VolleyLaser
from game_core.view.camera import Camera
from game_core.view.codes import MIDDLE, Colour, Sprite
from game_core.view.draw_list import DrawList
from game_core.view.hud import SPEED_SHOWN
from game_core.view.sky import Sky

BEADS = 20  # one for each tick of a laser's trail
BEAM_WIDTH = 2.9  # offset units at the runner
BEAM_COLOURS = (Colour.MAGENTA, Colour.VIOLET, Colour.MAGENTA, Colour.CYAN)  # by pair, inner to outer
LOFTS = (1.75, 1.45, 1.15, 0.85)  # how far each pair overshoots before it dives on its target
SMOOTHING = 0.55  # share of the way to the laser that its picture moves in a tick; the rule zigzags
BURST_TICKS = 26
REWARD_TICKS = 70


class Ribbon:
    """One laser's trail on the screen, which runs out after the laser has landed."""

    __slots__ = ("colour", "laser", "loft", "points", "running_out", "start", "station", "x", "y")

    def __init__(self, laser: VolleyLaser, start: float, station: float, sky: Sky) -> None:
        self.laser = laser
        self.start, self.station = start, station
        self.x, self.y = start, 0.0
        pair = laser.index // 2 % len(LOFTS)
        self.colour, self.loft = BEAM_COLOURS[pair], LOFTS[pair]
        self.points = [*sky.launcher(start)] * 2
        self.running_out = 0

    def fly(self, sky: Sky) -> None:
        self.x += (self.laser.x - self.x) * SMOOTHING
        self.y += (self.laser.y - self.y) * SMOOTHING
        self.points += sky.flight(self.x, self.y, self.start, self.station, self.loft)
        del self.points[: -2 * (BEADS + 1)]

    def run_out(self, sky: Sky) -> None:
        """The head stays on the target, and the tail hurries after it."""
        if not self.running_out:
            self.points += sky.station(self.station) * 2
        self.running_out += 1
        del self.points[: 2 + 2 * (self.running_out % 2)]


class Volley:
    def __init__(self) -> None:
        self._ribbons: dict[int, Ribbon] = {}
        self._bursts: list[tuple[int, float, float, float, int]] = []  # tick, x, y, size, colour
        self._reward = (-REWARD_TICKS, 0, 0.0)  # tick, lasers, boost

    def observe(self, race: LaserRace, sky: Sky) -> None:
        if race.lasers or self._ribbons:
            self._follow(race, sky)
        for kind, _, x, _, number, boost in race.events:
            if kind == events.FIRE:
                self._bursts.append((race.tick, *sky.launcher(x), 12 + 2 * number, Colour.MAGENTA))
            elif kind == events.HIT:
                self._bursts.append((race.tick, *sky.station(x), 26, Colour.AMBER))
            elif kind == events.LANDED:
                self._reward = (race.tick, number, boost)
        while self._bursts and race.tick - self._bursts[0][0] >= BURST_TICKS:
            del self._bursts[0]

    def _follow(self, race: LaserRace, sky: Sky) -> None:
        ribbons = self._ribbons
        flying = set()
        for laser in race.lasers:
            flying.add(laser.id)
            if laser.id not in ribbons:
                ribbons[laser.id] = Ribbon(
                    laser, race.runner.offset, race.captives[laser.drone_id].station, sky
                )
            ribbon = ribbons[laser.id]
            ribbon.laser = laser  # a replay may hand over a copy of the race
            ribbon.fly(sky)
        for laser_id in ribbons.keys() - flying:
            ribbons[laser_id].run_out(sky)
            if len(ribbons[laser_id].points) < 6:
                del ribbons[laser_id]

    def draw(self, out: DrawList, camera: Camera, tick: int, blend: float) -> None:
        width = BEAM_WIDTH * camera.scale
        for ribbon in self._ribbons.values():
            out.beam(ribbon.points, width, ribbon.colour, 1.0, blend)
        for start, x, y, size, colour in self._bursts:
            out.burst(x, y, size * camera.scale, (tick - start + blend) / BURST_TICKS, colour, start)

    def draw_reward(self, out: DrawList, camera: Camera, unit: float, tick: float) -> None:
        """The speed gained, bigger for a bigger volley, over an arrow for each laser in it."""
        start, lasers, boost = self._reward
        age = max(0.0, tick - start) / REWARD_TICKS
        if age >= 1:
            return
        alpha = min(1.0, 4 * (1 - age))
        x, y = camera.centre_x, camera.rest_horizon - (62 + 18 * age) * unit
        colour = Colour.AMBER if lasers == MAX_LOCKS else Colour.TEXT
        zoom = 0.5 + 0.5 * lasers / MAX_LOCKS
        out.text(f"+{round(boost * SPEED_SHOWN)}", x, y, 72 * unit, MIDDLE, colour, alpha, zoom)
        for i in range(lasers):
            across = (i - (lasers - 1) / 2) * 24 * unit
            out.sprite(Sprite.BOOST, x + across, y + (14 + 32 * zoom) * unit, 26 * unit, alpha)
