"""Requests about the records that the browser stores."""

from game_core.saved import save_file
from game_core.saved.records import RECORDS, find_record, merge_records
from game_core.saved.save_file import Handover, SaveFile


def read(name: str, stored: object) -> object:
    return RECORDS[name].read(stored)


def merge(name: str, held: object, other: object) -> object:
    record = RECORDS[name]
    return record.merged(record.read(held), record.read(other))


def merged(stored: dict[str, object], other: dict[str, object], own: bool) -> dict[str, object]:
    return merge_records(stored, other, own=own)


def count(keys: list[str]) -> dict[str, int]:
    """How many of the keys are of each record, by its name."""
    found = list(map(find_record, keys))
    return {name: found.count(record) for name, record in RECORDS.items()}


def make_file(player: str, of_player: dict[str, object], of_browser: dict[str, object]) -> SaveFile:
    return save_file.make_save(player, of_player, of_browser)


def read_file(bytes_as_text: str) -> SaveFile:
    """Each character stands for one byte of the file."""
    return save_file.read_save(bytes(map(ord, bytes_as_text)))


def read_handover(texts: dict[str, str]) -> Handover:
    return save_file.read_handover(texts)
