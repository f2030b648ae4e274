"""How processes share rooms through Redis.

A process holds a short lease on each room that it owns, and saves the room as it renews the lease. When
a lease runs out, the first process that is asked for the room takes it over. Each process also listens on
a channel of its own for envelopes from the others.

Every wait for Redis has a time limit. Once one has failed, calls fail at once until Redis answers again.
"""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from typing import Any, cast

import anyio
from pydantic_core import from_json, to_json
from redis import RedisError
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.client import PubSub

from server.errors import RequestError
from server.rooms.owned_rooms import OwnedRooms
from server.rooms.room import EMPTY_MS

LEASE_MS = 5_000
RENEW_SECONDS = 1.0
RETRY_SECONDS = 0.5
WAIT_SECONDS = 2  # for each of a free connection, connecting and a reply
CONNECTIONS = 8

# KEYS are a room's lease and its saved state. ARGV begins with this process's id and LEASE_MS.
FIND = """
local owner, saved = redis.call('GET', KEYS[1]), redis.call('GET', KEYS[2])
if saved and not owner and ARGV[3] == 'take over' then
    owner = ARGV[1]
    redis.call('SET', KEYS[1], owner, 'PX', ARGV[2])
end
return {owner, saved}
"""
IF_UNUSED = "if redis.call('EXISTS', KEYS[2]) == 1 then return 0 end "
IF_OURS = "if (redis.call('GET', KEYS[1]) or ARGV[1]) ~= ARGV[1] then return 0 end "
SAVE = """
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
redis.call('SET', KEYS[2], ARGV[3], 'PX', ARGV[4])
return 1
"""
DELETE = "return redis.call('DEL', KEYS[1], KEYS[2])"

Envelope = list[Any]  # its name and then its arguments, as `dispatcher` lists them

log = logging.getLogger(__name__)


def _keys(code: str) -> tuple[int, str, str]:
    """During an upgrade two releases share these keys, so renaming one would give a room two owners."""
    return 2, f"lockline:room:{code}:keeper", f"lockline:room:{code}"


def _channel(process_id: str) -> str:
    return f"lockline:room-events:{process_id}"


class RedisBroker:
    def __init__(self, url: str, process_id: str, owned: OwnedRooms) -> None:
        # Such a pool never retries by itself, which would hide that envelopes were lost.
        waits = dict.fromkeys(("timeout", "socket_timeout", "socket_connect_timeout"), WAIT_SECONDS)
        self._redis = Redis.from_pool(
            BlockingConnectionPool.from_url(url, max_connections=CONNECTIONS, **waits)
        )
        self._process_id, self._owned = process_id, owned
        self._unpublished: defaultdict[str, list[Envelope]] = defaultdict(list)
        self._expired: set[str] = set()
        self._to_publish = asyncio.Event()
        self._away = False
        self._recovered_at = 0.0  # by when, after an outage, every owner has saved its rooms again
        owned.on_expiry = self._expired.add

    async def claim(self, code: str, saved: bytes) -> bool:
        """Take a new room's code. False if it is in use."""
        return bool(await self._call(IF_UNUSED + SAVE, code, saved, EMPTY_MS))

    async def find(self, code: str) -> tuple[str, bytes] | None:
        """The process that owns a room, which is this one if none did, and the room as it was saved.

        Leases run out during an outage while their owners race on, so just after one no room is taken over.
        """
        recovering = time.monotonic() < self._recovered_at
        owner, saved = await self._call(FIND, code, "look only" if recovering else "take over")
        if owner is None or saved is None or code in self._expired:
            if recovering:
                raise RequestError("redis_away")
            return None
        return owner.decode(), saved

    def publish(self, process_id: str, envelope: Envelope) -> None:
        if not self._away:
            self._unpublished[process_id].append(envelope)
            self._to_publish.set()

    async def run(self, handle: Callable[[Envelope], None], on_outage: Callable[[], None]) -> None:
        while True:
            try:
                async with self._redis.pubsub() as inbox, anyio.create_task_group() as tasks:
                    await inbox.subscribe(_channel(self._process_id))
                    await self._wait_for_answer()
                    tasks.start_soon(self._listen_loop, inbox, handle)
                    tasks.start_soon(self._publish_loop)
                    tasks.start_soon(self._renew_loop, inbox)
            except* (RedisError, OSError) as errors:
                if not self._away:
                    log.warning("Redis unavailable to rooms", extra={"reason": str(errors.exceptions[0])})
                self._away = True
                self._unpublished.clear()
                on_outage()
            await asyncio.sleep(RETRY_SECONDS)

    async def hand_over(self, saved: dict[str, bytes]) -> None:
        """Leave rooms for other processes to take at once, and publish the last envelopes."""
        try:
            with anyio.fail_after(WAIT_SECONDS):
                await self._renew(saved, lease_ms=1)
                await self._publish_all()
        except (RedisError, TimeoutError) as error:
            log.warning("rooms could not be handed over", extra={"reason": repr(error)})
        await self._redis.aclose()

    async def _wait_for_answer(self) -> None:
        """Subscribing waits for no reply, so it proves nothing about a frozen Redis."""
        await cast("Awaitable[object]", self._redis.ping())  # typed for the blocking client too
        if self._away:
            log.info("Redis is back for rooms")
            self._away, self._recovered_at = False, time.monotonic() + LEASE_MS / 1000

    async def _call(self, script: str, code: str, *more: bytes | int | str) -> Any:
        if self._away:
            raise RequestError("redis_away")
        try:
            reply = self._redis.eval(script, *_keys(code), self._process_id, LEASE_MS, *more)
            return await cast("Awaitable[object]", reply)
        except RedisError as error:
            raise RequestError("redis_away") from error

    async def _listen_loop(self, inbox: PubSub, handle: Callable[[Envelope], None]) -> None:
        while True:
            message = await inbox.get_message(timeout=RENEW_SECONDS)
            if message and message["type"] == "message":
                for envelope in from_json(message["data"]):
                    handle(envelope)

    async def _publish_loop(self) -> None:
        while await self._to_publish.wait():
            self._to_publish.clear()
            await self._publish_all()

    async def _publish_all(self) -> None:
        batch = self._redis.pipeline(transaction=False)
        while self._unpublished:
            process_id, envelopes = self._unpublished.popitem()
            batch.publish(_channel(process_id), to_json(envelopes))
        await batch.execute()

    async def _renew_loop(self, inbox: PubSub) -> None:
        while True:
            await inbox.ping()  # a connection that is only listened to could die unnoticed
            for code in await self._renew(self._owned.save_all(), LEASE_MS):
                self._owned.close(code, RequestError("room_moved"))
            await asyncio.sleep(RENEW_SECONDS)

    async def _renew(self, saved: dict[str, bytes], lease_ms: int) -> list[str]:
        """Returns the rooms that another process has taken meanwhile."""
        batch, expired = self._redis.pipeline(transaction=False), set(self._expired)
        for code, state in saved.items():
            batch.eval(IF_OURS + SAVE, *_keys(code), self._process_id, lease_ms, state, EMPTY_MS)
        for code in expired:
            batch.eval(IF_OURS + DELETE, *_keys(code), self._process_id)
        batch.ping()  # so that a process with no rooms also notices an outage
        kept = await batch.execute()
        self._expired -= expired
        return [code for code, ours in zip(saved, kept, strict=False) if not ours]
