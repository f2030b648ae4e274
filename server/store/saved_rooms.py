"""The state of each open room, from which it carries on after a restart."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import delete, select

from server.store.expressions import upsert
from server.store.schema import SavedRooms
from server.store.transaction import Transaction


class SavedRoomRow(NamedTuple):
    code: str
    state: str
    used_at: int


def save(tx: Transaction, rooms: list[SavedRoomRow]) -> None:
    if rooms:
        statement = upsert(SavedRooms.table).values([room._asdict() for room in sorted(rooms)])
        newer = {"state": statement.excluded.state, "used_at": statement.excluded.used_at}
        tx.run(statement.on_conflict_do_update(index_elements=["code"], set_=newer))


def find(tx: Transaction, code: str, used_since: int) -> str | None:
    state = select(SavedRooms.state).where(SavedRooms.code == code, SavedRooms.used_at >= used_since)
    return tx.value_or_none(state)


def remove(tx: Transaction, codes: Collection[str]) -> None:
    if codes:
        tx.run(delete(SavedRooms.table).where(SavedRooms.code.in_(codes)))


def drop_before(tx: Transaction, used_before: int) -> None:
    """For those that nobody came back to after a restart."""
    tx.run(delete(SavedRooms.table).where(SavedRooms.used_at < used_before))
