"""The sources that the lessons at /code start from, and an answer to each, made as its hint says."""

import re
from textwrap import dedent

from harness.services import ROOT

# What each answer replaces, and with what.
CHANGES = {
    "go": {"return 0": "return ACCELERATE"},
    "steer": {"# What if it is too far to the left?": "if road.offset < -20: return ACCELERATE | RIGHT"},
    "bends": {"target = 0": "target = road.bend(1) * 30"},
    "pieces": {'print("pad at", round(piece.offset))': "target = piece.offset"},
    "fire": {"locks >= 1": "locks >= 6"},
    "search": {"LEFT]": "LEFT, ACCELERATE | RIGHT]", "TICKS = 5": "TICKS = 40"},
}


def long_message(key: str, language: str = "en") -> str:
    """A message that is written on the indented lines under its key."""
    catalogue = (ROOT / f"game_core/words/{language}.ftl").read_text(encoding="utf-8")
    (lines,) = re.findall(rf"(?m)^{key} =((?:\n+ .*)+)", catalogue)
    return dedent(lines).lstrip() + "\n"


def starting_source(lesson: str, language: str = "en") -> str:
    return long_message(f"code-{lesson}_source", language)


def answer(lesson: str) -> str:
    source = starting_source(lesson)
    for old, new in CHANGES[lesson].items():
        source = source.replace(old, new)
    return source
