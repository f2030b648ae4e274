"""The ground, verges, road, kerbs, stripe and rails.

A frame projects one list of cross-sections, the rows. Everything else is a band swept along those rows
between two offsets.
"""

from game_core.sim.course import NARROW_EDGE, ROAD_EDGE
from game_core.sim.runner import OUTER_LIMIT
from game_core.view.camera import Camera
from game_core.view.codes import Op, Paint
from game_core.view.draw_list import DrawList
from game_core.view.fork import PARTED_LINES, Fork
from game_core.view.themes import THEMES
from game_core.view.track import LEAD_IN, STEP, VIEW_LINES, Track

REPEAT_LINES = 8  # stripes, kerb lights and ground bars all come round in this many (PETIT RUN)
REPEAT_ROWS = REPEAT_LINES // STEP
STRIPE_ROWS = 1  # 2 lines in 8 (PETIT RUN)
STRIPE_SMEAR = 2  # rows more, at the most smear
FINE_ROWS = 32  # at least this many near rows are STEP lines apart; the rest are a repeat apart
ALL_ROWS = (0, 99)  # from the first to past the last
NEAR_ROWS = (0, FINE_ROWS)

# Offsets from the centre of the road, and heights above it.
WARNING_REACH = 16
WARNING_OFFSET = ROAD_EDGE - WARNING_REACH
STRIPE_EDGE = 2.6
KERB_EDGE = ROAD_EDGE + 9
VERGE_EDGE = OUTER_LIMIT + 12
GRAIN_EDGE = 184  # nearer the kerb, flecks would flicker as the runner weaves
GROUND_EDGE = 2400  # past the side of the screen, for as far as the bars are drawn


def _draw_ground(out: DrawList, camera: Camera, sample: int, first: int, detail: int, edge: float) -> None:
    """What lies beside a road of this half width, when row 0 is `sample` and row `first` starts a repeat."""
    out.band_pair(Paint.VERGE, (edge + 1, 0), (VERGE_EDGE, 0), ALL_ROWS)
    theme, following, share = camera.themes
    if detail > 1:
        reach = GROUND_EDGE if THEMES[following if share > 0.5 else theme].solid else VERGE_EDGE
        out.add(Op.DASHES, Paint.GROUND_BAR, edge, reach, first, 2, REPEAT_ROWS, FINE_ROWS)
    if detail:
        out.add(Op.GRAIN, Paint.GRAIN, sample, FINE_ROWS, GRAIN_EDGE, camera.smear)
        rails = zip(THEMES[theme].rail, THEMES[following].rail, strict=True)
        bottom, top, lean = (now + (later - now) * share for now, later in rails)
        if top:
            out.band_pair(Paint.RAIL, (VERGE_EDGE, bottom), (VERGE_EDGE + lean, top), ALL_ROWS)


def _draw_surface(out: DrawList, first: int, detail: int, smear: float) -> None:
    """The road itself, when row `first` starts a repeat. Speed draws the stripe out."""
    out.band(Paint.ROAD, (-ROAD_EDGE - 3, 0), (ROAD_EDGE + 3, 0), ALL_ROWS)
    if detail > 1:
        out.add(Op.DASHES, Paint.ROAD_BAR, 0, ROAD_EDGE, first, 2, REPEAT_ROWS, FINE_ROWS)
    out.band_pair(Paint.KERB, (ROAD_EDGE, 0), (KERB_EDGE, 0), ALL_ROWS)
    out.add(Op.DASHES, Paint.KERB_LIGHT, ROAD_EDGE, KERB_EDGE, first, 2, REPEAT_ROWS, FINE_ROWS)
    stripe = STRIPE_ROWS + STRIPE_SMEAR * smear * smear
    out.add(Op.DASHES, Paint.STRIPE, 0, STRIPE_EDGE, first, stripe, REPEAT_ROWS, FINE_ROWS)


