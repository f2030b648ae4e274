"""Passes messages between this process's connections and their rooms, whichever process owns them.

Each passes in an envelope: `connect`, `receive` and `disconnect` go to a room, and `send` comes back.
An envelope for this process is handled at once, so one process alone needs no Redis.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import anyio

from server.errors import RequestError
from server.rooms.codes import new_code
from server.rooms.connection import Connection
from server.rooms.match import Match
from server.rooms.member import PlayerName
from server.rooms.outgoing import Outgoing, dropped
from server.rooms.owned_rooms import OwnedRooms
from server.rooms.redis_broker import LEASE_MS, Envelope, RedisBroker
from server.rooms.room import Room
from server.rooms.saved_rooms import SAVED_ROOM
from server.services.backend import Backend
from server.text.ids import new_id

OWNER_CHECK_SECONDS = 0.25
LAST_POSTS_SECONDS = 5  # on a stop, for finished laps to reach the boards


def wall_ms() -> int:
    return int(time.time() * 1000)


class Dispatcher:
    def __init__(self, backend: Backend) -> None:
        self.process_id = new_id()
        self.connections: dict[str, Connection] = {}
        self.owned = OwnedRooms(backend, wall_ms, self._send)
        redis = backend.settings.redis
        self._broker = RedisBroker(redis, self.process_id, self.owned) if redis else None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        # AnyIO cancels until a task has ended. asyncio cancels once, which a Redis call in flight can miss.
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(self.owned.update_loop)
            tasks.start_soon(self.owned.name_refresh_loop)
            tasks.start_soon(self.owned.saved.save_loop)
            if self._broker:
                tasks.start_soon(self._broker.run, self._handle, self._drop_remote_connections)
                tasks.start_soon(self._owner_check_loop)
            yield
            tasks.cancel_scope.cancel()
        await self._stop()

    def new_connection_id(self) -> str:
        return f"{self.process_id}/{new_id()}"

    async def make_room(self, match: Match) -> str:
        while not await self._own(room := Room(new_code(), wall_ms(), match)):
            pass
        return room.code

    async def find_owner(self, code: str) -> str:
        """The process that owns a room. If none does, this one takes it from Redis, or else the database."""
        if code in self.owned.rooms:
            return self.process_id
        if self._broker and (found := await self._broker.find(code)):
            owner, saved = found
            if owner == self.process_id and code not in self.owned.rooms:
                self.owned.restore(saved)
            return owner
        if await self._own(await self.owned.load(code)):
            return self.process_id
        return await self.find_owner(code)  # another request reopened it at the same moment

    async def forward(self, connection: Connection, code: str, player: PlayerName) -> None:
        """Pass a connection's messages to its room, until it ends."""
        owner = await self.find_owner(code)
        connection.owner, connection.written_at = owner, wall_ms()
        self._dispatch(owner, ["connect", code, connection.id, player, connection.address])
        try:
            while True:
                self._dispatch(owner, ["receive", code, connection.id, await connection.read()])
        finally:
            self._dispatch(owner, ["disconnect", code, connection.id])

    async def _own(self, room: Room) -> bool:
        """False if a room with its code is open already."""
        if self._broker and not await self._broker.claim(room.code, SAVED_ROOM.dump_json(room)):
            return False
        if room.code in self.owned.rooms:
            return False
        self.owned.add(room)
        return True

    def _dispatch(self, process_id: str, envelope: Envelope) -> None:
        if process_id == self.process_id:
            self._handle(envelope)
        elif self._broker:
            self._broker.publish(process_id, envelope)

    def _send(self, message: Outgoing) -> None:
        by_process = defaultdict(list)
        for connection_id in message.connection_ids:
            by_process[_process_of(connection_id)].append(connection_id)
        for process_id, connection_ids in by_process.items():
            self._dispatch(process_id, ["send", connection_ids, message.text, message.close_reason])

    def _handle(self, envelope: Envelope) -> None:
        if envelope[0] == "send":
            self._write(Outgoing(*envelope[1:]))
        elif room := self.owned.rooms.get(envelope[1]):
            with self.owned.changing(room):
                _apply(room, envelope)
        else:
            self._send(dropped([envelope[2]], RequestError("room_moved")))

    def _write(self, message: Outgoing) -> None:
        now = wall_ms()
        for connection in filter(None, map(self.connections.get, message.connection_ids)):
            connection.written_at = now
            connection.write(message)

    def _connected_to_remote_rooms(self) -> list[Connection]:
        return [each for each in self.connections.values() if each.owner not in (None, self.process_id)]

    async def _owner_check_loop(self) -> None:
        """A room pings every second. If it has sent nothing for a whole lease, its owner has died."""
        while True:
            await asyncio.sleep(OWNER_CHECK_SECONDS)
            for connection in self._connected_to_remote_rooms():
                if wall_ms() - connection.written_at > LEASE_MS:
                    connection.drop(RequestError("room_moved"))

    def _drop_remote_connections(self) -> None:
        """Envelopes may have been lost, so every connection that goes through Redis must begin again."""
        for connection in self._connected_to_remote_rooms():
            connection.drop(RequestError("redis_away"))
        for room in self.owned.rooms.values():
            for connection_id in list(room.roster.connected):
                if _process_of(connection_id) != self.process_id:
                    room.disconnect(connection_id, wall_ms())

    async def _stop(self) -> None:
        await self.owned.update_all()  # a finish may have arrived since the last update
        with suppress(RequestError):
            await self.owned.saved.save()
        if self._broker:
            saved = self.owned.save_all()
            for code in saved:
                self.owned.close(code, RequestError("room_moved"))
            await self._broker.hand_over(saved)
        await self.owned.poster.finish(LAST_POSTS_SECONDS)


def _apply(room: Room, envelope: Envelope) -> None:
    match envelope:
        case ["receive", _, connection_id, text]:
            room.receive(connection_id, text, wall_ms())
        case ["connect", _, connection_id, player, address]:
            room.connect(connection_id, PlayerName(*player), address, wall_ms())
        case ["disconnect", _, connection_id]:
            room.disconnect(connection_id, wall_ms())


def _process_of(connection_id: str) -> str:
    return connection_id.partition("/")[0]
