"""The HUD: few things, large and steady. The time and gap, speed and turbo, the map, a replay's buttons."""

from game_core.formats.times import write_gap, write_time
from game_core.sim.buttons import ACCELERATE, FIRE, LEFT, RIGHT
from game_core.view.athlete import TOP_SPEED, Athlete
from game_core.view.camera import Insets
from game_core.view.codes import LEFT_END, MIDDLE, RIGHT_END, Colour, Op, Sprite, Word
from game_core.view.draw_list import DrawList
from game_core.view.shot import Shot

# Sizes are in HUD units, which are pixels in a 1024x768 window.
MARGIN = 18
TIME_SIZE = 52
GAP_SIZE = 26
MAP_SIZE = 104
SPEED_SIZE = 46
GAUGE_WIDTH = 176
GAUGE_HEIGHT = 92
KEY_SIZE = 34
PAUSE_BUTTON = 56  # CSS pixels that the page keeps at the top right
SPEED_SHOWN = 10  # the dial's reading for one unit of speed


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
        self.gauge_top = top + PAUSE_BUTTON + margin if crowded else self.bottom - GAUGE_HEIGHT * unit
        self.locks_top = self.top + (MAP_SIZE + 24) * unit if crowded else self.bottom - 52 * unit

    def draw(self, out: DrawList, shot: Shot, athlete: Athlete) -> None:
        unit = self.unit
        time_y = self.top + TIME_SIZE * unit / 2
        out.text(write_time(shot.time_ms), self.centre_x, time_y, TIME_SIZE * unit, MIDDLE, Colour.TEXT)
        if shot.gap_ms is not None:
            colour = Colour.RED if shot.gap_ms > 0 else Colour.GREEN
            out.text(
                write_gap(shot.gap_ms), self.centre_x, time_y + 42 * unit, GAP_SIZE * unit, MIDDLE, colour
            )
        self._draw_gauge(out, athlete)
        if shot.buttons is not None:
            self._draw_pad(out, shot.buttons)

    def _draw_gauge(self, out: DrawList, athlete: Athlete) -> None:
        unit, right, top = self.unit, self.right, self.gauge_top
        width = GAUGE_WIDTH * unit
        left = right - width
        out.slab(left - 8 * unit, top, width + 14 * unit, 65 * unit, Colour.INK, 0.62)
        speed = str(int(athlete.pace * SPEED_SHOWN + 0.5))
        out.text(speed, right - 54 * unit, top + 25 * unit, SPEED_SIZE * unit, RIGHT_END, Colour.TEXT)
        out.word(Word.SPEED_UNIT, right - 48 * unit, top + 34 * unit, 16 * unit, LEFT_END, Colour.TEXT, 0.8)
        colour = Colour.MAGENTA if athlete.boost > 0.25 else Colour.CYAN
        out.pending += (
            Op.METER,
            7,
            left,
            top + 50 * unit,
            width,
            13 * unit,
            14,
            athlete.pace / TOP_SPEED,
            colour,
        )
        # The turbo lamp fills from the left, so it reads without its colour.
        lamp_left, lamp_top, lamp_height = left - 17.5 * unit, top + 68 * unit, 24 * unit
        width += 14 * unit
        out.slab(lamp_left, lamp_top, width, lamp_height, Colour.INK, 0.62)
        out.slab(lamp_left, lamp_top, width * athlete.turbo, lamp_height, Colour.CYAN)
        colour = Colour.INK if athlete.turbo > 0.5 else Colour.DIM
        out.word(Word.TURBO, lamp_left + width / 2, lamp_top + lamp_height / 2, 18 * unit, MIDDLE, colour)

    def _draw_pad(self, out: DrawList, buttons: int) -> None:
        """Arrow keys and fire under the map. A held key is filled in, and sinks."""
        key = KEY_SIZE * self.unit
        _, map_top, map_size = self.map_box
        top = map_top + map_size + key * 0.6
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
