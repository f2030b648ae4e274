"""Draws the pieces in view, and the planks of a barrier that is hit or shot.

Signs are drawn after the scenery, the drones, the lasers and the ghosts, so that none of those can hide one.
Barriers are drawn after the sight and the runner too. A digit is laid out once, as it comes into view.
"""

from typing import NamedTuple

from game_core.sim.course import LINES_PER_DIGIT
from game_core.sim.pieces import BARRIER, Piece
from game_core.sim.race import Race
from game_core.view import piece_layout
from game_core.view.camera import Camera
from game_core.view.codes import Colour, Op, Sprite
from game_core.view.draw_list import DrawList
from game_core.view.piece_layout import BARRIER_HEIGHT, LANE_WIDTH, Row
from game_core.view.road import Road
from game_core.view.track import Track

# Lines ahead of the runner.
PIECE_LINES = 130.0  # how far pieces are seen, up to top speed; 1.5 s is 95
LINES_PER_RUSH = 70.0  # and how much further for each share of top speed beyond it
FOG_LINES = 14.0
SIGN_GONE, SIGN_WHOLE = 20.0, 36.0
SOLID_GONE, SOLID_WHOLE = -3.0, 22.0  # close to, a row of barriers at full strength would flash
PATCH_GONE = -20.0

STRETCH = 0.004  # share by which a marker is drawn taller, for each line ahead
BREAK_TICKS = 26
PLANKS = ((-1.0, 0.5), (-0.55, 1.0), (-0.2, 0.3), (0.25, 0.8), (0.6, 0.35), (1.0, 0.9))  # thrown across, up


class Layout(NamedTuple):
    patches: list[float]
    warnings: list[float]
    signs: list[Row]
    solids: list[Row]


def stretch(ahead: float) -> float:
    return 1.0 + STRETCH * ahead


class RoadPieces:
    def __init__(self, track: Track, race: Race) -> None:
        self._track, self._tick = track, race.tick
        self._cleared = race.runner.cleared
        self._broken = set(self._cleared)  # shot away, or run through
        self._breaking: list[tuple[int, Piece]] = []  # each with the tick that broke it
        self._sight = PIECE_LINES
        self._in_view: dict[int, Layout] = {}  # by digit

    def observe(self, race: Race) -> None:
        runner, self._tick = race.runner, race.tick
        if runner.cleared is not self._cleared:
            self._cleared = runner.cleared
            for piece in sorted(runner.cleared - self._broken):
                self._break(piece)
        for piece in runner.touched:
            if piece.kind is BARRIER:
                self._break(piece)
        if self._breaking and race.tick - self._breaking[0][0] >= BREAK_TICKS:
            del self._breaking[0]

    def _break(self, barrier: Piece) -> None:
        self._broken.add(barrier)
        self._breaking.append((self._tick, barrier))
        self._in_view.pop(barrier.digit, None)

    def draw_patches(self, out: DrawList, camera: Camera, road: Road, rush: float) -> None:
        line = camera.line
        self._sight = PIECE_LINES + LINES_PER_RUSH * max(0.0, rush - 1.0)
        first, last = int(line + PATCH_GONE) // LINES_PER_DIGIT, int(line + self._sight) // LINES_PER_DIGIT
        farthest_first = range(last, first - 1, -1)
        self._in_view = {digit: self._in_view.get(digit) or self._lay_out(digit) for digit in farthest_first}
        if patches := [value for layout in self._in_view.values() for value in layout.patches]:
            road.lay(out, patches)

    def _lay_out(self, digit: int) -> Layout:
        course, broken = self._track.course, self._broken
        rows = piece_layout.rows(course, digit, broken)
        return Layout(
            piece_layout.patches(course, digit),
            piece_layout.warnings(course, digit, broken),
            signs=[row for row in rows if not row.solid],
            solids=[row for row in rows if row.solid],
        )

    def draw_warnings(self, out: DrawList, road: Road) -> None:
        """Over whatever else lies on the road. This and the next two follow `draw_patches`."""
        if warnings := [value for layout in self._in_view.values() for value in layout.warnings]:
            road.lay(out, warnings)

    def draw_signs(self, out: DrawList, camera: Camera, blend: float) -> None:
        for tick, barrier in self._breaking:
            self._draw_planks(out, camera, barrier, (self._tick - tick + blend) / BREAK_TICKS)
        self._draw_rows(out, camera, [row for layout in self._in_view.values() for row in layout.signs])

    def draw_solids(self, out: DrawList, camera: Camera) -> None:
        self._draw_rows(out, camera, [row for layout in self._in_view.values() for row in layout.solids])

    def _draw_rows(self, out: DrawList, camera: Camera, rows: list[Row]) -> None:
        for line, solid, markers in rows:
            ahead = line - camera.line
            if ahead > SIGN_WHOLE:
                alpha = (self._sight - ahead) / FOG_LINES  # the painter stops at 1
            elif solid:
                alpha = (ahead - SOLID_GONE) / (SOLID_WHOLE - SOLID_GONE)
            else:
                alpha = (ahead - SIGN_GONE) / (SIGN_WHOLE - SIGN_GONE)
            if alpha > 0.0:
                x, y, scale = camera.project(self._track.place(line))
                out.add_list((Op.MARKERS, x, y, scale, stretch(ahead), alpha), markers)

    def _draw_planks(self, out: DrawList, camera: Camera, barrier: Piece, age: float) -> None:
        """They are carried along with a runner who has reached them."""
        age = min(1.0, age)
        line = max(barrier.start * LINES_PER_DIGIT, camera.line + 2 - 4 * age)
        offset = self._track.course.lane_centre(barrier.lane, barrier.start)
        x, y, scale = camera.project(self._track.place(line), offset)
        out.burst(x, y - BARRIER_HEIGHT / 2 * scale, 16 * scale, age, Colour.RED, barrier.digit)
        spread = LANE_WIDTH * (0.35 + age) * scale
        rise = BARRIER_HEIGHT * (1 + 2.4 * age - 3.2 * age * age) * scale
        size, alpha = (18 if int(age * 4) % 2 else -18) * scale, 2 - 2 * age  # mirrored, so that they tumble
        for across, up in PLANKS:
            out.sprite(Sprite.PLANK, x + across * spread, y - up * rise, size, alpha)
            size = -size
