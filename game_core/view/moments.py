"""The moments of a lap, shown in the sky where they cover no road: countdown, split, pass, finish, prizes."""

from math import ceil

from game_core.formats.times import write_gap
from game_core.sim.race import TICKS_PER_SECOND
from game_core.view.camera import Camera
from game_core.view.codes import MIDDLE, Colour, Op, Sprite, Word
from game_core.view.draw_list import DrawList
from game_core.view.hud import Hud

SECONDS = {
    "go": 0.8,
    "split": 1.5,
    "pass": 1.6,
    "finish": 1.8,
    "record": 4.0,
    "medal": 4.0,
}  # how long each is shown
GO_SIZE = 130  # HUD units
# HUD units from the results card to the middle of each: if it is beside the card, and if it is under it.
FINISH_CLEARANCE, MEDAL_CLEARANCE = (156, 46), (76, 156)
POP_SECONDS = 0.18
FADE_SECONDS = 0.3
SKY_HEIGHT = 0.58  # how far down from the top to the horizon the moments are centred
GATE_TOP = 52.0  # offset units at the runner: how far over the horizon the start gate reaches
# While GO or a mode has a use for the sky, a split or a pass is small, and covers only the HUD's own gap.
SMALL_DOWN = 68  # HUD units from the HUD's top
SMALL_SPLIT, SMALL_PASS = 0.62, 0.42  # shares of the full size
MEDAL_COLOURS = (Colour.BRONZE, Colour.SILVER, Colour.AMBER, Colour.MAGENTA)


class Moments:
    def __init__(self, sky_taken: bool) -> None:
        self._sky_taken = sky_taken
        self._showing: dict[str, tuple[int, int]] = {}  # each kind's first tick and value
        self.card_corner = (0.0, 0.0)  # the bottom right of the page's results card

    def add(self, kind: str, value: int, tick: int) -> None:
        if kind == "finish":
            self._showing.clear()
        elif kind == "pass":  # it takes a split's place
            self._showing.pop("split", None)
        elif kind == "split" and "pass" in self._showing:
            return
        self._showing[kind] = (tick, value)

    def draw(self, out: DrawList, camera: Camera, hud: Hud, tick: float, sway: float) -> None:
        """`sway` is 0 when motion is reduced: things then fade in place."""
        if not self._showing:
            return
        x, y, unit = camera.centre_x, camera.rest_horizon * SKY_HEIGHT, hud.unit
        small = self._sky_taken or "go" in self._showing
        under_clock = hud.top + SMALL_DOWN * unit
        for kind, (start, value) in tuple(self._showing.items()):
            age = (tick + 1 - start) / TICKS_PER_SECOND
            if age < 0:
                continue
            if age >= SECONDS[kind]:
                del self._showing[kind]
                continue
            alpha = min(1.0, (SECONDS[kind] - age) / FADE_SECONDS)
            zoom = _pop(age, sway)
            if kind == "go":
                out.word(Word.GO, x, y, GO_SIZE * unit, MIDDLE, Colour.GREEN, alpha, zoom + age * 0.3 * sway)
            elif kind == "finish":
                place = self._clear_of_card(x, y, FINISH_CLEARANCE, unit)
                out.word(Word.FINISH, *place, 84 * unit, MIDDLE, Colour.TEXT, alpha, zoom)
            elif kind == "split" and small:
                _draw_split(out, x, under_clock, unit * SMALL_SPLIT, value, alpha, 1.0)
            elif kind == "split":
                _draw_split(out, x, y, unit, value, alpha, zoom)
            elif kind == "pass" and small:
                out.slab(x - 65 * unit, under_clock - 15 * unit, 130 * unit, 31 * unit, Colour.INK, alpha)
                _draw_pass(out, x, under_clock, unit * SMALL_PASS, value, alpha, 0.0)
            elif kind == "pass":
                _draw_pass(out, x, y, unit * zoom, value, alpha, age * sway)
            elif kind == "record":
                _draw_record(out, camera, unit, age, alpha, sway)
            else:
                place = self._clear_of_card(x, camera.rest_horizon + 10 * unit, MEDAL_CLEARANCE, unit)
                _draw_medal(out, *place, unit * zoom, value, alpha)

    def _clear_of_card(
        self, x: float, y: float, clearance: tuple[int, int], unit: float
    ) -> tuple[float, float]:
        """The card is to the left in a wide window, and overhead in a tall one."""
        (right, bottom), (beside, under) = self.card_corner, clearance
        return (max(x, right + beside * unit), y) if right < x else (x, max(y, bottom + under * unit))


