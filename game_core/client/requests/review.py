"""Requests about a finished lap: its sectors, and how it compares with a ghost."""

from typing import Any

from game_core.client.game import Game
from game_core.formats.run_file import read_run
from game_core.play.coach import advise, gap_trace
from game_core.play.recording import record
from game_core.play.splits import sector_times


def sectors(game: Game, lap: object) -> list[int]:
    return sector_times(record(read_run(lap)))


def compare(game: Game, lap: object, ghost: object) -> dict[str, Any]:
    ours, theirs = record(read_run(lap)), record(read_run(ghost))
    advice = advise(ours, theirs)
    return {"gaps": gap_trace(ours, theirs), "advice": advice._asdict() if advice else None}
