"""Rounds and matches: standings from inputs, points, and everything that may happen to a racer."""

import json
import random

import pytest

from game_core import start_race
from game_core.formats.run_file import read_run
from server.rooms.match import COUNTDOWN_MS
from server.rooms.racer import IDLE_MS, MOST_TICKS_AN_UPDATE, Racer
from server.rooms.roster import SEATS
from server.rooms.round import EARLY_TICKS, END_DELAY_MS, LEAST_GRACE_MS, Round
from server.rooms.saved_rooms import SAVED_ROOM
from server.solver.drivers import EXPERT, Driver
from tests.rooms.simulation import UPDATE_MS, Simulation, hex_of
from tests.server.laps import STRAIGHT_MS, TWISTY, driven, lap, steered, time_of

LONG = "5" * 30


@pytest.mark.parametrize("mode", ["time-attack", "laser-run"])
def test_a_full_field_gets_the_times_and_laps_of_a_replay(mode):
    sim = Simulation(TWISTY, mode=mode)
    people = sim.seat(*(f"P{number}" for number in range(SEATS)))
    laps = {person: steered(seed, mode=mode) for seed, person in enumerate(people)}
    sim.start(people[0], *laps.items())
    sim.finish()
    assert people[0].standings("time_ms") == sorted(
        ((person.name, time_of(run)) for person, run in laps.items()), key=lambda row: row[1]
    )
    assert sorted(each[:2] for each in sim.room.laps) == sorted(
        (f"id-{p.name}", read_run(run)) for p, run in laps.items()
    )
    assert all(people[0].inputs_of(person) == hex_of(run) for person, run in laps.items())


def test_points_add_up_over_a_match_and_a_rematch_starts_afresh():
    sim = Simulation(rounds=2)
    ann, bo, cy = sim.seat("Ann", "Bo", "Cy")
    sim.race(ann, (ann, 0), (bo, 6), (cy, 12))
    assert bo.standings("place", "points") == [("Ann", 1, 4), ("Bo", 2, 2), ("Cy", 3, 1)]
    assert not bo.room["decided"]
    sim.race(ann, (ann, 6), (bo, 0), (cy, 0))
    assert bo.standings("place", "points") == [("Bo", 1, 3), ("Cy", 1, 3), ("Ann", 3, 1)]
    assert (bo.sees("points"), bo.room["decided"]) == ({"Ann": 5, "Bo": 5, "Cy": 4}, True)
    sim.start(ann)
    assert (set(bo.sees("points").values()), bo.room["round"]["number"]) == ({0}, 1)


def test_lag_changes_neither_the_live_order_nor_the_result():
    sim = Simulation(LONG)
    ann, bo = sim.seat("Ann", "Bo")
    bo.lag = 90
    sim.start(ann, (ann, lap(12, LONG)), (bo, lap(0, LONG)))
    sim.wait(COUNTDOWN_MS + 5000)
    for _ in range(10):
        sim.wait(1000)
        assert ann.standings("place")[0] == ("Bo", 1)
    sim.finish()
    assert ann.standings("gap_ms") == [("Bo", 0), ("Ann", 200)]


def test_a_late_joiner_is_shown_the_round_and_races_the_next():
    sim = Simulation()
    (ann,) = sim.seat("Ann")
    sim.start(ann, (ann, lap()))
    sim.wait(COUNTDOWN_MS + 2000)
    (late,) = sim.seat("Late")
    late.drive(hex_of(lap()))
    sim.finish()
    assert late.inputs_of(ann) == hex_of(lap())
    assert late.standings("time_ms") == [("Ann", STRAIGHT_MS)]
    sim.start(ann)
    assert len(late.standings()) == 2


def test_a_dropped_connection_resumes_with_the_same_lap():
    sim = Simulation()
    ann, bo = sim.seat("Ann", "Bo")
    sim.start(ann, (ann, lap(6)), (bo, lap()))
    sim.wait(COUNTDOWN_MS + 1000)
    bo.disconnect()
    sim.wait(IDLE_MS - 2000)
    bo.connect()
    sim.finish()
    assert ann.standings("time_ms") == [("Bo", STRAIGHT_MS), ("Ann", STRAIGHT_MS + 100)]
    assert (len(sim.room.laps), ann.inputs_of(bo)) == (2, hex_of(lap()))


