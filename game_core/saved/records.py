"""The table of records that a browser stores: each one's key, how it is read, and how two are merged.

Storage can hold anything, so every `read` takes any JSON value and gives None for one that is damaged.
Records are merged when a guest joins a player, and when a saved file is loaded.
"""

import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple
from zlib import crc32

from game_core.campaign import grand_prix, trophies
from game_core.formats.look import Wardrobe, read_wardrobe
from game_core.saved import attempts, bests
from game_core.saved.drafts import read_draft


class Record(NamedTuple):
    key: str  # each `{name}` stands for any text without a slash
    read: Callable[[object], object]
    merge: Callable[[Any, Any], object] | None  # given the stored one first; None keeps both


def _if_of_type(kind: type) -> Callable[[object], object]:
    return lambda stored: stored if type(stored) is kind else None


def _read_last_course(stored: object) -> dict[str, str] | None:
    match stored:
        case {"id": str(course_id)}:
            return {"id": course_id}
    return None


def _newcomer(held: object, other: object) -> object:
    return other


# Under `players/{id}/`.
OF_A_PLAYER = (
    Record("best/{mode}/{rules}/{course}", bests.read_best, bests.merge),
    Record("attempts/{mode}/{rules}/{course}", attempts.read_history, attempts.merged),
    Record("outbox/{lap}", _if_of_type(dict), _newcomer),
    Record("wardrobe", read_wardrobe, Wardrobe.joined_by),
    Record("last-course", _read_last_course, _newcomer),
    Record("ceremonies/{mode}", trophies.read_ceremonies, trophies.merged_ceremonies),
    Record("grand-prix/{mode}/{cup}", grand_prix.read_prix, grand_prix.merged),
    Record("late-lap/{event}", _if_of_type(int), min),
)
OF_THE_BROWSER = (
    Record("settings", _if_of_type(dict), dict.__or__),
    Record("draft.{draft}", read_draft, None),
)


def find_record(key: str, among: tuple[Record, ...] = OF_A_PLAYER + OF_THE_BROWSER) -> Record | None:
    for record in among:
        if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", record.key.replace(".", r"\.")), key):
            return record
    return None


def merge_records(stored: dict[str, object], other: dict[str, object], *, own: bool) -> dict[str, object]:
    """What to store so that `other` joins `stored`. Its damaged and unknown records are left out.

    Laps that are not known to be the player's `own` can be raced against, and are never posted.
    """
    merged: dict[str, object] = {}
    for key, value in other.items():
        record = find_record(key)
        new = record and record.read(value)
        if record is None or new is None or (key.startswith("outbox/") and not own):
            continue
        if isinstance(new, bests.Best):
            new = new._replace(unconfirmed=not own)
        held = record.read(stored.get(key))
        if held is None or held == new:
            merged[key] = new
        elif record.merge:
            merged[key] = record.merge(held, new)
        else:
            merged[f"{key}-{crc32(json.dumps(new, sort_keys=True).encode())}"] = new  # the same key next time
    return merged
