"""How processes share rooms through Redis.

A process holds a short lease on each room that it keeps, and saves the room as it renews the lease. When
a lease runs out, the first process that is asked for the room takes it over. Each process also listens on
a channel of its own for parcels from the others.
"""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import anyio
from pydantic_core import from_json, to_json
from redis import RedisError
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.client import PubSub

from server.errors import Refusal
from server.rooms.keeper import Keeper
from server.rooms.room import EMPTY_MS

LEASE_MS = 5_000
RENEW_SECONDS = 1.0
RETRY_SECONDS = 0.5
WAIT_SECONDS = 3
CONNECTIONS = 8

# KEYS are a room's lease and its saved state. ARGV begins with this process's name and LEASE_MS.
FIND = """
local keeper, saved = redis.call('GET', KEYS[1]), redis.call('GET', KEYS[2])
if saved and not keeper then
    keeper = ARGV[1]
    redis.call('SET', KEYS[1], keeper, 'PX', ARGV[2])
end
return {keeper, saved}
"""
IF_OURS = "if (redis.call('GET', KEYS[1]) or ARGV[1]) ~= ARGV[1] then return 0 end "
KEEP = """
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
redis.call('SET', KEYS[2], ARGV[3], 'PX', ARGV[4])
return 1
"""
FORGET = "return redis.call('DEL', KEYS[1], KEYS[2])"

Parcel = list[Any]

log = logging.getLogger(__name__)


def _keys(code: str) -> tuple[int, str, str]:
    return 2, f"lockline:room:{code}:keeper", f"lockline:room:{code}"


def _channel(process: str) -> str:
    return f"lockline:process:{process}"


class Exchange:
    def __init__(self, url: str, name: str, keeper: Keeper) -> None:
        # Such a pool never retries by itself, which would hide that parcels were lost.
        pool = BlockingConnectionPool.from_url(
            url, max_connections=CONNECTIONS, socket_timeout=WAIT_SECONDS, socket_connect_timeout=WAIT_SECONDS
        )
        self._redis = Redis.from_pool(pool)
        self._name, self._keeper = name, keeper
        self._outgoing: defaultdict[str, list[Parcel]] = defaultdict(list)
        self._expired: set[str] = set()
        self._to_send = asyncio.Event()
        self._away = False
        self._settled_at = 0.0  # by when every keeper has saved its rooms again, after Redis lost them
        keeper.on_expiry = self._expired.add

    async def claim(self, code: str, saved: bytes) -> bool:
        """Take a new room's code. False if it is in use."""
        unused = "if redis.call('EXISTS', KEYS[2]) == 1 then return 0 end "
        return bool(await self._call(unused + KEEP, code, saved, EMPTY_MS))

    async def find(self, code: str) -> tuple[str, bytes]:
        """The process that keeps a room, which is this one if none did, and the room as it was saved."""
        keeper, saved = await self._call(FIND, code)
        if saved is None or code in self._expired:
            raise Refusal("redis_away" if time.monotonic() < self._settled_at else "room_unknown")
        return keeper.decode(), saved

    def send(self, process: str, parcel: Parcel) -> None:
        if not self._away:
            self._outgoing[process].append(parcel)
            self._to_send.set()

    async def run(self, deliver: Callable[[Parcel], None], on_outage: Callable[[], None]) -> None:
        while True:
            try:
                async with self._redis.pubsub() as inbox, anyio.create_task_group() as tasks:
                    await inbox.subscribe(_channel(self._name))
                    self._note_return()
                    tasks.start_soon(self._keep_listening, inbox, deliver)
                    tasks.start_soon(self._keep_sending)
                    tasks.start_soon(self._keep_renewing, inbox)
            except* (RedisError, OSError) as errors:
                if not self._away:
                    log.warning("Redis unavailable to rooms", extra={"reason": str(errors.exceptions[0])})
                self._away = True
                self._outgoing.clear()
                on_outage()
            await asyncio.sleep(RETRY_SECONDS)

    async def hand_over(self, saved: dict[str, bytes]) -> None:
        """Leave rooms for other processes to take at once, and send the last parcels."""
        try:
            await self._renew(saved, lease_ms=1)
            await self._send_all()
        except RedisError as error:
            log.warning("rooms could not be handed over", extra={"reason": str(error)})
        await self._redis.aclose()

    def _note_return(self) -> None:
        if self._away:
            log.info("Redis is back for rooms")
            self._away, self._settled_at = False, time.monotonic() + LEASE_MS / 1000

    async def _call(self, script: str, code: str, *more: bytes | int) -> Any:
        if self._away:
            raise Refusal("redis_away")
        try:
            return await self._redis.eval(script, *_keys(code), self._name, LEASE_MS, *more)
        except RedisError as error:
            raise Refusal("redis_away") from error

    async def _keep_listening(self, inbox: PubSub, deliver: Callable[[Parcel], None]) -> None:
        while True:
            message = await inbox.get_message(timeout=RENEW_SECONDS)
            if message and message["type"] == "message":
                for parcel in from_json(message["data"]):
                    deliver(parcel)

    async def _keep_sending(self) -> None:
        while await self._to_send.wait():
            self._to_send.clear()
            await self._send_all()

    async def _send_all(self) -> None:
        batch = self._redis.pipeline(transaction=False)
        while self._outgoing:
            process, parcels = self._outgoing.popitem()
            batch.publish(_channel(process), to_json(parcels))
        await batch.execute()

    async def _keep_renewing(self, inbox: PubSub) -> None:
        while True:
            await inbox.ping()  # a connection that is only listened to could die unnoticed
            for code in await self._renew(self._keeper.save_all(), LEASE_MS):
                self._keeper.close(code, Refusal("room_moved"))
            await asyncio.sleep(RENEW_SECONDS)

    async def _renew(self, saved: dict[str, bytes], lease_ms: int) -> list[str]:
        """Returns the rooms that another process has taken meanwhile."""
        batch, expired = self._redis.pipeline(transaction=False), set(self._expired)
        for code, state in saved.items():
            batch.eval(IF_OURS + KEEP, *_keys(code), self._name, lease_ms, state, EMPTY_MS)
        for code in expired:
            batch.eval(IF_OURS + FORGET, *_keys(code), self._name)
        kept = await batch.execute()
        self._expired -= expired
        return [code for code, ours in zip(saved, kept, strict=False) if not ours]
