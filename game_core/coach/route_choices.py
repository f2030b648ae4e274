"""Where a lap and its ghost took different routes, and what the lap lost by it."""

from collections.abc import Iterator
from typing import NamedTuple

from game_core.coach.faults import Mistake
from game_core.coach.places import ship_at
from game_core.play.recording import Recording
from game_core.sim.pieces import PAD, RAMP, SAND, Piece, PieceKind

PLAYS_OUT = 3.0  # digits after a piece by which taking it has paid off, or has not
# A missed pad and needless sand cost speed on the spot, so `faults.py` prices those.
GHOST_ONLY: dict[PieceKind, Mistake] = {RAMP: "take_ramp", SAND: "take_sand"}
LAP_ONLY: dict[PieceKind, Mistake] = {PAD: "leave_pad", RAMP: "leave_ramp"}


class RouteChoice(NamedTuple):
    better: Mistake
    piece: Piece
    end: float  # the distance by which it had played out
    lost_ms: int


def worse_choices(lap: Recording, ghost: Recording) -> Iterator[RouteChoice]:
    """Each piece that only one of them took, and after which the lap fell further behind."""
    for taker, other, advice in ((ghost, lap, GHOST_ONLY), (lap, ghost, LAP_ONLY)):
        also_taken = {(piece.digit, piece.kind) for piece in other.pieces_taken()}
        for piece in taker.pieces_taken():
            if piece.kind in advice and (piece.digit, piece.kind) not in also_taken:
                end = min(piece.start + PLAYS_OUT, lap.course.length)
                before, after = (lap.ms_at(mark) - ghost.ms_at(mark) for mark in (piece.start, end))
                if after > before and ship_at(end, (lap, ghost)) is None:  # or its pull explains it
                    yield RouteChoice(advice[piece.kind], piece, end, after - before)
