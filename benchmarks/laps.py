"""Verified laps a second, against a bare FastAPI route that inserts one row in the same database.

python -m benchmarks.laps
"""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from benchmarks.hosting.load import Client, each_database, novice_lap
from tests.services import Lockline

CONNECTIONS = 16
ROUNDS = 5  # after one to warm up; the two servers take turns
LAPS_EACH = 20  # in a round, from each connection's new player


def laps_per_second(port: int, tokens: list[str], laps: list[bytes]) -> float:
    def post(index: int) -> None:
        client = Client(port)
        for lap in laps[index::CONNECTIONS]:
            client.timed("/api/runs", lap, tokens[index])

    began = time.perf_counter()
    with ThreadPoolExecutor(CONNECTIONS) as pool:
        list(pool.map(post, range(CONNECTIONS)))
    return len(laps) / (time.perf_counter() - began)


def main() -> None:
    size = CONNECTIONS * LAPS_EACH
    rounds = [[novice_lap(turn * size + seed) for seed in range(size)] for turn in range(ROUNDS + 1)]
    for name, postgresql in each_database():
        server = Lockline("--no-rate-limit", database=postgresql.new_database() if postgresql else None)
        bare = Lockline()
        bare.command = [sys.executable, "-m", "benchmarks.hosting.bare", str(bare.port), server.database]
        with server, bare:
            rates = []
            for laps in rounds:
                tokens = [Client(server.port).new_token() for _ in range(CONNECTIONS)]
                rates.append([laps_per_second(one.port, tokens, laps) for one in (server, bare)])
        ours, theirs = map(median, zip(*rates[1:], strict=True))
        print(f"{name}: {ours:.0f} laps/s against {theirs:.0f} rows/s = {ours / theirs:.2f}x (at least 0.4x)")


if __name__ == "__main__":
    main()
