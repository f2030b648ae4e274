"""A Journey's HUD, in place of the lap's time and map: the countdown, the stage and the way so far."""

from itertools import pairwise

from game_core.formats.scenery import SCENERIES
from game_core.journey.journey import ROWS, column_of
from game_core.journey.race import JourneyRace
from game_core.sim.race import TICKS_PER_SECOND
from game_core.view.codes import LEFT_END, MIDDLE, RIGHT_END, Colour, Sprite, Word
from game_core.view.draw_list import DrawList
from game_core.view.hud import Hud

LOW_MS, URGENT_MS = 10_000, 5_000
ROLL_MS = 700  # a checkpoint's time is counted onto the clock over this long
GAIN_MS = 2_200  # and is announced for this long
FADE_MS = 300
# In HUD units.
SECONDS_SIZE, TENTHS_SIZE = 84, 40
MAP_ROW, MAP_COLUMN = 13, 22


def draw_journey_hud(out: DrawList, hud: Hud, race: JourneyRace, sway: float) -> None:
    """`sway` is 0 when motion is reduced."""
    stage = race.journey.stages(race.ways)[race.row]
    since = race.tick * 1000 // TICKS_PER_SECOND - race.passed_ms[-1] if race.passed_ms else GAIN_MS
    uncounted = round(stage.time_ms * max(0.0, 1 - since / ROLL_MS))
    _draw_countdown(out, hud, race.time_left_ms - uncounted, since < GAIN_MS, sway)
    if since < GAIN_MS:
        _draw_gain(out, hud, stage.time_ms, since, sway)
    left, top, _ = hud.map_box
    unit = hud.unit
    _draw_way(out, race, left + 2 * MAP_COLUMN * unit, top + (ROWS - 1) * MAP_ROW * unit, unit)
    out.word(Word.STAGE, left + 66 * unit, top + 74 * unit, 19 * unit, RIGHT_END, Colour.TEXT)
    out.text(str(race.row + 1), left + 72 * unit, top + 72 * unit, 25 * unit, LEFT_END, Colour.TEXT)
    name = Word.HARBOUR + SCENERIES.index(stage.place)
    out.word(name, left + 2 * MAP_COLUMN * unit, top + 98 * unit, 24 * unit, MIDDLE, Colour.CYAN)


def _draw_countdown(out: DrawList, hud: Hud, left_ms: int, gaining: bool, sway: float) -> None:
    """Amber when it is low. When it is urgent it is on red, and swells as each second begins."""
    x, y, unit = hud.centre_x, hud.top + 34 * hud.unit, hud.unit
    seconds, tenths = divmod(-(-left_ms // 100), 10)
    colour, zoom = Colour.GREEN if gaining else Colour.AMBER if left_ms <= LOW_MS else Colour.TEXT, 1.0
    if left_ms <= URGENT_MS and not gaining:
        colour, zoom = Colour.TEXT, 1 + 0.22 * sway * (left_ms % 1000 / 1000) ** 4
        out.slab(
            x - 72 * unit * zoom, y - 40 * unit * zoom, 144 * unit * zoom, 80 * unit * zoom, Colour.RED, 0.9
        )
    point = x + (26 * len(str(seconds)) - 18) * unit * zoom
    out.text(str(seconds), point, y, SECONDS_SIZE * unit, RIGHT_END, colour, 1.0, zoom)
    out.text(f".{tenths}", point, y + 15 * unit * zoom, TENTHS_SIZE * unit, LEFT_END, colour, 1.0, zoom)


def _draw_gain(out: DrawList, hud: Hud, gain_ms: int, since: int, sway: float) -> None:
    x, y, unit = hud.centre_x, hud.top + 92 * hud.unit, hud.unit
    alpha, zoom = min(1.0, (GAIN_MS - since) / FADE_MS), 1 + 0.5 * sway * max(0.0, 1 - since / 200) ** 2
    out.slab(
        x - 68 * unit * zoom, y - 21 * unit * zoom, 136 * unit * zoom, 42 * unit * zoom, Colour.GREEN, alpha
    )
    out.text(f"+{gain_ms / 1000:.1f}", x, y, 38 * unit, MIDDLE, Colour.INK, alpha, zoom)


def _draw_way(out: DrawList, race: JourneyRace, x: float, y: float, unit: float) -> None:
    """The 15 stages, the first at `x` and `y`, with a line through those that the run has taken."""

    def point(row: float, column: float) -> tuple[float, float]:
        return x + (column - row / 2) * MAP_COLUMN * unit, y - row * MAP_ROW * unit

    for row in range(ROWS):
        for column in range(row + 1):
            out.circle(*point(row, column), 4 * unit, Colour.INK, 0.6)
            out.circle(*point(row, column), 2.2 * unit, Colour.TEXT)
    taken = [point(row, column_of(race.ways[:row])) for row in range(len(race.ways) + 1)]
    for start, end in pairwise(taken):
        out.line(*start, *end, 4 * unit, Colour.CYAN)
    out.sprite(Sprite.MAP_DOT, *taken[race.row], 17 * unit)
