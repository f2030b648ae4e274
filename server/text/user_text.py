"""Reads what players write: names, titles, descriptions, reasons and searches, in any script.

Text comes out as one tidy line. It is never escaped here: whatever shows it treats it as text.
"""

import re
import unicodedata

from game_core.formats.names import is_visible
from server.errors import RequestError

# In characters. A search may be a link.
MAX_LENGTHS = {"name": 32, "title": 80, "description": 280, "reason": 500, "search": 512}
# Marks of direction would turn the text around a name backwards; the others come along when people paste.
# Joiners stay, since Persian, Indic scripts and emoji are spelled with them.
UNWANTED = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\u00ad\u200b\u2060\ufeff]")
# Apostrophes, and the accents of Latin, Greek and Cyrillic. The marks of other scripts, such as the voiced
# marks of Japanese, make different words, so they stay.
NOT_SEARCHED = re.compile("['\u2018\u2019\u02bc\u0300-\u036f]")
# Letters that Unicode does not take apart, as they are typed on a keyboard that lacks them.
PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})
MAX_PADDING = 8  # times the limit; longer text is refused before it is looked at


def read_line(text: str, kind: str) -> str:
    """One of the kinds in MAX_LENGTHS, tidied. It is empty if there is nothing to see in it."""
    too_long = RequestError(f"{kind}_too_long", {"limit": MAX_LENGTHS[kind]})
    if len(text) > MAX_LENGTHS[kind] * MAX_PADDING:
        raise too_long
    for position, letter in enumerate(text, start=1):
        if unicodedata.category(letter) in ("Cc", "Cs") and letter not in "\t\n\r":
            raise RequestError("text_character", {"character": f"U+{ord(letter):04X}", "position": position})
    line = unicodedata.normalize("NFC", " ".join(UNWANTED.sub("", text).split()))
    if len(line) > MAX_LENGTHS[kind]:
        raise too_long
    return line if any(map(is_visible, line)) else ""


def require_line(text: str, kind: str) -> str:
    if line := read_line(text, kind):
        return line
    raise RequestError(f"{kind}_empty")


def fold(line: str) -> str:
    """Text as a search compares it, whatever its case, width or accents.

    It is stored beside titles and names, so a change here needs a migration that folds them again.
    """
    apart = unicodedata.normalize("NFD", unicodedata.normalize("NFKC", line).casefold())
    return unicodedata.normalize("NFC", NOT_SEARCHED.sub("", apart).translate(PLAIN_LETTERS))


def search_words(line: str) -> tuple[str, ...]:
    """The folded words of a search. Punctuation parts them, unless there is nothing else to look for."""
    folded = fold(line)
    spaced = "".join(" " if unicodedata.category(letter).startswith("P") else letter for letter in folded)
    return tuple(dict.fromkeys(spaced.split() or folded.split()))
