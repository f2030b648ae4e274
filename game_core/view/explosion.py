"""A gunship's damage: a point that breaks off, the fires that it leaves, and the ship's destruction.

Each is a function of its age. `sway` is 0 when motion is reduced: nothing then flies or flares.
"""

from math import cos, pi, sin

from game_core.view.codes import Colour, Op, Sprite
from game_core.view.draw_list import DrawList
from game_core.view.ship_layout import Point, ShipLayout

GOLDEN_ANGLE = 2.39996  # radians: any run of its multiples is spread evenly round a circle

# Ticks.
BREAK_TICKS = 44
SMOKE_TICKS = 54
FUSE_TICKS = 36  # from the last hit to the blast; `fight-effects.js` keeps the same time
FALL_TICKS = 114
EXPLOSION_TICKS = FUSE_TICKS + FALL_TICKS
RAYS_TICKS = 54


def draw_fireball(out: DrawList, x: float, y: float, size: float, age: float, seed: int) -> None:
    """It swells, and shrinks into its smoke. Nothing shows unless `age` is between 0 and 1."""
    if 0 <= age < 1:
        height = size * (1 - 0.55 * (1 - age) ** 6) * (1 if seed % 2 else -1)
        if age > 0.3:
            out.sprite(Sprite.SMOKE, x, y - size * (age - 0.3) * 0.4, height * 0.95, 1.8 * (1 - age))
        if age < 0.7:
            out.sprite(Sprite.FIREBALL, x, y, height * min(1.0, (0.7 - age) / 0.35) ** 0.6)


def _draw_debris(out: DrawList, at: Point, reach: float, size: float, age: float, seeds: range) -> None:
    """Scraps that are thrown every way, tumble and fall."""
    flown = reach * (1 - (1 - age) ** 2)
    for seed in seeds:
        angle, speed = seed * GOLDEN_ANGLE, 0.45 + seed * 7 % 10 / 16
        x = at[0] + cos(angle) * flown * speed
        y = at[1] + (sin(angle) * flown * speed + reach * age * age * 0.6) * 0.55
        out.sprite(Sprite.DEBRIS, x, y, size * (1 if int(age * 7 + seed) % 2 else -1) * speed, 3 - 3 * age)


def draw_break(out: DrawList, layout: ShipLayout, point: int, ticks: float, sway: float) -> None:
    age, at = ticks / BREAK_TICKS, layout.place(*layout.points[point])
    draw_fireball(out, *at, 40 * layout.unit, age, point)
    if sway and age < 1:
        _draw_debris(out, at, 60 * layout.unit, 13 * layout.unit, age, range(3 * point, 3 * point + 3))


def draw_fire(out: DrawList, at: Point, unit: float, ticks: float, seed: int) -> None:
    """A flame on a scar, and its smoke."""
    (x, y), age = at, (ticks / SMOKE_TICKS + seed * 0.37) % 1
    drift = (8 if seed % 2 else -8) * age
    out.sprite(
        Sprite.SMOKE, x + drift * unit, y - (8 + 26 * age) * unit, (10 + 16 * age) * unit, sin(pi * age)
    )
    out.sprite(Sprite.FLAME, x, y + 3 * unit, (19 + 3 * sin(ticks * 0.25 + seed)) * unit * (seed % 2 * 2 - 1))


def draw_explosion(out: DrawList, layout: ShipLayout, ticks: float, sway: float) -> None:
    """Fire runs in from the wings while light breaks out of the hull, and then the ship bursts."""
    x, y, unit = layout.x, layout.y, layout.across
    scars = [Sprite.SCAR] * len(layout.points)
    age = max(0.0, ticks - FUSE_TICKS) / FALL_TICKS
    if sway and age < 0.6:  # behind the hull and the fire, which would flash if light crossed them
        out.glow(x, y, 210 * unit, 90 * unit, Colour.WHITE, min(ticks / FUSE_TICKS, 1 - age / 0.6) ** 2)
        _draw_waves(out, (x, y), unit, age)
    layout.draw(out, scars, (x, y), 1.0, min(1.0, (1 - age) * (4 if sway else 1.3)), age * sway)
    if sway and ticks < RAYS_TICKS:
        _draw_rays(out, (x, y), unit, ticks / FUSE_TICKS)
    for n in range(9):
        at = layout.place((140 - 11 * n) * (1 if n % 2 else -1), 24 * sin(n * GOLDEN_ANGLE))
        draw_fireball(out, *at, (46 + 2 * n) * unit, (ticks - 4 * n) / 64, n // 2)
    if age:
        _draw_blast(out, layout, age, sway)


def _draw_rays(out: DrawList, at: Point, unit: float, burnt: float) -> None:
    """One after another as `burnt` runs to 1. None points down at the road."""
    x, y = at
    for n in range(9):
        grown = min(1.0, (burnt - n / 11) * 5)
        if grown > 0:
            angle, reach = pi * (0.98 - n * 4 % 9 * 0.12), 420 * unit * grown
            end = (x + cos(angle) * reach, y - sin(angle) * reach)
            colour = Colour.AMBER if n % 2 else Colour.WHITE
            out.add(Op.RAY, x, y, unit, *end, (20 + n % 3 * 14) * unit, colour, min(0.5, 1.5 - burnt))
    out.glow(x, y, 70 * unit * burnt, 50 * unit * burnt, Colour.WHITE)


def _draw_blast(out: DrawList, layout: ShipLayout, age: float, sway: float) -> None:
    x, y, unit = layout.x, layout.y, layout.across
    spread = 1 - (1 - age) ** 4 if sway else 0.8
    if sway:
        _draw_debris(out, (x, y - 10 * unit), 260 * unit, 17 * unit, age, range(22))
    for n in range(11, -1, -1):  # the largest is in the middle, and in front
        angle, reach = n * GOLDEN_ANGLE, 36 * n**0.5 * (0.55 + 0.45 * spread)
        at = layout.place(cos(angle) * reach, sin(angle) * reach * 0.34 - 16)
        size = (140 if n == 0 else 100 - 4 * n) * min(layout.down, unit)
        draw_fireball(out, *at, size, (age - n * 0.006) / (0.8 - n * 0.025), n)
    for n in range(8 if sway else 0):
        if 0 <= (spark := (age - 0.1 - n * 0.07) / 0.35) < 1:
            at = layout.place(150 * cos(n * GOLDEN_ANGLE), 34 * sin(n * GOLDEN_ANGLE) - 10)
            out.burst(*at, 30 * unit, spark, Colour.AMBER, n)


def _draw_waves(out: DrawList, at: Point, unit: float, age: float) -> None:
    for delay, flat, colour in ((0.0, 0.13, Colour.WHITE), (0.08, 0.24, Colour.CYAN)):
        if 0 < (wave := (age - delay) / 0.5) < 1:
            reach = unit * (340 - 270 * (1 - wave) ** 2)
            out.add(Op.OVAL, *at, reach, reach * flat, 7 * unit * (1 - wave), colour, 1 - wave * wave, 1)
