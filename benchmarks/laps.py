"""Verified laps a second, against a bare FastAPI route that inserts one row in the same database.

The two servers take turns, with the same number of connections. Only Lockline batches commits: laps that
arrive together share one write to the disk, while the bare route commits each row.

python -m benchmarks.laps
"""

import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from statistics import median

from benchmarks.hosting.load import Client, each_database, novice_lap
from harness.services import Lockline

CONNECTIONS = (16, 64)
TARGET = 0.33  # at 16 connections
ROUNDS = 3  # for each number of connections
LAPS = 640  # in a round, shared among a new player for each connection


def laps_per_second(port: int, tokens: list[str], laps: list[bytes]) -> float:
    def post(index: int) -> None:
        client = Client(port)
        for lap in laps[index :: len(tokens)]:
            client.timed("/api/runs", lap, tokens[index])

    began = time.perf_counter()
    with ThreadPoolExecutor(len(tokens)) as pool:
        list(pool.map(post, range(len(tokens))))
    return len(laps) / (time.perf_counter() - began)


def rates(server: Lockline, bare: Lockline, connections: int, laps: Iterator[bytes]) -> list[float]:
    """The median of each server's rounds."""
    rounds = []
    for _ in range(ROUNDS):
        tokens, batch = (
            [Client(server.port).new_token() for _ in range(connections)],
            list(islice(laps, LAPS)),
        )
        rounds.append([laps_per_second(one.port, tokens, batch) for one in (server, bare)])
    return list(map(median, zip(*rounds, strict=True)))


def main() -> None:
    laps = [novice_lap(seed) for seed in range(LAPS * ROUNDS * len(CONNECTIONS))]
    for name, postgresql in each_database():
        server = Lockline("--no-rate-limit", database=postgresql.new_database() if postgresql else None)
        bare = Lockline()
        bare.command = [sys.executable, "-m", "benchmarks.hosting.bare", str(bare.port), server.database]
        with server, bare:
            unsent = iter(laps)
            measured = [rates(server, bare, connections, unsent) for connections in CONNECTIONS]
        for connections, (ours, theirs) in zip(CONNECTIONS, measured, strict=True):
            rate = f"{ours:.0f} laps/s against {theirs:.0f} rows/s"
            print(f"{name}, {connections} connections: {rate} = {ours / theirs:.2f}x")
    print(f"The target is {TARGET}x at 16 connections. Lockline batches commits; the bare route does not.")


if __name__ == "__main__":
    main()
