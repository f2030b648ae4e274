"""Assisted laps, and the events that take them or programs' laps."""

import csv

import pytest

from game_core.campaign.cups import CUPS
from game_core.journey.race import JourneyRace
from game_core.medals.medals import Medals
from game_core.sim.buttons import ACCELERATE, LEFT, RIGHT
from server.errors import RequestError
from server.services.hosting import moderation
from server.services.hosting.cleanup import clean_up
from server.solver.drivers import EXPERT
from tests import loops
from tests.server.events import HOUR, make_event, pass_time
from tests.server.laps import FIXED, STRAIGHT, TWISTY, driven, journey_run, lap, steered, ticks_of, time_of
from tests.server.test_medals import replace_times
from tests.server.visitors import expect, refusal

ASSISTED, PROGRAM = {"assisted": True}, {"program": True}
FIRST = CUPS[0].courses[0].text


def bests(player):
    listed = expect(player.send("GET", "/api/me/bests"))
    return {name: [best["run_id"] for best in laps] for name, laps in listed.items()}


def on_boards(site, course):
    views = ({"period": period, "programs": kind} for period in ("all", "week") for kind in (False, True))
    return sum(site.board(course, **view)["total"] for view in views)


def outcomes(posted):
    return [event["outcome"] for event in posted["events"]]


def test_an_assisted_lap_has_its_link_and_medal_and_is_on_no_board(site):
    player = site.player()
    posted = player.run(steered(1, FIRST) | ASSISTED)
    assert [posted[field] for field in ("unranked", "assisted", "rank", "total")] == [
        "assisted",
        True,
        None,
        0,
    ]
    assert site.read(f"/api/runs/{posted['id']}")["assisted"] is True
    assert "(assisted)" in site.get(f"/r/{posted['id']}").text
    own = expect(player.send("GET", "/api/me/bests"))
    [best] = own["assisted_bests"]
    assert (own["bests"], best["run_id"], best["assisted"]) == ([], posted["id"], True)
    profile = site.read(f"/api/players/{player.id}")
    assert (profile["records"], profile["medals"][best["medal"]]) == ([], 1)
    assert profile["assisted_medals"] == [best["medal"]]
    assert (on_boards(site, FIRST), site.read("/api/campaign/ranking", player=player.id)["own"]) == (0, None)
    assert player.share(FIRST, "Mine", status=422, run_id=posted["id"])["code"] == "author_lap_unranked"
    assert expect(player.send("GET", "/api/me/export"))["runs"][0]["assisted"] is True
    assert refusal(player.send("POST", "/api/runs", lap() | {"assisted": "yes"})) == (422, "run_assisted")


def test_an_assisted_journey_is_on_no_board(site):
    player, run = site.player(), journey_run("llll", EXPERT, 1)
    posted = player.journey(run | ASSISTED)
    assert (posted["unranked"], posted["rank"], posted["lap"]["unranked"]) == ("assisted", None, "assisted")
    assert player.journey(run, status=200)["assisted"]
    assert (site.read("/api/journey/board")["total"], on_boards(site, run["course"])) == (0, 0)
    board = site.read("/api/journey/board", player=player.id)
    assert (board["own"], board["own_assisted"]["run_id"]) == (None, posted["id"])


def test_holding_the_accelerator_through_a_slowed_journey_does_not_mark_doing_so_at_full_speed(site):
    player, race = site.player(), JourneyRace(FIXED)
    while not race.outcome:
        race.step(ACCELERATE)
    run = journey_run("llll", EXPERT, 1) | {"course": race.course.text, "inputs": [[ACCELERATE, race.tick]]}
    assert [player.journey(run | flag)["rank"] for flag in (ASSISTED, {})] == [None, 1]


def test_assists_are_not_taken_for_a_program(site):
    posted = site.player().run(driven("5" * 20, [ACCELERATE | LEFT, ACCELERATE | RIGHT] * 400) | ASSISTED)
    assert (posted["program"], posted["unranked"]) == (None, "assisted")
    with pytest.raises(RequestError, match="on no board"):
        moderation.set_program(site.db, posted["id"], True)


def test_leaving_out_the_flag_ranks_nothing_and_adding_it_hides_no_copy(site):
    player = site.player()
    first = player.run(steered(1) | ASSISTED)
    assert player.run(steered(1), status=200) == first | {"new": False}
    assert site.player().run(steered(1))["unranked"] == "copy"
    assert on_boards(site, TWISTY) == 0
    player.run(steered(2))
    assert site.player().run(steered(2) | ASSISTED)["unranked"] == "copy"


