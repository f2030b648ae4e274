"""The causeway: verges, road, kerbs, stripe and rails.

A frame projects one list of cross-sections, the rows. Everything else is a band swept along those rows
between two offsets, and which bands there are depends only on where the stripes fall, so they are
packed once.
"""

from functools import cache

from game_core.sim.course import NARROW_EDGE, ROAD_EDGE
from game_core.sim.runner import OUTER_LIMIT
from game_core.view.camera import Camera
from game_core.view.codes import END, Op, Paint
from game_core.view.draw_list import DrawList, packed
from game_core.view.track import LEAD_IN, STEP, VIEW_LINES, Track

REPEAT_LINES = 8  # stripes, kerb lights and ground lines all come round in this many (PETIT RUN)
REPEAT_ROWS = REPEAT_LINES // STEP
STRIPE_ROWS = 1  # 2 lines in 8 (PETIT RUN)
FINE_ROWS = 32  # at least this many near rows are STEP lines apart; the rest are a repeat apart
WARNING_STEPS = 24  # of strength, as many as it takes ticks to fade
ALL_ROWS = 99  # past the last row
FULL_WIDTHS = packed([1.0] * ALL_ROWS)

# Offsets from the centre of the road, and heights above it.
WARNING_REACH = 16
WARNING_OFFSET = ROAD_EDGE - WARNING_REACH
STRIPE_EDGE = 2.6
KERB_EDGE = ROAD_EDGE + 9
VERGE_EDGE = OUTER_LIMIT + 12
RAIL_HEIGHT = 13.0


def band(
    paint: int,
    edge: tuple[float, float],
    other_edge: tuple[float, float],
    alpha: float = 1.0,
    rows: tuple[float, float] = (0, ALL_ROWS),
) -> tuple[float, ...]:
    """The command that fills between two edges, each an offset and a height."""
    return (Op.BAND, paint, alpha, *edge, *other_edge, *rows)


def band_pair(
    paint: int, edge: tuple[float, float], other_edge: tuple[float, float], last_row: float = ALL_ROWS
) -> tuple[float, ...]:
    """A band on the right, and its mirror image on the left."""
    return (Op.BAND_PAIR, paint, 1.0, *edge, *other_edge, 0, last_row)


def _ground(first: int, detail: int, edge: float) -> list[float]:
    """What lies beside a road of this half width, when row `first` starts a repeat."""
    commands: list[float] = [Op.RUNGS, Paint.GROUND_LINE, first, REPEAT_ROWS, FINE_ROWS] if detail else []
    commands += band_pair(Paint.VERGE, (edge + 1, 0), (VERGE_EDGE, 0))
    if detail:
        commands += band_pair(Paint.RAIL, (VERGE_EDGE, RAIL_HEIGHT - 3), (VERGE_EDGE, RAIL_HEIGHT))
    return commands


def _surface(first: int, detail: int, bars_reach: float) -> list[float]:
    """The road itself, when row `first` starts a repeat."""
    last = FINE_ROWS
    commands = [*band(Paint.ROAD, (-ROAD_EDGE - 3, 0), (ROAD_EDGE + 3, 0))]
    if detail > 1:
        commands += (Op.DASHES, Paint.ROAD_BAR, 0, bars_reach, first, 2, REPEAT_ROWS, last)
        commands += band_pair(Paint.SPILL, (WARNING_OFFSET, 0), (KERB_EDGE + 7, 0), last)
    commands += band_pair(Paint.KERB, (ROAD_EDGE, 0), (KERB_EDGE, 0))
    commands += (Op.DASHES, Paint.KERB_LIGHT, ROAD_EDGE, KERB_EDGE, first, 2, REPEAT_ROWS, last)
    commands += (Op.DASHES, Paint.STRIPE, 0, STRIPE_EDGE, first, STRIPE_ROWS, REPEAT_ROWS, last)
    return commands


