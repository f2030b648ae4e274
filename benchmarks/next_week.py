"""What does carrying a full event's members over to next week's cost the other players?

python -m benchmarks.next_week
"""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta

from benchmarks.hosting.crowd import crowd
from benchmarks.hosting.load import Client, each_database
from game_core.sim.course import DEFAULT_COURSE
from server.services.events.membership import MAX_MEMBERS
from server.services.events.organising import MAX_COURSES
from server.store.database import Database
from server.text.ids import hash_secret
from tests.server.crowds import numbers
from tests.server.raw_sql import execute
from tests.services import Lockline

COURSES = [DEFAULT_COURSE, *("5" * length for length in range(1, MAX_COURSES))]
LAPS_EACH = 5
IDLE_WRITES = 200
PAUSE_SECONDS = 0.01


def make_event(client: Client, token: str, opens_in_days: int, members_from: str | None = None) -> str:
    now = datetime.now(UTC)
    body = {
        "title": "Cup",
        "courses": [{"course": course} for course in COURSES],
        "opens_at": (now + timedelta(days=opens_in_days)).isoformat(),
        "closes_at": (now + timedelta(days=7)).isoformat(),
        "members_from": members_from,
    }
    status, made = client.call("/api/events", json.dumps(body).encode(), token)
    assert status == 201, made
    return str(made["id"])


def fill(db: Database, token: str, event_id: str) -> None:
    """The crowd joins, each has raced its first course just now, and the first of them holds `token`."""
    with db.write() as tx:
        execute(
            tx,
            f"""INSERT INTO event_members (event, player_id, removed, times, laps, created_at)
                SELECT number, 'p' || n, FALSE, :none, :none, 0
                FROM {numbers(MAX_MEMBERS)} JOIN events ON id = :id""",
            none=json.dumps([None] * MAX_COURSES),
            id=event_id,
        )
        execute(tx, "UPDATE runs SET created_at = :now", now=int(time.time()))
        execute(tx, "INSERT INTO tokens (hash, player_id) VALUES (:hash, 'p1')", hash=hash_secret(token))
        execute(tx, "ANALYZE")


def carry_over(client: Client, token: str, opens_in_days: int, last: str) -> float:
    """Returns the seconds until the reply, once every lap that counts is in the standings."""
    began = time.perf_counter()
    event_id = make_event(client, token, opens_in_days, last)
    seconds, path = time.perf_counter() - began, f"/api/events/{event_id}/standings?limit=1"
    while opens_in_days < 0 and client.call(path, token=token)[1]["total"] < MAX_MEMBERS:
        time.sleep(1)
    return seconds


def write(client: Client, token: str) -> tuple[float, bool]:
    """Milliseconds for a write that locks a member, and whether it was refused."""
    time.sleep(PAUSE_SECONDS)
    began = time.perf_counter()
    status, _ = client.call("/api/me/recovery-code", b"{}", token)
    assert status in (200, 201, 503), status
    return (time.perf_counter() - began) * 1000, status == 503


def measure(server: Lockline, db: Database) -> None:
    organiser, member, member_token = Client(server.port), Client(server.port), "a-member"
    token = organiser.new_token()
    last = make_event(organiser, token, -1)
    fill(db, member_token, last)
    idle = max(write(member, member_token)[0] for _ in range(IDLE_WRITES))
    for when, days in (("it opens tomorrow", 1), ("it is open, and every member has laps in it", -1)):
        with ThreadPoolExecutor(1) as pool:
            began = time.perf_counter()
            writes: list[tuple[float, bool]] = []
            making = pool.submit(carry_over, Client(server.port), token, days, last)
            while not (writes and making.done()):
                writes.append(write(member, member_token))
        answered, done = making.result(), time.perf_counter() - began
        slowest, refused = max(ms for ms, _ in writes), sum(refused for _, refused in writes)
        print(
            f"  {when}: answered in {answered:.1f} s, done in {done:.1f} s.\n"
            f"    A member's slowest write took {slowest:.0f} ms against {idle:.0f} ms"
            f" = {slowest / idle:.1f}x, and {refused} of {len(writes)} were refused"
        )


def main() -> None:
    for name, postgresql in each_database():
        print(f"{name}: carrying over {MAX_MEMBERS} members", flush=True)
        server = Lockline("--no-rate-limit", database=postgresql.new_database() if postgresql else None)
        crowd(server.database, MAX_MEMBERS, MAX_MEMBERS * LAPS_EACH)
        with server, closing(Database(server.database)) as db:
            measure(server, db)


if __name__ == "__main__":
    main()
