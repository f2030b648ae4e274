"""Statements that every posted lap runs: built with Core, compiled once, and run on the driver's cursor.

Without this, laps that arrive together each cost the server about a sixth more CPU time. Values reach the
driver as they are, so use it only with plain column types, and with no `in_` of a list.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any, Generic, TypeVarTuple, cast

from sqlalchemy import Connection, Insert, bindparam
from sqlalchemy.engine.interfaces import DBAPICursor
from sqlalchemy.sql.selectable import TypedReturnsRows

Fields = TypeVarTuple("Fields")


class Precompiled(Generic[*Fields]):
    def __init__(self, statement: TypedReturnsRows[*Fields]) -> None:
        self._statement = statement
        self._by_dialect: dict[str, tuple[str, dict[str, Any]]] = {}

    def execute(self, connection: Connection, values: Mapping[str, object]) -> DBAPICursor:
        dialect = connection.dialect
        if dialect.name not in self._by_dialect:
            compiled = self._statement.compile(dialect=dialect, column_keys=list(values))
            constants = {name: value for name, value in compiled.params.items() if name not in values}
            self._by_dialect[dialect.name] = str(compiled), constants
        sql, constants = self._by_dialect[dialect.name]
        cursor = connection.connection.cursor()
        cursor.execute(sql, {**constants, **values})
        return cursor


@cache
def for_rows(insert: Insert, columns: tuple[str, ...], count: int) -> Precompiled[()]:
    """One INSERT for `count` rows, whose values are named by column and row: `run0`, `run1` and so on."""
    rows: list[dict[str, object]] = [
        {name: bindparam(f"{name}{row}") for name in columns} for row in range(count)
    ]
    return Precompiled(cast("TypedReturnsRows[()]", insert.values(rows)))
