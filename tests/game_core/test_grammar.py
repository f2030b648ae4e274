"""Pieces as people type them, paste them and send them: each road has one spelling."""

from textwrap import wrap
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game_core.client.requests import course as course_requests
from game_core.client.requests import links as link_requests
from game_core.formats.course_text import read_course
from game_core.formats.errors import FormatError
from game_core.formats.links import read_address
from game_core.sim.course import MAX_CHARACTERS, Course
from tests.game_core.roads import cells, roads, typed

seeded = settings(derandomize=True, database=None, max_examples=150, deadline=None)
FULLEST = "5plxlxcxrn" * 200


def full_width(text):
    return "".join(chr(ord(letter) + 0xFEE0) for letter in text)


@seeded
@given(st.lists(cells, min_size=1, max_size=12), st.randoms())
def test_case_width_spaces_order_and_repeats_never_change_a_road(road, random):
    course = read_course(typed(road))
    shuffled = typed((digit, random.sample(pieces * 2, 2 * len(pieces))) for digit, pieces in road)
    forms = (str, str.upper, full_width, lambda letter: full_width(letter.upper()), "{} ".format)
    assert read_course("".join(random.choice(forms)(letter) for letter in shuffled)) == course
    assert read_course(course) == course == Course(course).section(0, len(road))
    placed = {(index, piece) for index, (_, pieces) in enumerate(road) for piece in pieces}
    assert {(piece.digit, piece.letters) for piece in Course(course).pieces} == placed


@seeded
@given(st.text("0159plcrxinoh ", max_size=8))
def test_any_text_is_a_road_or_names_the_character_at_fault(text):
    try:
        assert Course(read_course(text)).length == sum(map(str.isdecimal, text))
    except FormatError as error:
        if text.strip():
            assert text.strip()[error.values["position"] - 1] == error.values["character"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("55l5", "“l” at position 3 is not"),
        ("55pll", "“l” at position 5 is not"),
        ("55il", "“l” at position 4 is not"),
        ("55p1", "“p” at position 3 needs a lane"),
        ("55 Ｘ", "“Ｘ” at position 4 needs a lane"),
        ("pl55", "“p” at position 1 is a piece, and needs a digit"),
        ("5pl" * 257, "at most 256 digits"),
        (FULLEST + "5", "at most 2000 characters"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_a_bad_piece_is_named_with_its_position(text, words):
    with pytest.raises(FormatError, match=words):
        read_course(text)


def test_the_fullest_road_survives_the_longest_way_of_writing_its_link():
    assert len(FULLEST) == MAX_CHARACTERS
    assert read_course(read_address("/c/" + quote(full_width(FULLEST))).param) == FULLEST


@seeded
@given(
    roads(12),
    st.integers(1, 30),
    st.sampled_from(["/c/", "/edit?course="]),
    st.sampled_from(["\n", "\r\n> ", " > > "]),
    st.sampled_from(["", " is my best yet", " in 3 laps"]),
)
def test_a_wrapped_link_opens_its_road_or_offers_it(course, width, page, line_break, words):
    text = "x.example" + page + line_break.join(wrap(course, width))
    assert read_course(f"{text}&mode=laser-run{words}") == course
    try:
        assert read_course(text + words) == course
    except FormatError as error:
        assert error.code == "link_unclear" and course in error.values["courses"].split(", ")


@pytest.mark.parametrize("course", ["5577", "55pl7xc"])
@pytest.mark.parametrize("words", ["is hard", "I'm in", "at 2pm", "2nd try", "nice"])
def test_words_after_a_link_are_not_pieces(course, words):
    assert read_course(f"x.example/c/{course} {words}") == course


def test_a_mistyped_second_line_is_named():
    with pytest.raises(FormatError, match="“o” at position 14"):
        read_course("x.example/c/55pl\nxlxcxr5io5plpc")


@pytest.mark.parametrize("text", ["2pm", "2nd", "spin", "split 2", "1st place", "3 pins", "in", "plan 9"])
def test_words_made_of_the_same_letters_are_still_a_search(text):
    assert link_requests.search(text, "time-attack", [])["page"] is None


def test_a_mistyped_road_is_not_a_search():
    with pytest.raises(FormatError, match="“x” at position 4"):
        link_requests.search("5xlxq7pc", "time-attack", [])


def test_corners_and_length_count_digits():
    assert course_requests.length("5pl77xc5i") == 4
    assert course_requests.corners("5pl77xc5i") == [{"side": "right", "digits": "77xc", "at": 0.5}]
