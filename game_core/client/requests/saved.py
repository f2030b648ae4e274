"""Requests about the records that the browser stores."""

from game_core.saved.records import merge_records
from game_core.saved.save_file import SaveFile, make_save, read_save


def merged(stored: dict[str, object], other: dict[str, object], own: bool) -> dict[str, object]:
    return merge_records(stored, other, own=own)


def make_file(player: str, of_player: dict[str, object], of_browser: dict[str, object]) -> SaveFile:
    return make_save(player, of_player, of_browser)


def read_file(bytes_as_text: str) -> SaveFile:
    """Each character stands for one byte of the file."""
    return read_save(bytes(map(ord, bytes_as_text)))
