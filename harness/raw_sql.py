"""SQL as text, for tests and benchmarks that set up or inspect what no request can."""

from typing import Any

from sqlalchemy import CursorResult, text

from server.store.transaction import Transaction


def execute(tx: Transaction, sql: str, **values: object) -> CursorResult[Any]:
    return tx.connection.execute(text(sql), values)
