"""Stores checked laps, each once, and moves a player up each board on which the lap is their best."""

from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from game_core.medals.medals import best_medal
from server.errors import RequestError
from server.services.events.counting import EventOutcome, enter
from server.services.laps.checking import CheckedLap
from server.services.limits.quotas import Quotas, counting_usage, over_quota
from server.store import awaited_laps, boards, fingerprints, places, players, runs, weeks
from server.store.boards import BoardBest, BoardKey, LapKind
from server.store.database import Database
from server.store.journeys import JOURNEY
from server.store.runs import NewRun, ProgramReason, SameRun
from server.store.transaction import Transaction
from server.text.ids import new_id

Unranked = Literal["copy", "hidden", "program", "assisted"]
UNRANKED_KINDS: dict[LapKind, Unranked] = {"programs": "program", "assisted": "assisted"}


class Posted(BaseModel):
    id: str
    time_ms: int
    rank: int | None = Field(description="The rank of the player's best lap")
    best_ms: int | None
    best_run_id: str | None
    total: int = Field(description="Players on the board")
    unranked: Unranked | None = Field(
        description="Why this lap does not count on the people's board, if it does not"
    )
    program: ProgramReason | None = Field(
        description="Why it is a program's, if it is. The rank, best and total are then the programs' board's"
    )
    assisted: bool = Field(description="If so it has no rank, and the best is the player's best with assists")
    new: bool = Field(description="False if the player had sent this lap before")
    events: list[EventOutcome] = Field(description="What it did in the player's events that have its course")


class Submission(NamedTuple):
    lap: CheckedLap
    quotas: Quotas  # that storing it counts against
    arrived: int  # in Unix seconds, before it waited to be checked and stored


def store_all(db: Database, submissions: list[Submission]) -> list[Posted | Exception]:
    """One transaction for all of them, unless a row stays locked. Then only the laps that need it fail."""
    try:
        with db.write() as tx:
            return store_within(tx, submissions)
    except RequestError as refusal:
        if refusal.code != "database_locked" or db.file:  # SQLite has one lock for everything
            raise
    return [_store_alone(db, submission) for submission in submissions]


def _store_alone(db: Database, submission: Submission) -> Posted | Exception:
    try:
        with db.write(wait_for_rows=False) as tx:
            return store_within(tx, [submission])[0]
    except RequestError as refusal:
        return refusal


def store_within(tx: Transaction, submissions: list[Submission]) -> list[Posted | Exception]:
    """Like every write, it locks players, then boards, each in order."""
    outcomes: dict[int, Posted | Exception] = {}
    by_board = sorted(enumerate(submissions), key=lambda numbered: _lock_order(numbered[1].lap))
    locked = players.lock_all(tx, {lap.player_id for lap, *_ in submissions})
    with counting_usage(tx, {quota for _, quotas, _ in submissions for quota in quotas}) as usage:
        for index, (lap, quotas, arrived) in by_board:
            if lap.player_id not in locked:
                outcomes[index] = RequestError("token_unknown")
            elif usage.is_full(quotas) and not _sent_before(tx, lap, arrived):
                outcomes[index] = over_quota()
            else:
                outcomes[index] = posted = _store(tx, lap, locked[lap.player_id].hidden, arrived)
                if posted.new:
                    usage.add_row(quotas, len(lap.inputs) + len(lap.board.course))
    awaited_laps.link_arrived(tx, locked)
    return [outcomes[index] for index in range(len(submissions))]


def _lock_order(lap: CheckedLap) -> tuple[BoardKey, LapKind]:
    return lap.board, lap.kind


def _sent_before(tx: Transaction, lap: CheckedLap, now: int) -> SameRun | None:
    """A lap that anyone can repeat is new each week and as each kind, unless a moderator has ruled on it."""
    same = runs.find_same(tx, lap.player_id, lap.board, lap.digest, lap.kind)
    if not same or not lap.repeatable or same.hidden or same.program == "moderator":
        return same
    # A Journey has no weekly board to repeat it for.
    is_recent = lap.board.mode == JOURNEY or weeks.week_at(same.created_at) == weeks.week_at(now)
    return same if is_recent and same.kind == lap.kind else None


def _store(tx: Transaction, lap: CheckedLap, hidden: bool, now: int) -> Posted:
    earlier = _sent_before(tx, lap, now)
    kind, program = (earlier or lap).kind, (earlier or lap).program
    best, weekly = boards.bests_of(tx, lap.board, kind, weeks.week_at(now), lap.player_id)
    if earlier:
        run_id, copied, hidden = earlier.id, earlier.copied, earlier.hidden or hidden
        runs.set_resent(tx, run_id, now)  # for an event that the player has yet to join
    else:
        run_id, copied = new_id(), lap.copied
        best = _add_run(tx, run_id, lap, best, weekly, hidden, now)
    return Posted(
        id=run_id,
        time_ms=lap.time_ms,
        rank=None if kind == "assisted" else best.rank,
        best_ms=best.time_ms,
        best_run_id=best.run_id,
        total=0 if kind == "assisted" else best.total,
        unranked="hidden" if hidden else "copy" if copied else UNRANKED_KINDS.get(kind),
        program=program,
        assisted=kind == "assisted",
        new=earlier is None,
        events=enter(tx, lap.player_id, lap.board, run_id, now),
    )


def _add_run(
    tx: Transaction,
    run_id: str,
    lap: CheckedLap,
    before: BoardBest,
    weekly: BoardBest,
    hidden: bool,
    now: int,
) -> BoardBest:
    """Returns the player's best afterwards, for all time."""
    best_ms = runs.fastest_time(tx, before.board, lap.player_id) if hidden else before.time_ms
    is_best = _beats(lap, best_ms)
    medal = best_medal(lap.medal, before.medal if is_best else None)
    run = NewRun(
        run_id,
        lap.player_id,
        before.board,
        lap.time_ms,
        medal,
        lap.digest,
        lap.inputs,
        lap.copied,
        lap.program,
    )
    number = runs.add(tx, run, kept=is_best, now=now)
    fingerprints.add(tx, number, lap.fingerprints)
    place = places.place_of(lap.time_ms, number)
    if not hidden and _beats(lap, weekly.time_ms):
        boards.move(tx, weekly.board, lap.player_id, weekly.place, place)
    if hidden or not is_best:
        return before
    total = boards.move(tx, before.board, lap.player_id, before.place, place)
    return BoardBest(
        before.board, total, place, lap.time_ms, medal, run_id, places.rank(tx, before.board, place)
    )


def _beats(lap: CheckedLap, best_ms: int | None) -> bool:
    return not lap.copied and (best_ms is None or lap.time_ms < best_ms)
