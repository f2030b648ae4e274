"""Counts the work that each function in `server/store/` makes the database do.

On SQLite that is steps of its virtual machine, and on PostgreSQL, rows and index entries read. Neither
depends on how fast or busy the machine is.
"""

import inspect
import pkgutil
from collections import Counter
from contextlib import contextmanager
from importlib import import_module
from itertools import count

import pytest
from psycopg.pq import TransactionStatus

from server import store
from server.store.transaction import Transaction

WHOLE_DATABASE = {"database", "migrations", "transfer", "write_guard"}  # modules that serve no request
ROWS_READ = """SELECT SUM(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class
               WHERE relnamespace = 'public'::regnamespace"""


def queries():
    """The name of each public function that takes a transaction, by its code."""
    names = {module.name for module in pkgutil.iter_modules(store.__path__)} - WHOLE_DATABASE
    return {
        function.__code__: f"{module}.{name}"
        for module in names
        for name, function in inspect.getmembers(import_module(f"server.store.{module}"), inspect.isfunction)
        if function.__module__.endswith(f".{module}") and name[0] != "_"
        if "tx" in inspect.signature(function).parameters
    }


@contextmanager
def _sqlite_steps(driver, report):
    steps = count()
    driver.set_progress_handler(lambda: next(steps) < 0, 1)
    try:
        yield
    finally:
        driver.set_progress_handler(None, 1)
        report(next(steps))


@contextmanager
def _postgresql_rows(driver, report):
    alone = driver.info.transaction_status == TransactionStatus.IDLE
    if alone:
        driver.execute("BEGIN")  # the counts are cleared between transactions
    (before,) = driver.execute(ROWS_READ).fetchone()
    yield
    report(int(driver.execute(ROWS_READ).fetchone()[0] - before))
    if alone:
        driver.execute("COMMIT")


@contextmanager
def counting_work():
    """Gives a count that grows, by function, with every statement in this process."""
    work, known = Counter(), queries()

    def counted(method):
        def call(tx, *arguments, **values):
            frame, callers = inspect.currentframe(), []
            while frame := frame.f_back:
                callers += [known[frame.f_code]] if frame.f_code in known else []
            if not callers:
                return method(tx, *arguments, **values)
            meter = _sqlite_steps if tx.is_sqlite else _postgresql_rows
            driver = tx.connection.connection.driver_connection
            with meter(driver, lambda done: work.update(dict.fromkeys(callers, done))):
                return method(tx, *arguments, **values)

        return call

    with pytest.MonkeyPatch.context() as patch:
        for name in ("run", "insert_many", "rows"):
            patch.setattr(Transaction, name, counted(getattr(Transaction, name)))
        yield work
