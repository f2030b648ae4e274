"""A client light enough not to flatter a ratio, the laps that it posts, and the databases that it runs on."""

import http.client
import json
import time
from collections.abc import Iterator
from typing import Any

from game_core.formats.inputs import pack_inputs
from game_core.formats.run_file import Run, dump_run
from game_core.sim.course import DEFAULT_COURSE, Course
from game_core.sim.modes import TIME_ATTACK, race_type
from server.solver.drivers import NOVICE, Driver
from tests.services import PostgreSQL

TOP_OF_BOARD = f"/api/leaderboard?course={DEFAULT_COURSE}&limit=10"


class Client:
    """One kept-alive connection."""

    def __init__(self, port: int) -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)

    def call(self, path: str, body: bytes | None = None, token: str = "") -> tuple[int, Any]:
        """A GET, or a POST if there is a body. Returns the status and the reply."""
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
        try:
            self._connection.request("GET" if body is None else "POST", path, body, headers)
            reply = self._connection.getresponse()
            return reply.status, json.loads(reply.read())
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


def each_database() -> Iterator[tuple[str, PostgreSQL | None]]:
    """None stands for SQLite. Both wait for the disk, as they do in service."""
    yield "SQLite", None
    with PostgreSQL(durable=True) as postgresql:
        yield "PostgreSQL", postgresql
