"""A lap's place on a board, and its rank, which costs the same on a board of any size.

A *place* is one integer, the lap's time above its order of arrival, so a lower place is better and a
tie goes to the earlier lap. Counting the places below one would read the whole board. Instead, tallies
count the players in buckets of places at three sizes, and a rank adds up a few buckets of each size.
"""

from collections import Counter

from sqlalchemy import BigInteger, ColumnElement, bindparam, delete, func, select, tuple_

from server.store.expressions import constant, upsert
from server.store.schema import Bests, Tallies
from server.store.transaction import Transaction

ARRIVAL_BITS = 40  # room for a million million laps
# Buckets of 256 ms, of 1 ms, and of 1,024 arrivals within a millisecond: on a straight course all tie.
SHIFTS = (ARRIVAL_BITS + 8, ARRIVAL_BITS, 10)


def place_of(time_ms: int, run_number: int) -> int:
    return time_ms << ARRIVAL_BITS | run_number


def run_number_in(place: ColumnElement[int]) -> ColumnElement[int]:
    return place.bitwise_and(constant((1 << ARRIVAL_BITS) - 1))


def rank_of(board: ColumnElement[int], place: ColumnElement[int]) -> ColumnElement[int]:
    rank, counted = constant(1), constant(0)  # every place below `counted` is in the rank so far
    for shift in SHIFTS:
        bits = constant(shift)
        in_buckets = select(func.coalesce(func.sum(Tallies.players), constant(0))).where(
            Tallies.board == board,
            Tallies.shift == bits,
            Tallies.bucket >= counted.bitwise_rshift(bits),
            Tallies.bucket < place.bitwise_rshift(bits),
        )
        rank += in_buckets.correlate_except(Tallies.table).scalar_subquery()
        counted = place.bitwise_and(constant(-1 << shift))
    ahead = Bests.table.alias("ahead")
    in_last_bucket = select(func.count()).where(
        ahead.c.board == board, ahead.c.place >= counted, ahead.c.place < place
    )
    return rank + in_last_bucket.correlate_except(ahead).scalar_subquery()


_RANK = select(rank_of(bindparam("board", type_=BigInteger), bindparam("place", type_=BigInteger)))


def rank(tx: Transaction, board: int, place: int) -> int:
    return tx.value(_RANK, board=board, place=place)


_NEW_TALLY = upsert(Tallies.table)
_ADD_TO_TALLY = _NEW_TALLY.on_conflict_do_update(
    index_elements=Tallies.table.primary_key,
    set_={Tallies.players: Tallies.players + _NEW_TALLY.excluded.players},
)


def update_tallies(tx: Transaction, board: int, old: int | None, new: int | None) -> None:
    """Count a player's move from one place to another, where None is off the board."""
    changes = Counter(_buckets(new))
    changes.subtract(_buckets(old))
    rows = [
        {"board": board, "shift": shift, "bucket": bucket, "players": change}
        for (shift, bucket), change in changes.items()
        if change
    ]
    tx.insert_many(_ADD_TO_TALLY, rows)


def _buckets(place: int | None) -> list[tuple[int, int]]:
    return [] if place is None else [(shift, place >> shift) for shift in SHIFTS]


def drop_empty_tallies(tx: Transaction) -> None:
    key = Tallies.table.primary_key
    empty = select(*key).where(Tallies.players == constant(0)).with_for_update(skip_locked=True)
    tx.run(delete(Tallies.table).where(tuple_(*key).in_(empty)))
