"""Python and the painter number things alike."""

import re
from pathlib import Path

import pytest

from game_core.view import codes
from game_core.view.themes import THEMES

PAINTER = Path(__file__).parents[3] / "web/js/painter"
TABLES = {
    "OPS": codes.Op,
    "COLOURS": codes.Colour,
    "PAINTS": codes.Paint,
    "SPRITES": codes.Sprite,
    "WORDS": codes.Word,
}


def javascript_list(file, name):
    source = (PAINTER / file).read_text(encoding="utf-8")
    return re.findall(r'"([^"]+)"', re.search(rf"const {name} = \[(.*?)\]", source, re.DOTALL)[1])


@pytest.mark.parametrize("table", TABLES)
def test_both_sides_have_the_same_numbers(table):
    ours = {name: value for name, value in vars(TABLES[table]).items() if name.isupper()}
    assert ours == {name: number for number, name in enumerate(javascript_list("codes.js", table))}


def test_both_sides_have_the_same_themes():
    assert javascript_list("codes.js", "THEMES") == [theme.name for theme in THEMES]


def test_every_ghost_of_a_full_room_has_its_own_colour():
    assert len(set(javascript_list("colours.js", "GHOSTS"))) == codes.GHOST_COLOURS >= 15
