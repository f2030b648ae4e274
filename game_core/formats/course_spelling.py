"""Which characters spell a course, and which may stand between them as people type it."""

import re

from game_core.formats.errors import FormatError, quoted
from game_core.sim.course import MAX_CHARACTERS, MAX_DIGITS
from game_core.sim.pieces import KINDS, LANES, Piece, spell

HYPHENS = "-‐‑‒–—―−－ーｰ"  # a Japanese keyboard gives the last three for the hyphen key
INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad"  # left behind by editors and chat apps
# Capitals and full-width letters, to small ASCII ones.
SMALL = {ord(a) + step: ord("a") + step for a in "AＡａ" for step in range(26)}

# Patterns, for text that `bare` has been through.
NEEDS_LANE = f"[{''.join(letter for letter, kind in KINDS.items() if kind.has_lane)}]"
RIGHT_ACROSS = f"[{''.join(letter for letter, kind in KINDS.items() if not kind.has_lane)}]"
IN_LANE = f"{NEEDS_LANE}[{''.join(LANES)}]"
PIECE = f"{IN_LANE}|{RIGHT_ACROSS}"


def clean_spelling(typed: str) -> str:
    """The course's one spelling. An error counts positions as typed, from the start of the course."""
    digits, pieces = [], []
    numbered = enumerate(typed.strip().lstrip(INVISIBLE), start=1)
    letters = ((position, letter) for position, letter in numbered if not _is_separator(letter))
    for position, letter in letters:
        kind = KINDS.get(letter.translate(SMALL))
        if letter.isdecimal() and int(letter) != 0:
            digits.append(str(int(letter)))
        elif kind is None:
            raise _fault("course_character", position, letter)
        elif not digits:
            raise _fault("course_piece_first", position, letter)
        else:
            lane = LANES.get(next(letters, (0, ""))[1].translate(SMALL)) if kind.has_lane else 0
            if lane is None:
                raise _fault("course_lane", position, letter)
            pieces.append(Piece(len(digits) - 1, kind, lane))
    return checked_length(spell("".join(digits), pieces))


def checked_length(course: str) -> str:
    """A spelling, once it is known to be neither empty nor too long."""
    if not course:
        raise FormatError("course_empty")
    if sum(map(str.isdecimal, course)) > MAX_DIGITS:
        raise FormatError("course_too_long", {"limit": MAX_DIGITS})
    if len(course) > MAX_CHARACTERS:
        raise FormatError("course_too_full", {"limit": MAX_CHARACTERS})
    return course


def bare(typed: str) -> str:
    """Text with no separators, and its letters small."""
    return "".join(letter for letter in typed if not _is_separator(letter)).translate(SMALL)


def resembles_course(typed: str) -> bool:
    """Whether this is more likely a course, perhaps mistyped, than words.

    `55o5` and `5xlxq7pc` are; `2nd`, `2pm` and `split 2` are not.
    """
    text = bare(typed)
    # Pieces with no lane count for neither side, since many words are spelt with them.
    telling = len("".join(re.findall(rf"\d|{IN_LANE}", text)))
    stray = len(re.sub(rf"(?:\d|{IN_LANE}){RIGHT_ACROSS}*+", "", text))
    digits = sum(map(str.isdecimal, text))
    return 2 * digits > len(text) or (digits > 0 and telling >= 2 * stray)


def _fault(code: str, position: int, letter: str) -> FormatError:
    return FormatError(code, {"character": quoted(letter), "position": position})


def _is_separator(letter: str) -> bool:
    return letter.isspace() or letter in HYPHENS or letter in INVISIBLE
