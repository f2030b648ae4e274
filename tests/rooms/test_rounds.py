"""Rounds and matches: standings from inputs, points, and everything that may happen to a racer."""

import json
import random

import pytest

from game_core.formats.run_file import read_run
from server.rooms.keeper import SAVED
from server.rooms.match import COUNTDOWN_MS
from server.rooms.racer import MOST_TICKS_A_BEAT
from server.rooms.roster import SEATS
from server.rooms.round import EARLY_TICKS, IDLE_MS, LAST_LOOK_MS, LEAST_GRACE_MS
from tests.rooms.table import BEAT_MS, Table, hex_of
from tests.server.laps import STRAIGHT_MS, TWISTY, driven, lap, steered, time_of

LONG = "5" * 30


@pytest.mark.parametrize("mode", ["time-attack", "laser-run"])
def test_a_full_field_gets_the_times_and_laps_of_a_replay(mode):
    table = Table(TWISTY, mode=mode)
    people = table.seat(*(f"P{number}" for number in range(SEATS)))
    laps = {person: steered(seed, mode=mode) for seed, person in enumerate(people)}
    table.start(people[0], *laps.items())
    table.finish()
    assert people[0].standings("time_ms") == sorted(
        ((person.name, time_of(run)) for person, run in laps.items()), key=lambda row: row[1]
    )
    assert sorted(table.room.laps) == sorted((f"id-{p.name}", read_run(run)) for p, run in laps.items())
    assert all(people[0].inputs_of(person) == hex_of(run) for person, run in laps.items())


def test_points_add_up_over_a_match_and_a_rematch_starts_afresh():
    table = Table(rounds=2)
    ann, bo, cy = table.seat("Ann", "Bo", "Cy")
    table.race(ann, (ann, 0), (bo, 6), (cy, 12))
    assert bo.standings("place", "points") == [("Ann", 1, 4), ("Bo", 2, 2), ("Cy", 3, 1)]
    assert not bo.room["decided"]
    table.race(ann, (ann, 6), (bo, 0), (cy, 0))
    assert bo.standings("place", "points") == [("Bo", 1, 3), ("Cy", 1, 3), ("Ann", 3, 1)]
    assert (bo.sees("points"), bo.room["decided"]) == ({"Ann": 5, "Bo": 5, "Cy": 4}, True)
    table.start(ann)
    assert (set(bo.sees("points").values()), bo.room["round"]["number"]) == ({0}, 1)


def test_lag_changes_neither_the_live_order_nor_the_result():
    table = Table(LONG)
    ann, bo = table.seat("Ann", "Bo")
    bo.lag = 90
    table.start(ann, (ann, lap(12, LONG)), (bo, lap(0, LONG)))
    table.wait(COUNTDOWN_MS + 5000)
    for _ in range(10):
        table.wait(1000)
        assert ann.standings("place")[0] == ("Bo", 1)
    table.finish()
    assert ann.standings("gap_ms") == [("Bo", 0), ("Ann", 200)]


def test_a_late_joiner_is_shown_the_round_and_races_the_next():
    table = Table()
    (ann,) = table.seat("Ann")
    table.start(ann, (ann, lap()))
    table.wait(COUNTDOWN_MS + 2000)
    (late,) = table.seat("Late")
    late.drive(hex_of(lap()))
    table.finish()
    assert late.inputs_of(ann) == hex_of(lap())
    assert late.standings("time_ms") == [("Ann", STRAIGHT_MS)]
    table.start(ann)
    assert len(late.standings()) == 2


def test_a_dropped_connection_resumes_with_the_same_lap():
    table = Table()
    ann, bo = table.seat("Ann", "Bo")
    table.start(ann, (ann, lap(6)), (bo, lap()))
    table.wait(COUNTDOWN_MS + 1000)
    bo.disconnect()
    table.wait(IDLE_MS - 2000)
    bo.connect()
    table.finish()
    assert ann.standings("time_ms") == [("Bo", STRAIGHT_MS), ("Ann", STRAIGHT_MS + 100)]
    assert (len(table.room.laps), ann.inputs_of(bo)) == (2, hex_of(lap()))


def test_an_idle_host_holds_nothing_up_and_is_left_watching():
    table = Table()
    ann, bo = table.seat("Ann", "Bo")
    table.start(ann, (bo, lap()))
    ann.drive("0" * 6000)
    table.wait(COUNTDOWN_MS + IDLE_MS + LAST_LOOK_MS + BEAT_MS)
    assert bo.standings("status", "points") == [("Bo", "finished", 3), ("Ann", "idle", 0)]
    assert (bo.sees("role")["Ann"], bo.room["host"]) == ("watcher", bo.number)


def test_a_racer_who_wakes_up_runs_again_until_time_is_up():
    table = Table(LONG)
    ann, bo = table.seat("Ann", "Bo")
    table.start(ann, (ann, lap(0, LONG)), (bo, driven(LONG, [0] * 700 + [4, 0] * 3000)))
    table.wait(COUNTDOWN_MS + IDLE_MS + 1000)
    assert ann.standings("status")[1] == ("Bo", "idle")
    table.finish()
    assert ann.standings("status", "points") == [("Ann", "finished", 3), ("Bo", "running", 0)]
    overtime = table.now - ann.room["round"]["starts_at"] - time_of(lap(0, LONG))
    assert overtime == pytest.approx(LEAST_GRACE_MS, abs=2 * BEAT_MS)


