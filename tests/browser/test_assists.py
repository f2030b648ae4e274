"""Assists as a player meets them: the offer, the panel, a slowed lap, its mark, and one button."""

from playwright.sync_api import expect

from game_core.campaign.cups import CUPS
from game_core.client.clock import TICK_MS
from game_core.sim.buttons import ACCELERATE
from tests.browser.laps import lap


def choose(player, **settings):
    player.page.evaluate("settings => lockline.changeSettings(settings)", settings)


def hold_up(player, seconds):
    player.drive([(ACCELERATE, seconds * 60)])


def test_a_child_who_only_holds_up_is_offered_help_once_and_wins_a_marked_medal(player, api):
    course = CUPS[0].courses[1].text
    player.open(f"/c/{course}", "ready")
    for _ in range(3):
        player.page.keyboard.press("KeyR")
        player.count_down(1)
        hold_up(player, 15)
    for _ in range(2):  # Enter goes on with the lap, and the offer is there at the next stop
        player.page.keyboard.press("KeyR" if player.screen == "racing" else "Escape")
        player.reads("Steering help can keep you on it")
        player.page.keyboard.press("Enter")
        player.sees("countdown")
    assert player.stored("settings").get("assists") is None
    player.page.keyboard.press("Escape")
    player.click("Try it")
    expect(player.page.get_by_label("Steering help keeps you on the road")).to_be_checked()
    player.click("Close")
    player.page.keyboard.press("Enter")
    player.count_down(1)
    hold_up(player, 60)
    player.result()
    player.reads("This lap was assisted, so it is off the board.")
    expect(player.page.locator(".award .assist-mark")).to_be_visible()
    expect(player.page.locator(".assists-offer")).to_have_count(0)
    player.posted()
    board = api.get("/leaderboard", params={"course": course, "player": player.stored("player")["id"]})
    assert board.json()["own"] is None
    assert player.best(f"time-attack/1/{course}") is None


def test_a_slowed_lap_keeps_its_own_best_and_its_replay_says_so(player):
    run, time_ms = lap("5645")
    player.open("/c/5645", "ready").click("Assists")
    player.click("60%")
    player.click("Close")
    player.reads("Assists on")
    player.page.keyboard.press("KeyR")
    player.count_down(1)
    player.hold(ACCELERATE)
    player.advance(run.inputs[0][1] * TICK_MS * 1.6)
    assert player.screen == "racing"
    player.advance(run.inputs[0][1] * TICK_MS * 0.1)
    assert player.result() == time_ms
    player.posted()
    player.click("Copy lap link")
    player.open(player.clipboard(), "watching").reads("(assisted)")
    player.open("/c/5645", "ready").reads("Assisted best")
    expect(player.page.get_by_text("Your best", exact=True).locator("xpath=self::dt")).to_have_count(0)


def test_one_button_runs_a_lap_and_reaches_another_page(player):
    player.open("/c/5", "ready")
    choose(player, oneButton=True)
    player.page.locator("[data-primary]").focus()
    player.hold(ACCELERATE)
    player.count_down(3)
    hold_up(player, 2)
    player.result()
    player.page.wait_for_function("() => document.activeElement.dataset.key === 'details'", polling=50)
    player.page.keyboard.press("ArrowUp")
    expect(player.page.locator(".standings")).to_be_visible()


def test_one_button_is_not_held_for_ever_by_a_field(player):
    player.page.clock.install(time=0)
    player.open("/c/55", "ready").page.clock.pause_at(1000)
    choose(player, oneButton=True)
    player.page.locator(".standings header button").click()
    field = player.page.locator("dialog input")
    for letter in "An":
        player.page.keyboard.type(letter)
        player.page.clock.run_for(6000)
        expect(field).to_be_focused()
    player.page.clock.run_for(4500)
    expect(field).not_to_be_focused()
