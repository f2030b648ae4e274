"""The HUD: few things, large and steady. The time and gap, speed and turbo, locks, a replay's buttons."""

from functools import partial

from game_core.formats.times import write_gap, write_time
from game_core.sim.buttons import ACCELERATE, FIRE, LEFT, RIGHT
from game_core.sim.targets import MAX_LOCKS
from game_core.view.camera import HORIZON, Insets
from game_core.view.codes import LEFT_END, MIDDLE, RIGHT_END, Colour, Sprite, Word
from game_core.view.draw_list import DrawList
from game_core.view.runner_figure import TOP_SPEED, RunnerFigure
from game_core.view.ship_layout import LEAST_SKY
from game_core.view.view_state import ViewState

# Sizes are in HUD units, which are pixels in a 1024x768 window.
MARGIN = 18
TIME_SIZE = 52
GAP_SIZE = 26
MAP_SIZE = 104
SPEED_SIZE = 46
GAUGE_WIDTH = 200
GAUGE_HEIGHT = 100
LOCKS_HEIGHT = 52
KEY_SIZE = 34
PAUSE_BUTTON = 56  # CSS pixels that the page keeps at the top right
SPEED_SHOWN = 10  # the dial's reading for one unit of speed
LARGE = 1.5  # times the usual size, where there is room
# What a large HUD needs across and down, and the share of the sky that it may take: in a wide window, where
# it must clear the runner and the road's end, and in a tall one, where a gunship flies under it.
ROOM_NEEDED = ((700, 198, 1.0), (440, 240, 1 - LEAST_SKY))
UNDER_GAP = 106  # from the HUD's top to a gauge that leaves room for the gap, and for its own tag


def _at(left: float, top: float, unit: float, across: float, down: float) -> tuple[float, float]:
    """A place in a gauge, from HUD units to pixels."""
    return left + across * unit, top + down * unit