def test_a_flat_out_lap_ranks_though_the_player_drove_it_with_assists_first(site):
    player = site.player()
    assisted, plain = player.run(lap() | ASSISTED), player.run(lap())
    assert (plain["rank"], plain["assisted"]) == (1, False)
    assert bests(player) == {"bests": [plain["id"]], "assisted_bests": [assisted["id"]]}


def test_assisted_bests_outlast_a_merge_and_the_cleanup_and_go_when_hidden_or_deleted(site):
    owner, guest = site.player(), site.player()
    plain, slow = owner.run(lap(30)), owner.run(lap(20) | ASSISTED)
    fast, _ = guest.run(lap(10) | ASSISTED), guest.run(lap(25) | ASSISTED)
    guest.recover(owner.recovery_code())
    pass_time(site, 400 * 24 * HOUR)
    assert loops.run(lambda: clean_up(site.db, keep_days=1)) == 1
    assert bests(owner) == {"bests": [plain["id"]], "assisted_bests": [fast["id"]]}
    moderation.set_hidden(site.db, "run", fast["id"], True)
    assert bests(owner)["assisted_bests"] == [slow["id"]]
    owner.send("DELETE", "/api/me").raise_for_status()
    assert site.sql("SELECT COUNT(*) FROM runs UNION SELECT SUM(players) FROM boards") == [(0,)]


@pytest.mark.parametrize(
    ("entrants", "counted"), [("people", {"Hand"}), ("assisted", {"Hand", "Help"}), ("programs", {"Code"})]
)
@pytest.mark.parametrize("joins_first", [True, False])
def test_an_event_counts_only_its_entrants(site, entrants, counted, joins_first):
    event = make_event(site.player(), entrants=entrants)
    for name, flag in {"Hand": {}, "Help": ASSISTED, "Code": PROGRAM}.items():
        player = site.player(name)
        if joins_first:
            event.join(player)
            assert outcomes(player.run(lap() | flag)) == ["best" if name in counted else "unranked"]
        else:
            player.run(lap() | flag)
            event.join(player)
    assert (event.read()["entrants"], set(event.times())) == (entrants, counted)


@pytest.mark.parametrize(("entrants", "flag"), [("assisted", ASSISTED), ("programs", PROGRAM)])
def test_a_whole_class_may_post_one_lap_even_if_they_drove_it_before_the_event(site, entrants, flag):
    run, pupils = steered(1), [site.player() for _ in range(10)]
    pupils[0].run(run | flag)
    pass_time(site, 2 * HOUR)
    event = make_event(site.player(), [TWISTY], entrants=entrants)
    for pupil in pupils:
        altered = driven(TWISTY, [0, *ticks_of(run)]) if pupil is pupils[-1] else run
        posted = event.join(pupil).run(altered | flag, status=200 if pupil is pupils[0] else 201)
        assert outcomes(posted) == ["best"]
    assert [entry["rank"] for entry in event.standings()] == [1] * 9 + [10]
    event.strike(posted["id"])
    assert (outcomes(pupil.run(altered | flag, status=200)), len(event.standings())) == (["struck"], 9)


def test_a_pupil_who_held_the_accelerator_by_hand_can_post_a_program_that_does(site):
    event = make_event(site.player(), entrants="programs")
    pupil = event.join(site.player())
    by_hand = pupil.run(lap())
    assert outcomes(pupil.run(lap() | PROGRAM)) == ["best"]
    assert pupil.run(lap(), status=200)["id"] == by_hand["id"]
    assert refusal(event.organiser.send("POST", f"{event.path}/final", {})) == (409, "event_for_programs")


def test_standings_boards_and_the_sheet_mark_the_times_that_had_assists(site):
    event = make_event(site.player(), [STRAIGHT, "55555"], entrants="assisted")
    player = event.join(site.player())
    plain = [lap(9), lap(9, "55555")]
    *_, assisted = (player.run(run) for run in (*plain, lap(0, "55555") | ASSISTED))
    assert event.standings()[0]["assisted"] == [1]
    assert [event.read(f"/boards/{at}")["entries"][0]["assisted"] for at in (0, 1)] == [False, True]
    head, row = csv.reader(player.send("GET", f"{event.path}/standings.csv").text[1:].splitlines())
    assert (len(head), head[-1], row[-1]) == (len(row), "assisted", "2")
    event.strike(assisted["id"])
    assert [(one["assisted"], one["times_ms"]) for one in event.standings()] == [([], [*map(time_of, plain)])]


def test_an_assisted_medal_won_by_provisional_times_is_kept(site):
    player = site.player()
    player.run(lap(20) | ASSISTED)
    replace_times(site, lap(), Medals(5400, 5000, 4600, 4028), provisional=True)
    replace_times(site, lap(), Medals(4600, 4200, 4070, 4028))
    assert expect(player.send("GET", "/api/me/bests"))["assisted_bests"][0]["medal"] == "gold"
