"""Trophies, the Grand Prix and the history of laps, through the requests that the page makes."""

import json
from itertools import pairwise

import pytest

from game_core.campaign.cups import CLASSIC_CUPS, CUPS
from game_core.client.clock import TICK_MS
from game_core.client.game import Game
from game_core.saved.attempts import LABEL_GAP, MOST_BOARDS, MOST_LAPS
from tests.game_core.test_loop import GO_MS, Page

MEDALS = {"bronze": 13000, "silver": 11000, "gold": 10050, "ace": 10000}
SLOWEST = {**MEDALS, "player": 99000}
COURSES = ["51", "52", "53", "54", "56"]
DAMAGED = [None, 7, "x", [], {"heats": 1, "times": []}, {"heats": [{"course": "51", "times": {}}, 2]}]
game = Game(print)


def ask(request, **values):
    return json.loads(game.ask(request, json.dumps(values)))["answer"]


def read(name, stored):
    return ask("saved.read", name=name, stored=stored)


def prix(stored):
    return read("grand_prix", stored) or {}


def merged(key, stored, other):
    return ask("saved.merged", stored={key: stored}, other={key: other}, own=True)[key]


def held(cup, *medals, rules=1):
    return [
        {"course": course.text, "mode": "time-attack", "rules": rules, "time_ms": 1000, "medal": medal}
        for course, medal in zip(cup.courses, medals, strict=False)
    ]


def cabinet(rows, shown=None, mode="time-attack"):
    return ask("trophies.cabinet", mode=mode, rows=rows, shown=read("ceremonies", shown) or {})


def test_a_trophy_is_the_lowest_of_five_medals_in_one_mode():
    rows = held(CUPS[0], "ace", "ace", "ace", "ace") + held(CLASSIC_CUPS[0], *["gold"] * 3, *["silver"] * 2)
    first, *_, classic = cabinet(rows)["cups"][:6]
    assert (first["trophy"], first["goal"], first["due"]) == (None, {"medal": "bronze", "lacking": 1}, False)
    assert (classic["trophy"], classic["goal"]) == ("silver", {"medal": "gold", "lacking": 2})
    assert not any(cup["trophy"] for cup in cabinet(rows, mode="laser-run")["cups"])


@pytest.mark.parametrize(
    ("sixth", "trophy", "lacking"), [(None, "silver", 1), ("bronze", "silver", 1), ("gold", "gold", 5)]
)
def test_a_cups_sixth_course_can_raise_its_trophy_and_never_lowers_it(sixth, trophy, lacking):
    """Cups were released with five courses. Trophies follow from medals, so this holds on any device."""
    rows = [row for cup in CUPS for row in held(cup, "gold", "silver", "gold", "gold", "gold", sixth)]
    now = cabinet(rows, {cup.id: "silver" for cup in CUPS} | {"campaign": "silver"})
    for cup, cups in ((now["cups"][0], 1), (now["whole"], 5)):
        assert (cup["trophy"], cup["goal"]["lacking"]) == (trophy, lacking * cups)
        assert cup["due"] == (trophy == "gold")


def test_a_ceremony_is_due_once_for_each_better_trophy_and_older_rules_keep_theirs():
    rows = held(CUPS[0], *["silver"] * 5, rules=0) + held(CUPS[0], "bronze")
    due = [cabinet(rows, {CUPS[0].id: shown})["cups"][0]["due"] for shown in ([], "bronze", "silver", "ace")]
    assert due == [True, True, False, False]
    both = merged("ceremonies/m", {"a": "gold", "b": "bronze"}, {"a": "silver", "b": "ace"})
    assert both == {"a": "gold", "b": "ace"}


def test_the_finale_needs_every_cup_but_the_classic_ones():
    rows = [row for cup in CUPS for row in held(cup, *["ace"] * 5)]
    whole = cabinet(rows)["whole"]
    assert (whole["trophy"], whole["goal"], whole["total_ms"]) == ("ace", None, 25000)
    assert cabinet(rows[1:])["whole"]["trophy"] is None


def raced(times, stored=None, courses=COURSES):
    for course, time_ms in zip(courses, times, strict=False):
        field = {**MEDALS, "player": time_ms}
        stored = ask("grand_prix.with_race", prix=prix(stored), courses=COURSES, course=course, times=field)
    return stored


def state(stored):
    return ask("grand_prix.state", prix=prix(stored), courses=COURSES)