def test_an_idle_host_holds_nothing_up_and_is_left_watching():
    sim = Simulation()
    ann, bo = sim.seat("Ann", "Bo")
    sim.start(ann, (bo, lap()))
    ann.drive("0" * 6000)
    sim.wait(COUNTDOWN_MS + IDLE_MS + END_DELAY_MS + UPDATE_MS)
    assert bo.standings("status", "points") == [("Bo", "finished", 3), ("Ann", "idle", 0)]
    assert (bo.sees("role")["Ann"], bo.room["host"]) == ("watcher", bo.number)


def test_a_racer_who_never_shoots_a_gunship_has_time_to_finish():
    course = "5q" + "5" * 45
    fast = Driver(EXPERT, 0).drive(start_race(course, "laser-run"))
    slow, race = [], start_race(course, "laser-run")
    while race.time_ms is None:
        slow.append(4)
        race.step(4)
    assert len(slow) > 1.5 * len(fast)
    racers = [Racer(number) for number in (0, 1)]
    round_ = Round(1, course, "laser-run", 1, 0, racers)
    round_.prepare(0)
    for racer, pressed in zip(racers, (fast, slow), strict=True):
        racer.receive(0, "".join(f"{buttons:x}" for buttons in pressed), 0)
    for now in range(0, race.time_ms + 1000, 500):
        round_.advance(now)
    assert round_.closes_at > race.time_ms == racers[1].time_ms


def test_a_racer_who_wakes_up_runs_again_until_time_is_up():
    sim = Simulation(LONG)
    ann, bo = sim.seat("Ann", "Bo")
    sim.start(ann, (ann, lap(0, LONG)), (bo, driven(LONG, [0] * 700 + [4, 0] * 3000)))
    sim.wait(COUNTDOWN_MS + IDLE_MS + 1000)
    assert ann.standings("status")[1] == ("Bo", "idle")
    sim.finish()
    assert ann.standings("status", "points") == [("Ann", "finished", 3), ("Bo", "running", 0)]
    overtime = sim.now - ann.room["round"]["starts_at"] - time_of(lap(0, LONG))
    assert overtime == pytest.approx(LEAST_GRACE_MS, abs=2 * UPDATE_MS)


def test_a_round_that_nobody_finishes_does_not_count():
    sim = Simulation(rounds=1)
    (ann,) = sim.seat("Ann")
    sim.start(ann)
    ann.say("retire")
    sim.wait(END_DELAY_MS + UPDATE_MS)
    assert (ann.standings("status", "points"), ann.room["decided"]) == ([("Ann", "retired", 0)], False)


def test_leaving_in_the_moment_of_finishing_loses_nothing():
    sim = Simulation()
    ann, bo = sim.seat("Ann", "Bo")
    sim.start(ann)
    sim.wait(COUNTDOWN_MS + 5000)
    bo.say("inputs", round=bo.room["round"]["starts_at"], first=0, buttons=hex_of(lap()) + "000")
    bo.say("leave")
    sim.finish()
    assert [each[:2] for each in sim.room.laps] == [("id-Bo", read_run(lap()))]


def test_a_practice_lap_is_placed_but_not_posted():
    sim = Simulation()
    (ann,) = sim.seat("Ann")
    sim.start(ann)
    ann.drive(hex_of(lap()), practice=True)
    sim.finish()
    assert (ann.standings("time_ms"), sim.room.laps) == ([("Ann", STRAIGHT_MS)], [])


def test_inputs_wait_for_the_clock_and_may_not_run_far_ahead():
    sim = Simulation()
    ann, bo = sim.seat("Ann", "Bo")
    sim.start(ann)
    starts_at = ann.room["round"]["starts_at"]
    sim.wait(starts_at - sim.now)
    ann.say("inputs", round=starts_at, first=0, buttons="4" * EARLY_TICKS)
    bo.say("inputs", round=starts_at, first=0, buttons="4" * (EARLY_TICKS + 1))
    sim.wait(500)
    assert (ann.dropped, bo.dropped) == (None, "room_too_fast")
    assert (ann.inputs_of(ann), ann.inputs_of(bo)) == ("4" * 30, "")


