"""How many bytes each holder of a quota has added to the database on a day."""

import json
from collections import Counter

from sqlalchemy import bindparam, delete, select

from server.store.expressions import among, upsert
from server.store.schema import StorageUsed
from server.store.transaction import Transaction

_READ = select(StorageUsed.holder, StorageUsed.bytes).where(
    among(StorageUsed.holder, "holders"), StorageUsed.day == bindparam("day")
)
_NEW = upsert(StorageUsed.table)
_ADD = _NEW.on_conflict_do_update(
    index_elements=StorageUsed.table.primary_key,
    set_={StorageUsed.bytes: StorageUsed.bytes + _NEW.excluded.bytes},
)


def read(tx: Transaction, day: int, holders: list[int]) -> Counter[int]:
    rows = (
        tx.rows(lambda holder, size: (holder, size), _READ, day=day, holders=json.dumps(holders))
        if holders
        else []
    )
    return Counter(dict(rows))


def add(tx: Transaction, day: int, added: Counter[int]) -> None:
    """Call it last in a write: these rows are locked after players and boards, in order."""
    tx.insert_many(
        _ADD, [{"holder": holder, "day": day, "bytes": size} for holder, size in sorted(added.items())]
    )


def drop_before(tx: Transaction, day: int) -> None:
    tx.run(delete(StorageUsed.table).where(StorageUsed.day < day))
