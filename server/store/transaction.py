"""Runs SQLAlchemy Core statements, and gives their rows as the type that the caller names.

mypy checks a statement's columns against that type's fields. Building a statement costs more than running
it, so those that every lap or board needs are built once, with `bindparam`s that `values` fills in.
Only `store/` calls these methods; services just pass a transaction along.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias, TypeVar, TypeVarTuple

from sqlalchemy import Connection, Executable, Insert, func, select
from sqlalchemy.sql.selectable import TypedReturnsRows

T = TypeVar("T")
Fields = TypeVarTuple("Fields")
Query: TypeAlias = TypedReturnsRows[*Fields]


class Transaction:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.is_sqlite = connection.dialect.name == "sqlite"

    def run(self, statement: Executable, /, **values: object) -> int:
        """Returns how many rows changed."""
        return self.connection.execute(statement, values).rowcount

    def insert_many(self, statement: Insert, rows: Sequence[Mapping[str, object]]) -> None:
        if rows:
            self.connection.execute(statement, rows)

    def rows(self, row_type: Callable[[*Fields], T], query: Query[*Fields], /, **values: object) -> list[T]:
        return [row_type(*row) for row in self.connection.execute(query, values).all()]

    def row(self, row_type: Callable[[*Fields], T], query: Query[*Fields], /, **values: object) -> T | None:
        return next(iter(self.rows(row_type, query, **values)), None)

    def column(self, query: Query[T], /, **values: object) -> list[T]:
        return self.rows(lambda value: value, query, **values)

    def value(self, query: Query[T], /, **values: object) -> T:
        """For a query that always gives one row, such as a count."""
        return self.column(query, **values)[0]

    def value_or_none(self, query: Query[T], /, **values: object) -> T | None:
        return next(iter(self.column(query, **values)), None)

    def advisory_lock(self, lock: int) -> None:
        """Wait for any other write that named the same lock to end. SQLite has only one writer anyway."""
        if not self.is_sqlite:
            self.run(select(func.pg_advisory_xact_lock(lock)))
