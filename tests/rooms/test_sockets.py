"""One process on SQLite, over real WebSockets, with its rate limits on."""

import asyncio
import json
import logging
from types import SimpleNamespace

import pytest
from prometheus_client import REGISTRY

from harness.services import wait_for
from server.errors import RequestError
from server.rooms import lap_poster, outgoing, owned_rooms, routes
from server.rooms.connection import BURST, MAX_UNSENT, Connection
from server.rooms.match import COUNTDOWN_MS, Match
from server.rooms.room import EMPTY_MS, NAMES_MS
from server.rooms.round import END_DELAY_MS
from server.services.hosting import moderation
from server.services.limits import quotas
from tests import loops
from tests.rooms.clients import make_room, pass_time
from tests.server.laps import STRAIGHT_MS, lap
from tests.server.visitors import refusal, serving


@pytest.fixture(scope="module")
def site(clock, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("rooms") / "lockline.db") as site:
        yield site


def start(clock, host, *others):
    """Start a round, and let enough of it pass for a short lap."""
    host.say("start")
    wait_for(lambda: all(guest.room["round"] for guest in (host, *others)))
    pass_time(clock, COUNTDOWN_MS + 6000, host, *others)


def test_a_round_counts_on_the_board_once_however_it_arrives(site, clock, join, caplog):
    caplog.set_level(logging.INFO, logger="server")
    posted = REGISTRY.get_sample_value("lockline_room_laps_total", {"outcome": "posted"}) or 0
    ann, bo = site.player("Ann"), site.player("Bo")
    code = make_room(ann)
    host, guest = join(site, code, ann), join(site, f"/room/{code.lower()}", bo)
    start(clock, host, guest)
    host.send_lap(lap(6))
    guest.send_lap(lap())
    wait_for(lambda: site.names() == ["Bo", "Ann"] and None not in guest.times())
    ann.run(lap(6), status=200)
    pass_time(clock, END_DELAY_MS, guest)
    wait_for(lambda: guest.room["round"]["over"])
    assert guest.times() == [entry["time_ms"] for entry in site.board()["entries"]]
    assert guest.times() == [STRAIGHT_MS, STRAIGHT_MS + 100]
    assert len(site.sql("SELECT id FROM runs WHERE player_id = :id", id=ann.id)) == 1
    assert REGISTRY.get_sample_value("lockline_room_laps_total", {"outcome": "posted"}) == posted + 2
    assert caplog.records
    assert not any(ann.token in str(vars(record)) for record in caplog.records)


def test_a_lap_waits_for_the_database_to_come_back(site, clock, join, monkeypatch):
    async def away_at_first(*arguments):
        monkeypatch.undo()
        raise RequestError("database_away")

    monkeypatch.setattr(lap_poster, "post_lap", away_at_first)
    ann = site.player("Ann")
    host = join(site, make_room(ann, "555"), ann)
    start(clock, host)
    host.send_lap(lap(0, "555"))
    assert wait_for(lambda: site.names("555")) == ["Ann"]


def test_a_live_lap_counts_against_its_address_as_well_as_its_player(site, clock, join):
    def used():
        return dict(map(tuple, site.sql("SELECT holder, bytes FROM storage_used")))

    ann, before = site.player("Ann"), used()
    host = join(site, make_room(ann, "55"), ann)
    start(clock, host)
    host.send_lap(lap(0, "55"))
    wait_for(lambda: site.names("55"))
    added = [size - before.get(holder, 0) for holder, size in used().items()]
    assert sum(size > quotas.ROW_BYTES for size in added) == 2


def test_finding_a_room(site):
    code = make_room(site.player())
    assert site.read("/api/rooms", code=f" {code.lower()}\n") == {
        "code": code,
        "url": f"{site.url}/room/{code}",
    }
    assert refusal(site.get("/api/rooms", params={"code": "222222"})) == (404, "room_unknown")
    assert refusal(site.get("/api/rooms", params={"code": "22"})) == (422, "room_code_length")
    assert refusal(site.post("/api/rooms")) == (401, "token_missing")
    assert refusal(site.player().send("POST", "/api/rooms", {"course": "50"})) == (422, "course_character")


def test_bad_clients_are_told_why_and_the_race_goes_on(site, clock, join, monkeypatch):
    ann = site.player("Ann")
    code = make_room(ann, "55")
    host = join(site, code, ann)
    start(clock, host)
    assert join(site, "222222", ann).ending() == "room_unknown"
    assert join(site, code, SimpleNamespace(token="stale")).ending() == "token_unknown"

    no_hello, binary, flooding = join(site), join(site, code, site.player()), join(site, code, site.player())
    no_hello.say("start")
    binary.socket.send(b"\x00")
    while not flooding.heard["dropped"]:
        for _ in range(BURST):
            flooding.say("watch", on=True)
    monkeypatch.setattr(routes, "HELLO_SECONDS", 0.05)
    endings = [guest.ending() for guest in (no_hello, binary, flooding, join(site))]
    assert endings == ["room_malformed", "room_malformed", "room_flood", "room_silent"]

    host.send_lap(lap(0, "55"))
    assert wait_for(lambda: site.names("55")) == ["Ann"]
    assert not host.heard["dropped"]


