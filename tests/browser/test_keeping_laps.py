"""No lap is lost to the network, the server or the browser's storage."""

import json

import pytest
from playwright.sync_api import expect

from game_core.formats.times import write_time
from game_core.saved.records import OF_A_PLAYER, RECORDS
from harness.services import wait_for
from tests.browser.laps import lap


def times_on_board(api, digits):
    board = api.get("/leaderboard", params={"course": digits, "mode": "time-attack"}).json()
    return [entry["time_ms"] for entry in board["entries"]]


def test_a_lap_run_with_no_token_and_no_server_is_sent_on_a_later_visit(player, api):
    digits = "554"
    run, time_ms = lap(digits)
    player.page.route("**/api/**", lambda route: route.abort())
    assert player.open(f"/c/{digits}", "ready").run_lap(run.inputs) == time_ms
    player.reads("Your lap is kept and will be sent later.")
    assert player.stored("player") is None

    player.page.goto("about:blank")
    player.page.unroute("**/api/**")
    player.open(f"/c/{digits}", "ready")
    assert wait_for(lambda: times_on_board(api, digits)) == [time_ms]


def test_a_waiting_lap_goes_when_the_network_returns_even_if_the_token_is_stale(player):
    run, _ = lap("545")
    player.open("/c/545", "ready")
    name = wait_for(lambda: player.stored("player"))["name"]
    stale = {"id": "gone", "name": name, "token": "stale"}
    player.page.evaluate("stale => localStorage.setItem('lockline.1.player', JSON.stringify(stale))", stale)
    player.context.set_offline(True)
    player.run_lap(run.inputs)
    player.reads("Your lap is kept")
    player.context.set_offline(False)
    player.posted()
    player.details()
    expect(player.page.locator(".board")).to_contain_text(name)


@pytest.mark.parametrize(
    ("digits", "breakage"),
    [
        (
            "565",
            "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('denied') }})",
        ),
        ("5655", "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"),
    ],
    ids=["blocked", "full"],
)
def test_without_storage_the_game_plays_on_and_says_what_will_not_be_kept(player, digits, breakage):
    run, time_ms = lap(digits)
    player.context.add_init_script(breakage)
    player.open(f"/c/{digits}", "ready").reads("will not be kept after you close the page")
    assert player.run_lap(run.inputs) == time_ms
    player.posted()
    player.run_lap(run.inputs)
    player.reads("+0.000 to your best")


def test_a_damaged_best_gives_way_to_the_servers_copy(player):
    run, time_ms = lap("5455")
    player.open("/c/5455", "ready").run_lap(run.inputs)
    player.posted()
    key = f"lockline.1.players/{player.stored('player')['id']}/best/time-attack/1/5455"
    player.page.evaluate("key => localStorage.setItem(key, '{}')", key)
    player.open("/c/5455", "ready")
    expect(player.page.locator(".bests")).to_contain_text(write_time(time_ms))


def test_pages_open_and_a_lap_counts_with_every_record_damaged(player):
    parts = {"mode": "time-attack", "rules": 1, "course": "5445", "cup": "harbour"}
    keys = [
        ("players/unregistered/" if name in OF_A_PLAYER else "")
        + record.key.format(**parts, lap=1, event="e", draft=1, driver=1, journey="fixed")
        for name, record in RECORDS.items()
        if name != "carried"  # which would first ask the player
    ]
    junk = {
        "digits": "575",
        "cursor": 99,
        "laps": [7],
        "heats": [{}],
        "keys": {"left": 7},
        "mode": "x",
        "id": 7,
    }
    player.context.add_init_script(
        f"for (const key of {keys}) localStorage['lockline.1.' + key] = {json.dumps(junk)!r}"
    )
    player.page.route("**/api/**", lambda route: route.abort())  # so that the server mends nothing
    player.open("/", "title").open("/edit", "editor")
    run, time_ms = lap("5445")
    assert player.open("/c/5445", "ready").run_lap(run.inputs) == time_ms
    assert player.stored("players/unregistered/attempts/time-attack/1/5445")["times"] == [time_ms]
