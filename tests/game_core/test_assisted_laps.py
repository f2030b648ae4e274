"""Assisted laps in the loop and in the records: the clock, the mark, the offer, and what they win."""

import json

import pytest

from game_core.campaign.cups import CUPS, shipped_solution
from game_core.campaign.grand_prix import FIELD
from game_core.formats.run_file import read_run
from game_core.play.replay import replay
from game_core.sim.buttons import ACCELERATE
from tests.game_core.test_loop import GO_MS, Page
from tests.game_core.test_loop import page as page

NONE = {"speed": 100, "steering": False, "fire": False}
FIRST_CUP = [course.text for course in CUPS[0].courses]
FLAT_OUT = {"rules": 1, "mode": "time-attack", "course": "5555", "inputs": [[4, 242]]}
ask = Page().ask


def start(page, course="5555", mode="time-attack", **assists):
    page.heard.clear()
    page.game.press(page.now, ACCELERATE)
    page.ask("lap.assist", assists=NONE | assists)
    page.ask("lap.line_up", course=course, mode=mode, rules=1)
    page.go()


def finish(page):
    while "finished" not in page.heard:
        page.run(500, hz=2)
    return page.heard["finished"]


@pytest.mark.parametrize(("speed", "hz"), [(60, 30), (60, 144), (80, 60)])
def test_a_slowed_lap_counts_down_as_any_takes_longer_and_is_no_practice(page, speed, hz):
    start(page, speed=speed)
    page.run(GO_MS + 10, hz)
    assert "racing" in page.heard
    page.run(4020 * 100 / speed - 100, hz)
    assert "finished" not in page.heard
    page.run(200, hz)
    lap = page.heard["finished"]
    assert (lap["time_ms"], lap["practice"], lap["assisted"]) == (4020, None, True)


def test_a_slowed_lap_that_the_clock_shows_to_be_slower_still_is_practice(page):
    start(page, speed=60)
    page.run(GO_MS + 1000)
    page.wall_ahead = 2
    assert finish(page)["practice"] == "slow"


@pytest.mark.parametrize(("mode", "assisted"), [("time-attack", False), ("laser-run", True)])
def test_automatic_fire_marks_only_a_lap_that_can_fire(page, mode, assisted):
    start(page, mode=mode, fire=True)
    assert finish(page)["assisted"] is page.ask("lap.is_assisted", assists=NONE | {"fire": True}, mode=mode)
    assert page.heard["finished"]["assisted"] is assisted


@pytest.mark.parametrize(
    ("before", "after_ms", "after", "assisted"),
    [
        (True, 1000, False, True),
        (False, 1000, True, True),
        (False, 100, True, True),
        (True, 100, False, False),
    ],
)
def test_a_lap_is_assisted_if_any_of_its_ticks_was(page, before, after_ms, after, assisted):
    start(page, steering=before)
    page.run(after_ms)
    page.ask("lap.pause")
    page.ask("lap.assist", assists=NONE | {"steering": after})
    page.ask("lap.resume")
    assert finish(page)["assisted"] is assisted


def test_the_recorded_buttons_are_the_assistants_and_replay_to_the_same_time(page):
    start(page, FIRST_CUP[0], "laser-run", steering=True, fire=True)
    lap = finish(page)
    assert len(lap["run"]["inputs"]) > 10
    assert (replay(read_run(lap["run"])), lap["program"]) == (lap["time_ms"], False)


@pytest.mark.parametrize(("assists", "assisted"), [({"speed": 60}, False), ({"steering": True}, True)])
def test_a_live_race_keeps_the_rooms_clock(page, assists, assisted):
    page.game.press(0, ACCELERATE)
    round_ = {"course": "5555", "mode": "time-attack", "rules": 1, "starts_at": 1}
    page.ask("live.race", round=round_, racers=[1], you=1, go_at=2000, so_far=[], assists=NONE | assists)
    page.run(6100)
    assert page.heard["finished"]["assisted"] is page.heard["inputs"]["assisted"] is assisted


def test_a_live_lap_that_began_with_assists_stays_assisted_when_it_is_taken_up_without(page):
    page.game.press(0, ACCELERATE)
    lap = {"round": FLAT_OUT | {"starts_at": 1}, "racers": [1], "you": 1, "so_far": [[1, 0, "4" * 60]]}
    page.ask("live.race", **lap, go_at=2000, was_assisted=True)
    assert finish(page)["assisted"]


