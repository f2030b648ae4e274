"""The solver's laps and medal times, and the queue of courses that wait for it.

The queue is a table, so every instance shares it and it outlives a restart. An instance claims a course
for a while; if it dies, the claim lapses and another takes over. Askers take turns, so one who
asks for many courses delays another by one at most.
"""

from server.store.boards import IS_BOARD, BoardKey
from server.store.transaction import Record, Transaction

QUEUE_LOCK = 2


def find(tx: Transaction, key: BoardKey) -> Record | None:
    sql = f"SELECT time_ms, bronze, silver, gold, ace, inputs FROM solutions WHERE {IS_BOARD}"
    return tx.first(sql, **key._asdict())


def add(tx: Transaction, key: BoardKey, time_ms: int, medals: dict[str, int], inputs: bytes) -> None:
    """The first solution stands, so a course's medal times never move."""
    tx.run(
        """INSERT INTO solutions (course, mode, rules, time_ms, bronze, silver, gold, ace, raced, inputs)
           VALUES (:course, :mode, :rules, :time_ms, :bronze, :silver, :gold, :ace, FALSE, :inputs)
           ON CONFLICT DO NOTHING""",
        time_ms=time_ms,
        inputs=inputs,
        **medals,
        **key._asdict(),
    )


def drop_unraced(tx: Transaction, keep: int) -> None:
    """Forget all but the newest `keep` solutions of courses that nobody has finished."""
    tx.run(
        """UPDATE solutions SET raced = TRUE WHERE NOT raced AND EXISTS (SELECT 1 FROM boards
           WHERE course = solutions.course AND mode = solutions.mode AND rules = solutions.rules)"""
    )
    tx.run(
        """DELETE FROM solutions WHERE NOT raced AND number <=
           (SELECT number FROM solutions WHERE NOT raced ORDER BY number DESC LIMIT 1 OFFSET :keep)""",
        keep=keep,
    )


def is_queued(tx: Transaction, key: BoardKey) -> bool:
    return tx.first(f"SELECT 1 FROM solver_queue WHERE {IS_BOARD}", **key._asdict()) is not None


def queue_length(tx: Transaction) -> int:
    return int(tx.value("SELECT COUNT(*) FROM solver_queue"))


def asked_by(tx: Transaction, asker: int) -> int:
    return int(tx.value("SELECT COUNT(*) FROM solver_queue WHERE asker = :asker", asker=asker))


def next_turn(tx: Transaction, asker: int) -> int:
    """After the asker's last course, or else level with the head of the queue."""
    sql = """SELECT COALESCE((SELECT MAX(turn) + 1 FROM solver_queue WHERE asker = :asker),
                             (SELECT MIN(turn) FROM solver_queue WHERE turn > 0), 1)"""
    return int(tx.value(sql, asker=asker))


def enqueue(tx: Transaction, key: BoardKey, asker: int, turn: int) -> None:
    tx.run(
        """INSERT INTO solver_queue (course, mode, rules, asker, turn, claimed_until)
           VALUES (:course, :mode, :rules, :asker, :turn, 0)""",
        asker=asker,
        turn=turn,
        **key._asdict(),
    )


def claim(tx: Transaction, now: int, until: int) -> BoardKey | None:
    row = tx.first(
        """UPDATE solver_queue SET claimed_until = :until
           WHERE number = (SELECT number FROM solver_queue WHERE claimed_until < :now
                           ORDER BY turn, number LIMIT 1)
           RETURNING course, mode, rules""",
        now=now,
        until=until,
    )
    return None if row is None else BoardKey._make(row)


def hold(tx: Transaction, key: BoardKey, until: int) -> None:
    """Lengthen a claim, or give it up with a time in the past."""
    tx.run(f"UPDATE solver_queue SET claimed_until = :until WHERE {IS_BOARD}", until=until, **key._asdict())


def dequeue(tx: Transaction, key: BoardKey) -> None:
    tx.run(f"DELETE FROM solver_queue WHERE {IS_BOARD}", **key._asdict())
