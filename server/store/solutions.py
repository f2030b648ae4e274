"""The solver's laps and medal times, and the queue of courses that wait for it.

The queue is a table, so every instance shares it and it outlives a restart. An instance claims a course
for a while; if it dies, the claim lapses and another takes over. Askers take turns, so one who
asks for many courses delays another by one at most.
"""

import json
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import delete, exists, func, insert, select, update

from game_core.medals.medals import Medals, Solution
from server.store.boards import KEY_PARAMETERS, ON_KEY, WINS_MEDALS, BoardKey, has_key
from server.store.expressions import upsert
from server.store.packing import pack
from server.store.places import run_number_in
from server.store.schema import Bests, Boards, Runs, Solutions, SolverQueue
from server.store.transaction import Transaction

QUEUE_LOCK = 2


class SolutionRow(NamedTuple):
    time_ms: int
    bronze: int
    silver: int
    gold: int
    ace: int
    inputs: bytes
    provisional: bool
    replaced_at: int | None
    replaced_medals: str | None
    replaced_inputs: bytes | None


_FIND = select(*(Solutions.table.c[name] for name in SolutionRow._fields)).where(
    has_key(Solutions, *KEY_PARAMETERS)
)
_QUEUE_LENGTH = select(func.count()).select_from(SolverQueue.table)


def find(tx: Transaction, key: BoardKey) -> SolutionRow | None:
    return tx.row(SolutionRow, _FIND, **key._asdict())


def _columns(solution: Solution) -> dict[str, object]:
    return {"time_ms": solution.time_ms, "inputs": pack(solution.run.inputs), **solution.medals._asdict()}


def add(tx: Transaction, key: BoardKey, solution: Solution, provisional: bool) -> None:
    """Does nothing if the course has a solution."""
    new = upsert(Solutions.table).values(raced=False, provisional=provisional, **key._asdict())
    tx.run(new.values(_columns(solution)).on_conflict_do_nothing())


def replace(tx: Transaction, key: BoardKey, solution: Solution, old: Medals, now: int) -> None:
    """Put a full solution in the place of a provisional one, whose lap and times are kept beside it."""
    tx.run(
        update(Solutions.table)
        .where(has_key(Solutions, *key))
        .values(replaced_at=now, replaced_medals=json.dumps(old), replaced_inputs=Solutions.inputs)
        .values(provisional=False, **_columns(solution))
    )


def award(tx: Transaction, key: BoardKey, medal: str, time_ms: int, lesser: Sequence[str]) -> None:
    """Store `medal` with each best lap that is that fast, unless it has a better one."""
    bests = (
        select(run_number_in(Bests.place))
        .join_from(Bests.table, Boards.table, Boards.number == Bests.board)
        .where(ON_KEY, WINS_MEDALS)
    )
    has_less = Runs.medal.is_(None) | Runs.medal.in_(lesser)
    tx.run(
        update(Runs.table)
        .where(Runs.number.in_(bests), Runs.time_ms <= time_ms, has_less)
        .values(medal=medal),
        **key._asdict(),
    )


def drop_unraced(tx: Transaction, keep: int) -> None:
    """Forget all but the newest `keep` solutions of courses that nobody has finished."""
    has_board = exists().where(has_key(Solutions, Boards.course, Boards.mode, Boards.rules), WINS_MEDALS)
    tx.run(update(Solutions.table).where(~Solutions.raced, has_board).values(raced=True))
    unraced = select(Solutions.number).where(~Solutions.raced).order_by(Solutions.number.desc())
    if newest_dropped := tx.value_or_none(unraced.limit(1).offset(keep)):
        tx.run(delete(Solutions.table).where(~Solutions.raced, Solutions.number <= newest_dropped))


def queued_at(tx: Transaction, key: BoardKey) -> int | None:
    return tx.value_or_none(select(SolverQueue.asked_at).where(has_key(SolverQueue, *key)))


def queue_length(tx: Transaction) -> int:
    return tx.value(_QUEUE_LENGTH)


def asked_by(tx: Transaction, asker: int) -> int:
    return tx.value(_QUEUE_LENGTH.where(SolverQueue.asker == asker))


def next_turn(tx: Transaction, asker: int) -> int:
    """After the asker's last course, or else level with the head of the queue."""
    after_own = select(func.max(SolverQueue.turn) + 1).where(SolverQueue.asker == asker)
    head = select(func.min(SolverQueue.turn)).where(SolverQueue.turn > 0)
    return tx.value(after_own) or tx.value(head) or 1


def enqueue(tx: Transaction, key: BoardKey, asker: int, turn: int, now: int) -> None:
    tx.run(
        insert(SolverQueue.table).values(
            asker=asker, turn=turn, claimed_until=0, asked_at=now, **key._asdict()
        )
    )


def claim(tx: Transaction, now: int, until: int) -> BoardKey | None:
    """The caller holds QUEUE_LOCK."""
    unclaimed = select(SolverQueue.course, SolverQueue.mode, SolverQueue.rules).where(
        SolverQueue.claimed_until < now
    )
    if key := tx.row(BoardKey, unclaimed.order_by(SolverQueue.turn, SolverQueue.number).limit(1)):
        hold(tx, key, until)
    return key


def hold(tx: Transaction, key: BoardKey, until: int) -> None:
    """Lengthen a claim, or give it up with a time in the past."""
    tx.run(update(SolverQueue.table).where(has_key(SolverQueue, *key)).values(claimed_until=until))


def dequeue(tx: Transaction, key: BoardKey) -> None:
    tx.run(delete(SolverQueue.table).where(has_key(SolverQueue, *key)))
