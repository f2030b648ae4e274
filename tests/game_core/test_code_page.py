"""What the page at /code asks of Python: its lessons, a driver's replay, its files and its links."""

import ast
import json
import re
from urllib.parse import quote

import pytest

from game_core.client.game import Game
from game_core.client.lessons import LESSONS
from game_core.driver.road import Road
from game_core.formats.errors import FormatError
from game_core.formats.links import MAX_TEXT_LENGTH, Link, find_link, read_address
from game_core.sim.course import DEFAULT_COURSE
from game_core.sim.modes import RACES
from harness.lessons import answer, long_message, starting_source
from tests.game_core.drivers import run_driver

AWKWARD = "# ５＋５ は？ &amp; &course=7 100% <b>\n\ndef drive(road):\n\treturn 2 + 2  # so (it is)...\n  "
game = Game(lambda _: None)
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)


def ask(request, **values):
    reply = json.loads(game.ask(request, json.dumps(values)))
    return reply.get("answer", reply.get("error"))


def watch(source, course, mode="time-attack", lesson=""):
    outcome = run_driver(source, course, mode)
    lap = {"rules": 1, "mode": mode, "course": course, "inputs": outcome.inputs}
    return ask("code.watch", lap=lap, finished=not outcome.error, lesson=lesson), outcome


@each_lesson
def test_a_lessons_answer_meets_its_goal_and_its_starting_source_does_not(lesson):
    start, outcome = watch(starting_source(lesson.id), lesson.course, lesson.mode, lesson.id)
    if outcome.error:
        assert (lesson.id, outcome.error.code, start["mark"]) == ("go", "driver_still", None)
    else:
        assert not start["mark"]["passed"]
    assert watch(answer(lesson.id), lesson.course, lesson.mode, lesson.id)[0]["mark"]["passed"]


def test_a_lap_of_another_course_meets_no_goal():
    assert watch(answer("go"), "5", lesson="go")[0]["mark"] is None


@pytest.mark.parametrize("key", ["code-starter", *(f"code-{lesson.id}_source" for lesson in LESSONS)])
def test_a_translated_source_differs_only_in_its_comments(key):
    assert ast.dump(ast.parse(long_message(key, "ja"))) == ast.dump(ast.parse(long_message(key)))


@pytest.mark.parametrize("mode", RACES)
def test_the_first_driver_wins_a_medal(mode):
    driven, _ = watch(long_message("code-starter"), DEFAULT_COURSE, mode)
    assert driven["time_ms"] <= ask("medals.shipped", course=DEFAULT_COURSE, mode=mode, rules=1)["bronze"]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_reference_names_all_that_road_has(language):
    listed = re.findall(r"(?m)^(\w+)(?:\(.*?\))?: ", long_message("code-road", language))
    assert sorted(listed) == sorted(name for name in vars(Road) if not name.startswith("_"))


def test_a_moment_shows_what_drive_was_given_up_to_the_tick_on_which_it_failed():
    source = """def drive(road):
    print(f"{road.speed:.2f}", road.locks, end="")
    return 4 // (road.tick < 200)"""
    driven, outcome = watch(source, "5dc5dc555", "laser-run")
    assert (driven["ticks"], driven["time_ms"]) == (200, None)
    for tick in (0, 1, 137, 200):
        ask("replay.seek", tick=tick)
        shown = ask("code.moment")["readings"]
        assert (shown["tick"], f"{shown['speed']} {shown['locks']}") == (str(tick), outcome.prints[tick])
    for frame in range(10):
        assert game.frame(frame * 16) > 0


def test_a_failed_lap_whose_buttons_go_on_past_the_line_ends_there():
    lap = {"rules": 1, "mode": "time-attack", "course": "5555", "inputs": [[4, 9000]]}
    assert ask("code.watch", lap=lap, finished=False, lesson="") == {
        "ticks": 242,
        "time_ms": None,
        "mark": None,
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_opens_as_an_editor_saves_it(encoding):
    assert ask("code.read_file", saved=list(AWKWARD.encode(encoding))) == AWKWARD


def test_a_file_in_another_encoding_is_refused_and_not_garbled():
    assert ask("code.read_file", saved=list("# 左へ".encode("shift_jis")))["code"] == "code_not_text"


def test_a_link_keeps_its_source_to_the_letter():
    ours = Link("code", query=[("course", "5555"), ("source", AWKWARD), ("mode", "laser-run")]).path
    by_hand = f"/code?course=5555&source={quote(AWKWARD)}"
    for link in (
        read_address(f"{ours})."),
        read_address(by_hand),
        find_link(f"見て http://a.example{ours}。"),
    ):
        assert (link.page, link.value("course"), link.value("source")) == ("code", "5555", AWKWARD)
        assert read_address(link.path).query == link.query


def test_a_link_that_is_too_long_is_refused_and_not_cut_short():
    with pytest.raises(FormatError, match="does not fit in a link"):
        read_address("/code?source=" + "x" * MAX_TEXT_LENGTH)
