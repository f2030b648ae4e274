"""A match outlasts a restart of the one server, from its last whole round."""

import pytest

from harness.services import wait_for
from server.rooms.match import COUNTDOWN_MS
from server.rooms.room import UNUSED_MS
from server.rooms.roster import HOLD_MS
from server.rooms.round import END_DELAY_MS
from server.rooms.saved_rooms import SAVED_ROOM
from tests.rooms.clients import make_room, pass_time
from tests.rooms.simulation import UPDATE_MS
from tests.rooms.test_knockout import knockout, places, race, start
from tests.server.laps import STRAIGHT_MS, lap
from tests.server.visitors import refusal, serving


def test_the_round_that_a_restart_cut_short_is_run_again_by_those_who_were_in():
    sim, (host, ann, bo, cy) = knockout("Host", "Ann", "Bo", "Cy")
    race(sim, host, {ann: 0, bo: 1, cy: 2, host: 3})
    start(sim, host, {ann: 0})
    sim.wait(COUNTDOWN_MS + 3000)
    sim.room, sim.people = SAVED_ROOM.validate_json(SAVED_ROOM.dump_json(sim.room)), {}
    sim.now += 600_000
    sim.room.resume_after_restart(sim.now)
    cy.connect()
    sim.wait(2 * HOLD_MS)
    for person in (ann, bo, host):
        person.connect()
    sim.wait(UPDATE_MS)
    assert [cy.room[key] for key in ("round", "raced", "notice", "host")] == [None, 1, "resumed", host.number]
    race(sim, host, {bo: 0, ann: 1})
    assert places(sim) == [("Bo", 1, None), ("Ann", 2, 2), ("Cy", 3, 1), ("Host", 4, 1)]


def run_round(clock, clients, laps):
    number = clients[0].room["raced"] + 1
    clients[0].say("start")
    wait_for(lambda: all((one.room["round"] or {}).get("number") == number for one in clients))
    pass_time(clock, COUNTDOWN_MS + 5000, *clients)
    for client, run_file in zip(clients, laps, strict=False):
        client.send_lap(run_file)
    wait_for(lambda: len(list(filter(None, clients[0].times()))) == len(laps))
    pass_time(clock, END_DELAY_MS, *clients)


@pytest.mark.parametrize("shared", [False, True], ids=["sqlite", "postgresql-and-an-emptied-redis"])
def test_a_match_and_its_replays_outlast_the_server(shared, request, tmp_path, clock, join):
    settings = {"database": tmp_path / "lockline.db"}
    if shared:
        redis = request.getfixturevalue("redis")
        settings = {"database": request.getfixturevalue("postgresql").new_database(), "redis": redis.url}
    with serving(**settings) as before:
        players = [before.player("Ann"), before.player("Bo")]
        code, unused = make_room(players[0]), make_room(players[0])
        clients = [join(before, code, player) for player in players]
        clients[0].say("choose", rounds=2)
        run_round(clock, clients, [lap(), lap(6)])
        wait_for(lambda: clients[0].room["raced"] == 1)
        run_round(clock, clients, [lap(30)])
    if shared:
        redis.flush()
    clock.now += UNUSED_MS - 1000
    with serving(**settings) as after:
        assert refusal(after.get("/api/rooms", params={"code": unused})) == (404, "room_unknown")
        clients = [join(after, code, player) for player in players]
        assert [member["points"] for member in clients[1].room["members"]] == [3, 1]
        run_round(clock, clients, [lap(12), lap(18)])
        path = f"/api/matches/{clients[0].room['results']}"

        def replayed_times():
            laps = [one for raced in after.read(path)["rounds"] for one in raced["laps"] if one["run_id"]]
            return [after.read(f"/api/runs/{one['run_id']}")["time_ms"] - STRAIGHT_MS for one in laps]

        wait_for(lambda: replayed_times() == [0, 100, 200, 300], 30)
        assert after.read(path)["decided"]
