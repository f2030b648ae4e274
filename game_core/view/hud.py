"""The HUD: few things, large and steady. The time and gap, speed and turbo, locks, a replay's buttons."""

from functools import cache, partial

from game_core.formats.times import write_gap, write_time
from game_core.sim.buttons import ACCELERATE, FIRE, LEFT, RIGHT
from game_core.sim.targets import MAX_LOCKS
from game_core.view.camera import Insets
from game_core.view.codes import END, LEFT_END, MIDDLE, RIGHT_END, Colour, Op, Sprite, Word
from game_core.view.draw_list import DrawList, packed
from game_core.view.runner_figure import FADE_STEP, TOP_SPEED, RunnerFigure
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
LAMP_STEPS = round(1 / FADE_STEP)
DECIMALS = 3  # of a time


def _at(left: float, top: float, unit: float, across: float, down: float, *sizes: float) -> tuple[float, ...]:
    """A place in a gauge and some sizes, from HUD units to pixels."""
    return (left + across * unit, top + down * unit, *(size * unit for size in sizes))


class Gauge:
    """Speed and turbo. What seldom changes is kept packed."""

    def __init__(self, left: float, top: float, unit: float) -> None:
        self._at = at = partial(_at, left, top, unit)
        plate = (Op.SPRITE, Sprite.GAUGE, *at(0, 0, GAUGE_HEIGHT), 1.0)
        speed_unit = (Op.WORD, Word.SPEED_UNIT, *at(146, 36, 16), 1.0, LEFT_END, Colour.DIM, 1.0)
        self._plate = packed((*plate, *speed_unit, Op.METER, *at(19, 52, 164, 10), 14))
        self._figures = packed((Op.TEXT, *at(140, 27, SPEED_SIZE), 1.0, RIGHT_END, Colour.TEXT, 1.0))
        self._lamps = [self._lamp(step / LAMP_STEPS) for step in range(LAMP_STEPS + 1)]

    def _lamp(self, turbo: float) -> bytes:
        """It fills from the left, so it reads without its colour."""
        at, ink = self._at, Colour.INK if turbo > 0.5 else Colour.DIM
        lamp = (Op.METER, *at(3, 72, 182, 28), 0, turbo, Colour.CYAN)
        return packed((*lamp, Op.WORD, Word.TURBO, *at(94, 86, 19), 1.0, MIDDLE, ink, 1.0))

    def commands(self, figure: RunnerFigure) -> bytes:
        meter, figures = _reading(int(figure.pace * SPEED_SHOWN + 0.5), figure.boost > 0.25)
        lamp = self._lamps[int(figure.turbo * LAMP_STEPS + 0.5)]
        return self._plate + meter + self._figures + figures + lamp


@cache
def _reading(speed: int, boosted: bool) -> tuple[bytes, bytes]:
    """The ends of the commands for the speed's meter and its figures."""
    meter = (speed / SPEED_SHOWN / TOP_SPEED, Colour.MAGENTA if boosted else Colour.CYAN)
    return packed(meter), packed((*b"%d" % speed, END))


@cache
def _seconds(count: int) -> bytes:
    return packed(write_time(count * 1000).encode()[:-DECIMALS])


@cache
def _decimals(ms: int) -> bytes:
    return packed((*write_time(ms).encode()[-DECIMALS:], END))


def _lay_out_locks(left: float, top: float, unit: float) -> tuple[tuple[float, ...], ...]:
    at = partial(_at, left, top, unit)
    return (
        (Op.SPRITE, Sprite.LOCK_GAUGE, *at(0, 0, LOCKS_HEIGHT), 1.0),
        (Op.TEXT, *at(35, 26, 28), 1.0, MIDDLE, Colour.TEXT, 1.0),
        (Op.METER, *at(68, 13, 122, 26), MAX_LOCKS),
    )


class Hud:
    """Where each part goes in this window, and how to draw it there."""

    def __init__(self, width: float, height: float, insets: Insets) -> None:
        top, right, bottom, left = insets
        self.unit = unit = max(0.68, min(width / 900, height / 768))
        margin = MARGIN * unit
        self.centre_x = width / 2
        self.top = top + margin
        self.map_box = (left + margin * 1.4, self.top + margin * 0.4, MAP_SIZE * unit)
        self.left, self.right = left + margin, width - right - margin
        self.bottom = height - bottom - margin
        # The gauges go to the top when the bottom corners are under a thumb or behind the runner.
        crowded = height > width or bottom > height / 8
        gauge_top = top + PAUSE_BUTTON + margin if crowded else self.bottom - GAUGE_HEIGHT * unit
        locks_top = self.top + (MAP_SIZE + 24) * unit if crowded else self.bottom - LOCKS_HEIGHT * unit
        self._pad_top = locks_top + 62 * unit if crowded else self.top + (MAP_SIZE + 28) * unit
        # The HUD's lowest edge across the middle of the sky.
        self.ceiling = gauge_top + GAUGE_HEIGHT * unit if height > width else self.top + 82 * unit
        self._locks = _lay_out_locks(self.left, locks_top, unit)
        self._gauge = Gauge(self.right - GAUGE_WIDTH * unit, gauge_top, unit)
        self._time_y = y = self.top + TIME_SIZE * unit / 2
        self._time = packed((Op.TEXT, self.centre_x, y, TIME_SIZE * unit, 1.0, MIDDLE, Colour.TEXT, 1.0))
        self._gap_ms: int | None = None
        self._gap = b""

    def draw(self, out: DrawList, view: ViewState, figure: RunnerFigure) -> None:
        if view.gap_ms != self._gap_ms:
            self._gap_ms, self._gap = view.gap_ms, self._gap_command(view.gap_ms)
        time = self._time + _seconds(view.time_ms // 1000) + _decimals(view.time_ms % 1000)
        out.add_packed(time + self._gap + self._gauge.commands(figure))
        if view.buttons is not None:
            self._draw_pad(out, view.buttons)

    def _gap_command(self, gap_ms: int | None) -> bytes:
        if gap_ms is None:
            return b""
        place = (self.centre_x, self._time_y + 42 * self.unit, GAP_SIZE * self.unit)
        colour = Colour.RED if gap_ms > 0 else Colour.GREEN
        return packed((Op.TEXT, *place, 1.0, MIDDLE, colour, 1.0, *write_gap(gap_ms).encode(), END))

    def draw_locks(self, out: DrawList, held: int) -> None:
        """The count of locks held, beside a cell for each."""
        plate, figure, meter = self._locks
        colour = Colour.AMBER if held == MAX_LOCKS else Colour.MAGENTA
        out.pending += (*plate, *figure, ord("0") + held, END, *meter, held / MAX_LOCKS, colour)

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
