"""Finds where each part of a link ends, when a sentence may go on right after it or a line may break in it.

Each `leading_` function is given text that begins with its part, and returns the part alone.
"""

import re
from contextlib import suppress

from game_core.formats.course_spelling import (
    HYPHENS,
    INVISIBLE,
    NEEDS_LANE,
    PIECE,
    bare,
    clean_spelling,
    resembles_course,
)
from game_core.formats.errors import FormatError

# Digits, and letters of the alphabets that a typo comes from. Japanese may follow a link with no space.
LETTER = rf"[\dA-Za-zＡ-Ｚａ-ｚ²³¹\u00c0-\u052f{INVISIBLE}]"
HYPHEN = f"[{HYPHENS}]"
# A mark just before a digit is inside the word, as in 16.5: `55,77` must be refused and not read as 55.
INNER_MARK = r"""[^\s#?&<>()\[\]"'!。、「」（）！](?=\d)"""
WORD = f"(?:{LETTER}|{HYPHEN}|{INNER_MARK})*+"
GAP = r"[\s>]"  # a mail that is quoted has `>` at the start of each line
# A time such as 19.849 or 12:30, or the start of "I'm", is never more of a course.
NEXT_WORD = rf"{GAP}(?:{GAP}|{HYPHEN})*+((?:{LETTER}|{HYPHEN})++)(?![.:,]\d|['’]\w)"
# A query goes on over a space or a line break only where it is plainly unfinished.
QUERY = rf"(?:[^\s>#]|(?<=[-&?]){GAP}++|(?<==){GAP}++(?![^\s&]*=)|{GAP}++(?=[\w-]*+[=&]\w))*+"
EMPTY_LINE = r"\n[^\S\n]*+\n"
QUERY_START = rf"[\s>/.]*+[?&](?:\w|{GAP})++="
MAX_CANDIDATES = 6  # the shortest, and the longest few


def leading_course(text: str, link_start: str) -> str:
    """The course as it was typed, with the groups that spaces or line breaks have cut it into.

    Words that could be more road are part of it if the link's query follows them, or if they are groups of
    digits that end the text. Otherwise the error `link_unclear` lists the courses for the player to choose
    from. Its `link` followed by one of its `courses` is the link that was meant.
    """
    text = text.lstrip()
    first, *later = _possible_ends(text)
    if not later:
        return text[:first]
    road, last = text.replace(">", " "), later[-1]
    courses = {}
    for end in (first, *later[1 - MAX_CANDIDATES :]):
        with suppress(FormatError):
            courses[end] = clean_spelling(road[:end])
    # One last word with a slip in it is passed on too, so that the slip is named.
    is_last_group = bare(text[first:last]).isdecimal() or (later == [last] and last not in courses)
    ends_text = not re.search(r"\w", text[last:]) and not re.search(EMPTY_LINE, text[:last])
    if re.match(QUERY_START, text[last:]) or (is_last_group and ends_text) or not courses.keys() - {last}:
        return road[:last]
    listed = ", ".join(dict.fromkeys(courses.values()))
    raise FormatError("link_unclear", {"courses": listed, "link": link_start})


def _possible_ends(text: str) -> list[int]:
    """The end of the first word, and of each one after it that could be more road, slip or not."""
    ends = [len(_leading(WORD, text))]
    read, next_word = ends[0], re.compile(NEXT_WORD)
    waiting = _leading(NEEDS_LANE, bare(text[:read])[-1:])  # a piece whose lane is in the next word
    while word := next_word.match(text, read):
        letters, read = waiting + bare(word[1]), word.end()
        road = re.fullmatch(rf"(?:\d|{PIECE})*+({NEEDS_LANE}?)", letters)
        if re.search(r"([a-z])\1", letters):  # "gg" is chat: no spelling has a letter twice running
            road = None
        if not road and not resembles_course(word[1]):
            break
        waiting = road[1] if road else ""
        if not waiting or resembles_course(word[1]):
            ends.append(read)
    return ends


def leading_room_code(text: str) -> str:
    """A code is shown in two halves, and so it is typed."""
    return _leading(rf"{LETTER}{{3}}\s++{LETTER}{{3}}(?!{LETTER})|{WORD}", text.lstrip())


def leading_id(text: str) -> str:
    return _leading("[0-9A-Za-z]*", text)


def leading_query(text: str) -> str:
    return re.sub(GAP, "", _leading(QUERY, text))


def leading_value(text: str) -> str:
    """A value that does not begin as a word is left whole, for its page to refuse by name."""
    return _leading(WORD, text) or text


def _leading(pattern: str, text: str) -> str:
    found = re.match(pattern, text)
    return found[0] if found else ""