class Road:
    """Between `draw` and `finish`, bands narrow with the road."""

    def __init__(self) -> None:
        self._first = self._last_fine = 0  # samples of the track in the latest frame
        self._narrowed = False

    def draw(
        self, out: DrawList, camera: Camera, track: Track, detail: int, fork: Fork | None = None
    ) -> None:
        self._first = first = int(camera.nearest_line + LEAD_IN) // STEP
        to_repeat = -first % REPEAT_ROWS
        self._last_fine = coarse = first + to_repeat + FINE_ROWS
        end = int(camera.line + VIEW_LINES + LEAD_IN) // STEP + 1
        samples = track.samples[first:coarse] + track.samples[coarse:end:REPEAT_ROWS]
        out.add_list([Op.ROWS], [value for sample in samples for value in camera.project(sample)])
        shares = track.widths[first:coarse] + track.widths[coarse:end:REPEAT_ROWS]
        self._narrowed = min(shares, default=1) < 1
        repeat = to_repeat - REPEAT_ROWS  # the one before the first in view, which may still reach into it
        edge = NARROW_EDGE if self._narrowed else ROAD_EDGE
        if fork:
            other, taken, straight = fork.rows(camera, samples)
            for way, way_detail in ((other, min(detail, 1)), (taken, detail)):
                out.add_list([Op.ROWS], way)
                _draw_ground(out, camera, first, repeat, way_detail, edge)
            for way in (other, taken):
                self._sweep_along(out, way, shares)
                _draw_surface(out, repeat, detail, camera.smear)
            # Until a way is chosen, no kerb stands between the two.
            self._sweep_along(out, other, shares)
            joined = self.row_at(fork.choice), self.row_at(fork.choice + PARTED_LINES)
            out.band(Paint.ROAD, (-ROAD_EDGE, 0), (ROAD_EDGE, 0), joined, 1 - fork.turned)
            self._sweep_along(out, taken if fork.turned else straight, shares)
            self._mark_sides(out, fork)
        else:
            _draw_ground(out, camera, first, repeat, detail, edge)
            if self._narrowed:
                out.add_list([Op.WIDTHS], shares)
            _draw_surface(out, repeat, detail, camera.smear)

    def _sweep_along(self, out: DrawList, rows: list[float], shares: list[float]) -> None:
        out.add_list([Op.ROWS], rows)
        if self._narrowed:
            out.add_list([Op.WIDTHS], shares)

    def _mark_sides(self, out: DrawList, fork: Fork) -> None:
        """A solid line leads up to a fork, and the runner's side of it is lit."""
        rows = self.row_at(fork.start), self.row_at(fork.choice)
        out.band(Paint.STRIPE, (0, 0), (fork.lit * ROAD_EDGE, 0), rows, 0.2)
        out.band(Paint.STRIPE, (-STRIPE_EDGE, 0), (STRIPE_EDGE, 0), rows)

    def finish(self, out: DrawList) -> None:
        if self._narrowed:
            out.add_list([Op.WIDTHS], [])

    def lay(self, out: DrawList, patches: list[float]) -> None:
        """Paint patches, which start and end at samples of the track."""
        out.add_list((Op.PATCHES, self._first, self._last_fine - self._first, REPEAT_ROWS), patches)

    def mark(self, out: DrawList, start: float, end: float) -> None:
        """Tint the road between two lines."""
        out.band(Paint.MARK, (-ROAD_EDGE, 0), (ROAD_EDGE, 0), (self.row_at(start), self.row_at(end)))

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
    kerb = (side * ROAD_EDGE, 0)
    out.band(Paint.WARNING, (side * WARNING_OFFSET, 0), kerb, NEAR_ROWS, strength * 0.5)
    out.band(Paint.WARNING, kerb, (side * KERB_EDGE, 0), NEAR_ROWS, min(1.0, strength * 2))
    out.band(Paint.WARNING, kerb, (side * ROAD_EDGE, 14), NEAR_ROWS, strength * 0.3)
