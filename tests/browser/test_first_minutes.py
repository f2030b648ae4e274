"""From an empty profile to a first medal, and on."""

from playwright.sync_api import expect

from game_core.campaign.cups import CUPS, FIRST_CONTACT, shipped_solution
from game_core.formats.times import write_time
from game_core.medals.medals import medal_for, next_medal
from game_core.sim.buttons import ACCELERATE, FIRE, LEFT, RIGHT
from tests.browser.laps import lap

FIRST = CUPS[0].courses[0]
NOTE_MOMENTS = """
from game_core.client.seat import Seat
moments, moment = [], Seat.moment
Seat.moment = lambda seat, kind, value=0: (moments.append(kind), moment(seat, kind, value))
"""


def newcomer(race):
    """Slow off the line. Then keeps to the middle, and fires when the locks are full."""
    offset = race.runner.offset
    steer = LEFT if offset > 40 else RIGHT if offset < -40 else 0
    return 0 if race.tick < 60 else ACCELERATE | steer | (FIRE if len(race.locks) == 8 else 0)


def test_a_newcomer_is_taught_passes_the_bronze_runner_wins_a_medal_and_carries_on(player):
    run, time_ms = lap(FIRST.text, newcomer, "laser-run")
    medals = shipped_solution(FIRST.text, "laser-run").medals
    volley = next(index for index, (buttons, _) in enumerate(run.inputs) if buttons & FIRE)
    page = player.open("/", "title").page
    page.evaluate("code => void lockline.pyodide.runPython(code)", NOTE_MOMENTS)
    expect(player.control("Laser Run")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Enter")
    player.count_down(3)
    player.reads("Hold to run")
    player.drive(run.inputs[:volley])
    player.advance(0)
    player.reads("Fire!")
    player.drive(run.inputs[volley:])
    assert player.result() == time_ms
    assert page.evaluate("lockline.pyodide.runPython(`moments.count('pass')`)") == 1
    assert {"accelerate", "lock", "fire"} <= set(player.stored("settings")["taught"])

    goal = next_medal(time_ms, None, medals)
    expect(page.locator(".award")).to_have_text(medal_for(time_ms, medals).title())
    player.reads(f"{write_time(time_ms - getattr(medals, goal))} s to {goal.title()}")
    expect(page.locator(".final-place")).to_contain_text("/ 5")  # with the bronze runner and a field of three
    player.posted()
    expect(page.locator("#screen")).not_to_contain_text("Rank 1 of 1")
    expect(page.locator(".board, .review")).to_have_count(0)
    player.details()
    player.reads("against Bronze runner")
    expect(page.locator(".ghosts")).to_contain_text(f"{goal.title()} runner")

    player.click("Back")
    player.click("Campaign")
    player.sees("campaign")
    page.go_back()
    player.click("Next course")
    player.sees("ready")
    player.open("/", "title").page.keyboard.press("Enter")
    player.count_down(3)
    assert f"/c/{FIRST_CONTACT.text}?mode=laser-run" in page.url
    expect(page.locator(".lesson")).to_be_hidden()
    player.advance(2000)
    expect(page.locator(".race-place")).to_have_text("5th / 5")

    player.open(f"/c/{CUPS[-1].courses[-1].text}", "ready").click("Back")
    player.reads("First Contact")  # a friend's link is not where they left off
    player.open("/me", "player")
    player.click("Delete my data")
    player.click("Delete everything")
    player.sees("title")
    page.keyboard.press("Enter")
    player.sees("countdown")
    assert f"/c/{FIRST.text}?" in page.url


def test_after_a_friends_laser_run_link_a_first_start_has_lasers_too(player):
    player.open("/c/5545?mode=laser-run", "ready").run_lap(lap("5545", mode="laser-run")[0].inputs)
    player.open("/", "title")
    expect(player.control("Laser Run")).to_have_attribute("aria-pressed", "true")


def test_a_hint_that_was_learnt_just_before_a_restart_stays_learnt(player):
    player.open("/", "title").page.keyboard.press("Enter")
    player.count_down(3)
    player.reads("Hold to run")
    player.drive([(ACCELERATE, 60)])
    player.page.keyboard.press("KeyR")
    player.count_down(1)
    player.advance(100)
    expect(player.page.locator(".lesson")).not_to_contain_text("Hold to run")


def test_ghosts_chosen_in_0_1_gain_the_medal_runner_which_can_then_be_turned_off(player):
    player.context.add_init_script("""localStorage["lockline.1.settings"] ??= '{"ghosts":["pace"]}'""")
    ghosts = player.open(f"/c/{FIRST.text}", "ready").page.locator(".ghosts li")
    expect(ghosts).to_contain_text(["Bronze runner", "Pace ghost"])
    expect(player.unfold().control("Your best")).to_have_attribute("aria-pressed", "false")
    player.click("Next medal")
    player.open(f"/c/{FIRST.text}", "ready")
    expect(ghosts).to_have_count(1)


def test_more_shows_after_a_first_lap_and_a_new_server_lists_the_games_own_courses(player):
    player.page.route("**/api/courses?*", lambda route: route.fulfill(json={"total": 0, "entries": []}))
    menu = player.open("/", "title").page.locator(".menu .button:not(.journey-entry)")
    expect(menu).to_have_text(["Campaign", "Daily course", "Live race", "More"])
    player.click("More")
    player.click("Courses")
    player.reads("From the game’s own campaign")
    expect(player.page.locator(".course-card")).to_have_count(len(CUPS))
    player.click("Mine")
    expect(player.page.locator(".course-card")).to_have_count(0)

    player.open("/c/5", "ready")
    expect(player.page.locator(".toggles")).to_be_hidden()
    player.run_lap(lap("5")[0].inputs)
    player.details()
    expect(player.page.locator(".toggles")).to_be_visible()
    player.open("/", "title")
    expect(menu).to_contain_text(["Courses", "Make a course", "More"])
