"""The index by which a copied lap finds its original, in the same few reads on a board of any size.

A fingerprint lists only the first few laps that had it. One that many honest laps share proves little,
and later laps cannot crowd an original out.
"""

from collections import Counter, defaultdict

from server.store.transaction import Record, Transaction

LAPS_PER_FINGERPRINT = 8
SUSPECTS = 4  # laps compared in full

Holders = dict[int, list[Record]]  # the laps that have each fingerprint


def holders_of(tx: Transaction, probes: list[int]) -> Holders:
    """A hidden lap is nobody's, so that its own player cannot bring it back in disguise."""
    sql = """SELECT fingerprint, run,
                    (SELECT player_id FROM runs WHERE number = run AND NOT hidden) AS player_id
             FROM fingerprints WHERE fingerprint"""
    holders = defaultdict(list)
    for row in tx.all_among(sql, probes):
        holders[row.fingerprint].append(row)
    return holders


def likeliest_originals(tx: Transaction, holders: Holders, player_id: str) -> list[bytes]:
    """The packed inputs of other players' laps that hold the most, where a rare fingerprint counts most."""
    likeness: Counter[int] = Counter()
    for laps in holders.values():
        likeness.update(
            {lap.run: 1 + LAPS_PER_FINGERPRINT // len(laps) for lap in laps if lap.player_id != player_id}
        )
    suspects = [run for run, _ in likeness.most_common(SUSPECTS)]
    return [row.inputs for row in tx.all_among("SELECT inputs FROM runs WHERE number", suspects)]


def worth_listing(fingerprints: list[int], holders: Holders) -> list[int]:
    return [one for one in fingerprints if len(holders.get(one, ())) < LAPS_PER_FINGERPRINT]


def add(tx: Transaction, run: int, fingerprints: list[int]) -> None:
    tx.insert("INSERT INTO fingerprints (run, fingerprint) VALUES ...", [(run, one) for one in fingerprints])