@pytest.mark.parametrize(("late", "rival"), [(0, 10), (15, 10), (25, 20), (35, 30), (50, 40)])
def test_the_gap_is_to_the_runner_next_ahead_or_else_to_second_place(late, rival):
    """Each lap is flat out after a wait of so many ticks."""
    page, board = Page(), {"course": "5555", "mode": "time-attack", "rules": 1}
    page.ask("lap.line_up", **board)
    page.ask("grand_prix.race_field")
    page.ask("lap.ghosts", laps=[{**board, "inputs": [[0, wait], [4, 242]]} for wait in (40, 30, 20, 10)])
    page.go()
    page.game.press(GO_MS + (late + 0.5) * TICK_MS if late else 0, 4)
    page.run(6000)
    assert page.heard["finished"]["gap_ms"] == pytest.approx((late - rival) * TICK_MS, abs=1.5)


def test_points_add_up_and_a_dead_heat_goes_to_the_player():
    now = state(raced([14000, 10000]))
    assert (now["places"], now["over"], now["best_place"]) == ([5, 1], False, None)
    assert (now["prize"], state(None)["prize"]) == ("silver", None)
    rows = [(row["who"], row["points"], row["gained"], row["climbed"]) for row in now["standings"]]
    assert rows == [
        ("ace", 17, 7, 0),
        ("gold", 12, 5, 0),
        ("player", 11, 10, 2),
        ("silver", 8, 3, -1),
        ("bronze", 4, 1, -1),
    ]


def test_equal_points_go_to_the_lower_total_time():
    assert state(raced([10999, 11500]))["place"] == 4
    assert state(raced([10500, 11001]))["place"] == 3


def test_a_race_is_scored_once_and_the_best_place_outlasts_a_new_start():
    once = raced([12000])
    assert raced([9000], once) == raced([9000], once, COURSES[2:]) == once
    second = raced([10020] * 5)
    assert raced([9000], second, COURSES[4:]) == second
    worse = state(raced([20000] * 5, {**second, "heats": []}))
    assert (worse["over"], worse["place"], worse["best_place"]) == (True, 5, 2)
    assert merged("grand-prix/m/c", second, once) == {**once, "best_place": 2}


@pytest.mark.parametrize(("races", "best_place"), [(3, None), (5, 1)])
def test_a_grand_prix_from_before_a_cups_sixth_course_has_a_sixth_race_unless_it_was_over(races, best_place):
    stored, six = raced([9000] * races), [*COURSES, "57"]
    del stored["races"]  # as 0.2.0 stored it
    now = ask("grand_prix.state", prix=prix(stored), courses=six)
    assert (now["places"], now["over"], now["best_place"]) == ([1] * races, races == 5, best_place)
    if now["over"]:
        late = ask("grand_prix.with_race", prix=prix(stored), courses=six, course="57", times=SLOWEST)
        assert late == prix(stored)
        stored["heats"] = []  # a new Grand Prix
    for course in six[len(stored["heats"]) :]:
        assert not ask("grand_prix.state", prix=prix(stored), courses=six)["over"]
        stored = ask("grand_prix.with_race", prix=prix(stored), courses=six, course=course, times=SLOWEST)
    assert (len(stored["heats"]), stored["best_place"]) == (6, best_place or 3)


def history(times, best_ms=None, now=1):
    stored = None
    for time_ms in times:
        stored = ask("attempts.with_lap", held=stored, time_ms=time_ms, best_ms=best_ms, now=now)
    return stored


def test_a_history_is_bounded_and_remembers_the_best_that_it_dropped():
    chart = ask("attempts.chart", history=history([9000] + [12000] * MOST_LAPS + [11000]), medals=MEDALS)
    assert [point["lap"] for point in chart["points"]] == list(range(3, MOST_LAPS + 3))
    assert (chart["best_ms"], any(point["new_best"] for point in chart["points"])) == (9000, False)
    raced_at = list(range(MOST_BOARDS + 2, 0, -1))
    assert [raced_at[index] for index in ask("attempts.to_drop", raced_at=raced_at)] == [1, 2]
    assert merged("attempts/m/1/5", history([3], now=9), history([1, 2]))["times"] == [1, 2, 3]


def test_a_chart_keeps_a_crash_from_flattening_it_and_labels_apart():
    chart = ask("attempts.chart", history=history([12500, 90000, 12000, 11000], 12200), medals=MEDALS)
    marks = [(point["y"], point["new_best"], point["off_scale"]) for point in chart["points"]]
    assert marks == [(2.5 / 3, False, False), (1, False, True), (2 / 3, True, False), (1 / 3, True, False)]
    assert all(b["label_y"] - a["label_y"] >= LABEL_GAP - 1e-9 for a, b in pairwise(chart["lines"]))
    assert ask("attempts.chart", history=history([5000]), medals={})["points"][0]["new_best"]


@pytest.mark.parametrize("stored", DAMAGED)
def test_damaged_storage_reads_as_empty(stored):
    assert state(stored) == state(None)
    assert ask("attempts.chart", history=read("attempts", stored), medals=MEDALS) is None
    assert cabinet([], stored) == cabinet([])
