"""What one server process holds open, and the gate that every player's request passes."""

import os

import anyio

from server.errors import Refusal
from server.services import players
from server.services.players import Player
from server.services.rate_limits import READS, Limit, RateLimits
from server.services.solver_queue import SolverQueue
from server.services.workers import Workers
from server.settings import Settings
from server.store.migrations import open_database

REPLAY_PROCESSES = min(4, max(2, os.cpu_count() or 1))  # one event loop cannot keep more than four busy
MAX_WAITING_LAPS = 256  # each holds a body of up to 1 MB
MAX_WAITING_PICTURES = 32
POSTGRESQL_LAP_WRITERS = 4


class Backend:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.db = open_database(settings.database)
        self.limits = RateLimits(settings)
        self.workers = Workers(REPLAY_PROCESSES, MAX_WAITING_LAPS)
        self.painter = Workers(1, MAX_WAITING_PICTURES)  # apart, so that no lap queues behind a picture
        self.solver = SolverQueue(self.db, settings.solve_seconds)
        # Laps wait their turn here rather than in threads, which readers need. SQLite has one writer.
        self.lap_writers = anyio.CapacityLimiter(1 if self.db.file else POSTGRESQL_LAP_WRITERS)

    def admit(self, token: str | None, address: str, limit: Limit) -> Player:
        """The player who holds `token`, charged one use of `limit`."""
        player = players.holder_of(self.db, token) if token else None
        if player is None:
            self.limits.charge(READS, address)
            raise Refusal("token_unknown" if token else "token_missing")
        self.limits.charge(limit, address, player.id)
        return player

    def check_health(self) -> None:
        self.db.ping()
        self.limits.ping()

    def close(self) -> None:
        self.db.close()
