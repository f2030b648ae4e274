"""Live races in real browsers. The test owns the room's clock and the pages', and moves them together."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from game_core.sim.buttons import ACCELERATE, FIRE
from harness.relay import Relay
from harness.services import wait_for
from server.rooms.match import COUNTDOWN_MS, READY_WAIT_MS
from server.rooms.room import UNUSED_MS
from server.rooms.roster import HOLD_MS
from server.rooms.round import END_DELAY_MS
from tests.browser.axe import violations
from tests.browser.live import STEP_MS, pass_time, watch_socket
from tests.browser.player import PHONE
from tests.rooms.clients import Client, held_clock, make_room
from tests.rooms.clients import pass_time as pass_room_time
from tests.server.laps import STRAIGHT_MS, lap
from tests.server.visitors import serving


@pytest.fixture(scope="module")
def clock():
    with held_clock() as clock:
        yield clock


@pytest.fixture(scope="module")
def site(clock, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("rooms") / "lockline.db", solve_seconds=1) as site:
        yield site


def rows(player):
    return player.page.locator(".room-roster li")


def test_two_players_race_a_round_and_the_host_hands_over(site, clock, new_player):
    ann, bo = watch_socket(new_player()), watch_socket(new_player())
    assert violations(ann.open("/room", "rooms")) == {}
    ann.click("Make a room")
    ann.sees("lobby")
    ann.click("Invite")
    link = ann.clipboard()
    ann.click("Change course")
    ann.page.get_by_label("Digits, or a course's link").fill("55 0")
    ann.click("Use")
    ann.reads("“0” at position 4")
    assert violations(ann) == {}
    ann.page.get_by_label("Digits, or a course's link").fill("５５-55")
    ann.click("Use")
    ann.click("1 round")

    bo.open("/room", "rooms")
    bo.page.get_by_label("Room code or link").fill("222 222")
    bo.click("Join")
    bo.reads("There is no such room")
    bo.page.get_by_label("Room code or link").fill(f"Race me! {link.lower()}.")
    bo.page.keyboard.press("Enter")
    bo.sees("lobby")
    bo.reads("Time Attack · 1 round")
    bo.page.keyboard.press("Enter")
    ann.reads("Starting in 30 s")
    assert violations(ann) == {}
    ann.click("Ready")

    ann.sees("countdown")
    bo.sees("countdown")
    ann.hold(ACCELERATE)
    pass_time(clock, COUNTDOWN_MS + 500, ann, bo)
    bo.sees("racing")
    bo.hold(ACCELERATE)
    pass_time(clock, 1000, ann, bo)
    ann.page.evaluate("connected.close()")  # the lap must not notice
    pass_time(clock, 1000, ann, bo)
    expect(bo.page.locator(".race-place")).to_have_text("2nd / 2")
    pass_time(clock, 2500, ann, bo)
    times = [ann.result(), bo.result()]
    assert times[0] == STRAIGHT_MS < times[1]
    bo.reads("2nd of 2")
    for player in (ann, bo):
        player.reads("Your lap is on this course's board")
    pass_time(clock, END_DELAY_MS, ann, bo)

    name = ann.stored("player")["name"]
    bo.reads(f"{name} wins the match")
    expect(rows(bo).first).to_contain_text("4.020+3 pt")
    ann.reads("Rank 1 of 2 on this course's board")
    assert violations(ann) == {}
    assert [entry["time_ms"] for entry in site.board()["entries"]] == times
    assert len(site.sql("SELECT id FROM runs")) == 2
    assert ann.best("time-attack/1/5555")["time_ms"] == STRAIGHT_MS

    ann.hold(0)
    ann.click("Leave the room")
    ann.click("Leave")
    ann.sees("rooms")
    bo.click("Warm up")  # only a host has this
    bo.sees("countdown")


def test_a_late_joiner_watches_and_then_races(site, clock, new_player):
    early = site.player("<b>Early</b>")
    code = make_room(early, "555")
    host = Client(site.url, code, early.token)
    host.say("start")
    wait_for(lambda: host.room["round"])
    late = watch_socket(new_player()).open(f"/room/{code.lower()}", "spectating")
    assert late.page.url.endswith(code)
    late.reads("<b>Early</b>")
    late.reads("you race in the next round")
    assert violations(late) == {}
    pass_time(clock, COUNTDOWN_MS + 3500, late)
    host.send_lap(lap(0, "555"))
    wait_for(lambda: host.heard["inputs"] and host.room["round"]["standings"][0]["time_ms"])
    pass_time(clock, END_DELAY_MS, late)
    late.sees("lobby")
    host.say("ready", on=True)
    late.click("Ready")
    late.sees("countdown")
    late.reads("Round 1 of 3")  # the host's lap alone was a warm-up
    late.page.keyboard.press("Escape")
    late.reads("Press again to retire")
    late.page.keyboard.press("Escape")
    late.sees("lobby")
    expect(rows(late).last).to_contain_text("Retired")
    host.socket.close()


def test_a_host_loses_nothing_to_a_lost_connection_a_late_finish_or_a_reload(site, clock, new_player):
    ann = watch_socket(new_player())
    with Relay(site.base_url.port) as relay:
        ann.sites = (relay.url,)
        namesake = site.player()
        code = make_room(namesake, "5556")
        namesake.send("POST", "/api/courses", {"course": "5556", "title": "Harbour Run"})
        ann.open(f"{relay.url}/room/{code}", "lobby").reads("Harbour Run")
        namesake.send("PATCH", "/api/me", {"name": ann.stored("player")["name"]})
        bo = Client(site.url, code, namesake.token)
        expect(ann.page.locator(".room-who [translate=no] small")).to_have_count(2)
        ann.click("Change course")
        ann.page.get_by_label("Digits, or a course's link").fill("example.org/c/5555。やってみて")
        ann.click("Use")
        wait_for(lambda: bo.room["course"] == "5555")

        def unplug():
            relay.plugged_in = False
            ann.reads("Reconnecting")

        bo.say("ready", on=True)
        unplug()
        ann.click("Ready")
        ann.reads("You will be marked ready")
        relay.plugged_in = True
        ann.sees("countdown")

        unplug()
        ann.hold(ACCELERATE)
        ann.advance(COUNTDOWN_MS + 12_000)
        assert ann.result() == STRAIGHT_MS
        pass_room_time(clock, COUNTDOWN_MS + 5000, bo)
        bo.send_lap(lap(6))
        pass_room_time(clock, 7000, bo)
        relay.plugged_in = True
        ann.reads("1st of 2")
        pass_time(clock, END_DELAY_MS, ann)
        ann.reads("After round 1 of 3")
        expect(ann.control("1 round")).to_be_disabled()

        ann.click("Start now")
        ann.sees("countdown")
        pass_time(clock, COUNTDOWN_MS + 1000, ann)
        ann.hold(FIRE)  # she is at the keys, but goes nowhere
        pass_time(clock, 4000, ann)
        bo.send_lap(lap(7))
        while not bo.room["round"]["over"]:
            pass_time(clock, STEP_MS, ann)
        ann.reads("Finish your lap for the board")
        bo.say("ready", on=True)
        ann.reads("The next round starts in 30 s")
        bo.say("start")  # an idle host is replaced
        ann.reads("The next round starts in 4 s")
        pass_time(clock, COUNTDOWN_MS + 1000, ann)
        ann.reads("Retire from this lap to join it")
        ann.hold(ACCELERATE)
        while ann.screen == "racing":
            pass_time(clock, STEP_MS, ann)
        ann.reads("Too late for points")
        ann.click("Join the race")
        pass_time(clock, 1000, ann)
        ann.sees("racing")

        ann.hold(0)
        ann.open(ann.page.url, "racing").hold(ACCELERATE)
        pass_time(clock, 5000, ann)
        ann.reads("as after a reload")
        bo.socket.close()
        ann.page.close()
        ann.faults = [fault for fault in ann.faults if not fault.startswith("WebSocket connection")]


def test_a_host_fills_the_room_with_medal_runners_and_races_them_with_no_pedal(site, clock, new_player):
    host = watch_socket(new_player(**PHONE)).open(f"/room/{make_room(site.player(), '555')}", "lobby")
    host.control("Fill with medal runners").tap()
    expect(host.page.locator(".medal-field li")).to_have_count(4)
    host.control("Warm up").tap()
    host.sees("countdown")
    names = host.page.evaluate("lockline.painter.surface.names")
    assert names[1:] == ["Bronze runner", "Silver runner", "Gold runner", "Ace runner"]
    pass_time(clock, COUNTDOWN_MS + 4000, host)
    host.reads("Medal runners beaten: 4 of 4")


def test_looking_away_keeps_the_room_and_a_round_brings_its_racer_back(site, clock, new_player):
    guest = site.player("Bo")
    code = make_room(guest, "55")
    ann = watch_socket(new_player()).open(f"/room/{code}", "lobby")
    bo = Client(site.url, code, guest.token)

    def race(late_ms):
        ann.sees("countdown")
        pass_time(clock, COUNTDOWN_MS + late_ms, ann)
        ann.hold(ACCELERATE)
        pass_time(clock, 3500, ann)
        ann.hold(0)
        bo.send_lap(lap(6, "55"))
        wait_for(lambda: None not in bo.times())
        pass_time(clock, END_DELAY_MS, ann)
        return ann.result()

    ann.click("Start now")
    best_ms = race(0)
    ann.click("End or restart")
    ann.click("End the match")
    ann.reads("The host ended the match")
    ann.click("Results and replays")
    ann.sees("match")
    assert violations(ann) == {}
    ann.open(ann.page.url, "match")
    wait_for(lambda: ann.page.evaluate("answered"))
    pass_time(clock, HOLD_MS + 1000, ann)
    assert (bo.room["host"], [member["role"] for member in bo.room["members"]]) == (1, ["racer"] * 2)

    bo.say("ready", on=True)
    wait_for(lambda: bo.room["starts_by"])
    pass_time(clock, READY_WAIT_MS, ann)
    assert race(500) > best_ms
    ann.reads(f"Your best, {best_ms / 1000:.3f}, is rank")
    ann.page.go_back()
    ann.sees("match")
    expect(ann.control(f"Back to room {code[:3]} {code[3:]}")).to_be_visible()
    ann.click("Leave the room")
    ann.click("Leave")
    wait_for(lambda: bo.room["host"] == 2)
    expect(ann.page.locator(".room-bar")).to_have_count(0)
    bo.socket.close()


def test_a_lap_is_not_lost_with_its_round_or_its_room(clock, new_player, tmp_path):
    database, player = tmp_path / "lockline.db", watch_socket(new_player())
    with (
        ExitStack() as first,
        Relay((before := first.enter_context(serving(database))).base_url.port) as relay,
    ):
        player.sites = (relay.url,)
        player.open(f"{relay.url}/room/{make_room(before.player(), '55')}", "lobby").click("Warm up")
        player.sees("countdown")
        player.hold(ACCELERATE)
        pass_time(clock, COUNTDOWN_MS + 500, player)
        first.close()
        with serving(database) as after:
            relay.port = after.base_url.port
            player.reads("The server restarted")
            player.advance(3000)
            time_ms = player.result()
            player.reads("Round called off")
            player.reads("Your lap is on this course's board")
            assert after.board("55")["entries"][0]["time_ms"] == time_ms
            clock.now += UNUSED_MS + 1
            player.reads("This room has closed")
            player.page.reload()
            player.sees("error")
            player.reads("as it was left unused")
            player.page.close()
    player.faults = [fault for fault in player.faults if not fault.startswith("WebSocket connection")]


def test_assists_work_in_a_room_only_once_its_host_allows_them_and_at_its_own_speed(site, clock, new_player):
    ann = watch_socket(new_player())
    ann.context.add_init_script(
        "localStorage['lockline.1.settings'] = JSON.stringify({assists: {speed: 60, steering: true}})"
    )
    ann.open(f"/room/{make_room(site.player(), '5665')}", "lobby")
    for note, assisted in (("This room races without assists", False), ("you race at 100% speed", True)):
        if assisted:
            ann.click("Assists allowed")
        ann.reads(note)
        ann.click("Warm up")
        ann.sees("countdown")
        ann.hold(ACCELERATE)
        pass_time(clock, COUNTDOWN_MS + 500, ann)
        while ann.screen == "racing":
            pass_time(clock, STEP_MS, ann)
        ann.hold(0)
        pass_time(clock, END_DELAY_MS, ann)
        bests = f"players/{ann.stored('player')['id']}/assisted-best/time-attack/1/5665"
        assert bool(ann.stored(bests)) is assisted
    ann.reads("This lap was assisted")
    assert site.board("5665")["entries"][0]["time_ms"] == ann.best("time-attack/1/5665")["time_ms"]