def test_assists_are_offered_after_three_laps_left_on_the_verge_and_not_after_a_good_one(page):
    offered = []
    for _ in range(3):
        start(page, FIRST_CUP[1])
        page.run(20_000, hz=2)
        offered.append(page.ask("lap.is_struggling"))
    assert offered == [False, False, True]
    start(page)
    finish(page)
    assert not page.ask("lap.is_struggling")


def test_quick_restarts_are_not_bad_laps(page):
    for _ in range(5):
        start(page, "5999")
        page.run(5000, hz=2)
        assert page.game.seat.scene.race.runner.off_road
    assert not page.ask("lap.is_struggling")


@pytest.mark.parametrize("lap", [FLAT_OUT, FLAT_OUT | {"assisted": True}])
def test_a_link_and_a_file_keep_the_flag_and_add_none(lap):
    assert ask("links.carried_lap", param=ask("links.lap_param", lap=lap)) == lap
    saved = ask("replay.dump_file", lap=lap)
    assert json.loads(saved) == ask("replay.load_file", saved=list(saved.encode())) == lap


def rows(medal, assisted, courses=FIRST_CUP):
    return [
        {"course": course, "mode": "time-attack", "rules": 1, "medal": None, "assisted": assisted}
        | {"time_ms": getattr(shipped_solution(course, "time-attack").medals, medal)}
        for course in courses
    ]


@pytest.mark.parametrize(
    ("unassisted", "trophy_marked", "courses_marked"),
    [([], True, 6), (rows("silver", False), True, 6), (rows("gold", False, FIRST_CUP[:5]), False, 1)],
)
def test_a_prize_is_marked_until_it_is_won_with_no_assists(unassisted, trophy_marked, courses_marked):
    held = ask("bests.overview", rows=rows("gold", True) + unassisted)
    both = {"rows": held["records"], "unassisted": held["unassisted"]}
    cup = ask("trophies.cabinet", mode="time-attack", shown={}, **both)["cups"][0]
    assert (cup["trophy"], cup["assisted"], held["medals"]["gold"]) == ("gold", trophy_marked, 6)
    assert sum(course["assisted"] for course in cup["courses"]) == courses_marked
    assert [ours["time_ms"] for ours in cup["courses"]] == [row["time_ms"] for row in rows("gold", True)]


def test_a_reward_is_marked_until_it_is_earned_with_no_assists():
    held, bests = ask("saved.read", name="wardrobe", stored=None), [rows("ace", True)[0] | {"medal": "ace"}]
    rewards = ask("wardrobe.rewards", held=held, bests=bests, unassisted=[])
    assert rewards["assisted"] == rewards["new"] == ["trail/ember"]
    assert ask("wardrobe.rewards", held=held, bests=bests, unassisted=bests)["assisted"] == []


def test_one_assisted_race_marks_a_grand_prix_and_its_place():
    def run(prix, *assisted):
        prix = prix | {"heats": []}
        for course, flag in zip("56", assisted, strict=True):
            race = {"course": course, "times": dict.fromkeys(FIELD, 2000), "assisted": flag}
            prix = ask("grand_prix.with_race", prix=prix, courses=["5", "6"], **race)
        state = ask("grand_prix.state", prix=prix, courses=["5", "6"])
        return prix, (state["assisted"], state["best_place"], state["best_assisted"])

    prix, shown = run({"races": 2}, True, False)
    assert (shown, prix["best_place"]) == ((True, 1, True), None)
    assert run(prix, False, False)[1] == (False, 1, False)


def test_a_journeys_endings_are_marked_and_its_bests_kept_apart():
    near, far = ({"metres": metres, "time_left_ms": 0, "ways": ""} for metres in (5, 9))
    unassisted, assisted = (
        {"seen": [], "endings": [1], "best": near},
        {"seen": [""], "endings": [0, 1], "best": far},
    )
    assert ask("journey.shown", unassisted=unassisted, assisted=assisted) == {
        "both": {"seen": [""], "endings": [0, 1], "best": near},
        "assisted_endings": [0],
        "assisted_best": far,
    }
