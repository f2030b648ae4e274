"""A link means the same in the address bar, the search box, the editor and a room."""

from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game_core.client.requests import links as requests
from game_core.formats.course_text import read_course
from game_core.formats.errors import FormatError
from game_core.formats.links import PATHS, Link, find_link, read_address
from game_core.sim.pieces import KINDS

seeded = settings(derandomize=True, database=None, max_examples=200, deadline=None)
LINKS = [
    "/c/5577",
    "/c/5577?mode=laser-run",
    "/c/5577?t=a1B2c3D4e5F6&ghost=a1&ghost=b2",
    "/r/a1B2c3D4e5F6",
    "/p/a1B2c3D4e5F6",
    "/room/K7M2QX",
    "/room",
    "/daily",
    "/edit?course=5577",
    "/lab?speed=16.5&turn=0.25",
]
ENDINGS = ["", *'.)!,?>"*」', ").", "#top", " try it?", "。やってみて", "をどうぞ"]


def search(text, mode="time-attack"):
    return requests.search(text, mode, ["lockline.example"])


@pytest.mark.parametrize("path", LINKS)
def test_the_sentence_around_a_link_changes_nothing(path):
    for ending in ENDINGS:
        in_the_address_bar = path + quote(ending, safe="?#).!,*")
        assert read_address(in_the_address_bar).path == path
        for start in [
            "",
            "https://lockline.example",
            "Try (lockline.example",
            "これhttp://lab:8000",
            "[::1]:80",
        ]:
            assert find_link(start + path + ending).path == path


@pytest.mark.parametrize(
    "text",
    [
        "/c/5577 3355?mode=laser-run",
        "lockline.example/c/55773355?mode=laser-run",
        "https://other.example/c/5577\r\n3355?mode=laser-run is fun",
        "> > https://lockline.example/c/5577\n> > 3355\n> > ?mode=laser-\n> > run\n> > Bye",
        "> https://lockline.example/c/5577> 3355?mode=laser-run",
        "https://lockline.example/c/55773355\n?mode=laser-run",
        "https://lockline.example/c/55773355?mode=laser- run",
        "https://lockline.example/c/55773355?mo de=laser-run",
        "https://lockline.example/C/55 77 33 55/?MODE=laser-run",
        "ｌｏｃｋｌｉｎｅ．ｅｘａｍｐｌｅ／ｃ／５５７７３３５５？ｍｏｄｅ＝ｌａｓｅｒ－ｒｕｎ",
        "https://l.example/?u=https%3A%2F%2Flockline.example%2Fc%2F55773355%3Fmode%3Dlaser-run",
        "https://lockline.example/c/55773355&amp;mode=laser-run",
    ],
)
def test_a_broken_link_keeps_its_whole_course_and_its_mode(text):
    assert search(text) == {"words": "55773355", "page": "course", "path": "/c/55773355?mode=laser-run"}
    pasted = requests.pasted_course(text)
    assert (pasted["course"], pasted["mode"]) == ("55773355", "laser-run")
    assert requests.has_link(text)


@pytest.mark.parametrize(
    ("text", "course"),
    [
        ("/c/5577 3355", "55773355"),
        ("> x.example/c/5577\n> 33pl55?mode=laser-\n> run", "557733pl55"),
        ("> x.example/c/\n> 55p\n> l77 is hard", "55pl77"),
        ("x.example/c/5577?123", "5577"),
        ("x.example/c/5577 33.", "557733"),
        ("x.example/edit?course=5577 3355.", "55773355"),
        ("x.example/c/5577 - 19.849", "5577"),
        ("x.example/c/5577 2nd try", "5577"),
        ("x.example/c/5577\n12:30", "5577"),
        ("x.example/c/5577。19秒でした", "5577"),
    ],
)
def test_a_course_ends_where_words_begin(text, course):
    assert read_course(text) == course


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("55 70 33", "“0” at position 5"),
        ("/c/5577 33o5", "“o” at position 8"),
        ("/c/55,77", "“,” at position 3"),
        ("/c/5577 3 laps", "5577, 55773"),
        ("/c/5577?mode=lazer", "no mode “lazer”"),
        ("https://other.example/r/python", "not a course link"),
    ],
)
def test_the_search_box_names_what_is_wrong_and_opens_no_shorter_course(text, words):
    with pytest.raises(FormatError, match=words):
        search(text)


