"""Requests about the records that the browser stores."""

from game_core.saved import save_file
from game_core.saved.records import RECORDS, find_record, merge_records
from game_core.saved.save_file import SaveFile

merged = merge_records
make_file = save_file.make_save
read_handover = save_file.read_handover


def read(name: str, stored: object) -> object:
    return RECORDS[name].read(stored)


def merge(name: str, held: object, other: object) -> object:
    record = RECORDS[name]
    return record.merged(record.read(held), record.read(other))


def count(keys: list[str]) -> dict[str, int]:
    """How many of the keys are of each record, by its name."""
    found = list(map(find_record, keys))
    return {name: found.count(record) for name, record in RECORDS.items()}


def read_file(bytes_as_text: str) -> SaveFile:
    """Each character stands for one byte of the file."""
    return save_file.read_save(bytes(map(ord, bytes_as_text)))