@cache
def _bands(first: int, detail: int) -> tuple[bytes, bytes, bytes]:
    """All the bands, then those before and after the widths of a road that narrows.

    Rows are counted from the repeat before the first in view, which may still reach into it.
    """
    return (
        packed(_ground(first, detail, ROAD_EDGE) + _surface(first, detail, VERGE_EDGE)),
        packed([*_ground(first, detail, NARROW_EDGE), Op.WIDTHS]),
        packed([END, *_surface(first, detail, ROAD_EDGE)]),
    )


class Road:
    """Between `draw` and `finish`, bands narrow with the road."""

    __slots__ = ("_first", "_last_fine", "_narrowed")

    def __init__(self) -> None:
        self._first = self._last_fine = 0  # samples of the track in the latest frame
        self._narrowed = False

    def draw(self, out: DrawList, camera: Camera, track: Track, detail: int) -> None:
        self._first = first = int(camera.nearest_line + LEAD_IN) // STEP
        to_repeat = -first % REPEAT_ROWS
        self._last_fine = coarse = first + to_repeat + FINE_ROWS
        end = int(camera.line + VIEW_LINES + LEAD_IN) // STEP + 1
        samples = track.samples[first:coarse] + track.samples[coarse:end:REPEAT_ROWS]
        eye_line, focal, far_scale, gain, ahead_x, eye_x, horizon, eye = camera.lens
        pending = out.pending
        pending.append(Op.ROWS)
        for line, sideways, height in samples:
            scale = focal / (line - eye_line)
            x = ahead_x + (sideways * gain - eye_x) * scale
            pending += (x, horizon + (eye - height) * (scale - far_scale), scale)
        pending.append(END)
        full_width, ground, surface = _bands(to_repeat - REPEAT_ROWS, detail)
        self._narrowed = False
        if widths := track.widths:
            shares = (widths[first:coarse] + widths[coarse:end:REPEAT_ROWS]).tobytes()
            self._narrowed = not FULL_WIDTHS.startswith(shares)
        out.add_packed(ground + shares + surface if self._narrowed else full_width)

    def finish(self, out: DrawList) -> None:
        if self._narrowed:
            out.pending += (Op.WIDTHS, END)

    def lay(self, out: DrawList, patches: bytes) -> None:
        """Paint patches, which start and end at samples of the track."""
        out.pending += (Op.PATCHES, self._first, self._last_fine - self._first, REPEAT_ROWS)
        out.add_packed(patches)
        out.pending.append(END)

    def mark(self, out: DrawList, start: float, end: float) -> None:
        """Tint the road between two lines."""
        rows = (self.row_at(start), self.row_at(end))
        out.pending += band(Paint.MARK, (-ROAD_EDGE, 0), (ROAD_EDGE, 0), 1.0, rows)

    def row_at(self, line: float) -> float:
        """The latest frame's row at a line, which may be between two."""
        sample = (line + LEAD_IN) / STEP
        if sample > self._last_fine:
            sample = self._last_fine + (sample - self._last_fine) / REPEAT_ROWS
        return sample - self._first


def edge_warning(offset: float, edge: float) -> float:
    """Nothing until WARNING_REACH from the edge; from there it is plain at once, and full at the kerb."""
    past = abs(offset) - edge + WARNING_REACH
    return 0.0 if past < 0 else min(1.0, 0.5 + 0.5 * past / WARNING_REACH)


def draw_edge_warning(out: DrawList, side: int, strength: float) -> None:
    """Light the kerb on one side, and raise a wall of light along it."""
    out.add_packed(_edge_warning(side, round(strength * WARNING_STEPS)))


@cache
def _edge_warning(side: int, steps: int) -> bytes:
    kerb, rows, strength = (side * ROAD_EDGE, 0), (0, FINE_ROWS), steps / WARNING_STEPS
    return packed(
        band(Paint.WARNING, (side * WARNING_OFFSET, 0), kerb, strength * 0.5, rows)
        + band(Paint.WARNING, kerb, (side * KERB_EDGE, 0), min(1.0, strength * 2), rows)
        + band(Paint.WARNING, kerb, (side * ROAD_EDGE, 14), strength * 0.3, rows)
    )