def test_a_fault_in_one_room_closes_no_other(site, join, monkeypatch):
    ann, bo = site.player(), site.player()
    broken, sound = join(site, make_room(ann), ann), join(site, make_room(bo), bo)
    monkeypatch.setattr(Match, "choose", lambda *_: 1 / 0)
    broken.say("choose")
    assert broken.ending() == "room_closed"
    sound.say("start")
    wait_for(lambda: sound.room["round"])


def test_a_client_that_reads_nothing_is_not_waited_for():
    class Stuck:
        async def send_text(self, text):
            await asyncio.Event().wait()

    async def overfill():
        connection = Connection(Stuck(), "connection", "address")
        serving_it = asyncio.create_task(connection.serve(asyncio.Event().wait))
        written = 0
        while not serving_it.done():
            connection.write(outgoing.Outgoing(["connection"], "x" * 1000))
            written += 1000
            await asyncio.sleep(0)
            assert written < 1.1 * MAX_UNSENT
        return json.loads(connection._closing_message.text)["code"]

    assert loops.run(overfill) == "room_slow"


def test_a_classroom_behind_one_address_is_not_hindered(site, join):
    pupils = [site.player(f"Pupil {number}") for number in range(40)]
    codes = [make_room(pupil) for pupil in pupils]
    guests = [join(site, codes[0], pupil) for pupil in pupils]
    wait_for(lambda: len(guests[0].names()) == 40)
    assert not any(guest.heard["dropped"] for guest in guests)


def test_rooms_and_connections_are_limited(site, join, monkeypatch):
    eager = site.player()
    replies = [eager.send("POST", "/api/rooms") for _ in range(11)]
    assert refusal(replies[-1]) == (429, "rate_limited")
    code = replies[0].json()["code"]
    join(site, code, eager)
    monkeypatch.setattr(routes, "MAX_CONNECTIONS_AN_ADDRESS", 1)
    assert join(site).ending() == "room_crowded"
    monkeypatch.setattr(routes, "MAX_CONNECTIONS", 1)
    assert join(site).ending() == "rooms_busy"


def test_names_follow_renames_and_moderators(site, clock, join):
    ann, rude, hidden = site.player("Ann"), site.player("Bo"), site.player("Hidden already")
    moderation.set_hidden(site.db, "player", hidden.id, True)
    code = make_room(ann)
    host, guest, _ = (join(site, code, player) for player in (ann, rude, hidden))
    rude.send("PATCH", "/api/me", {"name": "Rude"})
    guest.say("renamed")
    wait_for(lambda: host.names() == ["Ann", "Rude", None])
    moderation.set_hidden(site.db, "player", rude.id, True)
    pass_time(clock, NAMES_MS, host)
    wait_for(lambda: host.names() == ["Ann", None, None])
    assert not any(secret in json.dumps(host.heard) for secret in (hidden.name, hidden.id, ann.token))


def test_a_room_shows_looks_except_a_hidden_players(site, join):
    ann, hidden = site.player("Ann"), site.player("Bo")
    for player in (ann, hidden):
        player.send("PUT", "/api/me/wardrobe", {"look": {"hair": "braids"}, "chosen_at": 1, "earned": []})
    moderation.set_hidden(site.db, "player", hidden.id, True)
    code = make_room(ann)
    host, _ = (join(site, code, player) for player in (ann, hidden))
    wait_for(lambda: host.names() == ["Ann", None])
    assert [member["look"] and member["look"]["hair"] for member in host.room["members"]] == ["braids", None]


def test_an_empty_room_expires(site, clock):
    code = make_room(site.player())
    clock.now += EMPTY_MS + 1
    wait_for(lambda: site.get("/api/rooms", params={"code": code}).status_code == 404)


def test_a_full_server_gives_up_empty_rooms_only_and_stops_without_losing_a_lap(
    clock, join, tmp_path, monkeypatch
):
    monkeypatch.setattr(owned_rooms, "MAX_ROOMS", 1)
    with serving(tmp_path / "lockline.db") as site:
        ann = site.player("Ann")
        unused, used = make_room(ann), make_room(ann, "5")
        assert refusal(site.get("/api/rooms", params={"code": unused})) == (404, "room_unknown")
        host = join(site, used, ann)
        assert refusal(ann.send("POST", "/api/rooms")) == (503, "rooms_busy")
        start(clock, host)
        host.send_lap(lap(0, "5"))
        host.say("choose", course="0")
        wait_for(lambda: host.heard["refused"])  # so the lap has arrived
    assert wait_for(lambda: host.socket.close_code) == 1012
    with serving(tmp_path / "lockline.db") as site:
        assert site.names("5") == ["Ann"]
