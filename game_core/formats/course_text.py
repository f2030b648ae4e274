"""Reads a course as people type and paste it: spaced, hyphenated, full-width, or inside a whole link."""

import re
from urllib.parse import unquote

from game_core.formats.errors import FormatError, quoted
from game_core.sim.course import MAX_DIGITS

MAX_TEXT_LENGTH = 8192  # characters; room for the longest course in a percent-encoded link
HYPHENS = "-‐‑‒–—―−－ーｰ"  # a Japanese keyboard gives the last three for the hyphen key
INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad"  # left behind by editors and chat apps
# A race link or an editor link. Its digits end at the query, or where a sentence around it goes on.
# Only when nothing but more digits follows a space or a line break was the link itself broken there.
LINK = r"(?i)(?:/c/|[?&]course=)([^\s/?&#<>()\"'.,!。、」）]*+(?:\s[\d\s-]*+(?=$|[?#]))?)"


def read_course(text: str) -> str:
    """The clean digits in `text`. An error counts positions as typed, from the start of the course."""
    if len(text) > MAX_TEXT_LENGTH:
        raise FormatError("course_too_long", {"limit": MAX_DIGITS})
    digits = []
    for position, letter in enumerate(_course_part(text).strip().lstrip(INVISIBLE), start=1):
        if letter.isdecimal() and int(letter) != 0:
            digits.append(str(int(letter)))
        elif not (letter.isspace() or letter in HYPHENS or letter in INVISIBLE):
            raise FormatError("course_character", {"character": quoted(letter), "position": position})
    if not digits:
        raise FormatError("course_empty")
    if len(digits) > MAX_DIGITS:
        raise FormatError("course_too_long", {"limit": MAX_DIGITS})
    return "".join(digits)


def _course_part(text: str) -> str:
    if "/" not in text:
        return text
    if link := re.search(LINK, text):
        return unquote(link[1])
    if "://" in text:
        raise FormatError("course_link")
    return text
