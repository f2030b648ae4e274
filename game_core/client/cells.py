"""Changes to a course's cells. A cell is one digit with its pieces, as it is spelt: `7pli`."""

import re
from typing import Annotated

from game_core.sim.course import STRAIGHT
from game_core.sim.pieces import BARRIER, DRONE_KINDS, KINDS, PAD, RAMP, SHIP_KINDS, Piece, spell, take_apart

ERASER = "eraser"
KINDS_BY_NAME = {kind.name: kind for kind in KINDS.values()}
PieceName = Annotated[str, tuple(KINDS_BY_NAME)]  # one of these
TOOLS = {letter: kind.name for letter, kind in KINDS.items()} | {"e": ERASER}  # by the key that picks each
Tool = Annotated[str, tuple(TOOLS.values())]

# A piece that is put in a lane takes the place of any other of its group. Sand lies under them all.
GROUPS = ((PAD, BARRIER, RAMP), DRONE_KINDS, SHIP_KINDS)


def split(course: str) -> list[str]:
    return list(course) if course.isdecimal() else re.findall("[1-9][a-z]*", course)


def mirrored(cell: str) -> str:
    digit, pieces = take_apart(cell)
    return spell(str(2 * STRAIGHT - int(digit)), (piece._replace(lane=-piece.lane) for piece in pieces))


def has_piece(cell: str, name: str, lane: int) -> bool:
    return _piece(name, lane) in take_apart(cell)[1]


def is_ship(name: str) -> bool:
    return KINDS_BY_NAME.get(name) in SHIP_KINDS


def has_ship(cell: str) -> bool:
    return any(kind.letter in cell for kind in SHIP_KINDS)


def with_piece(cell: str, name: str, lane: int) -> str:
    digit, pieces = take_apart(cell)
    new = _piece(name, lane)
    replaced = [Piece(0, kind, new.lane) for group in GROUPS if new.kind in group for kind in group]
    return spell(digit, [new, *(piece for piece in pieces if piece not in replaced)])


def without_piece(cell: str, name: str, lane: int) -> str:
    digit, pieces = take_apart(cell)
    return spell(digit, (piece for piece in pieces if piece != _piece(name, lane)))


def erased(cell: str, lane: int) -> str:
    """Without what is in the lane, or if that is nothing, without what lies right across the road."""
    digit, pieces = take_apart(cell)
    in_lane = [piece for piece in pieces if piece.kind.has_lane and piece.lane == lane]
    gone = in_lane or [piece for piece in pieces if not piece.kind.has_lane]
    return spell(digit, (piece for piece in pieces if piece not in gone))


def _piece(name: str, lane: int) -> Piece:
    kind = KINDS_BY_NAME[name]
    return Piece(0, kind, lane if kind.has_lane else 0)
