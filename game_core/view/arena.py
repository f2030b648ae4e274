"""One of the Laser Lab's two windows on the field: its grid, launcher and target, and a laser's workings.

Positions come in the laser's own units. Only trails, which are many, are kept in pixels.
"""

from collections.abc import Iterable
from math import cos, hypot, radians, sin

from game_core.sim.laser import HIT_RADIUS, Laser
from game_core.view.codes import MIDDLE, Colour
from game_core.view.draw_list import DrawList

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, width and height in pixels

# In the laser's units.
GRID = 40
BARREL = 26.0
BURST_RADIUS = 54.0
ARROW = 58.0
BARB = 9.0
DASH = 6.0

MOST_DASHES = 60  # on the way to the target, which a stray laser can be far from
FIGURE_PIXELS = 13


class Arena:
    """`window` is what may be drawn in, and `field` is where a field of `size` lies within it."""

    def __init__(self, out: DrawList, colour: int, window: Box, field: Box, size: tuple[int, int]) -> None:
        self.out = out
        self.colour = colour
        self.window = window
        self.size = size
        self.left, self.top = field[:2]
        self.scale = max(1.0, field[2]) / size[0]  # a hidden frame has no size

    def pixel(self, x: float, y: float) -> Point:
        return self.left + x * self.scale, self.top + y * self.scale

    def _line(self, start: Point, end: Point, width: float, colour: int, alpha: float = 1.0) -> None:
        self.out.line(*self.pixel(*start), *self.pixel(*end), width, colour, alpha)

    def draw_grid(self) -> None:
        width, height = self.size
        for x in range(0, width + 1, GRID):
            self._line((x, 0), (x, height), 1, Colour.DIM, 0.1)
        for y in range(0, height + 1, GRID):
            self._line((0, y), (width, y), 1, Colour.DIM, 0.1)

    def draw_circle(self, target: Point, radius: float, heeded: bool) -> None:
        """The near circle, which is lit under the rule that heeds it."""
        x, y = self.pixel(*target)
        reach = radius * self.scale
        if heeded:
            self.out.circle(x, y, reach, Colour.CYAN, 0.07)
        colour = Colour.CYAN if heeded else Colour.DIM
        self.out.ring(x, y, reach, 1.5, colour, 0.9 if heeded else 0.45)
        self.out.text(f"{radius:g}", x + reach + 1.5 * FIGURE_PIXELS, y, FIGURE_PIXELS, MIDDLE, colour)

    def draw_path(self, path: list[Point]) -> None:
        """A faint thread along the way that a laser will go."""
        pixels = [part for point in (path[0], *path) for part in self.pixel(*point)]
        self.out.beam(pixels, 2.5, self.colour, 0.24, thin=True)

    def draw_launcher(self, launcher: Point, aim: float) -> None:
        x, y = launcher
        muzzle = (x + cos(radians(aim)) * BARREL, y + sin(radians(aim)) * BARREL)
        centre, scale = self.pixel(x, y), self.scale
        self.out.glow(*centre, 44 * scale, 44 * scale, Colour.CYAN, 0.45)
        self._line(launcher, muzzle, 8 * scale, Colour.CYAN)
        self.out.circle(*centre, 13 * scale, Colour.INK)
        self.out.ring(*centre, 13 * scale, 3 * scale, Colour.CYAN)
        self.out.circle(*centre, 5 * scale, Colour.WHITE)

    def draw_target(self, target: Point, burst_ages: Iterable[tuple[int, float]]) -> None:
        """`burst_ages` has a seed and an age from 0 to 1 for each recent hit."""
        x, y = self.pixel(*target)
        radius = HIT_RADIUS * self.scale
        self.out.glow(x, y, 3.5 * radius, 3.5 * radius, Colour.GREEN, 0.4)
        self.out.circle(x, y, radius, Colour.INK)
        self.out.line(x - 1.6 * radius, y, x + 1.6 * radius, y, radius / 6, Colour.GREEN)
        self.out.line(x, y - 1.6 * radius, x, y + 1.6 * radius, radius / 6, Colour.GREEN)
        self.out.ring(x, y, radius, radius / 4, Colour.GREEN)
        for seed, age in burst_ages:
            self.out.burst(x, y, BURST_RADIUS * self.scale, age, self.colour, seed)

    def draw_workings(self, laser: Laser, target: Point, blend: float) -> None:
        """What decides the next turn: the heading as an arrow, the way to the target, and the gain."""
        along_x, along_y = laser.heading_x, laser.heading_y
        behind = laser.homing.speed * (1 - blend) if laser.age else 0.0
        x, y = laser.x - along_x * behind, laser.y - along_y * behind
        self._draw_dashes((x, y), target)
        tip = tip_x, tip_y = x + along_x * ARROW, y + along_y * ARROW
        self._line((x, y), tip, 2, Colour.WHITE)
        for side in (-0.6, 0.6):
            barb = tip_x - (along_x + along_y * side) * BARB, tip_y - (along_y - along_x * side) * BARB
            self._line(tip, barb, 2, Colour.WHITE)
        if laser.gain > 1:
            beyond = ARROW + 2 * FIGURE_PIXELS / self.scale
            label = self.pixel(x + along_x * beyond, y + along_y * beyond)
            self.out.text(f"x{laser.gain:.3g}", *label, FIGURE_PIXELS, MIDDLE, Colour.CYAN)

    def _draw_dashes(self, start: Point, end: Point) -> None:
        (x, y), (end_x, end_y) = start, end
        dashes = min(MOST_DASHES, int(hypot(end_x - x, end_y - y) / DASH / 2) + 1)
        step_x, step_y = (end_x - x) / dashes, (end_y - y) / dashes
        for _ in range(dashes):
            self._line((x, y), (x + step_x / 2, y + step_y / 2), 1.5, Colour.GREEN)
            x, y = x + step_x, y + step_y