@pytest.mark.parametrize(("first", "buttons"), [(5, "4"), (2, "54")])
def test_inputs_cannot_be_skipped_or_changed(first, buttons):
    sim = Simulation()
    (ann,) = sim.seat("Ann")
    sim.start(ann)
    sim.wait(COUNTDOWN_MS)
    starts_at = ann.room["round"]["starts_at"]
    ann.say("inputs", round=starts_at, first=0, buttons="4444")
    ann.say("inputs", round=starts_at, first=first, buttons=buttons)
    assert ann.dropped == "room_inputs"


def test_a_backlog_of_inputs_is_replayed_a_slice_an_update():
    sim = Simulation(LONG)
    ann, bo = sim.seat("Ann", "Bo")
    sim.start(ann, (ann, lap(0, LONG)), (bo, lap(0, LONG)))
    bo.disconnect()
    sim.wait(COUNTDOWN_MS + 15_000)
    bo.connect()
    sim.finish()
    slices = [buttons for message in ann.heard["inputs"] for *_, buttons in message["inputs"]]
    assert max(map(len, slices)) == MOST_TICKS_AN_UPDATE
    assert ann.standings("place", "status") == [("Ann", 1, "finished"), ("Bo", 1, "finished")]


def move(sim):
    """What becomes of a room when another process takes it over."""
    laps, sim.room = sim.room.laps, SAVED_ROOM.validate_json(SAVED_ROOM.dump_json(sim.room))
    sim.room.laps = laps
    sim.room.resume(sim.now)
    people, sim.people = list(sim.people.values()), {}
    sim.wait(3000)
    for person in people:
        person.connect()


def test_a_saved_room_carries_on_in_the_middle_of_a_round():
    sim = Simulation()
    ann, bo = sim.seat("Ann", "Bo")
    sim.race(ann, (ann, 0), (bo, 6))
    sim.start(ann, (ann, lap(1)), (bo, lap(180)))
    sim.wait(COUNTDOWN_MS + 5000)
    move(sim)
    sim.finish()
    assert bo.standings("time_ms") == [("Ann", time_of(lap(1))), ("Bo", STRAIGHT_MS + 3000)]
    assert (bo.sees("points"), bo.room["host"], len(sim.room.laps)) == ({"Ann": 6, "Bo": 2}, ann.number, 4)


@pytest.mark.parametrize("seed", range(3))
def test_whatever_people_do_the_room_stays_consistent(seed):
    rng, sim = random.Random(seed), Simulation("55")
    people = sim.seat(*(f"P{number}" for number in range(SEATS + 4)))
    for _ in range(250):
        person, kind = rng.choice(people), rng.choice(["ready", "watch", "start", "retire", "leave", "drop"])
        if person.connection not in sim.people:
            person.connect()
        elif kind == "drop":
            person.disconnect()
        else:
            person.say(kind, on=rng.random() < (0.2 if kind == "watch" else 0.9))
        if rng.random() < 0.01:
            move(sim)
        sim.wait(rng.choice([1, 2, 10]) * UPDATE_MS)
        for person in sim.people.values():
            room = person.room
            if room["round"] and room["round"]["starts_at"] > sim.now:
                person.drive(hex_of(lap(person.number, "55")))
            present = {member["number"] for member in room["members"] if member["role"] != "gone"}
            assert room["host"] in present, json.dumps(room)
            assert len((room["round"] or {}).get("standings", [])) <= SEATS
    assert sim.room.laps
    assert {person.dropped for person in people} <= {None, "room_left"}


@pytest.mark.parametrize("course", ["555", "5plxcxr5slscsr5in"])
def test_a_rounds_time_limit_goes_by_its_digits(course):
    race = Round(1, course, "time-attack", 1, starts_at=1000, racers=[])
    race.prepare(0)
    assert race.closes_at == 1000 + 20_000 + 3 * 4000
