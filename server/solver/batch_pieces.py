"""What the road's pieces do to a whole batch: `game_core/sim/piece_effects.py`, for everyone at once."""

from functools import lru_cache

import numpy as np

from game_core.sim.course import ROAD_EDGE, Course
from game_core.sim.pieces import BARRIER, ICE, NARROW, PAD, RAMP, ROAD_KINDS, SAND, PieceKind
from server.solver.arrays import Flags, Floats, Ints, Runners

VERGE = 3  # the column after the three lanes'
COLUMNS = 4
NEARBY = 0.1  # digits; more than a tick covers


class RoadPieces:
    """A course's pieces as tables with a cell for each digit and lane."""

    def __init__(self, course: Course) -> None:
        self.length = course.length
        self.edges = np.array([*course.edges, ROAD_EDGE])
        self.outline = np.arange(-1, self.length + 1) + 0.5, np.array([ROAD_EDGE, *self.edges])
        self.cells = {kind: np.zeros((self.length + 1) * COLUMNS, dtype=bool) for kind in ROAD_KINDS}
        self.kinds_on = [set[PieceKind]() for _ in range(self.length + 1)]
        for piece in course.pieces:
            if piece.kind in self.cells:
                first = piece.digit * COLUMNS
                lanes = first + piece.lane + 1 if piece.kind.has_lane else slice(first, first + COLUMNS)
                self.cells[piece.kind][lanes] = True
                # A narrow digit blends into its neighbours.
                reach = int(piece.kind is NARROW)
                for kinds in self.kinds_on[max(0, piece.digit - reach) : piece.digit + reach + 1]:
                    kinds.add(piece.kind)

    def kinds_near(self, distance: Floats) -> set[PieceKind]:
        """The kinds that anyone can meet this tick. Most ticks need few of the tables."""
        return set[PieceKind]().union(*self.kinds_on[int(distance.min()) : int(distance.max() + NEARBY) + 1])

    def edge(self, distance: Floats, near: set[PieceKind]) -> Floats | float:
        return np.interp(distance, *self.outline) if NARROW in near else ROAD_EDGE

    def run_on_surface(self, batch: Runners, edge: Floats | float, near: set[PieceKind]) -> Floats | float:
        """Apply the pads, sand and ice underfoot, and return the share of the slide that is left."""
        physics, drift = batch.physics, batch.sidestep
        slide: Floats | float = 1.0
        if near & {PAD, SAND, ICE}:
            digit = np.minimum(batch.distance, self.length).astype(np.int64)
            lane = np.where(np.abs(batch.offset) > edge, VERGE, _lane(batch.offset, edge))
            cell = np.where(batch.airborne > 0, self.length * COLUMNS, digit * COLUMNS + lane)
            if PAD in near:
                along = batch.distance - digit
                on_pad = self.cells[PAD][cell] & (along >= PAD.start) & (along < PAD.end)
                batch.surge = np.minimum(batch.surge + on_pad * physics.pad_surge, physics.max_surge)
            if SAND in near:
                on_sand = self.cells[SAND][cell]
                batch.speed[on_sand] *= physics.sand_drag
                slide = np.where(on_sand, physics.sand_slide, 1.0)
            if ICE in near:
                lagging = batch.drift + (drift - batch.drift) * physics.ice_response
                drift = np.where(self.cells[ICE][cell], lagging, drift)
        batch.drift = drift
        return slide

    def cross_centres(self, batch: Runners, before: Floats, off_road: Flags) -> None:
        centre = np.floor(before) + 0.5
        crossing = np.flatnonzero((before < centre) & (centre <= batch.distance) & (batch.airborne == 0))
        if not len(crossing):
            return
        digit = np.minimum(before[crossing], self.length).astype(np.int64)
        cell = digit * COLUMNS + _lane(batch.offset[crossing], self.edges[digit])
        hit = crossing[self.cells[BARRIER][cell] & batch.still_stands(crossing, cell)]
        batch.speed[hit] *= batch.physics.barrier_speed
        batch.surge[hit] = 0
        jumping = crossing[self.cells[RAMP][cell] & ~off_road[crossing]]
        batch.airborne[jumping] = batch.physics.ramp_ticks * (batch.speed[jumping] + batch.surge[jumping])


@lru_cache(maxsize=4)
def road_pieces(course: Course) -> RoadPieces | None:
    return RoadPieces(course) if any(piece.kind in ROAD_KINDS for piece in course.pieces) else None


def _lane(offset: Floats, edge: Floats | float) -> Ints:
    """From 0 for the left."""
    third = edge / 3.0
    return (offset >= -third).astype(np.int64) + (offset > third)
