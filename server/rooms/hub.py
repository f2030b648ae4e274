"""Joins this process's lines to their rooms, whichever process keeps them.

What passes between the two is a parcel: `join`, `text` and `part` go to a room, and `letter` comes back.
A parcel for this process is delivered on the spot, so one process alone needs no Redis.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import anyio

from server.errors import Refusal
from server.rooms import news
from server.rooms.codes import new_code
from server.rooms.exchange import LEASE_MS, Exchange, Parcel
from server.rooms.keeper import SAVED, Keeper
from server.rooms.line import Line
from server.rooms.match import Match
from server.rooms.room import Room
from server.rooms.roster import Profile
from server.services.backend import Backend
from server.services.ids import new_id

WATCH_SECONDS = 0.25
LAST_POSTS_SECONDS = 5  # on a stop, for finished laps to reach the boards


def wall_ms() -> int:
    return int(time.time() * 1000)


class Hub:
    def __init__(self, backend: Backend) -> None:
        self.name = new_id()
        self.lines: dict[str, Line] = {}
        self.keeper = Keeper(backend, wall_ms, self._send_letter)
        redis = backend.settings.redis
        self._exchange = Exchange(redis, self.name, self.keeper) if redis else None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        # AnyIO cancels until a task has ended. asyncio asks once, which a Redis call in flight can swallow.
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(self.keeper.keep_beating)
            tasks.start_soon(self.keeper.keep_names_fresh)
            if self._exchange:
                tasks.start_soon(self._exchange.run, self._deliver, self._cut_off)
                tasks.start_soon(self._watch_other_keepers)
            yield
            tasks.cancel_scope.cancel()
        await self._stop()

    def new_line_name(self) -> str:
        return f"{self.name}/{new_id()}"

    async def make_room(self, match: Match) -> str:
        while True:
            room = Room(new_code(), wall_ms(), match)
            if room.code in self.keeper.rooms:
                continue
            if self._exchange is None or await self._exchange.claim(room.code, SAVED.dump_json(room)):
                self.keeper.add(room)
                return room.code

    async def locate(self, code: str) -> str:
        """The process that keeps a room. This one takes over a room that has lost its keeper."""
        if code in self.keeper.rooms:
            return self.name
        if self._exchange is None:
            raise Refusal("room_unknown")
        process, saved = await self._exchange.find(code)
        if process == self.name and code not in self.keeper.rooms:
            self.keeper.restore(saved)
        return process

    async def attend(self, line: Line, code: str, profile: Profile) -> None:
        """Pass on all that a line says, until it ends."""
        process = await self.locate(code)
        line.process, line.written_at = process, wall_ms()
        self._send(process, ["join", code, line.name, profile])
        try:
            while True:
                self._send(process, ["text", code, line.name, await line.read()])
        finally:
            self._send(process, ["part", code, line.name])

    def _send(self, process: str, parcel: Parcel) -> None:
        if process == self.name:
            self._deliver(parcel)
        elif self._exchange:
            self._exchange.send(process, parcel)

    def _send_letter(self, letter: news.Letter) -> None:
        by_process = defaultdict(list)
        for line in letter.lines:
            by_process[_process_of(line)].append(line)
        for process, lines in by_process.items():
            self._send(process, ["letter", lines, letter.text, letter.closing])

    def _deliver(self, parcel: Parcel) -> None:
        if parcel[0] == "letter":
            self._write(news.Letter(*parcel[1:]))
        elif room := self.keeper.rooms.get(parcel[1]):
            with self.keeper.tending(room):
                _tell(room, parcel)
        else:
            self._send_letter(news.dropped([parcel[2]], Refusal("room_moved")))

    def _write(self, letter: news.Letter) -> None:
        now = wall_ms()
        for line in filter(None, map(self.lines.get, letter.lines)):
            line.written_at = now
            line.write(letter)

    def _relayed(self) -> list[Line]:
        return [line for line in self.lines.values() if line.process not in (None, self.name)]

    async def _watch_other_keepers(self) -> None:
        """A room pings every second. One that has stopped has lost its keeper, and by now its lease."""
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            for line in self._relayed():
                if wall_ms() - line.written_at > LEASE_MS:
                    line.drop(Refusal("room_moved"))

    def _cut_off(self) -> None:
        """Parcels may have been lost, so every connection that goes through Redis must begin again."""
        for line in self._relayed():
            line.drop(Refusal("redis_away"))
        for room in self.keeper.rooms.values():
            for name in [name for name in room.roster.by_line if _process_of(name) != self.name]:
                room.part(name, wall_ms())

    async def _stop(self) -> None:
        await self.keeper.beat()  # a finish may have come since the last one
        if self._exchange:
            saved = self.keeper.save_all()
            for code in saved:
                self.keeper.close(code, Refusal("room_moved"))
            await self._exchange.hand_over(saved)
        await self.keeper.poster.finish(LAST_POSTS_SECONDS)


def _tell(room: Room, parcel: Parcel) -> None:
    match parcel:
        case ["text", _, line, text]:
            room.hear(line, text, wall_ms())
        case ["join", _, line, profile]:
            room.join(line, Profile(*profile), wall_ms())
        case ["part", _, line]:
            room.part(line, wall_ms())


def _process_of(line: str) -> str:
    return line.partition("/")[0]
