"""Requests about personal bests. The page hands over what it has stored, and stores what it is answered."""

from typing import TypedDict

from game_core.client.requests.course import BoardKey
from game_core.formats.errors import FormatError
from game_core.formats.run_file import read_run
from game_core.medals.medals import Medals
from game_core.saved import bests
from game_core.saved.bests import Best, BestRow


class AfterLap(TypedDict):
    best: Best
    beaten: bool  # whether the lap beat an earlier one


class Overview(TypedDict):
    records: list[BestRow]  # one a board; see `with_assisted`
    unassisted: list[BestRow]
    assisted: list[BestRow]
    medals: dict[str, int]  # how many of each


def with_lap(held: Best | None, lap: object) -> AfterLap:
    new = bests.best_of(read_run(lap))
    return {"best": bests.merge(held, new), "beaten": bool(held and new.time_ms < held.time_ms)}


def replayed(held: Best, board: BoardKey) -> Best | None:
    """A stored best with its time and sectors worked out again, or None if it is no longer a lap."""
    try:
        lap = bests.best_of(read_run({**board, "inputs": list(held.inputs)}))
    except FormatError:
        return None
    return bests.merge(held._replace(time_ms=lap.time_ms), lap)


compare = bests.compare


def overview(rows: list[BestRow]) -> Overview:
    """One row for each board among the browser's and the server's, and how many of each medal they hold."""
    unassisted = bests.fastest([row for row in rows if not row.get("assisted")])
    assisted = bests.fastest([row for row in rows if row.get("assisted")])
    held = bests.with_assisted(unassisted, assisted)
    medals = {medal: sum(row["medal"] == medal for row in held) for medal in Medals._fields}
    return {"records": held, "unassisted": unassisted, "assisted": assisted, "medals": medals}