def test_a_round_that_nobody_finishes_does_not_count():
    table = Table(rounds=1)
    (ann,) = table.seat("Ann")
    table.start(ann)
    ann.say("retire")
    table.wait(LAST_LOOK_MS + BEAT_MS)
    assert (ann.standings("status", "points"), ann.room["decided"]) == ([("Ann", "retired", 0)], False)


def test_leaving_in_the_moment_of_finishing_loses_nothing():
    table = Table()
    ann, bo = table.seat("Ann", "Bo")
    table.start(ann)
    table.wait(COUNTDOWN_MS + 5000)
    bo.say("inputs", round=bo.room["round"]["starts_at"], first=0, buttons=hex_of(lap()) + "000")
    bo.say("leave")
    table.finish()
    assert table.room.laps == [("id-Bo", read_run(lap()))]


def test_a_practice_lap_is_placed_but_not_posted():
    table = Table()
    (ann,) = table.seat("Ann")
    table.start(ann)
    ann.drive(hex_of(lap()), practice=True)
    table.finish()
    assert (ann.standings("time_ms"), table.room.laps) == ([("Ann", STRAIGHT_MS)], [])


def test_inputs_wait_for_the_clock_and_may_not_run_far_ahead():
    table = Table()
    ann, bo = table.seat("Ann", "Bo")
    table.start(ann)
    starts_at = ann.room["round"]["starts_at"]
    table.wait(starts_at - table.now)
    ann.say("inputs", round=starts_at, first=0, buttons="4" * EARLY_TICKS)
    bo.say("inputs", round=starts_at, first=0, buttons="4" * (EARLY_TICKS + 1))
    table.wait(500)
    assert (ann.dropped, bo.dropped) == (None, "room_too_fast")
    assert (ann.inputs_of(ann), ann.inputs_of(bo)) == ("4" * 30, "")


@pytest.mark.parametrize(("first", "buttons"), [(5, "4"), (2, "54")])
def test_inputs_cannot_be_skipped_or_changed(first, buttons):
    table = Table()
    (ann,) = table.seat("Ann")
    table.start(ann)
    table.wait(COUNTDOWN_MS)
    starts_at = ann.room["round"]["starts_at"]
    ann.say("inputs", round=starts_at, first=0, buttons="4444")
    ann.say("inputs", round=starts_at, first=first, buttons=buttons)
    assert ann.dropped == "room_inputs"


def test_a_heap_of_inputs_is_replayed_a_slice_a_beat():
    table = Table(LONG)
    ann, bo = table.seat("Ann", "Bo")
    table.start(ann, (ann, lap(0, LONG)), (bo, lap(0, LONG)))
    bo.disconnect()
    table.wait(COUNTDOWN_MS + 15_000)
    bo.connect()
    table.finish()
    slices = [buttons for message in ann.heard["inputs"] for *_, buttons in message["inputs"]]
    assert max(map(len, slices)) == MOST_TICKS_A_BEAT
    assert ann.standings("place", "status") == [("Ann", 1, "finished"), ("Bo", 1, "finished")]


def move(table):
    """What becomes of a room when another process takes it over."""
    laps, table.room = table.room.laps, SAVED.validate_json(SAVED.dump_json(table.room))
    table.room.laps = laps
    table.room.resume(table.now)
    people, table.people = list(table.people.values()), {}
    table.wait(3000)
    for person in people:
        person.connect()


def test_a_saved_room_carries_on_in_the_middle_of_a_round():
    table = Table()
    ann, bo = table.seat("Ann", "Bo")
    table.race(ann, (ann, 0), (bo, 6))
    table.start(ann, (ann, lap(1)), (bo, lap(180)))
    table.wait(COUNTDOWN_MS + 5000)
    move(table)
    table.finish()
    assert bo.standings("time_ms") == [("Ann", time_of(lap(1))), ("Bo", STRAIGHT_MS + 3000)]
    assert (bo.sees("points"), bo.room["host"], len(table.room.laps)) == ({"Ann": 6, "Bo": 2}, ann.number, 4)


@pytest.mark.parametrize("seed", range(3))
def test_whatever_people_do_the_room_keeps_its_promises(seed):
    rng, table = random.Random(seed), Table("55")
    people = table.seat(*(f"P{number}" for number in range(SEATS + 4)))
    for _ in range(250):
        person, kind = rng.choice(people), rng.choice(["ready", "watch", "start", "retire", "leave", "drop"])
        if person.line not in table.people:
            person.connect()
        elif kind == "drop":
            person.disconnect()
        else:
            person.say(kind, on=rng.random() < (0.2 if kind == "watch" else 0.9))
        if rng.random() < 0.01:
            move(table)
        table.wait(rng.choice([1, 2, 10]) * BEAT_MS)
        for person in table.people.values():
            room = person.room
            if room["round"] and room["round"]["starts_at"] > table.now:
                person.drive(hex_of(lap(person.number, "55")))
            present = {member["number"] for member in room["members"] if member["role"] != "gone"}
            assert room["host"] in present, json.dumps(room)
            assert len((room["round"] or {}).get("standings", [])) <= SEATS
    assert table.room.laps
    assert {person.dropped for person in people} <= {None, "room_left"}
