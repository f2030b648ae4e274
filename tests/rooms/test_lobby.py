"""Who is in a room, who is host, and when a round starts."""

import pytest

from server.rooms.match import COUNTDOWN_MS, PATIENCE_MS
from server.rooms.room import EMPTY_MS, UNUSED_MS
from server.rooms.roster import FORGET_MS, HOLD_MS, MAX_MEMBERS, SEATS, SILENT_MS, Profile
from tests.rooms.table import BEAT_MS, Table


@pytest.fixture
def table():
    return Table()


def test_a_round_starts_for_everyone_once_all_are_ready(table):
    ann, bo = table.seat("Ann", "Bo")
    ann.say("ready", on=True)
    table.wait(BEAT_MS)
    assert bo.sees("ready") == {"Ann": True, "Bo": False}
    assert bo.room["round"] is None
    bo.say("ready", on=True)
    table.wait(BEAT_MS)
    assert ann.room["round"]["starts_at"] == bo.room["round"]["starts_at"] == table.now + COUNTDOWN_MS


def test_someone_alone_waits_for_company_or_starts_by_hand(table):
    (ann,) = table.seat("Ann")
    ann.say("ready", on=True)
    table.wait(2 * PATIENCE_MS)
    assert ann.room["round"] is None
    table.start(ann)
    assert ann.standings("status") == [("Ann", "running")]


def test_an_idle_host_cannot_hold_the_start_up(table):
    _, bo, cy = table.seat("Ann", "Bo", "Cy")
    bo.say("ready", on=True)
    table.wait(BEAT_MS)
    assert bo.room["starts_by"] is None
    cy.say("ready", on=True)
    table.wait(PATIENCE_MS)
    assert bo.room["round"] is None
    table.wait(BEAT_MS)
    assert len(bo.standings()) == 3


def test_the_host_chooses_and_nobody_stays_ready_for_another_race(table):
    ann, bo, _ = table.seat("Ann", "Bo", "Cy")
    bo.say("ready", on=True)
    ann.say("choose", course="https://lockline.example/c/５５７７?t=x", mode="Laser-Run", rounds=5)
    table.wait(BEAT_MS)
    assert [bo.room[field] for field in ("course", "mode", "rounds")] == ["5577", "laser-run", 5]
    assert not any(bo.sees("ready").values())


def test_what_is_out_of_turn_is_refused_and_changes_nothing(table):
    ann, bo = table.seat("Ann", "Bo")
    bo.say("choose", course="99")
    bo.say("start")
    ann.say("choose", course="5505", mode="laser-run")
    ann.say("choose", course="99", mode="golf")
    for person in (ann, bo):
        person.say("watch", on=True)
    ann.say("start")
    table.wait(BEAT_MS)
    assert [fault["code"] for fault in bo.heard["refused"]] == ["room_not_host"] * 2
    assert [fault["code"] for fault in ann.heard["refused"]] == [
        "course_character",
        "mode_unknown",
        "room_no_racers",
    ]
    assert (bo.room["course"], bo.room["mode"], bo.room["round"]) == ("5555", "time-attack", None)
    assert ann.dropped is bo.dropped is None


def test_sixteen_race_the_rest_queue_and_one_too_many_is_told(table):
    *people, extra = table.seat(*(f"P{number}" for number in range(MAX_MEMBERS + 1)))
    assert extra.dropped == "room_full"
    assert list(people[0].sees("role").values()) == ["racer"] * SEATS + ["queued"] * (MAX_MEMBERS - SEATS)
    people[3].say("watch", on=True)
    people[3].say("watch", on=False)
    table.start(people[0])
    assert {name for (name,) in people[0].standings()} == {f"P{n}" for n in range(SEATS + 1)} - {"P3"}


def test_a_host_who_leaves_is_replaced_at_once(table):
    ann, bo, cy = table.seat("Ann", "Bo", "Cy")
    bo.say("watch", on=True)
    ann.say("leave")
    table.wait(BEAT_MS)
    assert bo.room["host"] == cy.number
    ann.connect()
    assert ann.room["host"] == cy.number


def test_a_host_who_drops_is_waited_for_and_then_replaced(table):
    ann, bo = table.seat("Ann", "Bo")
    ann.disconnect()
    table.wait(HOLD_MS)
    assert (bo.room["host"], bo.sees("away")["Ann"]) == (ann.number, True)
    table.wait(BEAT_MS)
    assert (bo.room["host"], bo.sees("role")["Ann"]) == (bo.number, "gone")
    table.wait(FORGET_MS)
    assert list(bo.sees("role")) == ["Bo"]


def test_a_second_tab_takes_the_first_ones_place(table):
    (first,) = table.seat("Ann")
    (second,) = table.seat("Ann")
    assert (first.dropped, first.heard["dropped"][0]["retry"]) == ("room_replaced", False)
    assert second.number == first.number == second.room["host"]


def test_comings_and_goings_do_not_grow_a_room(table):
    (ann,) = table.seat("Ann")
    for number in range(4 * MAX_MEMBERS):
        table.seat(f"P{number}")[0].say("leave")
    table.wait(BEAT_MS)
    assert len(ann.room["members"]) == 1 + MAX_MEMBERS


def test_silent_and_slow_clients_are_dropped_with_a_reason(table):
    ann, silent, slow = table.seat("Ann", "Silent", "Slow")
    silent.answers_pings = slow.answers_pings = False
    for _ in range(SILENT_MS // 1000 + 2):
        if not slow.dropped:
            slow.say("renamed")
        table.wait(1000)
    assert (ann.dropped, silent.dropped, slow.dropped) == (None, "room_silent", "room_slow")


@pytest.mark.parametrize(
    ("text", "field"),
    [
        ("", "type"),
        ("[]", "type"),
        ("[" * 5000, "type"),
        ('{"type": "dance"}', "type"),
        ('{"type": "ready", "on": "yes"}', "on"),
        ('{"type": "choose", "rounds": 0}', "rounds"),
        ('{"type": "pong", "now": NaN}', "now"),
        ('{"type": "inputs", "round": 1, "first": -1, "buttons": "4"}', "first"),
        ('{"type": "inputs", "round": 1, "first": 0, "buttons": "4\\n"}', "buttons"),
        ('{"type": "inputs", "round": 1, "first": 0, "buttons": "４"}', "buttons"),
    ],
    ids=lambda value: value[:40],
)
def test_a_malformed_message_ends_only_its_own_connection(table, text, field):
    ann, bo = table.seat("Ann", "Bo")
    bo.say_text(text)
    table.wait(BEAT_MS)
    assert (bo.dropped, bo.heard["dropped"][0]["values"]) == ("room_malformed", {"field": field})
    assert ann.sees("away") == {"Ann": False, "Bo": True}


def test_a_hidden_player_has_neither_name_nor_id(table):
    ann, _ = table.seat("Ann", "Rude")
    table.room.rename([Profile("id-Rude", None)])
    table.wait(BEAT_MS)
    assert ann.sees("player_id") == {"Ann": "id-Ann", None: None}


def test_a_room_expires_once_empty_or_unused(table):
    (ann,) = table.seat("Ann")
    assert table.room.expired(table.now + UNUSED_MS)
    table.wait(EMPTY_MS + 1000)
    assert not table.room.expired(table.now)
    ann.disconnect()
    table.wait(EMPTY_MS)
    assert not table.room.expired(table.now)
    assert table.room.expired(table.now + 1)
