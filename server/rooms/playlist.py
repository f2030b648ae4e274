"""The courses that a match's rounds take in turn."""

from collections.abc import Sequence
from typing import NamedTuple

from game_core.formats.course_text import read_course
from game_core.formats.run_file import read_mode
from game_core.formats.scenery import read_scenery

MAX_COURSES = 10  # as many as an event has


class PlaylistEntry(NamedTuple):
    course: str
    mode: str
    scenery: str | None = None


def turns(entries: Sequence[PlaylistEntry], raced: Sequence[tuple[str, str]]) -> tuple[list[int], list[int]]:
    """The entries' indexes in the order in which they come up: those not raced yet, and then the others.

    `raced` has each round's course and mode. It is all that is remembered, so the list may be edited freely.
    """
    waiting, done = list(range(len(entries))), list[int]()
    for course_and_mode in raced:
        taken = next((index for index in waiting + done if entries[index][:2] == course_and_mode), None)
        if taken is not None:
            (waiting if taken in waiting else done).remove(taken)
            done.append(taken)
    return waiting, done


def read_entry(course: str, mode: str, scenery: str | None) -> PlaylistEntry:
    return PlaylistEntry(read_course(course), read_mode(mode), read_scenery(scenery))
