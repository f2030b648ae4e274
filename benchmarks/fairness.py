"""Can one visitor within the default limits slow the others? Their p99 under each flood, against idle.

The others post laps, read a board and list courses. They are timed on a real server, and idle times are
taken before each flood.

python -m benchmarks.fairness [sqlite | postgresql]
"""

import json
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from itertools import count, cycle
from multiprocessing import Manager
from statistics import quantiles

from benchmarks.hosting.floods import FLOODS, REGULAR, bulky_lap, run_flood
from benchmarks.hosting.load import TOP_OF_BOARD, Client, each_database, novice_lap
from harness.crowds import (
    ADD_RUNS,
    FAR_FUTURE,
    add_history,
    add_strangers,
    make_board,
    numbers,
    rank_all_runs,
)
from harness.raw_sql import execute
from harness.services import Lockline
from server.store import players
from server.store.database import Database
from server.store.packing import pack

SECONDS = 3  # under each flood
IDLE_SECONDS = 0.7  # between floods
PAUSE_SECONDS = 0.004  # between the others' calls
VISITORS = 40
STRANGERS = 10_000  # each with a lap and a shared course
EXPORTED_LAPS = 95  # of 215 kB each, for each exporter
LIST_EVERY = 10  # laps

addresses = (f"198.51.100.{number}" for number in count(1))
Times = dict[str, list[float]]


def time_others(port: int, address: str, laps: Iterator[bytes], seconds: float) -> tuple[Times, int]:
    """Milliseconds by kind of call, and how many were refused."""
    client, times, refused = Client(port, address), defaultdict(list), 0
    tokens = cycle([client.new_token() for _ in range(VISITORS)])
    end = time.monotonic() + seconds
    for turn in count():
        calls = [("lap", "/api/runs", next(laps)), ("board", TOP_OF_BOARD, None)]
        for kind, path, body in calls + [("list", "/api/courses", None)] * (turn % LIST_EVERY == 0):
            began = time.perf_counter()
            refused += client.call(path, body, next(tokens))[0] >= 400
            times[kind].append((time.perf_counter() - began) * 1000)
            time.sleep(PAUSE_SECONDS)
        if time.monotonic() > end:
            break
    return times, refused


def flooders(server: Lockline, name: str, address: str) -> list[str]:
    """Their tokens. Exporters are given something to export."""
    made = [Client(server.port, address).call("/api/players", b"{}")[1] for _ in range(FLOODS[name].players)]
    if "export" in name:
        inputs = pack(json.loads(bulky_lap(0))["inputs"])
        with closing(Database(server.database)) as db, db.write() as tx:
            rest = f":digest, :inputs, FALSE, FALSE, TRUE, {FAR_FUTURE} FROM {numbers(EXPORTED_LAPS)}"
            for player in made:
                sql = f"{ADD_RUNS} SELECT :player || n, :player, 1, 600000, {rest}"
                execute(tx, sql, player=player["id"], digest=bytes(16), inputs=inputs)
    return [player["token"] for player in made]


def under_flood(server: Lockline, name: str, laps: Iterator[bytes]) -> tuple[Times, int, Counter[int]]:
    theirs = next(addresses)
    ours = theirs if FLOODS[name].from_the_same_address else next(addresses)
    tokens = flooders(server, name, theirs)
    with Manager() as manager, ProcessPoolExecutor(1) as pool:
        go, done = manager.Event(), manager.Event()
        flood = pool.submit(run_flood, name, server.port, theirs, tokens, go, done)
        go.wait(60)
        times, refused = time_others(server.port, ours, laps, SECONDS)
        done.set()
        return times, refused, flood.result()


def p99(times: list[float]) -> float:
    return quantiles(times, n=100, method="inclusive")[98]


def measure(server: Lockline, laps: Iterator[bytes]) -> None:
    with closing(Database(server.database)) as db, db.write() as tx:
        add_strangers(tx, 1, STRANGERS, make_board(tx, "5555"))
        players.add(tx, REGULAR, "Regular", "regular", now=0)
        add_history(tx, REGULAR, STRANGERS, every=1)
        rank_all_runs(tx)
        if not tx.is_sqlite:
            execute(tx, "ANALYZE")  # as autovacuum would have
    time_others(server.port, next(addresses), laps, IDLE_SECONDS)  # to warm up
    idle: Times = defaultdict(list)
    flooded = {}
    for name in FLOODS:
        for kind, times in time_others(server.port, next(addresses), laps, IDLE_SECONDS)[0].items():
            idle[kind] += times
        flooded[name] = under_flood(server, name, laps)
    print("  idle p99: " + ", ".join(f"{kind} {p99(times):.1f} ms" for kind, times in idle.items()))
    for name, (busy, refused, replies) in flooded.items():
        ratios = ", ".join(f"{kind} {p99(busy[kind]) / p99(idle[kind]):.1f}x" for kind in idle)
        calls = sum(map(len, busy.values()))
        print(f"  {name}: {ratios} (at most 5x); {refused} of {calls} refused; the flood got {dict(replies)}")


def main() -> None:
    laps = [novice_lap(seed) for seed in range(400)]
    for name, postgresql in each_database():
        if sys.argv[1:] in ([], [name.lower()]):
            print(name, flush=True)
            database = postgresql.new_database() if postgresql else None
            with Lockline("--trusted-proxies", "127.0.0.1", database=database) as server:
                measure(server, cycle(laps))


if __name__ == "__main__":
    main()
