"""Reading a leaderboard, and putting one right after laps are hidden, deleted or change hands."""

from datetime import UTC, datetime
from typing import Literal

from pydantic import BaseModel, Field

from game_core.formats.course_text import read_course
from game_core.formats.run_file import read_mode, read_rules
from server.errors import RequestError
from server.store import boards, places, runs, weeks
from server.store.boards import BoardKey, EntryRow
from server.store.database import Database
from server.store.runs import RunRow, TimedRun
from server.store.transaction import Transaction

Period = Literal["all", "week"]


class Entry(BaseModel):
    rank: int
    name: str
    player_id: str
    time_ms: int
    run_id: str
    posted_at: datetime = Field(description="When the lap reached the server")


class Leaderboard(BaseModel):
    total: int = 0
    entries: list[Entry] = []
    own: Entry | None = None
    above: Entry | None = None
    ends_at: datetime | None = Field(None, description="When a week's board starts afresh")


def read_board_key(course: str, mode: str, rules: int | None) -> BoardKey:
    mode = read_mode(mode)
    return BoardKey(read_course(course), mode, read_rules(mode, rules))


def leaderboard(
    db: Database, key: BoardKey, limit: int, offset: int, player_id: str, programs: bool, period: Period
) -> Leaderboard:
    week = weeks.this_week() if period == "week" else weeks.ALL_TIME
    ends_at = datetime.fromtimestamp(weeks.start_of(week + 1), UTC) if period == "week" else None
    with db.read() as tx:
        board = boards.find(tx, key, "programs" if programs else "people", week)
        if board is None:
            return Leaderboard(ends_at=ends_at)
        rows = boards.page(tx, board.number, limit, offset)
        entries = [_entry(rank, row) for rank, row in enumerate(rows, start=offset + 1)]
        own, above = _own_and_above(tx, board.number, player_id) if player_id else (None, None)
    return Leaderboard(total=board.players, entries=entries, own=own, above=above, ends_at=ends_at)


def own_assisted(tx: Transaction, key: BoardKey, player_id: str) -> Entry | None:
    board = boards.find(tx, key, "assisted")
    return _own_and_above(tx, board.number, player_id)[0] if board else None


def _entry(rank: int, row: EntryRow) -> Entry:
    return Entry(rank=rank, posted_at=datetime.fromtimestamp(row.created_at, UTC), **row._asdict())


def _own_and_above(tx: Transaction, board: int, player_id: str) -> tuple[Entry | None, Entry | None]:
    place = boards.place_held(tx, board, player_id)
    if place is None:
        return None, None
    rank = places.rank(tx, board, place)
    *above, own = boards.at_and_above(tx, board, place)
    return _entry(rank, own), _entry(rank - 1, above[0]) if above else None


def recompute_best(tx: Transaction, board: int, player_id: str) -> None:
    """Rank a locked player by their fastest lap that counts, this week and for all time, if any does."""
    week = weeks.this_week()
    if weekly := boards.of_week(tx, board, week):
        _rank_by(tx, weekly, player_id, runs.fastest_ranked(tx, board, player_id, weeks.start_of(week)))
    if fastest := runs.fastest_ranked(tx, board, player_id):
        runs.keep(tx, fastest.number)
    _rank_by(tx, board, player_id, fastest)


def leave(tx: Transaction, board: int, player_id: str) -> None:
    if weekly := boards.of_week(tx, board, weeks.this_week()):
        _rank_by(tx, weekly, player_id, None)
    _rank_by(tx, board, player_id, None)


def move_lap(tx: Transaction, run: RunRow, to_programs: bool) -> None:
    """Put a locked player's lap on the programs' board, or on the people's."""
    if run.kind == "assisted":
        raise RequestError("run_on_no_board")
    if (run.kind == "programs") == to_programs:
        return
    key, week = BoardKey(run.course, run.mode, run.rules), weeks.this_week()
    people, _ = boards.bests_of(tx, key, "people", week, run.player_id)
    programs, _ = boards.bests_of(tx, key, "programs", week, run.player_id)
    board = programs.board if to_programs else people.board
    runs.set_board(tx, run.number, board, "moderator" if to_programs else None)
    for best in (people, programs):
        recompute_best(tx, best.board, run.player_id)


def _rank_by(tx: Transaction, board: int, player_id: str, lap: TimedRun | None) -> None:
    new = places.place_of(lap.time_ms, lap.number) if lap else None
    boards.move(tx, board, player_id, boards.place_held(tx, board, player_id), new)
