"""The shape of an editor's draft, as a browser stores it."""

from game_core.formats.course_spelling import clean_spelling
from game_core.formats.errors import FormatError


def read_draft(stored: object) -> dict[str, object] | None:
    if not isinstance(stored, dict) or not isinstance(stored.get("digits"), str):
        return None
    try:
        return {**stored, "digits": clean_spelling(stored["digits"])}
    except FormatError:
        return None
