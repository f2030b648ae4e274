"""Requests about personal bests. The page hands over what it has stored, and stores what it is answered."""

from collections.abc import Sequence
from typing import TypedDict

from game_core.campaign.cups import shipped_solution
from game_core.client.requests.course import BoardKey
from game_core.formats.errors import FormatError
from game_core.formats.run_file import read_run
from game_core.medals.medals import Medals, best_medal, medal_for
from game_core.saved import bests
from game_core.saved.bests import Best, BestRow, BestTime, ServerBest


class AfterLap(TypedDict):
    best: Best
    beaten: bool  # whether the lap beat an earlier one


class SyncPlan(TypedDict):
    """`bests.Differences`, with the server's rows for what is to be downloaded or confirmed."""

    resend: list[BoardKey]
    download: list[ServerBest]
    confirm: list[ServerBest]


class Overview(TypedDict):
    records: list[BestRow]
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


def compare(here: list[BestRow], server: list[ServerBest]) -> SyncPlan:
    found = bests.compare(dict(_times(here)), dict(_times(server)))
    rows = {_board(row): row for row in server}
    return {
        "resend": [BoardKey(course=course, mode=mode, rules=rules) for course, mode, rules in found.resend],
        "download": [rows[board] for board in found.download],
        "confirm": [rows[board] for board in found.confirm],
    }


def overview(rows: list[BestRow]) -> Overview:
    """One row for each board among the browser's and the server's, and how many of each medal they hold."""
    times = bests.fastest(_times(rows))
    held = [
        BestRow(
            course=board.course,
            mode=board.mode,
            rules=board.rules,
            time_ms=time.time_ms,
            medal=_medal(board, time),
        )
        for board, time in times.items()
    ]
    medals = [row["medal"] for row in held]
    return {"records": held, "medals": {medal: medals.count(medal) for medal in Medals._fields}}


def _medal(board: bests.BoardKey, time: BestTime) -> str | None:
    shipped = shipped_solution(board.course, board.mode)
    if shipped is None or shipped.run.rules != board.rules:
        return time.medal
    return best_medal(time.medal, medal_for(time.time_ms, shipped.medals))


def _board(row: BestRow) -> bests.BoardKey:
    return bests.BoardKey(row["course"], row["mode"], row["rules"])


def _times(rows: Sequence[BestRow]) -> list[tuple[bests.BoardKey, BestTime]]:
    return [
        (_board(row), BestTime(row["time_ms"], row["medal"], bool(row.get("unconfirmed")))) for row in rows
    ]
