"""Requests about how a finished lap compares with a ghost."""

from typing import TypedDict

from game_core.coach.review import Advice, advise, gap_trace, ghost_to_compare
from game_core.formats.run_file import read_run
from game_core.play.recording import record


class Review(TypedDict):
    ghost: int  # the index of the one that the lap is compared with
    gaps: list[int]
    advice: Advice | None


def compare(lap: object, ghosts: list[object]) -> Review:
    """Against the one of `ghosts` that the coach picks."""
    ours = record(read_run(lap))
    raced = [record(read_run(ghost)) for ghost in ghosts]
    index = ghost_to_compare(ours, raced)
    theirs = raced[index]
    return {"ghost": index, "gaps": gap_trace(ours, theirs), "advice": advise(ours, theirs)}
