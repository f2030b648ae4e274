"""Copies every row from one database to another of either kind."""

import sqlite3
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import MetaData, Result, Row, Table, func, inspect, select, text, tuple_

from server.errors import RequestError, SetupError
from server.store.packing import is_whole
from server.store.schema import Players, metadata
from server.store.transaction import Transaction
from server.store.write_guard import GUARD

BATCH_ROWS = 2000
BATCH_BYTES = 8_000_000


def copy_file(file: Path, copy: Path) -> None:
    """Copy a SQLite file, with any log beside it."""
    try:
        with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(copy)) as target:
            source.backup(target)
    except sqlite3.DatabaseError as error:
        raise SetupError(f"Cannot copy {file} to {copy.parent}: {error}") from error


def foreign_code(tx: Transaction) -> list[str]:
    """The names of a SQLite file's views, triggers and computed columns that Lockline did not make.

    Reading or migrating the file would run them, and they can make any amount of data from none.
    """
    query = f"""SELECT name FROM sqlite_master WHERE type = 'view' OR sql LIKE 'CREATE VIRTUAL%'
                    OR type = 'trigger' AND name NOT GLOB '{GUARD}_*'
                UNION ALL SELECT columns.name FROM sqlite_master, pragma_table_xinfo(tbl_name) AS columns
                    WHERE sqlite_master.type = 'table' AND rootpage AND hidden"""
    return list(tx.connection.exec_driver_sql(query).scalars())


def has_players(tx: Transaction) -> bool:
    return bool(tx.column(select(Players.id).limit(1)))


def lock_all_tables(tx: Transaction, against_readers: bool = False) -> None:
    """In SQLite a write has them all already, and readers are never in its way."""
    if not tx.is_sqlite:
        present = inspect(tx.connection).get_table_names()
        names = ", ".join(name for name in metadata.tables if name in present)
        tx.run(text(f"LOCK TABLE {names} IN {'ACCESS EXCLUSIVE' if against_readers else 'EXCLUSIVE'} MODE"))


def replace_all(source: Transaction, target: Transaction) -> dict[str, int]:
    """Make the target hold exactly the source's rows. Returns how many each table has.

    The two are at the same revision, which need not be the newest, so their tables are read from them.
    """
    # Another program's tables may share a PostgreSQL database, but never a backup, which one of them is.
    names = set(inspect(source.connection).get_table_names()) & set(
        inspect(target.connection).get_table_names()
    )
    sources, targets = MetaData(), MetaData()
    for tables, tx in ((sources, source), (targets, target)):
        tables.reflect(tx.connection, only=sorted(names - {"alembic_version"}))
    for table in reversed(targets.sorted_tables):
        target.run(table.delete())
    return {
        table.name: _copy(_batches(sources.tables[table.name], source), table, target)
        for table in targets.sorted_tables
    }


def _batches(table: Table, source: Transaction) -> Iterator[Sequence[Row[Any]]]:
    """In the order of the primary key, each batch starting after the last, so no table is held in memory."""
    key = table.primary_key.columns
    query = first = select(table).order_by(*key).limit(BATCH_ROWS)
    while batch := _first_rows(source.connection.execute(query)):
        yield batch
        query = first.where(tuple_(*key) > tuple(batch[-1]._mapping[column] for column in key))


def _first_rows(result: Result[Any]) -> list[Row[Any]]:
    """Stops early where rows are large."""
    rows, size = [], 0
    with result:
        for row in result:
            rows.append(row)
            size += sum(map(sys.getsizeof, row))
            if size > BATCH_BYTES:
                break
    return rows


def _copy(batches: Iterator[Sequence[Row[Any]]], table: Table, target: Transaction) -> int:
    copied = 0
    for batch in batches:
        if "inputs" in table.columns:
            _check_laps(table, batch)
        target.connection.execute(table.insert(), [row._asdict() for row in batch])
        copied += len(batch)
    if not target.is_sqlite and "number" in table.columns:
        # PostgreSQL's own numbering has to go on from the rows that were just given to it.
        target.run(
            select(func.setval(func.pg_get_serial_sequence(table.name, "number"), func.max(table.c.number)))
        )
    return copied


def _check_laps(table: Table, rows: Sequence[Row[Any]]) -> None:
    """A database cannot see damage within a value, but packed inputs carry a checksum."""
    for row in rows:
        laps = (row.inputs, getattr(row, "replaced_inputs", None))
        if not all(lap is None or is_whole(lap) for lap in laps):
            raise RequestError("database_damaged") from ValueError(
                f"row {row.number} of “{table}” is damaged"
            )
