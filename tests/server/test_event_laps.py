"""Which laps count in an event, and what becomes of its results."""

import csv
import io

from game_core.sim.buttons import ACCELERATE, FIRE, LEFT, RIGHT
from harness.services import wait_for
from server.services.events.scoring import points_for, ranked
from server.services.hosting import moderation
from server.services.hosting.cleanup import clean_up
from server.store.event_members import Entrant
from tests import loops
from tests.server.events import HOUR, in_seconds, make_event, pass_time
from tests.server.laps import STRAIGHT, TWISTY, driven, lap, steered, ticks_of, time_of
from tests.server.test_copies import nudged
from tests.server.visitors import expect, refusal

DAY = 24 * HOUR


def outcomes(posted):
    return [event["outcome"] for event in posted["events"]]


def test_a_lap_counts_only_inside_the_window_even_if_it_is_no_personal_best(site):
    event = make_event(site.player(), opens=HOUR, closes=3 * HOUR)
    aoi = event.join(site.player("Aoi"))
    assert outcomes(aoi.run(lap())) == []  # which would give the course away
    pass_time(site, 2 * HOUR)
    assert [outcomes(aoi.run(lap(late))) for late in (9, 12)] == [["best"], ["slower"]]
    assert outcomes(site.player("Stranger").run(lap(1))) == []
    pass_time(site, 2 * HOUR)
    assert outcomes(aoi.run(lap(3))) == ["late"]
    assert outcomes(aoi.run(lap(9), 200)) == ["best"]  # only its reply was lost
    assert event.times() == {"Aoi": [time_of(lap(9))]}


def test_a_lap_that_anyone_can_repeat_counts_when_it_is_driven_again_inside_the_window(site):
    event = make_event(site.player(), opens=HOUR, closes=3 * HOUR)
    same, firing, joins_later, absent = (site.player(name) for name in ("Same", "Firing", "Later", "Absent"))
    for player in (same, firing, joins_later, absent):
        player.run(lap())
    pass_time(site, 2 * HOUR)
    assert outcomes(event.join(same).run(lap(), 200)) == ["best"]
    with_fire = driven(STRAIGHT, [ACCELERATE | FIRE * (tick % 10 < 5) for tick in range(200)])
    assert outcomes(event.join(firing).run(with_fire)) == ["best"]
    joins_later.run(lap(), 200)
    event.join(joins_later), event.join(absent)
    assert event.times() == {name: [time_of(lap())] for name in ("Same", "Firing", "Later")}
    event.strike(same.run(lap(), 200)["id"])
    assert outcomes(same.run(with_fire)) == ["repeat"]


def test_a_moved_close_takes_no_lap_away_and_opens_a_closed_event_again(site):
    event = make_event(site.player())
    aoi, ben = event.join(site.player("Aoi")), event.join(site.player("Ben"))
    aoi.run(lap(5))
    assert refusal(event.correct(title="Lost", closes_at=in_seconds(-60))) == (422, "event_in_past")
    assert expect(event.correct(closes_at=in_seconds(60)))["title"] == "Friday Cup"
    pass_time(site, HOUR)
    assert (outcomes(ben.run(lap(2))), event.times()) == (["late"], {"Aoi": [time_of(lap(5))]})
    assert expect(event.correct(title=" Saturday  Cup "))["state"] == "closed"
    reopened = expect(event.correct(closes_at=in_seconds(HOUR)))
    assert (reopened["state"], reopened["title"]) == ("open", "Saturday Cup")
    wait_for(lambda: event.times() == {"Ben": [time_of(lap(2))], "Aoi": [time_of(lap(5))]})
    pass_time(site, 2 * DAY)
    assert refusal(event.correct(closes_at=in_seconds(HOUR))) == (409, "event_settled")
    assert refusal(event.correct(title=" ")) == (422, "title_empty")
    assert expect(event.correct(title="Cup", closes_at=event.read()["closes_at"]))["title"] == "Cup"


def test_an_old_lap_does_not_count_padded_or_by_way_of_another_account(site):
    aoi, old = site.player("Aoi"), steered(1)
    busy = driven(STRAIGHT, [ACCELERATE * (tick % 20 < 18) for tick in range(120)])
    aoi.run(old), aoi.run(busy)
    pass_time(site, 2 * HOUR)
    event = make_event(site.player(), [TWISTY, STRAIGHT])
    event.join(aoi)
    firing = [driven(one["course"], [held | FIRE for held in ticks_of(one)]) for one in (old, busy)]
    for again in (*firing, nudged(old), driven(TWISTY, [0, 0, *ticks_of(old)])):
        assert outcomes(aoi.run(again)) == ["repeat"]
    assert [outcomes(aoi.run(same, 200)) for same in (old, busy)] == [["repeat"], ["repeat"]]
    guest = site.player()
    guest.run(old), guest.run(busy)
    guest.recover(aoi.recovery_code())
    assert event.times() == {}
    assert outcomes(aoi.run(steered(2))) == ["best"]


