"""How much one player, and one address, may add to the database in a UTC day.

Past a quota, what is new is refused until midnight, and nothing that was stored is deleted. Counts go by a
hash that changes daily. An address's is too short to say which address it was.
"""

import hashlib
import math
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from server.errors import RequestError
from server.settings import Settings
from server.store import storage_used
from server.store.days import DAY_SECONDS
from server.store.transaction import Transaction
from server.workers.fair_queue import Sender

PLAYER_BYTES = 10_000_000  # over 12,000 laps of the default course, which take three days to drive
ADDRESS_BYTES = 300_000_000  # a school of 300 that drives it for 7 hours
ROW_BYTES = 600  # what a lap, title or report takes on SQLite with its indexes, apart from its content
PLAYER_HASH_BITS = 63
ADDRESS_HASH_BITS = 20  # 4,096 IPv4 addresses have each hash, yet two of a day's visitors seldom share one


class Quota(NamedTuple):
    holder: int
    max_bytes: int


Quotas = tuple[Quota, ...]


def quotas_of(sender: Sender, settings: Settings) -> Quotas:
    if settings.no_rate_limit:
        return ()
    player = Quota(_todays_hash(sender.player_id, PLAYER_HASH_BITS), PLAYER_BYTES)
    address = Quota(_todays_hash(sender.address, ADDRESS_HASH_BITS), settings.for_address(ADDRESS_BYTES))
    return (player, address) if sender.address else (player,)


class Usage:
    """Today's counts, as one write sees them."""

    def __init__(self, used: Counter[int]) -> None:
        self._used = used
        self.added: Counter[int] = Counter()

    def is_full(self, quotas: Quotas) -> bool:
        return any(self._used[holder] + self.added[holder] >= max_bytes for holder, max_bytes in quotas)

    def add_row(self, quotas: Quotas, content_bytes: int) -> None:
        self.added.update({quota.holder: ROW_BYTES + content_bytes for quota in quotas})


@contextmanager
def counting_usage(tx: Transaction, quotas: Iterable[Quota]) -> Iterator[Usage]:
    usage = Usage(storage_used.read(tx, _today(), [quota.holder for quota in quotas]))
    yield usage
    storage_used.add(tx, _today(), usage.added)


def count_text(tx: Transaction, quotas: Quotas, text: str, rows: int = 1) -> None:
    """Ends a write that stored `text` in so many rows. Past a quota it raises, which undoes the write."""
    with counting_usage(tx, quotas) as usage:
        if usage.is_full(quotas):
            raise over_quota()
        usage.add_row(quotas, len(text.encode()) + ROW_BYTES * (rows - 1))


def over_quota() -> RequestError:
    seconds = DAY_SECONDS - int(time.time()) % DAY_SECONDS
    return RequestError("storage_quota", {"seconds": seconds, "hours": math.ceil(seconds / 3600)})


def forget_past_days(tx: Transaction) -> None:
    storage_used.drop_before(tx, _today())


def _today() -> int:
    return int(time.time()) // DAY_SECONDS


def _todays_hash(text: str, bits: int) -> int:
    digest = hashlib.blake2b(f"{_today()} {text}".encode(), digest_size=8).digest()
    return int.from_bytes(digest) % (1 << bits)
