"""Edits to a course."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game_core.client.cells import TOOLS, split
from game_core.client.draft import Draft
from game_core.formats.course_text import read_course
from game_core.formats.errors import FormatError
from game_core.sim.course import MAX_CHARACTERS, MAX_DIGITS, Course
from tests.game_core.roads import roads

LONGEST = "5" * MAX_DIGITS
FULLEST = "5plpcprxli" * (MAX_CHARACTERS // 10)
seeded = settings(derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize(
    ("before", "edit", "values", "after"),
    [
        (("555", 0), "select", [99], ("555", 3)),
        (("555", 2), "select", [-1], ("555", 0)),
        ((LONGEST, 0), "select", [256], (LONGEST, 255)),
        (("555", 1), "draw", [1, 8], ("585", 1)),
        (("555", 1), "draw", [-3, 0], ("155", 0)),
        (("15555", 0), "draw", [4, 9], ("13579", 4)),
        (("55551", 4), "draw", [0, 9], ("97531", 0)),
        (("53", 2), "draw", [4, 7], ("53357", 4)),
        ((LONGEST, 255), "draw", [300, 7], (LONGEST[1:] + "7", 255)),
        (("595", 1), "bend", [1], ("595", 1)),
        (("595", 1), "bend", [-1], ("585", 1)),
        (("57", 2), "bend", [1], ("578", 2)),
        (("555", 1), "overtype", ["3"], ("535", 2)),
        (("555", 3), "overtype", ["３"], ("5553", 4)),
        (("123", 1), "insert", [], ("1223", 2)),
        (("123", 3), "insert", [], ("1233", 3)),
        (("123", 1), "delete", [], ("13", 1)),
        (("123", 1), "delete", [True], ("13", 0)),
        (("123", 2), "delete", [], ("12", 1)),
        (("123", 3), "delete", [True], ("12", 2)),
        (("9", 0), "delete", [], ("5", 0)),
        (("1257", 2), "mirror", [], ("9853", 2)),
        (("5555", 0), "retype", ["５５-7５\n"], ("5575", 2)),
        (("5555", 0), "retype", ["5555 6"], ("55556", 4)),
        (("5555", 3), "retype", ["55"], ("55", 1)),
        (("5555", 1), "retype", ["https://lockline.example/c/5555?t=x"], ("5555", 1)),
        (("5555", 0), "retype", ["５５ＸＲ ｐｌ-5I5"], ("55plxr5i5", 1)),
        (("5pl5i5", 1), "select", [9, True], ("5pl5i5", 2, 1)),
        (("555", 2, 1), "select", [0, True], ("555", 0, 1)),
        (("555", 2, 1), "select", [0], ("555", 0)),
        (("5pl5i5", 1), "select_all", [], ("5pl5i5", 2, 0)),
        (("1pl5i5xr", 0), "draw", [3, 4], ("1pl2i3xr4", 3)),
        (("5pl7i", 1), "insert", [], ("5pl7i7", 2)),
        (("555", 1), "toggle", ["pad", -1], ("55pl5", 1)),
        (("55pl5", 1), "toggle", ["pad", -1], ("555", 1)),
        (("5plprsldl", 0), "toggle", ["ramp", -1], ("5prjlsldl", 0)),
        (("5pcdc", 0), "toggle", ["carrier", 0], ("5pchc", 0)),
        (("55i55", 2, 0), "toggle", ["ice", 1], ("5i5i5i5", 2, 0)),
        (("5i5i5i", 1, 0), "toggle", ["ice", -1], ("555i", 1, 0)),
        (("57", 2), "toggle", ["sand", 1], ("577sr", 2)),
        (("5plpcidl", 0), "toggle", ["eraser", -1], ("5pci", 0)),
        (("5pcin", 0), "toggle", ["eraser", -1], ("5pc", 0)),
        (("5pc", 1), "toggle", ["eraser", 0], ("5pc", 1)),
        (("555", 0), "paint", [3, "sand", 0], ("55sc5sc5sc", 3)),
        (("5", 1), "paint", [3, "pad", 0], ("5555pc", 3)),
        (("555", 2), "paint", [-4, "narrow", 0], ("5n5n5", 0)),
        (("5xl5xl5xl", 0), "paint", [9, "eraser", -1], ("5xl55", 3)),
        (("12pl3i4", 1, 2), "repeat", [], ("12pl3i2pl3i4", 4, 3)),
        (("12pl", 1), "repeat", [], ("12pl2pl", 2)),
        (("12", 0), "paste", ["7XR 8"], ("17xr82", 2, 1)),
        (("12pl3i4", 2, 1), "delete", [], ("14", 1)),
        (("1n2pl", 1, 0), "delete", [], ("5", 0)),
        (("1pl2plxcdr3i4", 1, 2), "mirror", [], ("1pl8prxcdl7i4", 1, 2)),
        (("1xlxc2", 1), "mirror", [], ("9xcxr8", 1)),
    ],
)
def test_an_edit(before, edit, values, after):
    assert getattr(Draft(*before), edit)(*values) == Draft(*after)


@pytest.mark.parametrize(
    ("edit", "code"),
    [
        (lambda: Draft(LONGEST).insert(), "course_too_long"),
        (lambda: Draft("5" * 129).select_all().repeat(), "course_too_long"),
        (lambda: Draft(FULLEST).toggle("narrow", 0), "course_too_full"),
        (lambda: Draft(FULLEST).draw(200, 5), "course_too_full"),
        (lambda: Draft().overtype("0"), "course_character"),
        (lambda: Draft().retype(" "), "course_empty"),
        (lambda: Draft().paste("5p"), "course_lane"),
    ],
)
def test_an_edit_that_cannot_be_made_says_why(edit, code):
    with pytest.raises(FormatError) as refused:
        edit()
    assert refused.value.code == code


PLACES, LANES, ANY_TOOL = st.integers(-5, 300), st.integers(-1, 1), st.sampled_from(list(TOOLS.values()))
EDITS = st.one_of(
    st.tuples(st.just("select"), PLACES, st.booleans()),
    st.tuples(st.just("draw"), PLACES, st.integers(-3, 14)),
    st.tuples(st.just("bend"), st.sampled_from([-1, 1])),
    st.tuples(st.just("overtype"), st.sampled_from("123456789")),
    st.tuples(st.just("toggle"), ANY_TOOL, LANES),
    st.tuples(st.just("paint"), PLACES, ANY_TOOL, LANES),
    st.tuples(st.just("delete"), st.booleans()),
    st.tuples(st.sampled_from(["retype", "paste"]), roads(4)),
    st.tuples(st.sampled_from(["insert", "mirror", "repeat", "select_all"])),
)
SELECTIONS = st.builds(
    lambda course, start, end, extend: Draft(course).select(start).select(end, extend),
    *(roads(12), st.integers(0, 12), st.integers(0, 12), st.booleans()),
)


@seeded
@given(st.sampled_from([Draft(), Draft(LONGEST), Draft(FULLEST)]), st.lists(EDITS, max_size=15))
def test_whatever_is_done_to_a_draft_it_is_a_course_within_the_limits(draft, edits):
    refusals = set()
    for edit, *values in edits:
        try:
            draft = getattr(draft, edit)(*values)
        except FormatError as error:
            refusals.add(error.code)
        assert read_course(draft.course) == draft.course
        assert 0 <= draft.cursor <= min(draft.length, MAX_DIGITS - 1)
        assert draft.anchor is None or {draft.anchor, draft.cursor} <= set(range(draft.length))
    assert refusals <= {"course_too_long", "course_too_full"}


@seeded
@given(SELECTIONS)
def test_mirroring_twice_changes_nothing(draft):
    assert draft.mirror().mirror() == draft


@seeded
@given(SELECTIONS)
def test_a_repeat_selects_its_copy_and_deleting_that_gives_the_course_back(draft):
    repeated = draft.repeat()
    assert split(repeated.course)[repeated.section] == split(draft.course)[draft.section]
    assert repeated.delete().course == draft.course


@seeded
@given(SELECTIONS, st.integers(0, 15), st.integers(1, 9))
def test_drawing_bends_moves_no_piece(draft, index, digit):
    assert Course(draft.draw(index, digit).course).pieces == Course(draft.course).pieces
