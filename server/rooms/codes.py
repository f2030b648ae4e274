"""A room's code: short enough to read out, and read back however it was typed or pasted."""

import re
import secrets
import unicodedata
from urllib.parse import unquote

from game_core.formats.course_text import HYPHENS, MAX_TEXT_LENGTH
from game_core.formats.errors import quoted
from server.errors import Refusal

ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"  # no vowels, so it spells nothing; no 0, 1 or L to misread
LENGTH = 6
IN_A_LINK = re.compile(r"/ROOM/\s*(\w{3} \w{3}\b|[\w-]+)", re.ASCII)
HALF = f"[{ALPHABET}]{{{LENGTH // 2}}}"
IN_A_SENTENCE = re.compile(rf"\b({HALF})[ -]?({HALF})\b", re.ASCII)


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(text: str) -> str:
    """The code in `text`, which may be spaced, full-width, in any case, or in a link or a sentence."""
    text = unicodedata.normalize("NFKC", unquote(text[:MAX_TEXT_LENGTH])).upper()
    if link := IN_A_LINK.search(text):
        text = link[1]
    elif "://" in text:
        raise Refusal("room_link")
    if len(found := set(IN_A_SENTENCE.findall(text))) == 1:
        return "".join(found.pop())
    code = "".join(letter for letter in text if letter.isalnum() and letter not in HYPHENS)
    if len(code) != LENGTH:
        raise Refusal("room_code_length", {"length": LENGTH, "found": len(code)})
    if stray := next((letter for letter in code if letter not in ALPHABET), None):
        raise Refusal("room_code_character", {"character": quoted(stray)})
    return code
