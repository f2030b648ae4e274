"""Lasers in flight, the bursts where they land, and what a volley earned."""

from collections.abc import Callable

from game_core.sim import events
from game_core.sim.drones import LOCK_POINT, Drone
from game_core.sim.fight import FIRST_POINT_ID
from game_core.sim.laser_race import LaserRace
from game_core.sim.targets import MAX_LOCKS
from game_core.view.camera import Camera
from game_core.view.codes import MIDDLE, Colour, Sprite
from game_core.view.draw_list import DrawList
from game_core.view.hud import SPEED_SHOWN
from game_core.view.ribbon import Ribbon
from game_core.view.sky import Sky

BEAM_WIDTH = 3.9  # offset units at the runner
DUSK = 0.5  # how far the backdrop darkens behind a big volley
DUSK_LASERS = 4  # the smallest volley that darkens it
DUSK_STEP = 1 / 20  # a tick: too slow to flash
BURST_TICKS = 24
REWARD_TICKS = 70
REWARD_ASIDE = 0.75  # of its size

Place = Callable[[LaserRace, Drone], tuple[float, float]]  # of a barrier or a gunship's point on the screen


def _is_on_arch(race: LaserRace, drone_id: int) -> bool:
    return drone_id < FIRST_POINT_ID and not race.drones[drone_id].barrier


class Volley:
    def __init__(self) -> None:
        self._ribbons: dict[int, Ribbon] = {}
        self._bursts: list[tuple[int, float, float, float, int]] = []  # tick, x, y, size, colour
        self._reward = (-REWARD_TICKS, 0, 0.0)  # tick, lasers, boost
        self.dusk = 0.0  # from 0 to 1

    def move(self, before: Sky, after: Sky) -> None:
        """Trails and bursts are in pixels, so they are moved when the window changes size."""
        for ribbon in self._ribbons.values():
            ribbon.move(before, after)
        self._bursts = [
            (tick, *before.place_in(after, x, y), size, colour) for tick, x, y, size, colour in self._bursts
        ]

    def observe(self, race: LaserRace, sky: Sky, place_of: Place) -> None:
        if race.lasers or self._ribbons:
            self._follow(race, sky, place_of)
        if race.lasers and race.lasers[-1].size >= DUSK_LASERS and not race.fight:  # a hull is dark already
            self.dusk = min(1.0, self.dusk + DUSK_STEP)
        elif self.dusk:
            self.dusk = max(0.0, self.dusk - DUSK_STEP)
        for kind, drone_id, x, _, number, boost in race.events:
            if kind == events.FIRE:
                self._bursts.append((race.tick, *sky.launcher(x), 12 + 2 * number, Colour.INNER_LASER))
            elif kind == events.HIT and drone_id is not None and _is_on_arch(race, drone_id):
                self._bursts.append((race.tick, *sky.station(x), 30, Colour.AMBER))
            elif kind == events.LANDED:
                self._reward = (race.tick, number, boost)
        while self._bursts and race.tick - self._bursts[0][0] >= BURST_TICKS:
            del self._bursts[0]

    def _follow(self, race: LaserRace, sky: Sky, place_of: Place) -> None:
        ribbons, tick = self._ribbons, race.tick
        for laser in race.lasers:
            ribbon, target = ribbons.get(laser.id), race.targets[laser.drone_id]
            if ribbon is None:
                shielded = bool(race.fight and race.fight.ship.shield_lanes)
                ribbon = ribbons[laser.id] = Ribbon(laser, race.runner.offset, target.station, sky, shielded)
            if target.drone.barrier or target.drone.kind is LOCK_POINT:
                ribbon.target = place_of(race, target.drone)
            ribbon.seen_at = tick
            ribbon.fly(laser, target, sky)
        if len(ribbons) > len(race.lasers):
            for laser_id, ribbon in tuple(ribbons.items()):
                if ribbon.seen_at != tick:
                    for event in race.events:
                        if event.kind == events.SHIELDED and event.number == laser_id % MAX_LOCKS + 1:
                            ribbon.target = sky.at_shield(event.x)
                    ribbon.run_out(tick - ribbon.seen_at)
                    if len(ribbon.points) < 8:
                        del ribbons[laser_id]

    def draw_dusk(self, out: DrawList) -> None:
        if self.dusk:
            out.fill(Colour.INK, self.dusk * DUSK)

    def draw(self, out: DrawList, camera: Camera, tick: int, blend: float) -> None:
        for ribbon in self._ribbons.values():
            out.beam(ribbon.points, BEAM_WIDTH * camera.scale, ribbon.colour, blend=blend)
        for start, x, y, size, colour in self._bursts:
            out.burst(x, y, size * camera.scale, (tick - start + blend) / BURST_TICKS, colour, start)

    def draw_reward(self, out: DrawList, camera: Camera, unit: float, tick: float, aside: bool) -> None:
        """The speed gained, over an arrow for each laser. It is put `aside` while a gunship has the sky."""
        start, lasers, boost = self._reward
        age = max(0.0, tick - start) / REWARD_TICKS
        if age >= 1:
            return
        alpha = min(1.0, 4 * (1 - age))
        x, y = camera.centre_x, camera.rest_horizon - (62 + 18 * age) * unit
        if aside:
            unit *= REWARD_ASIDE
            x, y = camera.width - 130 * unit, camera.rest_horizon + (70 - 18 * age) * unit
        colour = Colour.AMBER if lasers == MAX_LOCKS else Colour.TEXT
        zoom = 0.5 + 0.5 * lasers / MAX_LOCKS
        out.text(f"+{round(boost * SPEED_SHOWN)}", x, y, 72 * unit, MIDDLE, colour, alpha, zoom)
        for i in range(lasers):
            across = (i - (lasers - 1) / 2) * 24 * unit
            out.sprite(Sprite.BOOST, x + across, y + (14 + 32 * zoom) * unit, 26 * unit, alpha)
