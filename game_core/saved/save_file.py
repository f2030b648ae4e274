"""The two ways in which records reach another browser: a save file, and a handover from another page.

A save file holds one player's records with the browser's drafts and settings. It never holds a token.
"""

import json
from contextlib import suppress
from typing import NamedTuple

from game_core.formats.errors import FormatError
from game_core.saved.records import (
    OF_A_PLAYER,
    OF_THE_BROWSER,
    PLAYERS_KEY,
    RECORDS,
    Record,
    SavedPlayer,
    find_record,
    key_parts,
)

VERSION = 1
MAX_SAVE_BYTES = 20_000_000  # a browser stores about 5 million characters, and an editor may double them


class SaveFile(NamedTuple):
    lockline_save: int  # the format's version
    player: str  # the id of whoever saved it
    of_player: dict[str, object]  # records, by their keys
    of_browser: dict[str, object]


class Handover(NamedTuple):
    player: SavedPlayer | None
    of_players: dict[str, dict[str, object]]  # by their ids, which include those who had signed out
    of_browser: dict[str, object]


def make_save(player: str, of_player: dict[str, object], of_browser: dict[str, object]) -> SaveFile:
    """Only the table's records go in, each in its own place."""
    return SaveFile(VERSION, player, _only(OF_A_PLAYER, of_player), _only(OF_THE_BROWSER, of_browser))


def read_save(saved: bytes) -> SaveFile:
    try:
        fields = json.loads(saved)
    except (ValueError, RecursionError) as error:
        raise FormatError("save_unreadable") from error
    match fields:
        case {"lockline_save": int(version)} if version > VERSION:
            raise FormatError("save_newer")
        case {"lockline_save": int(), "player": str(who), "of_player": dict(own), "of_browser": dict(shared)}:
            return make_save(who, own, shared)
    raise FormatError("save_unreadable")


def read_handover(texts: dict[str, str]) -> Handover:
    """`texts` is the other page's storage as it stood: each record's JSON, by its whole key."""
    records: dict[str, object] = {}
    of_players: dict[str, dict[str, object]] = {}
    for key, text in texts.items():
        with suppress(ValueError, RecursionError):
            records[key] = json.loads(text)
            if parts := key_parts(PLAYERS_KEY + "{key}", key):
                of_players.setdefault(parts["player"], {}).update(
                    _only(OF_A_PLAYER, {parts["key"]: records[key]})
                )
    player = RECORDS["player"]
    return Handover(player.read(records.get(player.key)), of_players, _only(OF_THE_BROWSER, records))


def _only(table: dict[str, Record], records: dict[str, object]) -> dict[str, object]:
    return {key: value for key, value in records.items() if find_record(key, table)}
