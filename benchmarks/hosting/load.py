"""A client light enough not to flatter a ratio, the laps that it posts, and the databases that it runs on."""

import http.client
import json
import time
from collections.abc import Iterator
from itertools import chain, repeat
from typing import Any

from game_core.formats.inputs import pack_inputs
from game_core.formats.run_file import Run, dump_run
from game_core.sim.buttons import ACCELERATE, FIRE
from game_core.sim.course import DEFAULT_COURSE, MAX_DIGITS, Course
from game_core.sim.modes import TIME_ATTACK, race_type
from game_core.sim.race import MAX_TICKS
from harness.services import PostgreSQL
from server.solver.drivers import NOVICE, Driver

TOP_OF_BOARD = f"/api/leaderboard?course={DEFAULT_COURSE}&limit=10"
LONGEST_COURSE = "5" * MAX_DIGITS
SPARE_TICKS = 12_000  # enough to run that course flat out


class Client:
    """One kept-alive connection. A server that trusts loopback as a proxy takes it to be from `address`."""

    def __init__(self, port: int, address: str = "127.0.0.1") -> None:
        self._headers = {"Content-Type": "application/json", "X-Forwarded-For": address}
        self._connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)

    def call(self, path: str, body: bytes | None = None, token: str = "") -> tuple[int, Any]:
        """A GET, or a POST if there is a body. Returns the status and the reply."""
        status, reply = self.call_unparsed(path, body, token)
        return status, json.loads(reply)

    def call_unparsed(self, path: str, body: bytes | None = None, token: str = "") -> tuple[int, bytes]:
        headers = {**self._headers, "Authorization": f"Bearer {token}"}
        try:
            self._connection.request("GET" if body is None else "POST", path, body, headers)
            reply = self._connection.getresponse()
            return reply.status, reply.read()
        except (OSError, http.client.HTTPException):
            self._connection.close()
            raise

    def timed(self, path: str, body: bytes | None = None, token: str = "") -> float:
        """Milliseconds for a call that has to succeed in full: a lap must be new, and must count."""
        began = time.perf_counter()
        status, reply = self.call(path, body, token)
        assert status == (200 if body is None else 201) and not reply.get("unranked"), (status, reply)
        return (time.perf_counter() - began) * 1000

    def new_token(self) -> str:
        return str(self.call("/api/players", b"{}")[1]["token"])


def novice_lap(seed: int) -> bytes:
    """A scripted novice on the default course: about 21 s, with enough steering for the copy check."""
    race = race_type(TIME_ATTACK)(Course(DEFAULT_COURSE))
    inputs = pack_inputs(Driver(NOVICE, seed=seed).drive(race))
    return dump_run(Run(race.rules, TIME_ATTACK, DEFAULT_COURSE, inputs)).encode()


def longest_lap(mode: str) -> bytes:
    """Nearly ten minutes on the longest course, with fire pressed or let go on every tick."""
    race, pressed = race_type(mode)(Course(LONGEST_COURSE)), []
    pedal = chain(repeat(0, MAX_TICKS - SPARE_TICKS), repeat(ACCELERATE))
    while race.time_ms is None:
        pressed.append(next(pedal) | FIRE * (race.tick % 2))
        race.step(pressed[-1])
    return dump_run(Run(race.rules, mode, LONGEST_COURSE, pack_inputs(pressed))).encode()


def each_database() -> Iterator[tuple[str, PostgreSQL | None]]:
    """None stands for SQLite. Both wait for the disk, as they do in service."""
    yield "SQLite", None
    with PostgreSQL(durable=True) as postgresql:
        yield "PostgreSQL", postgresql