def _pop(age: float, sway: float) -> float:
    """The zoom of something that lands on the screen."""
    return 1 + 0.5 * sway * max(0.0, 1 - age / POP_SECONDS) ** 2


def draw_countdown(out: DrawList, camera: Camera, unit: float, countdown: float, sway: float) -> None:
    """The count, in a ring that empties each second."""
    count = max(1, ceil(countdown))
    age = count - countdown
    # Under the start gate's banner, or over it in a tall window, where the banner hangs low.
    rise = GATE_TOP * camera.scale + 64 * unit if camera.height > camera.width else 40 * unit
    x, y = camera.centre_x, camera.rest_horizon - rise
    out.word(Word.GO, x, y, GO_SIZE * unit, MIDDLE, Colour.GREEN, 0.0)  # unseen, to be baked before the start
    out.circle(x, y, 54 * unit, Colour.INK, 0.8)
    out.ring(x, y, 54 * unit, 7 * unit, Colour.AMBER, 1.0, 1 - age)
    out.text(str(count), x, y, 84 * unit, MIDDLE, Colour.TEXT, 1.0, _pop(age, sway))


def _draw_split(
    out: DrawList, x: float, y: float, unit: float, gap_ms: int, alpha: float, zoom: float
) -> None:
    width, height = 210 * unit * zoom, 50 * unit * zoom
    out.slab(x - width / 2, y - height / 2, width, height, Colour.RED if gap_ms > 0 else Colour.GREEN, alpha)
    out.text(write_gap(gap_ms), x, y, 40 * unit, MIDDLE, Colour.INK, alpha, zoom)


def _draw_pass(out: DrawList, x: float, y: float, unit: float, medal: int, alpha: float, age: float) -> None:
    """The badge of the runner that was passed, between two rising arrows."""
    out.glow(x, y, 130 * unit, 90 * unit, MEDAL_COLOURS[medal], alpha * 0.7)
    if 0 < age < 1:
        out.burst(x, y, 120 * unit, age, MEDAL_COLOURS[medal], medal)
    out.sprite(Sprite.BRONZE + medal, x, y, 84 * unit, alpha)
    for side in (-1, 1):
        out.sprite(Sprite.ARROW_UP, x + side * 72 * unit, y + (10 - 16 * age) * unit, 44 * unit, alpha)


def _draw_record(out: DrawList, camera: Camera, unit: float, age: float, alpha: float, sway: float) -> None:
    """Fireworks to either side of the results, and confetti."""
    if not sway:
        for across in (0.15, 0.85):
            out.sprite(Sprite.STAR, camera.width * across, camera.rest_horizon * 0.6, 70 * unit, alpha)
        return
    out.add(Op.CONFETTI, age, alpha, Colour.AMBER)
    for rocket in range(7):
        burn = (age - rocket * 0.42) / 1.1
        if 0 <= burn < 1:
            across = (0.3 + rocket * 3 % 4 * 0.04) * (1 if rocket % 2 else -1)
            y = camera.rest_horizon * (0.35 + rocket * 2 % 5 * 0.08)
            colour = (Colour.AMBER, Colour.CYAN, Colour.MAGENTA)[rocket % 3]
            out.burst(camera.centre_x + camera.width * across, y, 130 * unit, burn, colour, rocket)


def _draw_medal(out: DrawList, x: float, y: float, unit: float, medal: int, alpha: float) -> None:
    """The menus' badge, over the runner's raised arms."""
    out.glow(x, y, 170 * unit, 170 * unit, MEDAL_COLOURS[medal], alpha * 0.7)
    out.sprite(Sprite.BRONZE + medal, x, y, 140 * unit, alpha)
