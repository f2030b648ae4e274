"""Fills the default course's board with a crowd whose laps are of a real size."""

import json
from contextlib import closing

from benchmarks.hosting.load import novice_lap
from game_core.play.copies import FINGERPRINTS, HASH_MODULUS
from game_core.sim.course import DEFAULT_COURSE
from harness.crowds import ADD_RUNS, make_board, numbers, rank_all_runs
from harness.raw_sql import execute
from server.store.migrations import open_database
from server.store.packing import pack

FASTEST_MS, SPREAD_MS = 19_850, 3000  # the crowd's times; a novice lands among them


def crowd(database: str, players: int, runs: int) -> None:
    """There are fingerprints for a lap of each player, so the copy check searches an index of real size."""
    inputs = pack(json.loads(novice_lap(-1))["inputs"])
    prints = players * FINGERPRINTS
    with closing(open_database(database)) as db, db.write() as tx:
        board = make_board(tx, DEFAULT_COURSE)
        execute(
            tx,
            f"""INSERT INTO players (id, name, hidden, created_at)
                SELECT 'p' || n, 'Runner', FALSE, 0 FROM {numbers(players)}""",
        )
        execute(
            tx,
            f"""{ADD_RUNS}
                SELECT 'r' || n, 'p' || (n % {players} + 1), {board},
                       {FASTEST_MS} + n * n % 7919 % {SPREAD_MS}, :digest, :inputs, FALSE, FALSE, TRUE, 0
                FROM {numbers(runs)}""",
            digest=bytes(16),
            inputs=inputs,
        )
        execute(
            tx,
            f"""INSERT INTO fingerprints SELECT (n - 1) / {FINGERPRINTS} + 1, n * {HASH_MODULUS // prints}
                FROM {numbers(prints)}""",
        )
        rank_all_runs(tx)
        if not tx.is_sqlite:
            execute(tx, "ANALYZE")  # as autovacuum would have done while the crowd arrived
