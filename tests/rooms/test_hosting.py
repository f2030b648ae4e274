"""A playlist, removing and handing over, and the seats of an event's final."""

import pytest

from server.rooms.match import COUNTDOWN_MS
from server.rooms.member import Final
from server.rooms.roster import HOLD_MS, MAX_STRANGERS, Roster
from tests.rooms.simulation import UPDATE_MS, Person, Simulation
from tests.server.laps import lap


def final(*order, seats=2):
    ids = [f"id-{name}" for name in order]
    return Simulation(roster=Roster(final=Final("event", ["id-Organiser"], ids, seats)))


def test_rounds_take_a_playlist_in_turn_and_a_rematch_has_results_of_its_own():
    sim = Simulation()
    ann, bo = sim.seat("Ann", "Bo")
    ann.say("choose", playlist=[{"course": "５５", "mode": "time-attack"}, {"course": "0", "mode": "laser"}])
    assert (len(ann.heard["refused"]), sim.room.match.playlist) == (1, [])
    ann.say("choose", playlist=[{"course": course, "mode": "time-attack"} for course in ("５５", "555")])
    for course in ("55", "555", "55"):
        sim.start(ann, (ann, lap(0, course)), (bo, lap(3, course)))
        assert (bo.room["round"]["course"], bo.room["rounds"]) == (course, 2)
        sim.move()
        sim.finish()
    decided, rematch = next(one for one in sim.room.reports if one.decided), sim.room.reports[-1]
    assert [one.course for one in decided.courses] == ["55", "555"]
    assert [(one.place, one.points, len(one.laps)) for one in decided.entrants] == [(1, 6, 2), (2, 2, 2)]
    assert (rematch.id != decided.id, len(rematch.courses)) == (True, 1)


def listed(*courses, mode="time-attack"):
    return [{"course": course, "mode": mode} for course in courses]


@pytest.mark.parametrize(
    ("before", "rounds", "after", "rest"),
    [
        (["5"], 5, ["5", "55"], ["55", "5", "55"]),
        (["5", "55"], 5, ["5", "55", "555"], ["555", "5", "55"]),
        (["5", "55", "555"], 3, ["5", "55", "555", "5555"], ["555", "5555"]),
        (["5", "55", "555", "5555"], 4, ["55", "555", "5555"], ["555", "5555"]),
        (["5", "55", "5", "555"], 4, ["5", "55", "5", "555"], ["5", "555"]),
    ],
)
def test_editing_the_playlist_after_round_two_cuts_no_round_and_skips_no_course(before, rounds, after, rest):
    sim = Simulation()
    ann, bo = sim.seat("Ann", "Bo")
    ann.say("choose", playlist=listed(*before), rounds=rounds)
    while not sim.room.match.decided:
        course = sim.room.match.course
        sim.start(ann, (ann, lap(0, course)), (bo, lap(3, course)))
        sim.finish()
        if sim.room.match.raced == 2:
            ann.say("choose", playlist=listed(*after))
    assert [raced.course for raced in sim.room.reports[-1].courses[2:]] == rest


def test_setting_a_rows_mode_keeps_the_length_of_the_match():
    sim = Simulation()
    (ann,) = sim.seat("Ann")
    ann.say("choose", playlist=listed("5", "55"), rounds=5)
    ann.say("choose", playlist=[*listed("5", mode="laser-run"), *listed("55")])
    sim.wait(UPDATE_MS)
    assert (ann.room["rounds"], ann.room["mode"]) == (5, "laser-run")


def test_one_who_is_on_another_page_keeps_their_seat_and_the_room_but_holds_up_only_one_round():
    sim = Simulation()
    ann, bo, cy = sim.seat("Ann", "Bo", "Cy")
    ann.say("ready", on=True)
    ann.say("elsewhere", on=True)
    sim.wait(10 * HOLD_MS)
    assert [bo.sees(field)["Ann"] for field in ("role", "away", "ready")] == ["racer", True, False]
    sim.race(ann, (bo, 0), (cy, 1))
    assert (bo.sees("role")["Ann"], bo.room["host"]) == ("watcher", ann.number)


def test_a_removed_player_stays_out_after_a_move_or_a_merge_and_a_lock_stops_a_new_name():
    sim = Simulation()
    ann, bo, cy = sim.seat("Ann", "Bo", "Cy")
    bo.say("remove", number=cy.number)
    ann.say("remove", number=ann.number)
    assert [one.heard["refused"][0]["code"] for one in (bo, ann)] == ["room_not_host", "room_no_member"]
    sim.start(ann, (ann, lap()), (bo, lap(1)), (cy, lap(2)))
    ann.say("remove", number=cy.number)
    ann.say("choose", locked=True)
    sim.finish()
    assert (cy.dropped, cy.heard["dropped"][0]["retry"]) == ("room_removed", False)
    assert ("Cy", "retired") in ann.standings("status")
    sim.move()
    returning = [Person(sim, "Cy"), Person(sim, "Owner", ["id-Cy"]), Person(sim, "New"), bo]
    assert [one.dropped for one in returning] == ["room_removed", "room_removed", "room_locked", None]