class Hud:
    """Where each part goes in this window, and how to draw it there."""

    def __init__(self, width: float, height: float, insets: Insets, large: bool = False) -> None:
        top, right, bottom, left = insets
        unit = max(0.68, min(width / 900, height / 768))
        if large:
            across, down, sky = ROOM_NEEDED[height > width]
            unit = max(unit, min(unit * LARGE, width / across, (height * HORIZON * sky - top) / down))
        self.unit = unit
        margin = MARGIN * unit
        self.centre_x = width / 2
        self.top = top + margin
        self.map_box = (left + margin * 1.4, self.top + margin * 0.4, MAP_SIZE * unit)
        self.left, self.right = left + margin, width - right - margin
        self.lowest = height - (bottom if height > width else 0)  # a wide window has its buttons to the sides
        self.bottom = height - bottom - margin
        # The gauges go to the top when the bottom corners are under a thumb or behind the runner.
        crowded = height > width or bottom > height / 8
        gauge_top = top + PAUSE_BUTTON + margin if crowded else self.bottom - GAUGE_HEIGHT * unit
        if height > width:
            gauge_top = max(gauge_top, self.top + UNDER_GAP * unit)
        locks_top = self.top + (MAP_SIZE + 24) * unit if crowded else self.bottom - LOCKS_HEIGHT * unit
        self.between_gauges = self.right - self.centre_x - (0 if crowded else GAUGE_WIDTH * unit)  # each way
        self._pad_top = locks_top + 62 * unit if crowded else self.top + (MAP_SIZE + 28) * unit
        # The HUD's lowest edge across the middle of the sky.
        self.ceiling = gauge_top + GAUGE_HEIGHT * unit if height > width else self.top + 82 * unit
        self._in_locks = partial(_at, self.left, locks_top, unit)
        self._in_gauge = partial(_at, self.right - GAUGE_WIDTH * unit, gauge_top, unit)

    def draw_time(self, out: DrawList, view: ViewState) -> None:
        x, y, unit = self.centre_x, self.top + TIME_SIZE * self.unit / 2, self.unit
        out.text(write_time(view.time_ms), x, y, TIME_SIZE * unit, MIDDLE, Colour.TEXT)
        if view.gap_ms is not None:
            colour = Colour.RED if view.gap_ms > 0 else Colour.GREEN
            out.text(write_gap(view.gap_ms), x, y + 42 * unit, GAP_SIZE * unit, MIDDLE, colour)

    def draw(self, out: DrawList, view: ViewState, figure: RunnerFigure) -> None:
        self._draw_gauge(out, figure)
        if view.buttons is not None:
            self._draw_pad(out, view.buttons)

    def _draw_gauge(self, out: DrawList, figure: RunnerFigure) -> None:
        """Speed, and turbo's lamp. That fills from the left, so it reads without its colour."""
        at, unit, speed = self._in_gauge, self.unit, int(figure.pace * SPEED_SHOWN + 0.5)
        out.sprite(Sprite.GAUGE, *at(0, 0), GAUGE_HEIGHT * unit)
        out.word(Word.SPEED_UNIT, *at(146, 36), 16 * unit, LEFT_END, Colour.DIM)
        colour = Colour.MAGENTA if figure.boost > 0.25 else Colour.CYAN
        out.meter((*at(19, 52), 164 * unit, 10 * unit), 14, speed / SPEED_SHOWN / TOP_SPEED, colour)
        out.text(str(speed), *at(140, 27), SPEED_SIZE * unit, RIGHT_END, Colour.TEXT)
        out.meter((*at(3, 72), 182 * unit, 28 * unit), 0, figure.turbo, Colour.CYAN)
        out.word(
            Word.TURBO, *at(94, 86), 19 * unit, MIDDLE, Colour.INK if figure.turbo > 0.55 else Colour.DIM
        )

    def draw_locks(self, out: DrawList, held: int) -> None:
        """The count of locks held, beside a cell for each."""
        at, unit = self._in_locks, self.unit
        out.sprite(Sprite.LOCK_GAUGE, *at(0, 0), LOCKS_HEIGHT * unit)
        out.text(str(held), *at(35, 26), 28 * unit, MIDDLE, Colour.TEXT)
        colour = Colour.AMBER if held == MAX_LOCKS else Colour.MAGENTA
        out.meter((*at(68, 13), 122 * unit, 26 * unit), MAX_LOCKS, held / MAX_LOCKS, colour)

    def draw_slowed(self, out: DrawList) -> None:
        """A tag on the speed, in the colour and with the arrows of the tether that holds it down."""
        at, unit = self._in_gauge, self.unit
        out.slab(*at(22, -24), 128 * unit, 23 * unit, Colour.INK, 0.85)
        out.word(Word.SLOWED, *at(56, -12), 18 * unit, LEFT_END, Colour.AMBER)
        for down in (-17, -8):
            out.sprite(Sprite.DRAG, *at(39, down), 9 * unit)

    def _draw_pad(self, out: DrawList, buttons: int) -> None:
        """Arrow keys and fire under the map. A held key is filled in, and sinks."""
        key = KEY_SIZE * self.unit
        top = self._pad_top
        for button, column, row in ((ACCELERATE, 1.25, 0), (LEFT, 0, 1), (FIRE, 1, 1), (RIGHT, 2, 1)):
            held = buttons & button
            x, y = self.left + column * key * 1.12, top + (row * 1.12 + (0.06 if held else 0)) * key
            out.slab(x, y, key, key, Colour.CYAN if held else Colour.INK, 0.9 if held else 0.6)
            x, y = x + key / 2, y + key / 2
            if button == FIRE:
                out.ring(x, y, key * 0.2, key * 0.1, Colour.TEXT)
            elif button == ACCELERATE:
                out.sprite(Sprite.ARROW_UP, x, y, key * 0.6)
            else:
                out.sprite(Sprite.ARROW, x, y, key * (0.6 if button == RIGHT else -0.6))
