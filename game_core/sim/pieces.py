"""The table of road pieces, and how a course's one spelling is taken apart and put together.

Letters after a digit put pieces on that digit's length of road. What each does is in `piece_effects.py`,
for drones in `formations.py`, and for gunships in `ships.py`.
"""

from collections.abc import Iterable
from typing import NamedTuple


class PieceKind(NamedTuple):
    letter: str
    name: str
    has_lane: bool  # otherwise it lies right across the road
    start: float = 0.0  # the part of its digit that it covers; equal for a piece that is crossed
    end: float = 1.0

    def __reduce__(self) -> str:
        """Kinds are compared with `is`, so a copy or a pickle of one is the constant below itself."""
        return next(name for name, constant in globals().items() if constant is self)


PAD = PieceKind("p", "pad", has_lane=True, start=0.25, end=0.75)
BARRIER = PieceKind("x", "barrier", has_lane=True, start=0.5, end=0.5)
RAMP = PieceKind("j", "ramp", has_lane=True, start=0.5, end=0.5)
SAND = PieceKind("s", "sand", has_lane=True)
ICE = PieceKind("i", "ice", has_lane=False)
NARROW = PieceKind("n", "narrow", has_lane=False)
SCOUTS = PieceKind("d", "scouts", has_lane=True)
WEAVERS = PieceKind("w", "weavers", has_lane=True)
HEAVY = PieceKind("h", "carrier", has_lane=True)
PICKET = PieceKind("g", "picket", has_lane=False)
BULWARK = PieceKind("k", "bulwark", has_lane=False)
SKIMMER = PieceKind("v", "skimmer", has_lane=False)
SHUTTER = PieceKind("z", "shutter", has_lane=False)
FLAGSHIP = PieceKind("q", "flagship", has_lane=False)

ROAD_KINDS = (PAD, BARRIER, RAMP, SAND, ICE, NARROW)
DRONE_KINDS = (SCOUTS, WEAVERS, HEAVY)  # nothing in Time Attack
SHIP_KINDS = (PICKET, BULWARK, SKIMMER, SHUTTER, FLAGSHIP)  # nor are these
KINDS = {kind.letter: kind for kind in ROAD_KINDS + DRONE_KINDS + SHIP_KINDS}  # in their order of spelling
LANES = {"l": -1, "c": 0, "r": 1}  # each a third of the road
LANE_LETTERS = {lane: letter for letter, lane in LANES.items()}


class Piece(NamedTuple):
    digit: int  # its index in the course
    kind: PieceKind
    lane: int = 0  # -1 is left and 1 is right; 0 for a kind with no lane

    @property
    def start(self) -> float:
        return self.digit + self.kind.start

    @property
    def end(self) -> float:
        return self.digit + self.kind.end

    @property
    def letters(self) -> str:
        return self.kind.letter + (LANE_LETTERS[self.lane] if self.kind.has_lane else "")


def take_apart(course: str) -> tuple[str, tuple[Piece, ...]]:
    """The digits and the pieces of a clean spelling."""
    if course.isdecimal():
        return course, ()
    digits, pieces = "", []
    letters = iter(course)
    for letter in letters:
        if kind := KINDS.get(letter):
            pieces.append(Piece(len(digits) - 1, kind, LANES[next(letters)] if kind.has_lane else 0))
        else:
            digits += letter
    return digits, tuple(pieces)


def spell(digits: str, pieces: Iterable[Piece]) -> str:
    """The road's one spelling: a digit's pieces in the table's order, left to right, and each once."""
    order, cells = list(KINDS), list(digits)
    for piece in sorted(set(pieces), key=lambda piece: (order.index(piece.kind.letter), piece.lane)):
        cells[piece.digit] += piece.letters
    return "".join(cells)
