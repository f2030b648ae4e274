"""The rooms that this process keeps: it beats them, carries out what they decide, and closes them."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from anyio.to_thread import run_sync
from pydantic import TypeAdapter, ValidationError

from server.errors import Refusal
from server.rooms import metrics, news
from server.rooms.records import LapPoster, profiles_of
from server.rooms.room import NAMES_MS, Room
from server.services.backend import Backend

BEAT_SECONDS = 0.1
NAME_CHECK_SECONDS = 0.25
MAX_ROOMS = 500
SAVED = TypeAdapter(Room)

log = logging.getLogger(__name__)


class Keeper:
    def __init__(
        self, backend: Backend, clock: Callable[[], int], send: Callable[[news.Letter], None]
    ) -> None:
        self.rooms: dict[str, Room] = {}
        self.poster = LapPoster(backend)
        self.on_expiry: Callable[[str], None] = lambda code: None
        self._db, self._clock, self._send = backend.db, clock, send

    def add(self, room: Room) -> None:
        """At the limit, the room that has been empty longest makes way."""
        if len(self.rooms) >= MAX_ROOMS:
            empty = [other for other in self.rooms.values() if not other.roster.by_line]
            if not empty:
                raise Refusal("rooms_busy")
            self._expire(min(empty, key=lambda other: other.visited_at))
        self.rooms[room.code] = room

    def restore(self, saved: bytes) -> None:
        try:
            room = SAVED.validate_json(saved)
        except ValidationError:
            raise Refusal("room_unknown") from None  # a newer release saved it
        room.resume(self._clock())
        self.add(room)

    def save_all(self) -> dict[str, bytes]:
        return {code: SAVED.dump_json(room) for code, room in self.rooms.items()}

    def close(self, code: str, reason: Refusal) -> None:
        if room := self.rooms.pop(code, None):
            self._send(news.dropped(list(room.roster.by_line), reason))

    @contextmanager
    def tending(self, room: Room) -> Iterator[None]:
        """Carry out what a room decides in this block. A fault in it closes that room and no other."""
        try:
            yield
        except Exception:
            log.exception("a room failed and was closed")
            self._expire(room)
        letters, laps, room.letters, room.laps = room.letters, room.laps, [], []
        for player_id, run in laps:
            self.poster.post(player_id, run)
        for letter in letters:
            self._send(letter)

    async def keep_beating(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            began = loop.time()
            await self.beat()
            await asyncio.sleep(max(0, began + BEAT_SECONDS - loop.time()))

    async def beat(self) -> None:
        racers = 0
        for code in list(self.rooms):
            if (room := self.rooms.get(code)) and (running := room.match.running):
                racers += len(running.racers)
                with metrics.BEAT_SECONDS.time():
                    self._beat(room)
                await asyncio.sleep(0)  # requests never wait behind more than one room's replays
            elif room:
                self._beat(room)
        metrics.ROOMS.set(len(self.rooms))
        metrics.RACERS.set(racers)

    async def keep_names_fresh(self) -> None:
        while True:
            await asyncio.sleep(NAME_CHECK_SECONDS)
            for room in list(self.rooms.values()):
                if room.roster.by_line and (now := self._clock()) >= room.names_due:
                    room.names_due = now + NAMES_MS
                    player_ids = [member.player_id for member in room.roster.members]
                    with suppress(Refusal):  # races go on while the database is away
                        room.rename(await run_sync(profiles_of, self._db, player_ids))

    def _beat(self, room: Room) -> None:
        now = self._clock()
        if room.expired(now):
            self._expire(room)
        else:
            with self.tending(room):
                room.beat(now)

    def _expire(self, room: Room) -> None:
        self.close(room.code, Refusal("room_closed"))
        self.on_expiry(room.code)
