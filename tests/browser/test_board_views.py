"""The week's and the programs' boards on the page, and what a program's lap does to a player's best."""

import pytest
from playwright.sync_api import expect

from game_core.sim.buttons import ACCELERATE, LEFT, RIGHT
from server.cli import main
from tests.browser.laps import lap, late_start, post_rival
from tests.browser.pads import PLUG_IN

COURSE = "5" * 13
BOARD = f"time-attack/1/{COURSE}"
FLICKS = {0: LEFT, 5: RIGHT}  # twelve a second
# Moves the stick to each value for one tick.
TREMBLE = """(values) => {
    for (const value of values) { pad.axes[0] = value; frameClock.advance(1000 / 60, 17) }
}"""


def test_a_programs_lap_has_its_own_board_and_is_never_the_best(new_player, api, site):
    player = new_player(timezone_id="Pacific/Kiritimati")
    post_rival(api, "Aoi", late_start(COURSE, 200)[0])
    player.open(f"/c/{COURSE}", "ready")
    player.run_lap(lap(COURSE, lambda race: ACCELERATE | FLICKS.get(race.tick % 10, 0))[0].inputs)
    player.reads("went to the programs' board")
    assert player.best(BOARD) is None

    player.details()
    rows = player.page.locator(".board li")
    player.unfold().click("This week")
    player.reads("Starts afresh on")
    expect(rows).to_contain_text(["Aoi"])
    today = player.page.evaluate("new Date().toLocaleDateString('en', {month: 'short', day: 'numeric'})")
    expect(rows.locator("time")).to_have_text(today)
    player.click("Programs")
    name = player.stored("player")["name"]
    expect(rows).to_contain_text([name])
    player.click(f"Watch {name}")
    player.reads(f"Program · {today}")
    player.page.go_back()
    expect(rows).to_contain_text([name])
    assert player.best(BOARD) is None

    slower, faster = (player.run_lap(late_start(COURSE, ticks)[0].inputs) for ticks in (9, 3))
    player.posted()
    [best] = api.get(f"/players/{player.stored('player')['id']}").json()["records"]
    assert best["time_ms"] == player.best(BOARD)["time_ms"] == faster
    with pytest.raises(SystemExit):
        main(["moderate", "program", best["run_id"], "--database", site.database])
    with player.page.expect_request_finished(lambda request: "/api/runs/" in request.url):
        player.page.evaluate("dispatchEvent(new Event('online'))")
    key = f"lockline.1.players/{player.stored('player')['id']}/best/{BOARD}"
    has_time = "([key, time]) => JSON.parse(localStorage.getItem(key))?.time_ms === time"
    player.page.wait_for_function(has_time, arg=[key, slower], polling=100)


def test_a_stick_that_trembles_at_its_dead_zone_is_one_press(player):
    player.open("/c/555", "ready")
    player.page.evaluate(PLUG_IN, [0, 0])
    player.page.keyboard.press("KeyR")
    player.count_down(1)
    player.hold(ACCELERATE)
    player.page.evaluate(TREMBLE, [0.29, *[0.32, 0.26] * 5, 0.15, 0.29])
    player.drive([(ACCELERATE, 300)])
    player.result()
    inputs = player.best("time-attack/1/555")["inputs"]
    assert [ticks for buttons, ticks in inputs if buttons & RIGHT] == [10]