def test_the_host_hands_over_only_to_someone_who_is_connected():
    sim = Simulation()
    ann, bo, cy = sim.seat("Ann", "Bo", "Cy")
    cy.disconnect()
    for heir in (cy, bo, ann):
        ann.say("hand_over", number=heir.number)
    sim.wait(UPDATE_MS)
    assert [error["code"] for error in ann.heard["refused"]] == ["room_no_member", "room_not_host"]
    assert ann.room["host"] == bo.number


def test_a_finals_seats_go_in_the_events_order_and_only_its_organiser_starts_it():
    sim = final("First", "Guest", "Third", "Fourth")
    early = stranger, _, third = sim.seat("Stranger", "Fourth", "Third")
    for person in early:
        person.say("ready", on=True)
    stranger.say("start")
    sim.wait(60_000)
    assert (third.room["host"], third.room["round"]) == (None, None)
    second = Person(sim, "Second", ["id-Guest"])
    organiser, _ = sim.seat("Organiser", "First")
    roles = {"Stranger": "spectator", "Organiser": "spectator", "Fourth": "queued", "Third": "queued"}
    assert third.sees("role") == roles | {"First": "racer", "Second": "racer"}
    assert (third.room["host"], third.sees("seed")["Second"]) == (organiser.number, 2)
    organiser.say("hand_over", number=second.number)
    sim.wait(2 * UPDATE_MS)
    assert third.room["host"] == second.number
    second.disconnect()
    sim.wait(HOLD_MS + 2 * UPDATE_MS)
    assert (third.room["host"], third.sees("role")["Third"]) == (organiser.number, "racer")


def test_strangers_cannot_fill_a_final_and_a_late_finalist_takes_no_racers_seat():
    sim = final("First", "Second", "Third")
    *_, extra = sim.seat(*(f"S{number}" for number in range(MAX_STRANGERS + 1)))
    organiser, third = sim.seat("Organiser", "Third")
    organiser.say("start")
    assert (extra.dropped, organiser.heard["refused"][0]["code"]) == ("room_full", "room_too_few_finalists")
    (second,) = sim.seat("Second")
    sim.race(organiser, (second, 0), (third, 1))
    (first,) = sim.seat("First")
    assert [first.sees("role")[name] for name in ("First", "Second", "Third")] == ["queued", "racer", "racer"]
    assert sim.room.reports[-1].event_id == "event"


def test_a_finalist_who_is_removed_from_the_event_gives_up_their_seat_and_cannot_win():
    sim = final("First", "Second", "Third")
    organiser, first, second, _ = sim.seat("Organiser", "First", "Second", "Third")
    for barred, roles in (({"id-First"}, ["spectator", "racer"]), (set(), ["racer", "queued"])):
        sim.room.bar(barred)
        sim.wait(UPDATE_MS)
        assert [organiser.sees("role")[name] for name in ("First", "Third")] == roles
    organiser.say("choose", format="knockout")
    sim.start(organiser, (first, lap()), (second, lap(30)))
    sim.room.bar({"id-First"})
    sim.finish()
    assert organiser.room["winners"] == [second.number]


def test_a_final_that_is_decided_cannot_be_raced_again_in_its_room():
    sim = final("First", "Second")
    organiser, first, second = sim.seat("Organiser", "First", "Second")
    organiser.say("choose", format="knockout")
    sim.race(organiser, (first, 0), (second, 1))
    first.say("ready", on=True), second.say("ready", on=True)
    organiser.say("start"), organiser.say("choose", format="points"), organiser.say("restart")
    sim.wait(60_000)
    assert [error["code"] for error in organiser.heard["refused"]] == ["room_final_over"] * 3
    assert (organiser.room["winners"], len({one.id for one in sim.room.reports})) == ([first.number], 1)


def test_only_a_host_allows_assists_and_an_assisted_result_is_marked_after_a_move():
    sim = Simulation()
    ann, bo = sim.seat("Ann", "Bo")
    bo.say("choose", assists=True)
    sim.wait(UPDATE_MS)
    assert bo.room["assists"] is False
    ann.say("choose", assists=True)
    sim.move()
    sim.start(ann, (ann, lap()), (bo, lap(3)))
    sim.wait(COUNTDOWN_MS)
    bo.say("inputs", round=bo.room["round"]["starts_at"], first=0, buttons="", assisted=True)
    sim.finish()
    sim.move()
    assert (bo.room["assists"], bo.sees("assisted")) == (True, {"Ann": False, "Bo": True})
    assert bo.standings("assisted") == [("Ann", False), ("Bo", True)]
    assert [assisted for _, _, assisted in sim.room.laps] == [False, True]
    assert [one.laps[0].assisted for one in sim.room.reports[-1].entrants] == [False, True]


def test_a_round_without_assists_takes_no_assisted_lap():
    sim = Simulation()
    ann, bo = sim.seat("Ann", "Bo")
    sim.start(ann, (ann, lap()), (bo, lap(3)))
    sim.wait(COUNTDOWN_MS)
    bo.say("inputs", round=bo.room["round"]["starts_at"], first=0, buttons="", assisted=True)
    sim.finish()
    assert (bo.dropped, [player_id for player_id, *_ in sim.room.laps]) == ("room_malformed", ["id-Ann"])
