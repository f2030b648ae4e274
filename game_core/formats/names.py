"""Tells apart players whose names could be taken for one another, by tagging each with the start of their id.

A tag that was not needed does no harm, so the test errs that way. It needs no table of look-alike letters,
which every player would have to download: any letter may pass for one of another script.
"""

import unicodedata
from itertools import combinations

TAG_LENGTH = 4  # characters of an id; more when two ids begin alike
COMPARED_LETTERS = 10  # a narrow screen cuts a name off after about this many
SAME_SHAPES = str.maketrans("i1|!0", "llllo")
# Letters and symbols that draw nothing: Hangul fillers, the empty Braille cell, and their like.
BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U00013441\U00013442\U0001d159"
# Unicode reserves these as invisible, though it has assigned few of them.
RESERVED_BLANKS = (range(0x2060, 0x2070), range(0xFFF0, 0xFFF9), range(0xE0000, 0xE1000))


def is_visible(letter: str) -> bool:
    return (
        unicodedata.category(letter) not in ("Cf", "Mn", "Me", "Zs")
        and letter not in BLANKS
        and not any(ord(letter) in block for block in RESERVED_BLANKS)
    )


def name_tags(names: dict[str, str]) -> dict[str, str]:
    """Takes names by player id, and gives a tag for each id that needs one."""
    shapes = {player: _shape(name) for player, name in names.items()}
    tagged = {player for player, shape in shapes.items() if not shape}
    for one, other in combinations(shapes, 2):
        if _look_alike(shapes[one], shapes[other]):
            tagged |= {one, other}
    length = TAG_LENGTH
    longest = max(map(len, tagged), default=0)
    while length < longest and len({_shape(player[:length]) for player in tagged}) < len(tagged):
        length += 1
    return {player: f"#{player[:length]}" for player in tagged}


def _shape(name: str) -> str:
    """A name less its case, accents, spaces and whatever imitates a tag."""
    letters = unicodedata.normalize("NFKD", name).casefold().partition("#")[0]
    shape = "".join(filter(is_visible, letters)).translate(SAME_SHAPES)
    return shape.replace("rn", "m").replace("vv", "w")[:COMPARED_LETTERS]


def _look_alike(one: str, other: str) -> bool:
    if len(one) != len(other):
        return False
    differing = [pair for pair in zip(one, other, strict=True) if pair[0] != pair[1]]
    # Japanese mixes its scripts, and few of their letters are alike, so such names must also share a letter.
    if len(differing) == len(one) and any(
        unicodedata.east_asian_width(letter) == "W" for letter in one + other
    ):
        return False
    return all(_script(first) != _script(second) for first, second in differing)


def _script(letter: str) -> str:
    return "ASCII" if letter.isascii() else unicodedata.name(letter, "").partition(" ")[0]