@pytest.mark.parametrize(
    ("text", "courses"),
    [
        ("/c/5577 5/5", "5577, 55775"),
        ("/c/5577\r\n\r\n2", "5577, 55772"),
        ("/c/5577 3? Really", "5577, 55773"),
        ("/c/5577 in 3 laps", "5577, 5577in, 5577in3"),
        ("/c/5577 33o5 is mine", "5577"),
        ("Try x.example/c/5577\n3355 and tell me", "5577, 55773355"),
        ("> x.example/c/5577\r\n> 3355\r\n> Bye", "5577, 55773355"),
        ("<x.example/c/5577> 3", "5577, 55773"),
        ("/c/5 1 2 3 4 6 7 8 go", "5, 5123, 51234, 512346, 5123467, 51234678"),
    ],
)
def test_text_that_could_be_more_road_or_not_names_the_candidates(text, courses):
    for read in (read_course, search, requests.pasted_course):
        with pytest.raises(FormatError, match=courses) as refusal:
            read(text)
        assert refusal.value.values == {"courses": courses, "link": "/c/"}


def test_a_candidate_keeps_its_links_page_and_mode():
    with pytest.raises(FormatError) as refusal:
        read_address("/edit?mode=laser-run&course=5577%205/5")
    assert refusal.value.values == {"courses": "5577, 55775", "link": "/edit?mode=laser-run&course="}


@pytest.mark.parametrize("letter", [letter for letter, kind in KINDS.items() if not kind.has_lane])
def test_a_word_that_spells_a_piece_is_never_taken_for_road_unasked(letter):
    with pytest.raises(FormatError, match=f"5577, 5577{letter}"):
        read_course(f"/c/5577 {letter}")


@pytest.mark.parametrize("text", ["Circuit 2000", "", "up/down", "catch/me", "峠 3"])
def test_words_are_only_searched_for(text):
    assert search(text) == {"words": text, "page": None, "path": None}


def test_a_link_has_its_own_mode_and_digits_take_the_players():
    assert search("55 77", "laser-run")["path"] == "/c/5577?mode=laser-run"
    assert search("/c/5577", "laser-run")["path"] == "/c/5577"
    assert search("see lockline.example/daily.")["path"] == "/daily"


@pytest.mark.parametrize("path", ["/dailyx", "/daily/x", "/me.php", "/metrics", "/.env", "/r/", "/api/c/5"])
def test_other_addresses_are_no_page(path):
    assert read_address(path) is None


@seeded
@given(st.text(min_size=1))
def test_a_search_comes_back_from_its_address_as_typed(words):
    link = Link("courses", query=[("q", words), ("sort", "new")])
    assert read_address(link.path) == link


@seeded
@given(
    st.lists(st.sampled_from([*PATHS.values(), *"?&=% .\n\ud800５", "course=", "55"]) | st.text(max_size=2))
)
def test_any_text_is_a_link_or_none_or_a_named_error(pieces):
    try:
        link = find_link("".join(pieces))
    except FormatError as error:
        assert error.code == "link_unclear"
    else:
        assert link is None or read_address(link.path).page == link.page


def test_every_page_has_a_screen_of_its_name():
    screens = (Path(__file__).parents[2] / "web/js/screens").glob("*.js")
    assert {screen.stem for screen in screens} >= set(PATHS)


def test_a_screen_with_no_path_of_its_own_is_at_its_name():
    assert read_address("/About?x=1", ["about"]).path == "/about?x=1"
    assert read_address("/about") is read_address("/editor", ["editor"]) is None
