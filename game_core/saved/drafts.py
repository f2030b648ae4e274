"""Drafts of courses and of drivers, as a browser stores them."""

from typing import Annotated, NamedTuple

from game_core.formats.course_spelling import clean_spelling
from game_core.formats.errors import FormatError
from game_core.formats.run_file import Run
from game_core.formats.scenery import SCENERIES
from game_core.sim.course import DEFAULT_COURSE
from game_core.sim.modes import RACES, TIME_ATTACK


def _is_course(text: str) -> bool:
    try:
        return clean_spelling(text) == text
    except FormatError:
        return False


class DraftSource(NamedTuple):
    course: Annotated[str, _is_course]
    id: str = ""  # of its published title


class DraftLap(NamedTuple):
    time_ms: int
    run: Annotated[Run, lambda run: run.mode in RACES]


class SavedDraft(NamedTuple):
    digits: Annotated[str, _is_course]  # the whole course, with its pieces
    text: str = ""  # what the course field holds, which may be on its way to being a course
    cursor: int = 0
    anchor: int | None = None  # the other end of a selected section
    title: str = ""
    description: str | None = None  # None until one has been typed
    mode: Annotated[str, RACES.__contains__] = ""
    scenery: Annotated[str, SCENERIES.__contains__] = ""
    source: DraftSource | None = None  # what it is a remix of
    # The fastest whole test lap on each road and in each mode, the latest first.
    laps: list[DraftLap] = []  # noqa: RUF012
    edited: int = 0  # Unix milliseconds


class SavedDriver(NamedTuple):
    source: str
    name: str = ""
    lesson: str = ""  # the id of the one that it answers, if any
    course: Annotated[str, _is_course] = DEFAULT_COURSE
    mode: Annotated[str, RACES.__contains__] = TIME_ATTACK
    edited: int = 0  # Unix milliseconds


def upgraded(stored: object) -> object:
    """Version 0.2 kept `laps` by mode. The fields that 0.1 and 0.2 lacked take their defaults."""
    if not isinstance(stored, dict):
        return None
    laps, length = stored.get("laps"), sum(map(str.isdecimal, str(stored.get("digits"))))
    off_course = {end: None for end in ("cursor", "anchor") if stored.get(end) not in range(length + 1)}
    return stored | off_course | {"laps": list(laps.values()) if isinstance(laps, dict) else laps}
