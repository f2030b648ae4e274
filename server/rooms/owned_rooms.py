"""The rooms that this process owns: it updates them, sends their messages and laps, and closes them."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from anyio.to_thread import run_sync
from pydantic import ValidationError

from server.errors import RequestError
from server.rooms import metrics, outgoing
from server.rooms.lap_poster import LapPoster
from server.rooms.names import names_of
from server.rooms.room import NAMES_MS, Room
from server.rooms.saved_rooms import SAVED_ROOM, SavedRooms
from server.services.backend import Backend
from server.services.matches.finals import disqualified

UPDATE_SECONDS = 0.1
NAME_CHECK_SECONDS = 0.25
MAX_ROOMS = 500

log = logging.getLogger(__name__)


class OwnedRooms:
    def __init__(
        self, backend: Backend, clock: Callable[[], int], send: Callable[[outgoing.Outgoing], None]
    ) -> None:
        self.rooms: dict[str, Room] = {}
        self.saved = SavedRooms(backend.db, self.rooms)
        self.poster = LapPoster(backend, self.saved.save)
        self.on_expiry: Callable[[str], None] = lambda code: None
        self._db, self._clock, self._send = backend.db, clock, send

    def add(self, room: Room) -> None:
        """At the limit, the room that has been empty longest is closed."""
        if len(self.rooms) >= MAX_ROOMS:
            empty = [other for other in self.rooms.values() if not other.roster.connected]
            if not empty:
                raise RequestError("rooms_busy")
            self._expire(min(empty, key=lambda other: other.occupied_at))
        self.rooms[room.code] = room

    def restore(self, saved: bytes) -> None:
        """Take over a room that another process owned a moment ago."""
        room = _read(saved)
        room.resume(self._clock())
        self.add(room)

    async def load(self, code: str) -> Room:
        """A room that no process has, as the database kept it."""
        room = _read(await self.saved.load(code, self._clock()))
        room.resume_after_restart(self._clock())
        return room

    def save_all(self) -> dict[str, bytes]:
        return {code: SAVED_ROOM.dump_json(room) for code, room in self.rooms.items()}

    def close(self, code: str, reason: RequestError) -> None:
        if room := self.rooms.pop(code, None):
            self._send(outgoing.dropped(list(room.roster.connected), reason))

    @contextmanager
    def changing(self, room: Room) -> Iterator[None]:
        """After this block, send what the room has put out. An exception closes that room alone."""
        try:
            yield
        except Exception:
            log.exception("a room failed and was closed")
            self._expire(room)
        messages, laps, room.outbox, room.laps = room.outbox, room.laps, [], []
        reports, room.reports = room.reports, []
        for player_id, run, assisted in laps:
            member = room.roster.find(player_id)
            self.poster.post(player_id, member.address if member else "", run, assisted)
        for report in reports:
            self.poster.record(report, {member.number: member.address for member in room.roster.members})
        for message in messages:
            self._send(message)

    async def update_loop(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            began = loop.time()
            await self.update_all()
            await asyncio.sleep(max(0, began + UPDATE_SECONDS - loop.time()))

    async def update_all(self) -> None:
        racers = 0
        for code in list(self.rooms):
            if (room := self.rooms.get(code)) and (running := room.match.running):
                racers += len(running.racers)
                with metrics.UPDATE_SECONDS.time():
                    self._update(room)
                await asyncio.sleep(0)  # requests never wait behind more than one room's replays
            elif room:
                self._update(room)
        metrics.ROOMS.set(len(self.rooms))
        metrics.RACERS.set(racers)

    async def name_refresh_loop(self) -> None:
        while True:
            await asyncio.sleep(NAME_CHECK_SECONDS)
            for room in list(self.rooms.values()):
                if room.roster.connected and (now := self._clock()) >= room.names_due:
                    room.names_due = now + NAMES_MS
                    player_ids = [member.player_id for member in room.roster.members]
                    with suppress(RequestError):  # races go on while the database is away
                        room.rename(await run_sync(names_of, self._db, player_ids, abandon_on_cancel=True))
                with suppress(RequestError):
                    await self._check_finalists(room)

    async def _check_finalists(self, room: Room) -> None:
        """The organiser may have removed one from the event, through any process."""
        final, seeded = room.roster.final, [one.player_id for one in room.roster.members if one.seed]
        if final and seeded and room.roster.connected and not room.match.decided:
            room.bar(await run_sync(disqualified, self._db, final.event_id, seeded, abandon_on_cancel=True))

    def _update(self, room: Room) -> None:
        now = self._clock()
        if room.expired(now):
            self._expire(room)
        else:
            with self.changing(room):
                room.update(now)

    def _expire(self, room: Room) -> None:
        self.close(room.code, RequestError("room_closed"))
        self.saved.forget(room.code)
        self.on_expiry(room.code)


def _read(saved: bytes) -> Room:
    try:
        return SAVED_ROOM.validate_json(saved)
    except ValidationError:
        raise RequestError("room_unknown") from None  # a newer release saved it
