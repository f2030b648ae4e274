"""Board reads while the longest laps are posted and new courses are solved, against an idle server.

python -m benchmarks.busy_reads
"""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from statistics import quantiles
from threading import Event

from benchmarks.hosting.crowd import crowd
from benchmarks.hosting.load import TOP_OF_BOARD, Client, each_database, longest_lap
from game_core.sim.modes import RACES
from harness.plain_courses import flowing_course
from harness.services import Lockline

ROUNDS = 4
READS = 400  # in each half of a round
PAUSE_SECONDS = 0.003  # between reads


def read(client: Client) -> list[float]:
    times = []
    for _ in range(READS):
        times.append(client.timed(TOP_OF_BOARD))
        time.sleep(PAUSE_SECONDS)
    return times


def post_until(done: Event, port: int, lap: bytes) -> None:
    client = Client(port)
    while not done.is_set():
        client.timed("/api/runs", lap, client.new_token())


def solve_until(done: Event, port: int, turn: int) -> None:
    client, seeds = Client(port), count()
    while not done.is_set():
        path = f"/api/medals?course={flowing_course(f'{turn} {next(seeds)}')}"
        while client.call(path)[0] == 202:
            time.sleep(0.1)


def main() -> None:
    laps = [longest_lap(mode) for mode in RACES]
    for name, postgresql in each_database():
        with Lockline(
            "--no-rate-limit", database=postgresql.new_database() if postgresql else None
        ) as server:
            crowd(server.database, 1000, 10_000)
            client = Client(server.port)
            idle: list[float] = []
            busy: list[float] = []
            for turn in range(ROUNDS):
                idle += read(client)
                done = Event()
                with ThreadPoolExecutor() as pool:
                    load = [pool.submit(post_until, done, server.port, lap) for lap in laps]
                    load.append(pool.submit(solve_until, done, server.port, turn))
                    busy += read(client)
                    done.set()
                for task in load:
                    task.result()
        calm, loaded = (quantiles(times, n=100)[98] for times in (idle, busy))
        print(f"{name}: p99 {loaded:.1f} ms against {calm:.1f} ms idle = {loaded / calm:.2f}x (at most 5x)")


if __name__ == "__main__":
    main()
