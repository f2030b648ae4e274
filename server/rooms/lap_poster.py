"""Stores the laps and the results of rooms, and tries again while the database is away."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from anyio.to_thread import run_sync

from game_core.formats.run_file import Run
from server.errors import RequestError
from server.rooms import metrics
from server.services.backend import Backend
from server.services.laps.posting import SentRun, post_lap, replay_cost
from server.services.limits.quotas import Quotas
from server.services.matches.recording import MatchReport, record_match
from server.workers.fair_queue import Sender

RETRY_SECONDS = (1, 2, 4, 8, 15, 30, 60)
MAX_UNPOSTED = 4_000  # laps that wait for the database to come back
AT_ONCE = 4  # so that racers who finish together do not fill the workers' queue

Write = Callable[[], Awaitable[None]]
GiveUp = Callable[[str], None]  # it is told the reason

log = logging.getLogger(__name__)


class LapPoster:
    """A page also keeps its lap and posts it. Both may arrive, and the lap is stored once."""

    def __init__(self, backend: Backend, save_rooms: Write) -> None:
        self._backend, self._save_rooms = backend, save_rooms
        self._slots = asyncio.Semaphore(AT_ONCE)
        self._writes: dict[asyncio.Task[None], GiveUp] = {}

    def post(self, player_id: str, address: str, run: Run, assisted: bool) -> None:
        run_file = json.dumps(run._asdict() | {"assisted": assisted}, separators=(",", ":")).encode()
        self._begin(partial(self._post, Sender(address, player_id), run_file), self._give_up)

    def record(self, report: MatchReport, addresses: dict[int, str]) -> None:
        """`addresses` are the entrants', by their numbers."""
        senders = {one.member: Sender(addresses[one.member], one.player_id) for one in report.entrants}
        quotas = {member: self._backend.quotas_of(sender) for member, sender in senders.items()}
        self._begin(partial(self._record, report, quotas), self._give_up_results)

    async def finish(self, seconds: float) -> None:
        if self._writes:
            _, unfinished = await asyncio.wait(self._writes, timeout=seconds)
            for task in unfinished:
                task.cancel()
                self._writes[task]("stopping")

    def _begin(self, write: Write, give_up: GiveUp) -> None:
        if len(self._writes) >= MAX_UNPOSTED:
            give_up("server_busy")
            return
        task = asyncio.create_task(self._keep_trying(write, give_up))
        self._writes[task] = give_up
        task.add_done_callback(self._writes.pop)

    async def _keep_trying(self, write: Write, give_up: GiveUp) -> None:
        for wait in (*RETRY_SECONDS, None):
            try:
                async with self._slots:
                    await write()
                return
            except RequestError as refusal:
                if wait is None or refusal.status != 503:
                    give_up(refusal.code)
                    return
            await asyncio.sleep(wait)

    async def _post(self, sender: Sender, run_file: bytes) -> None:
        await post_lap(self._backend, SentRun(sender, run_file, replay_cost(run_file)))
        metrics.LAPS.labels("posted").inc()

    async def _record(self, report: MatchReport, quotas: dict[int, Quotas]) -> None:
        """The room is saved first, so that a restart never runs a round again that the results have."""
        await self._save_rooms()
        await run_sync(record_match, self._backend.db, report, quotas)

    def _give_up(self, reason: str) -> None:
        metrics.LAPS.labels("left_to_player").inc()
        log.warning("a live lap was left for its player's page to post", extra={"reason": reason})

    def _give_up_results(self, reason: str) -> None:
        log.warning("a match's results were not stored", extra={"reason": reason})
