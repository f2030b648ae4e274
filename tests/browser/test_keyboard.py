"""Restarting, pausing, focus and rebinding."""

from playwright.sync_api import expect

from tests.browser.laps import lap, post_rival


def test_restart_races_again_within_a_second_from_every_screen(player):
    run, time_ms = lap("55")
    player.open("/c/55", "ready")
    player.hold(4)

    def restart():
        player.page.keyboard.press("KeyR")
        player.sees("countdown")
        player.advance(0)
        player.advance(999)
        assert player.screen == "racing"

    restart()  # from ready
    restart()  # racing
    player.page.keyboard.press("Escape")
    player.sees("paused")
    restart()
    player.page.keyboard.press("KeyR")
    restart()  # the countdown
    player.advance(3000)
    assert player.result() == time_ms
    assert player.best("time-attack/1/55")["inputs"] == run.as_json()["inputs"]
    restart()  # results


def test_losing_focus_releases_the_keys_and_pauses_and_the_lap_is_practice(player, api):
    player.open("/c/556", "ready").page.keyboard.press("KeyR")
    player.count_down(1)
    player.page.keyboard.down("ArrowUp")
    player.advance(500)
    player.page.evaluate("dispatchEvent(new Event('blur'))")
    player.sees("paused")
    player.reads("A paused lap is practice")
    player.click("Resume")
    player.advance(20_000)
    assert player.screen == "racing", "the runner coasts to a stop, since nothing is held"

    player.page.keyboard.down("KeyW")
    player.advance(5000)
    player.result()
    player.reads("This lap was paused, so it is practice and was not posted.")
    assert api.get("/leaderboard", params={"course": "556", "mode": "time-attack"}).json()["total"] == 0
    assert player.best("time-attack/1/556") is None


def test_a_long_stall_makes_the_lap_practice_and_says_so(player):
    player.open("/c/557", "ready").hold(4)
    player.page.keyboard.press("KeyR")
    player.count_down(1)
    player.advance(2000, frame_ms=2000)
    player.advance(6000)
    player.reads("The game ran slower than the clock")


def test_keys_are_read_by_position_and_typing_never_drives(player):
    player.open("/c/5", "ready")
    player.page.get_by_role("button", name="Change your name").click()
    player.page.keyboard.type("war dx")
    assert player.screen == "ready"
    player.page.keyboard.press("Enter")
    expect(player.page.locator("dialog")).to_have_count(0)
    assert player.stored("player")["name"] == "war dx"

    # On AZERTY the key above S is printed Z, and under an IME every key is "Process".
    player.page.evaluate("dispatchEvent(new KeyboardEvent('keydown', {code: 'KeyW', key: 'z'}))")
    player.page.evaluate("dispatchEvent(new KeyboardEvent('keydown', {code: 'KeyR', key: 'Process'}))")
    player.count_down(1)
    player.advance(2000)
    assert player.result() == 1680


def test_a_rebound_key_drives_and_is_remembered(player):
    player.open("/settings", "settings").click("↑ / W")
    player.page.keyboard.press("Space")
    expect(player.control("Space")).to_be_visible()

    player.open("/c/5", "ready").page.keyboard.press("KeyR")
    player.count_down(1)
    expect(player.page.locator("[data-prompt=accelerate]")).to_have_text("Space")
    player.page.keyboard.down("Space")
    player.advance(2000)
    assert player.result() == 1680


def test_arrows_walk_a_menu_but_keys_held_ready_to_race_do_not(player):
    player.open("/c/5555", "ready").page.keyboard.press("KeyR")
    player.page.keyboard.press("Escape")
    player.sees("paused")
    player.page.keyboard.press("ArrowUp")
    expect(player.control("Resume")).to_be_focused()
    player.page.keyboard.press("ArrowDown")
    expect(player.control("Restart")).to_be_focused()


def test_enter_starts_after_a_click_but_presses_a_button_that_keys_reached(player, api):
    _, receipt = post_rival(api, "Clicked", lap("5545")[0])
    player.open("/c/5545", "ready").pick_ghost("Clicked")
    player.page.keyboard.press("Enter")
    player.sees("countdown")

    player.open(f"/r/{receipt['id']}", "watching")
    speed = player.page.locator("[data-key=speed]")
    speed.click()
    player.page.keyboard.press("Shift+Tab")
    player.page.keyboard.press("Tab")
    player.page.keyboard.press("Enter")
    expect(speed).to_contain_text("4")
    speed.click()
    player.page.keyboard.press("Enter")
    player.sees("countdown")


def test_enter_can_fire_and_still_start_and_bindings_from_two_tabs_are_both_kept(player):
    player.open("/settings", "settings")
    other = player.context.new_page()
    other.goto("/settings")
    other.get_by_role("button", name="↑ / W").click()
    other.keyboard.press("Space")
    other.close()
    expect(player.control("Space")).to_be_visible()
    player.click("X / L Shift")
    player.page.keyboard.press("Enter")
    keys = player.stored("settings")["keys"]
    assert (keys["accelerate"], keys["fire"], keys["start"][0]) == (["Space"], ["Enter"], "Enter")

    player.click("R")
    player.page.keyboard.press("Enter")
    assert player.stored("settings")["keys"]["start"] == ["KeyR", "NumpadEnter"]


def test_the_station_changes_by_its_key_and_on_the_pause_screen_and_is_kept(player):
    player.open("/c/5545", "ready").page.keyboard.press("Enter")
    player.sees("countdown")
    player.page.keyboard.press("KeyM")
    expect(player.page.locator("#toasts")).to_have_text("Station: Causeway Run (Harbour)")
    player.page.keyboard.press("Escape")
    player.click("Station: Causeway Run (Harbour)")
    player.open("/settings", "settings")
    expect(player.control("Station: Mirage Mile (Dunes)")).to_be_visible()
    for _ in range(6):
        player.page.keyboard.press("KeyM")
    expect(player.control("Station: Automatic")).to_be_visible()


def test_enter_starts_after_a_rooms_course_was_clicked(player):
    player.open("/room", "rooms").click("Make a room")
    player.click("Change course")
    player.page.locator(".course-tile").last.click()
    expect(player.page.locator("dialog")).to_have_count(0)
    player.page.keyboard.press("Enter")
    player.sees("countdown")
