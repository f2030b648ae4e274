import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game_core.formats.course_text import read_course
from game_core.formats.errors import FormatError
from game_core.formats.inputs import pack_inputs, read_inputs, unpack_inputs
from game_core.formats.outline import POINTS_PER_DIGIT, outline
from game_core.formats.run_file import Run, dump_run, load_run, read_run
from game_core.formats.times import write_gap, write_time
from game_core.play.replay import replay
from game_core.sim.course import Course

seeded = settings(derandomize=True, max_examples=150, deadline=None)
courses = st.text("123456789", min_size=1, max_size=256)
LAP = {"rules": 1, "mode": "time-attack", "course": "5555", "inputs": [[4, 242]]}


@pytest.mark.parametrize(
    "typed",
    [
        "566445",
        " 566 445\n",
        "566-445",
        "56\r\n64\t45",
        "５６６４４５",
        "５６６ー４４５　",
        "566–445",
        "\ufeff566445",
        "566\u200b445",
        "https://lockline.example/c/566445",
        "HTTPS://LOCKLINE.EXAMPLE/C/566445/",
        "http://127.0.0.1:8000/c/566445?mode=laser-run&t=a1#top",
        "lockline.example/c/566%20445",
        "https://lockline.example/c/%EF%BC%95%EF%BC%966445",
        "<https://lockline.example/c/566445>",
        "Beat this: https://lockline.example/c/566445.",
        "https://lockline.example/c/566\n445",
        "https://lockline.example/c/566445 19.849, beat that",
        "https://lockline.example/edit?course=566445",
    ],
)
def test_a_course_reads_the_same_however_it_was_typed(typed):
    assert read_course(typed) == "566445"


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("5505", "“0” at position 3"),
        ("５５０５", "“０” at position 3"),
        ("55 5x", "“x” at position 5"),
        ("5²", "“²” at position 2"),
        ("55\x005", "“U+0000” at position 3"),
        ("55\ud8005", "“U+D800” at position 3"),
        ("https://lockline.example/c/55o5", "“o” at position 3"),
        ("https://lockline.example/r/5555", "not a course link"),
        (" - ", "empty"),
        ("5" * 257, "at most 256 digits"),
        ("5" * 1_000_000, "at most 256 digits"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_bad_course_is_refused_with_its_cause(typed, words):
    with pytest.raises(FormatError) as refusal:
        read_course(typed)
    assert words in str(refusal.value)


@seeded
@given(courses, st.randoms())
def test_separators_and_width_never_change_a_course(digits, random):
    typed = "".join(
        random.choice([d, chr(ord(d) + 0xFEE0)]) + random.choice(["", " ", "-", "\n"]) for d in digits
    )
    assert read_course(typed) == digits


@seeded
@given(st.text() | st.text("0123456789 -/c%?５"))
def test_any_text_is_a_clean_course_or_a_named_error(text):
    try:
        digits = read_course(text)
    except FormatError as error:
        assert str(error).encode()
    else:
        assert 1 <= len(digits) <= 256
        assert set(digits) <= set("123456789")


@seeded
@given(st.lists(st.integers(0, 15), max_size=300))
def test_inputs_have_one_spelling_and_lose_nothing(ticks):
    assert list(unpack_inputs(pack_inputs(ticks))) == ticks
    assert read_inputs([buttons, 1] for buttons in ticks) == pack_inputs(ticks)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_run_file_opens_however_an_editor_saved_it(encoding):
    saved = json.dumps(LAP, indent=4).replace("\n", "\r\n").encode(encoding)
    assert json.loads(dump_run(load_run(saved))) == LAP


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"rules": 2}, "rules_unknown"),
        ({"rules": True}, "run_field"),
        ({"mode": "drift"}, "mode_unknown"),
        ({"course": 5555}, "run_field"),
        ({"inputs": [[16, 242]]}, "inputs_entry"),
        ({"inputs": [[4, 0], [4, 242]]}, "inputs_entry"),
        ({"inputs": [[4, 242.5]]}, "inputs_entry"),
        ({"inputs": [4, 242]}, "inputs_entry"),
        ({"inputs": [[4, 36_001]]}, "inputs_too_long"),
        ({"inputs": []}, "lap_unfinished"),
        ({"inputs": [[4, 241]]}, "lap_unfinished"),
        ({"inputs": [[4, 243]]}, "lap_overrun"),
    ],
)
def test_what_is_not_a_lap_is_named(change, code):
    with pytest.raises(FormatError) as refusal:
        replay(read_run(LAP | change))
    assert refusal.value.code == code


@pytest.mark.parametrize("saved", [b"", b"\xff\xfe\xfd", b"[" * 100_000, b'{"rules": 1,'], ids=range(4))
def test_a_file_that_is_not_json_says_so(saved):
    with pytest.raises(FormatError, match="not valid JSON"):
        load_run(saved)


def test_the_longest_lap_is_allowed():
    assert replay(Run(1, "time-attack", "5555", ((0, 36_000 - 242), (4, 242)))) == 599_987


def test_times_are_written_one_way():
    assert [write_time(ms) for ms in (19_849, 5, 69_195)] == ["19.849", "0.005", "69.195"]
    assert [write_gap(ms) for ms in (120, -1_005, 0)] == ["+0.120", "-1.005", "+0.000"]


@settings(seeded, max_examples=25)
@given(courses)
def test_an_outline_fits_the_unit_square(digits):
    points = outline(Course(digits))
    assert len(points) == len(digits) * POINTS_PER_DIGIT + 1
    assert all(-1e-9 <= value <= 1 + 1e-9 for point in points for value in point)


def test_a_right_bend_goes_right_on_the_map():
    (start_x, start_y), *_, (end_x, end_y) = outline(Course("577"))
    assert end_x > start_x
    assert end_y < start_y
