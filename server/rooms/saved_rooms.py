"""Keeps this process's rooms in the database, so that they outlast a restart."""

import asyncio
from contextlib import suppress

from anyio.to_thread import run_sync
from pydantic import TypeAdapter

from server.errors import RequestError
from server.rooms.room import UNUSED_MS, Room
from server.store import saved_rooms
from server.store.database import Database
from server.store.saved_rooms import SavedRoomRow

SAVE_SECONDS = 1
SAVED_ROOM = TypeAdapter(Room)


class SavedRooms:
    def __init__(self, db: Database, rooms: dict[str, Room]) -> None:
        self._db, self._rooms = db, rooms
        self._closed: set[str] = set()  # whose rows are still to be deleted
        self._one_write = asyncio.Lock()

    def forget(self, code: str) -> None:
        self._closed.add(code)

    async def load(self, code: str, now: int) -> bytes:
        state = None if code in self._closed else await run_sync(self._read, code, now)
        if state is None:
            raise RequestError("room_unknown")
        return state.encode()

    async def save_loop(self) -> None:
        while True:
            await asyncio.sleep(SAVE_SECONDS)
            with suppress(RequestError):  # races go on while the database is away
                await self.save()

    async def save(self) -> None:
        """Every room that has changed, in one write."""
        async with self._one_write:
            changed = [room for room in self._rooms.values() if room.changes != room.saved_changes]
            changes, closed = [room.changes for room in changed], set(self._closed)
            if changed or closed:
                await run_sync(self._write, [_row(room) for room in changed], closed)
            self._closed -= closed
            for room, saved in zip(changed, changes, strict=True):
                room.saved_changes = saved

    def _read(self, code: str, now: int) -> str | None:
        with self._db.autocommit() as tx:
            return saved_rooms.find(tx, code, (now - UNUSED_MS) // 1000)

    def _write(self, rows: list[SavedRoomRow], closed: set[str]) -> None:
        with self._db.write() as tx:
            saved_rooms.remove(tx, closed)
            saved_rooms.save(tx, rows)


def _row(room: Room) -> SavedRoomRow:
    return SavedRoomRow(room.code, SAVED_ROOM.dump_json(room).decode(), room.used_at // 1000)
