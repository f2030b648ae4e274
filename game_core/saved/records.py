"""The table of records that a browser stores: each one's key, shape, merge and migration.

The page gets its keys and types from here, and reads every record through `Record.read`. Records are merged
when a guest joins a player, a save file is loaded, or another page hands a player over.
"""

import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple, NotRequired
from zlib import crc32

from game_core.campaign import grand_prix, trophies
from game_core.formats.look import Wardrobe, read_wardrobe
from game_core.journey import progress
from game_core.saved import attempts, bests, drafts
from game_core.saved.shapes import DamagedError, read_as
from game_core.saved.versus import Contestant, read_contestants


class Record(NamedTuple):
    key: str  # each `{name}` stands for some text, which has no slash unless it ends the key
    shape: Any
    merge: Callable[[Any, Any], object] | None = None  # given the stored one first; None keeps both
    migrate: Callable[[object], object] = lambda stored: stored  # brings what is stored to today's shape

    def read(self, stored: object) -> Any:
        """Storage can hold anything. What is damaged past use reads as None, as a missing record does."""
        try:
            return read_as(self.shape, self.migrate(stored))
        except DamagedError:
            return None

    def merged(self, held: Any, other: Any) -> object:
        return self.merge(held, other) if self.merge and held not in (None, other) else other


class SavedPlayer(NamedTuple):
    id: str
    token: str
    name: str = ""
    has_code: bool = False
    hidden: bool = False
    leaving: bool = False  # they are being handed to another page


class LastCourse(NamedTuple):
    id: str


class WaitingLap(bests.DeclaredRun):
    journey: NotRequired[str]  # the id of the Journey that it is a run of
    program: NotRequired[bool]


def _newcomer(held: object, other: object) -> object:
    return other


def _rows_of_both(held: list[object], other: list[object]) -> list[object]:
    return held + [row for row in other if row not in held]


PLAYERS_KEY = "players/{player}/"  # goes before each of these
OF_A_PLAYER = {
    "best": Record("best/{mode}/{rules}/{course}", bests.Best, bests.merge),
    "server_bests": Record("server-bests", list[bests.ServerBest], _rows_of_both),
    "attempts": Record("attempts/{mode}/{rules}/{course}", attempts.History, attempts.merged),
    "outbox": Record("outbox/{lap}", WaitingLap, _newcomer),
    # A tab that still runs an older release would post these without `assisted` or `program`.
    "flagged_outbox": Record("flagged-outbox/{lap}", WaitingLap, _newcomer),
    "wardrobe": Record("wardrobe", Wardrobe, Wardrobe.joined_by, read_wardrobe),
    "last_course": Record("last-course", LastCourse, _newcomer),
    # For each cup, the trophy that its last ceremony was for.
    "ceremonies": Record("ceremonies/{mode}", dict[str, bests.MedalName], trophies.merged_ceremonies),
    "grand_prix": Record("grand-prix/{mode}/{cup}", grand_prix.SavedPrix, grand_prix.merged),
    "journey": Record("journey/{journey}", progress.Progress, progress.merged),
    "late_lap": Record("late-lap/{event}", int, min),
    "lessons": Record("lessons", list[str], _rows_of_both),  # the ids of those passed at /code
}
# Assisted laps have records of their own, so they are never compared with the others.
for _name in ("best", "attempts", "journey"):
    OF_A_PLAYER[f"assisted_{_name}"] = OF_A_PLAYER[_name]._replace(key=f"assisted-{OF_A_PLAYER[_name].key}")
OF_THE_BROWSER = {
    # These are needed before Python starts, so web/js/storage/settings.js has their shape and migration.
    "settings": Record("settings", dict[str, object], dict.__or__),
    "draft": Record("draft.{draft}", drafts.SavedDraft, migrate=drafts.upgraded),
    "driver": Record("driver.{driver}", drafts.SavedDriver),
}
NEVER_MERGED = {
    "player": Record("player", SavedPlayer),
    "copied_section": Record("copied-section", str),
    "carried": Record("carried/{origin}", dict[str, str]),  # what `save_file.read_handover` takes
    "asked_to_persist": Record("asked-to-persist", int),
    "versus": Record("versus", list[Contestant], migrate=read_contestants),
}
RECORDS = OF_A_PLAYER | OF_THE_BROWSER | NEVER_MERGED

# Version 0.1 kept these for the whole browser, and the present player takes them. Each says whether its laps
# are surely that player's own.
OWNERLESS_KEYS = {"best/": False, "outbox/": True}


def key_parts(pattern: str, key: str) -> dict[str, str] | None:
    """What each `{name}` stands for, if the key fits the pattern."""
    ending = re.sub(r"\{(\w+)\}$", r"(?P<\1>.*)", pattern.replace(".", r"\."))
    found = re.fullmatch(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", ending), key)
    return found.groupdict() if found else None


def find_record(key: str, among: dict[str, Record] = OF_A_PLAYER | OF_THE_BROWSER) -> Record | None:
    return next((record for record in among.values() if key_parts(record.key, key) is not None), None)


def merge_records(stored: dict[str, object], other: dict[str, object], *, own: bool) -> dict[str, object]:
    """What to store so that `other` joins `stored`. Its damaged and unknown records are left out.

    Laps that are not known to be the player's `own` can be raced against, and are never posted.
    """
    merged: dict[str, object] = {}
    for key, value in other.items():
        record = find_record(key)
        new = record and record.read(value)
        if record is None or new is None:
            continue
        if not own and (record.shape is WaitingLap or record is RECORDS["server_bests"]):
            continue
        if not own and isinstance(new, bests.Best):
            new = new._replace(unconfirmed=True)
        held, home = record.read(stored.get(key)), key
        while not record.merge and held not in (None, new):
            home += (
                f"-{crc32(json.dumps(new).encode())}"  # the same key next time, unless that copy is edited
            )
            held = record.read(stored.get(home))
        merged[home] = record.merged(held, new)
    return merged
