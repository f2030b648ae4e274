"""What do an event's whole standings cost, beside the top of a board? One real server answers them in turn.

python -m benchmarks.standings
"""

import json
import random
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from statistics import median

from benchmarks.hosting.crowd import FASTEST_MS, SPREAD_MS, crowd
from benchmarks.hosting.load import TOP_OF_BOARD, Client, each_database
from server.store import event_members, events
from server.store.database import Database
from server.store.event_members import Member
from server.store.runs import TimedRun
from tests.server.raw_sql import execute
from tests.services import Lockline

MEMBERS, COURSES = 1000, 10
READS = 150
TARGET = 5

times = random.Random(1)


def make_event(client: Client) -> str:
    now = datetime.now(UTC)
    body = {
        "title": "Cup",
        "courses": [{"course": "5" * length} for length in range(1, COURSES + 1)],
        "opens_at": now.isoformat(),
        "closes_at": (now + timedelta(days=1)).isoformat(),
        "members_only": False,
    }
    return str(client.call("/api/events", json.dumps(body).encode(), client.new_token())[1]["id"])


def set_times(db: Database, event_id: str, members: range) -> None:
    """Gives some of the crowd a new time on every course."""
    with db.write() as tx:
        event = events.find(tx, event_id)
        assert event
        for number in members:
            laps = [TimedRun(number, FASTEST_MS + times.randrange(SPREAD_MS)) for _ in range(COURSES)]
            event_members.save(tx, event.number, f"p{number}", Member(False, 0, [*laps]))


def timed(client: Client, path: str) -> float:
    """Milliseconds until the reply's last byte."""
    began = time.perf_counter()
    status, _ = client.call_unparsed(path)
    assert status == 200
    return (time.perf_counter() - began) * 1000


def measure(server: Lockline, db: Database) -> None:
    client = Client(server.port)
    event_id = make_event(client)
    set_times(db, event_id, range(1, MEMBERS + 1))
    with db.write() as tx:
        execute(tx, "ANALYZE")
    path = f"/api/events/{event_id}/standings"
    assert len(client.call(path)[1]["entries"]) == MEMBERS
    rounds = []
    for number in range(1, READS + 1):
        set_times(db, event_id, range(number, number + 1))
        timed(client, TOP_OF_BOARD)  # so that the baseline does not pay for the write
        rounds.append([timed(client, each) for each in (TOP_OF_BOARD, path, path)])
    board, *standings = map(median, zip(*rounds, strict=True))
    for when, ms in zip(("just after a change", "unchanged"), standings, strict=True):
        print(f"  {when}: {ms:.2f} ms against {board:.2f} ms = {ms / board:.2f}x (at most {TARGET}x)")


def main() -> None:
    for name, postgresql in each_database():
        print(f"{name}: standings of {MEMBERS} members on {COURSES} courses", flush=True)
        server = Lockline("--no-rate-limit", database=postgresql.new_database() if postgresql else None)
        crowd(server.database, MEMBERS, MEMBERS * COURSES)
        with server, closing(Database(server.database)) as db:
            measure(server, db)


if __name__ == "__main__":
    main()