def test_an_old_lap_with_little_steering_does_not_count_padded_but_a_new_one_like_it_does(site):
    taps = [ACCELERATE | steer for side in (LEFT, RIGHT) * 3 for steer in (*[0] * 20, side, side)]
    aoi = site.player("Aoi")
    aoi.run(driven(STRAIGHT, taps))
    pass_time(site, 2 * HOUR)
    event = make_event(site.player())
    aoi.run(driven(STRAIGHT, [0, *taps]))
    event.join(aoi)
    assert (outcomes(aoi.run(driven(STRAIGHT, [0, 0, *taps]))), event.times()) == (["repeat"], {})
    assert outcomes(aoi.run(driven(STRAIGHT, [*taps[:-1], ACCELERATE]))) == ["best"]


def test_copies_and_programs_count_only_when_a_moderator_says_so(site):
    event = make_event(site.player(), [TWISTY, STRAIGHT])
    site.player().run(steered(1))
    aoi = event.join(site.player("Aoi"))
    copy, program = aoi.run(steered(1)), aoi.run(lap() | {"program": True})
    assert (outcomes(copy), outcomes(program), event.times()) == (["unranked"], ["unranked"], {})
    moderation.rank(site.db, copy["id"])
    moderation.set_program(site.db, program["id"], False)
    assert event.times() == {"Aoi": [copy["time_ms"], program["time_ms"]]}
    moderation.set_hidden(site.db, "run", copy["id"], True)
    assert event.times() == {"Aoi": [None, program["time_ms"]]}


def test_a_struck_lap_gives_way_to_the_next_best_and_stays_struck(site):
    event = make_event(site.player())
    aoi = event.join(site.player("Aoi"))
    best, second = aoi.run(lap()), aoi.run(lap(5))
    event.strike(best["id"], " Not  her hands ")
    assert [(one["name"], one["reason"]) for one in event.read()["strikes"]] == [("Aoi", "Not her hands")]
    assert outcomes(aoi.run(lap(), 200)) == ["struck"]
    aoi.send("DELETE", f"/api/me/events/{event.id}").raise_for_status()
    assert event.times() == {}
    event.join(aoi)
    assert event.read("/boards/0")["entries"][0]["run_id"] == second["id"]
    event.organiser.send("DELETE", f"{event.path}/strikes/{best['id']}").raise_for_status()
    assert event.times() == {"Aoi": [best["time_ms"]]}


def test_results_and_their_laps_outlast_the_clean_up_but_not_their_players(site):
    aoi = site.player("Aoi")
    aoi.run(lap())
    pass_time(site, 2 * HOUR)
    event = make_event(site.player(), closes=50 * DAY)
    ben, cho, _ = (event.join(player) for player in (site.player("Ben"), site.player("Cho"), aoi))
    struck, counted, spare = (aoi.run(lap(late))["id"] for late in (4, 6, 8))
    ben.run(lap(7)), cho.run(lap(9))
    pass_time(site, 50 * DAY + HOUR)
    loops.run(lambda: clean_up(site.db, keep_days=30))
    event.strike(struck)
    results = event.standings()
    assert event.times()["Aoi"] == [time_of(lap(6))]
    pass_time(site, 60 * DAY)
    site.sql("UPDATE players SET created_at = 0")
    loops.run(lambda: clean_up(site.db, keep_days=30))
    assert event.standings() == results
    assert [site.get(f"/api/runs/{one}").status_code for one in (struck, counted, spare)] == [200, 200, 404]
    too_late = event.organiser.send("PUT", f"{event.path}/strikes/{counted}", {"reason": "No"})
    assert refusal(too_late) == (409, "event_settled")
    aoi.send("DELETE", "/api/me").raise_for_status()
    moderation.set_hidden(site.db, "player", ben.id, True)
    assert (list(event.times()), event.read()["strikes"]) == (["Cho"], [])


def test_ties_share_a_place_and_every_finish_scores(any_site):
    event = make_event(any_site.player())
    players = [event.join(any_site.player()) for _ in range(3)]
    for player, late in zip(players, (0, 0, 1), strict=True):
        player.run(lap(late))
    board = event.read("/boards/0", limit=1, player=players[2].id)
    assert [(one["rank"], one["points"]) for one in event.standings()] == [(1, 100), (1, 100), (3, 75)]
    assert [(one["rank"], one["points"]) for one in (*board["entries"], board["own"])] == [(1, 100), (3, 75)]
    crowd = ranked(tuple(Entrant(str(at), "", f"[{5000 + at}]", "[]") for at in range(90)))
    assert [one["points"] for one in crowd] == [points_for(rank) for rank in range(1, 91)]
    assert [one["points"] for one in crowd][70:75] == [3, 2, 1, 1, 1]


def test_names_stay_text_in_the_sheet(any_site):
    event = make_event(any_site.player(), [STRAIGHT, "55"])
    names = ["=1+1", "＝SUM(A1)", "@a", "-2", 'a,"b";=c', "葵 🏃"]
    for late, name in enumerate(names):
        event.join(any_site.player(name)).run(lap(late))
    reply = event.organiser.send("GET", f"{event.path}/standings.csv")
    assert (reply.content[:3], reply.headers["content-type"]) == (b"\xef\xbb\xbf", "text/csv; charset=utf-8")
    head, *rows = csv.reader(io.StringIO(reply.content.decode("utf-8-sig")))
    assert head == ["rank", "name", "player_id", "points", "5555 time-attack", "55 time-attack"]
    assert [row[1] for row in rows] == [*(f"'{name}" for name in names[:4]), *names[4:]]
    assert rows[0][3:] == ["100", "4.020", ""]
    assert event.read("/standings", limit=2, offset=5)["total"] == 6
