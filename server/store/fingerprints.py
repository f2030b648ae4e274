"""The index by which a copied lap finds its original, in the same few reads on a board of any size.

A fingerprint lists only the first few laps that had it. One that many honest laps share proves little,
and later laps cannot crowd an original out.
"""

import json
from collections import Counter, defaultdict
from typing import NamedTuple

from sqlalchemy import insert, select

from server.store.expressions import among
from server.store.runs import KIND
from server.store.schema import Fingerprints, LapKind, Runs
from server.store.transaction import Transaction

LAPS_PER_FINGERPRINT = 8
SUSPECTS = 4  # laps compared in full


class Holder(NamedTuple):
    """A lap that has a fingerprint."""

    fingerprint: int
    run: int
    player_id: str | None  # None for a hidden lap, so that its own player cannot post it again, altered


class Original(NamedTuple):
    inputs: bytes
    kind: LapKind


Holders = dict[int, list[Holder]]  # by fingerprint

_PLAYER = select(Runs.player_id).where(Runs.number == Fingerprints.run, ~Runs.hidden).scalar_subquery()
_HOLDERS = select(Fingerprints.fingerprint, Fingerprints.run, _PLAYER).where(
    among(Fingerprints.fingerprint, "probes")
)
_INPUTS = select(Runs.inputs, KIND).where(among(Runs.number, "numbers"))
_ADD = insert(Fingerprints.table)


def holders_of(tx: Transaction, probes: list[int]) -> Holders:
    holders = defaultdict(list)
    for row in tx.rows(Holder, _HOLDERS, probes=json.dumps(probes)):
        holders[row.fingerprint].append(row)
    return holders


def likeliest_originals(tx: Transaction, holders: Holders, player_id: str) -> list[Original]:
    """The other players' laps that hold the most, where a rare fingerprint counts most."""
    likeness: Counter[int] = Counter()
    for laps in holders.values():
        likeness.update(
            {lap.run: 1 + LAPS_PER_FINGERPRINT // len(laps) for lap in laps if lap.player_id != player_id}
        )
    suspects = [run for run, _ in likeness.most_common(SUSPECTS)]
    return tx.rows(Original, _INPUTS, numbers=json.dumps(suspects)) if suspects else []


def worth_listing(fingerprints: list[int], holders: Holders) -> list[int]:
    return [one for one in fingerprints if len(holders.get(one, ())) < LAPS_PER_FINGERPRINT]


def add(tx: Transaction, run: int, fingerprints: list[int]) -> None:
    tx.insert_many(_ADD, [{"run": run, "fingerprint": one} for one in fingerprints])
