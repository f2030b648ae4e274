"""Draws the pieces in view, and the planks of a barrier that is hit or shot.

Markers are drawn after the scenery, the drones, the lasers and the ghosts, so that none of those can hide
one. Which pieces are in view changes only once a digit, and their commands are kept until then.
"""

from struct import Struct

from game_core.sim.course import LINES_PER_DIGIT
from game_core.sim.pieces import BARRIER, Piece
from game_core.sim.race import Race
from game_core.view import piece_layout
from game_core.view.camera import Camera
from game_core.view.codes import END, Colour, Op, Sprite
from game_core.view.draw_list import DrawList, packed
from game_core.view.piece_layout import BARRIER_HEIGHT, LANE_WIDTH
from game_core.view.road import Road
from game_core.view.track import Track

# Lines ahead of the runner.
PIECE_LINES = 130.0  # how far pieces are seen, up to top speed; 1.5 s is 95
LINES_PER_RUSH = 70.0  # and how much further for each share of top speed beyond it
FOG_LINES = 14.0
SIGN_GONE, SIGN_WHOLE = 20.0, 36.0
SOLID_GONE, SOLID_WHOLE = -3.0, 17.0  # close to, a row of barriers at full strength would flash
PATCH_GONE = -20.0

STRETCH = 0.004  # share by which a marker is drawn taller, for each line ahead
BREAK_TICKS = 26
NONE_LAID_OUT = -99  # in place of a digit
PLANKS = ((-1.0, 0.5), (-0.55, 1.0), (-0.2, 0.3), (0.25, 0.8), (0.6, 0.35), (1.0, 0.9))  # thrown across, up

ROW_START = Struct("6f")  # `Op.MARKERS`, up to its markers

PlacedRow = tuple[float, float, float, bool, bytes]  # line, sideways, hill, solid, packed markers


def stretch(ahead: float) -> float:
    return 1.0 + STRETCH * ahead


class RoadPieces:
    def __init__(self, track: Track, race: Race) -> None:
        self._track, self._tick = track, race.tick
        self._cleared = race.runner.cleared
        self._broken = set(self._cleared)  # shot away, or run through
        self._breaking: list[tuple[int, Piece]] = []  # each with the tick that broke it
        self._sight = PIECE_LINES
        self._first = self._last = NONE_LAID_OUT  # digits in view
        self._patches = b""
        self._rows: list[PlacedRow] = []
        self._by_digit: dict[int, tuple[bytes, list[PlacedRow]]] = {}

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
        if known := self._by_digit.get(barrier.digit):
            self._by_digit[barrier.digit] = (known[0], self._placed_rows(barrier.digit))
        self._last = NONE_LAID_OUT

    def draw_patches(self, out: DrawList, camera: Camera, road: Road, rush: float) -> None:
        line = camera.line
        self._sight = PIECE_LINES + LINES_PER_RUSH * (rush - 1.0) if rush > 1.0 else PIECE_LINES
        first, last = int(line + PATCH_GONE) // LINES_PER_DIGIT, int(line + self._sight) // LINES_PER_DIGIT
        if first != self._first or last != self._last:
            self._first, self._last = first, last
            self._lay_out(range(first, last + 1))
        if self._patches:
            road.lay(out, self._patches)

    def _lay_out(self, digits: range) -> None:
        known = self._by_digit
        self._by_digit = {digit: known.get(digit) or self._laid_out(digit) for digit in reversed(digits)}
        self._patches, self._rows = b"", []
        for patches, rows in self._by_digit.values():
            self._patches += patches
            self._rows += rows

    def _laid_out(self, digit: int) -> tuple[bytes, list[PlacedRow]]:
        return packed(piece_layout.patches(self._track.course, digit)), self._placed_rows(digit)

    def _placed_rows(self, digit: int) -> list[PlacedRow]:
        track = self._track
        return [
            (float(line), sideways, hill, solid, packed([*markers, END]))
            for line, solid, markers in piece_layout.rows(track.course, digit, self._broken)
            for sideways, hill in [track.place(line)]
        ]

    def draw_markers(self, out: DrawList, camera: Camera, blend: float) -> None:
        """`Camera.project` and `stretch`, inlined. Call `draw_patches` first."""
        for tick, barrier in self._breaking:
            self._draw_planks(out, camera, barrier, (self._tick - tick + blend) / BREAK_TICKS)
        commands, here = b"", camera.line
        eye_line, focal, far_scale, gain, ahead_x, eye_x, horizon, eye = camera.lens
        for line, sideways, hill, solid, markers in self._rows:
            ahead = line - here
            if ahead > SIGN_WHOLE:
                alpha = (self._sight - ahead) / FOG_LINES  # the painter stops at 1
            elif solid:
                alpha = (ahead - SOLID_GONE) / (SOLID_WHOLE - SOLID_GONE)
            else:
                alpha = (ahead - SIGN_GONE) / (SIGN_WHOLE - SIGN_GONE)
            if alpha > 0.0:
                scale = focal / (line - eye_line)
                x = ahead_x + (sideways * gain - eye_x) * scale
                y = horizon + (eye - hill) * (scale - far_scale)
                commands += ROW_START.pack(Op.MARKERS, x, y, scale, 1.0 + STRETCH * ahead, alpha) + markers
        if commands:
            out.add_packed(commands)

    def _draw_planks(self, out: DrawList, camera: Camera, barrier: Piece, age: float) -> None:
        """They are carried along with a runner who has reached them."""
        age = min(1.0, age)
        line = max(barrier.start * LINES_PER_DIGIT, camera.line + 2 - 4 * age)
        offset = self._track.course.lane_centre(barrier.lane, barrier.start)
        x, y, scale = camera.project(self._track, line, offset)
        out.burst(x, y - BARRIER_HEIGHT / 2 * scale, 16 * scale, age, Colour.RED, barrier.digit)
        spread = LANE_WIDTH * (0.35 + age) * scale
        rise = BARRIER_HEIGHT * (1 + 2.4 * age - 3.2 * age * age) * scale
        size, alpha = (18 if int(age * 4) % 2 else -18) * scale, 2 - 2 * age  # mirrored, so that they tumble
        for across, up in PLANKS:
            out.pending += (Op.SPRITE, Sprite.PLANK, x + across * spread, y - up * rise, size, alpha)
            size = -size
