"""Matches that do not run their course: a racer is removed or leaves, or the host ends or restarts one."""

import pytest

from server.rooms.match import COUNTDOWN_MS
from server.rooms.roster import FORGET_MS, HOLD_MS
from tests.rooms.simulation import UPDATE_MS, Simulation
from tests.rooms.test_knockout import knockout, places, race, start
from tests.server.laps import lap


def winners(sim, person):
    """By name, once the room and its results page are seen to agree."""
    sim.wait(UPDATE_MS)
    names = {number: name for name, number in person.sees("number").items()}
    report = sim.room.reports[-1]
    on_the_page = [one.member for one in report.entrants if report.decided and one.place == 1]
    assert person.room["winners"] == on_the_page
    return [names[number] for number in on_the_page]


def down_to_two():
    sim, (host, ann, bo, cy) = knockout("Host", "Ann", "Bo", "Cy")
    race(sim, host, {ann: 0, bo: 1, cy: 2, host: 3})
    return sim, host, ann, bo


@pytest.mark.parametrize("chosen", ["knockout", "points"])
def test_a_round_that_only_a_removed_racer_finished_is_run_again(chosen):
    sim = Simulation("5", rounds=1)
    host, guest = sim.seat("Host", "Guest")
    host.say("choose", format=chosen)
    sim.start(host, (guest, lap(0, "5")))
    sim.wait(COUNTDOWN_MS + 3000)
    assert ("Guest", "finished") in host.standings("status")
    host.say("remove", number=guest.number)
    host.say("retire")
    sim.finish()
    assert [host.room[key] for key in ("raced", "decided", "winners", "results")] == [0, False, [], None]
    assert sim.room.reports == []
    (late,) = sim.seat("Late")
    race(sim, host, {host: 0, late: 1})
    assert (winners(sim, host), [name for name, *_ in places(sim)]) == (["Host"], ["Host", "Late"])


def test_a_removed_leader_loses_their_points_but_a_decided_match_stands():
    sim = Simulation(rounds=3)
    host, ann, bo = sim.seat("Host", "Ann", "Bo")
    for _ in range(2):
        sim.race(host, (ann, 0), (bo, 1), (host, 2))
    host.say("remove", number=ann.number)
    assert places(sim) == [("Bo", 1, None), ("Host", 2, None), ("Ann", 3, None)]
    sim.race(host, (bo, 0), (host, 1))
    host.say("remove", number=bo.number)
    assert winners(sim, host) == ["Bo"]


def test_a_finalist_who_is_removed_after_finishing_first_does_not_win():
    sim, host, ann, bo = down_to_two()
    start(sim, host, {ann: 0, bo: 120})
    sim.wait(COUNTDOWN_MS + 2000)
    assert host.standings("status") == [("Ann", "finished"), ("Bo", "running")]
    host.say("remove", number=ann.number)
    sim.finish()
    assert (winners(sim, host), places(sim)[1]) == (["Bo"], ("Ann", 2, 2))


def test_when_both_finalists_leave_the_match_is_abandoned_and_start_begins_another():
    sim, host, ann, bo = down_to_two()
    abandoned = host.room["results"]
    ann.say("leave")
    sim.wait(5000)
    bo.say("leave")
    assert (winners(sim, host), host.room["notice"], host.sees("role")["Cy"]) == ([], "abandoned", "racer")
    race(sim, host, {host: 0})
    assert (winners(sim, host), host.room["raced"]) == (["Host"], 1)
    assert host.room["results"] != abandoned


def test_finalists_who_lose_their_connections_are_waited_for_until_the_host_starts_again():
    sim, host, ann, bo = down_to_two()
    ann.disconnect()
    bo.disconnect()
    sim.wait(FORGET_MS)
    assert (host.room["closed"], host.room["raced"]) == (True, 1)
    sim.start(host)
    assert (host.room["round"]["number"], host.standings()) == (1, [("Host",), ("Cy",)])


def test_when_one_finalist_leaves_for_good_the_other_wins():
    sim, host, ann, _ = down_to_two()
    ann.say("leave")
    sim.wait(HOLD_MS)
    ann.connect()
    sim.wait(2 * HOLD_MS)
    assert (winners(sim, host), host.sees("role")["Ann"]) == ([], "racer")
    ann.say("leave")
    sim.wait(HOLD_MS + UPDATE_MS)
    assert winners(sim, host) == ["Bo"]
    assert places(sim) == [("Bo", 1, None), ("Ann", 2, 2), ("Cy", 3, 1), ("Host", 4, 1)]
    assert [report.revision for report in sim.room.reports] == sorted({r.revision for r in sim.room.reports})


@pytest.mark.parametrize("chosen", ["knockout", "points"])
def test_the_host_ends_a_match_on_its_last_whole_round(chosen):
    sim = Simulation("5", rounds=5)
    host, ann, bo = sim.seat("Host", "Ann", "Bo")
    host.say("choose", format=chosen)
    host.say("end")
    race(sim, host, {ann: 0, bo: 1, host: 2})
    start(sim, host, {bo: 0})
    sim.wait(COUNTDOWN_MS + 3000)
    ann.say("end")
    host.say("end")
    assert [one.heard["refused"][0]["code"] for one in (host, ann)] == ["room_no_match", "room_not_host"]
    assert (winners(sim, host), host.room["round"], len(sim.room.reports[-1].courses)) == (["Ann"], None, 1)
    ann.say("leave")
    sim.wait(FORGET_MS + 1000)
    assert winners(sim, host) == ["Ann"]


def test_the_host_restarts_a_match_from_zero_and_its_first_course():
    sim = Simulation()
    host, ann = sim.seat("Host", "Ann")
    host.say("choose", playlist=[{"course": course, "mode": "time-attack"} for course in ("5555", "55", "5")])
    sim.race(host, (ann, 0), (host, 1))
    sim.start(host)
    host.say("restart")
    assert (winners(sim, ann), ann.sees("points")) == ([], {"Host": 0, "Ann": 0})
    assert [ann.room[key] for key in ("round", "course", "notice")] == [None, "5555", "restarted"]
    sim.race(host, (host, 0), (ann, 1))
    assert (ann.room["raced"], ann.room["notice"], len({one.id for one in sim.room.reports})) == (1, None, 2)
