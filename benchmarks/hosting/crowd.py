"""Fills the default course's board straight through SQL, far faster than laps could be posted."""

import json
from contextlib import closing

from benchmarks.hosting.load import novice_lap
from game_core.play.copies import FINGERPRINTS, HASH_MODULUS
from game_core.sim.course import DEFAULT_COURSE
from game_core.sim.modes import TIME_ATTACK
from server.store.boards import ARRIVAL_BITS, SHIFTS, BoardKey, standing
from server.store.migrations import open_database
from server.store.packing import pack

FASTEST_MS, SPREAD_MS = 19_850, 3000  # the crowd's times; a novice lands among them


def _numbers(count: int) -> str:
    return f"""(WITH RECURSIVE counting(n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM counting
                WHERE n < {count}) SELECT n FROM counting) AS numbers"""


def crowd(database: str, players: int, runs: int) -> None:
    """There are fingerprints for a lap of each player, so the copy check searches an index of real size."""
    inputs = pack(json.loads(novice_lap(-1))["inputs"])
    prints = players * FINGERPRINTS
    with closing(open_database(database)) as db, db.write() as tx:
        board = standing(tx, BoardKey(DEFAULT_COURSE, TIME_ATTACK, 1), "").board
        tx.run(f"INSERT INTO players SELECT 'p' || n, 'Runner', FALSE, NULL, 0 FROM {_numbers(players)}")
        tx.run(
            f"""INSERT INTO runs (id, player_id, board, time_ms, digest, inputs, copied, hidden, kept,
                                  created_at)
                SELECT 'r' || n, 'p' || (n % {players} + 1), {board},
                       {FASTEST_MS} + n * n % 7919 % {SPREAD_MS}, :digest, :inputs, FALSE, FALSE, TRUE, 0
                FROM {_numbers(runs)}""",
            digest=bytes(16),
            inputs=inputs,
        )
        tx.run(
            f"""INSERT INTO fingerprints SELECT (n - 1) / {FINGERPRINTS} + 1, n * {HASH_MODULUS // prints}
                FROM {_numbers(prints)}"""
        )
        place = f"CAST(time_ms AS BIGINT) << {ARRIVAL_BITS} | number"
        tx.run(f"INSERT INTO bests SELECT player_id, board, MIN({place}) FROM runs GROUP BY 1, 2")
        for shift in SHIFTS:
            counts = f"SELECT board, {shift}, place >> {shift}, COUNT(*) FROM bests GROUP BY 1, 3"
            tx.run(f"INSERT INTO tallies {counts}")
        tx.run(f"UPDATE boards SET players = {players}")
        if not tx.is_sqlite:
            tx.run("ANALYZE")  # as autovacuum would have done while the crowd arrived
