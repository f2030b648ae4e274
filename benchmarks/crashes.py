"""Is every acknowledged lap there, once, after the server is killed and its services restarted under load?

python -m benchmarks.crashes
"""

import random
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException
from threading import Event

from benchmarks.hosting.load import Client
from game_core.formats.run_file import Run, dump_run
from game_core.sim.modes import TIME_ATTACK
from harness.raw_sql import execute
from harness.services import Lockline, PostgreSQL, Redis, Service, wait_for
from server.store.database import Database

KILLS = 20
PLAYERS = 8
LAPS_EACH = 50  # from one player before a new one takes over; within the default rate limit
FLAT_OUT = (4, 242)  # finishes the course 5555


def until_taken(client: Client, path: str, body: bytes, token: str = "") -> dict[str, str]:
    """Send it again and again, as the page does, until there is an answer."""
    while True:
        with suppress(OSError, HTTPException):
            status, reply = client.call(path, body, token)
            assert status in (200, 201, 429, 503), reply
            if status in (200, 201):
                return dict(reply)
        time.sleep(0.05)


def post_laps(port: int, acknowledged: list[str], done: Event) -> None:
    client = Client(port)
    while not done.is_set():
        token = until_taken(client, "/api/players", b"{}")["token"]
        for wait in range(LAPS_EACH, 0, -1):  # each is a new best, so each moves the board too
            lap = Run(1, TIME_ATTACK, "5555", ((0, wait), FLAT_OUT))
            acknowledged.append(until_taken(client, "/api/runs", dump_run(lap).encode(), token)["id"])


def trial(name: str, server: Lockline, blows: list[tuple[Service, Callable[[], object]]]) -> bool:
    acknowledged: list[str] = []
    done = Event()
    with ThreadPoolExecutor(PLAYERS) as pool:
        posting = [pool.submit(post_laps, server.port, acknowledged, done) for _ in range(PLAYERS)]
        for service, end in blows:
            wait_for_laps(acknowledged, random.randint(20, 60))
            end()
            service.start()
        wait_for_laps(acknowledged, 20)
        done.set()
    for poster in posting:
        poster.result()
    with closing(Database(server.database)) as db, db.read() as tx:
        stored = {row.id for row in execute(tx, "SELECT id FROM runs")}
    lost, extra = len(set(acknowledged) - stored), len(stored - set(acknowledged))
    print(
        f"{name}: {len(acknowledged)} laps acknowledged, {lost} lost, {extra} stored twice (0 and 0)",
        flush=True,
    )
    return lost == extra == 0


def wait_for_laps(acknowledged: list[str], more: int) -> None:
    target = len(acknowledged) + more
    wait_for(lambda: len(acknowledged) >= target)


def main() -> None:
    with Lockline("--no-rate-limit") as server:
        whole = trial(f"SQLite, kill -9 {KILLS} times", server, [(server, server.kill)] * KILLS)
    with PostgreSQL(durable=True) as postgresql, Redis() as redis:
        with Lockline("--no-rate-limit", database=postgresql.new_database()) as server:
            whole &= trial(f"PostgreSQL, kill -9 {KILLS} times", server, [(server, server.kill)] * KILLS)
        with Lockline("--redis", redis.url, database=postgresql.new_database()) as server:
            restarts = [(postgresql, postgresql.stop), (redis, redis.kill)] * 3
            whole &= trial("PostgreSQL and Redis each restarted 3 times", server, [*restarts])
    raise SystemExit(0 if whole else 1)


if __name__ == "__main__":
    main()
