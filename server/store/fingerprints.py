"""The index by which a copied lap finds its original, in the same few reads on a board of any size."""

from collections import Counter, defaultdict
from functools import cache

from server.store.database import Transaction

LAPS_PER_FINGERPRINT = 8  # the earliest, so that later laps cannot crowd an original out
SUSPECTS = 4  # laps compared in full


def add(tx: Transaction, run: int, fingerprints: list[int]) -> None:
    if fingerprints:
        tx.run(_insert(len(fingerprints)), run=run, **_named(fingerprints))


def likeliest_originals(tx: Transaction, fingerprints: list[int], player_id: str) -> list[bytes]:
    """The packed inputs of other players' laps that share the most with these; rare ones count most."""
    holders = defaultdict(list)
    for row in tx.all(_holders(len(fingerprints)), player=player_id, **_named(fingerprints)):
        holders[row.fingerprint].append(row.run)
    likeness: Counter[int] = Counter()
    for runs in holders.values():
        likeness.update(dict.fromkeys(runs, LAPS_PER_FINGERPRINT // len(runs)))
    sql = "SELECT inputs FROM runs WHERE number = :run"
    return [tx.value(sql, run=run) for run, _ in likeness.most_common(SUSPECTS)]


def _named(fingerprints: list[int]) -> dict[str, int]:
    return {f"f{index}": value for index, value in enumerate(fingerprints)}


@cache
def _insert(count: int) -> str:
    rows = ", ".join(f"(:run, :f{index})" for index in range(count))
    return f"INSERT INTO fingerprints (run, fingerprint) VALUES {rows}"


@cache
def _holders(count: int) -> str:
    each = " UNION ALL ".join(
        f"""SELECT * FROM (SELECT fingerprint, run FROM fingerprints WHERE fingerprint = :f{index}
                           ORDER BY run LIMIT {LAPS_PER_FINGERPRINT}) AS earliest"""
        for index in range(count)
    )
    return f"""SELECT fingerprint, run FROM ({each}) AS found
               WHERE (SELECT player_id FROM runs WHERE number = run) <> :player"""
