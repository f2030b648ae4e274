"""How often one player, and one address, may do each thing.

An address is allowed what a school of 300 needs, scaled by `--players-per-address`. The player is counted
first, so one who floods runs out alone and leaves the rest their allowance. Counts live in Redis when there
is one.
"""

import logging
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from typing import NamedTuple

import limits
import redis
from limits.errors import StorageError
from limits.storage import storage_from_string
from limits.strategies import FixedWindowRateLimiter

from server.breaker import Breaker
from server.errors import RequestError
from server.settings import Settings

REDIS_WAIT_SECONDS = 1
IPV6_PREFIX = 64  # bits; a household is given all the addresses under one such prefix

log = logging.getLogger(__name__)
_parse = cache(limits.parse)


class Limit(NamedTuple):
    name: str
    per_player: str | None
    per_address: str  # at the default of `--players-per-address`
    needs_redis: bool = True  # whether to refuse, rather than go uncounted, while Redis is away


READS = Limit("reads", None, "45000/minute", needs_redis=False)
PICTURES = Limit("pictures", None, "300/minute", needs_redis=False)
NEW_PLAYERS = Limit("new players", None, "900/10 minutes")
LAPS = Limit("laps", "60/minute", "6000/minute")
LAP_TICKS = Limit("ticks in those laps", "216000/minute", "3600000/minute")  # 6 and 100 of the longest
EDITS = Limit("edits", "20/minute", "3000/minute")
RECOVERIES = Limit("recoveries", "10/10 minutes", "600/10 minutes")
EXPORTS = Limit("exports", "5/10 minutes", "300/10 minutes")
SOLVES = Limit("new courses to solve", None, "600/minute")


class RateLimits:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._storage = storage_from_string(
            settings.redis or "memory://",
            wrap_exceptions=True,
            socket_timeout=REDIS_WAIT_SECONDS,
            socket_connect_timeout=REDIS_WAIT_SECONDS,
        )
        self._windows = FixedWindowRateLimiter(self._storage)
        self._breaker = Breaker("redis_away", self._is_silent)

    def count(self, limit: Limit, address: str, player_id: str = "", cost: int = 1) -> None:
        """Count `cost` uses, or raise `rate_limited` with the seconds to wait."""
        if self._settings.no_rate_limit:
            return
        try:
            with self._reaching_redis():
                if player_id and limit.per_player:
                    self._hit(_parse(limit.per_player), cost, limit.name, "player", player_id)
                self._hit(self._for_address(limit), cost, limit.name, "address", network_of(address))
        except RequestError as refusal:
            if limit.needs_redis or refusal.code != "redis_away":
                raise

    def ping(self) -> None:
        with self._reaching_redis():
            self._storage.get("ping")

    @contextmanager
    def _reaching_redis(self) -> Iterator[None]:
        self._breaker.check()
        try:
            yield
        except StorageError as error:
            log.warning("Redis unavailable", extra={"reason": str(error.storage_error)})
            if isinstance(error.storage_error, redis.TimeoutError):
                self._breaker.trip()
            raise RequestError("redis_away") from error

    def _is_silent(self) -> bool:
        try:
            self._storage.get("ping")
        except StorageError as error:
            return isinstance(error.storage_error, redis.TimeoutError)
        return False

    def _for_address(self, limit: Limit) -> limits.RateLimitItem:
        window = _parse(limit.per_address)
        return type(window)(self._settings.for_address(window.amount), window.multiples)

    def _hit(self, window: limits.RateLimitItem, cost: int, *key: str) -> None:
        if not self._windows.hit(window, *key, cost=cost):
            reset = self._windows.get_window_stats(window, *key).reset_time
            raise RequestError("rate_limited", {"seconds": max(1, math.ceil(reset - time.time()))})


@lru_cache(maxsize=1024)  # a request asks several times, and parsing is slow
def network_of(address: str) -> str:
    try:
        parsed = ip_address(address)
    except ValueError:
        return "unknown"
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or ip_network((int(parsed), IPV6_PREFIX), strict=False))
    return address
