"""The Journey as a player meets it: a whole run through both kinds of fork, and one that runs out of time."""

from playwright.sync_api import expect

from game_core.client.clock import TICK_MS
from game_core.formats.times import write_time
from game_core.journey.fixed import FIXED
from game_core.journey.journey import journey_from_json
from game_core.journey.race import JourneyRace
from game_core.sim.buttons import ACCELERATE
from harness.journeys import drive_journey
from server.solver.drivers import EXPERT
from tests.browser.axe import violations
from tests.browser.clipping import clipped
from tests.browser.player import KEYS, PHONE

FRAME_MS = 900  # nearly the longest stall that still counts
# Keys are pressed from inside the page. A call from here for each would take most of the test's time.
PRESS = """async ([inputs, keys, tickMs, frameMs]) => {
  let held = 0;
  for (const [buttons, ticks] of [...inputs, [0, 0]]) {
    for (const [bit, code] of Object.entries(keys)) {
      const type = buttons & bit ? "keydown" : "keyup";
      const event = new KeyboardEvent(type, { code, bubbles: true });
      if ((buttons ^ held) & bit) document.body.dispatchEvent(event);
    }
    held = buttons;
    await frameClock.wait(ticks * tickMs, frameMs);
  }
  await frameClock.advance(0, frameMs);
}"""


def press(player, inputs):
    keys = {str(bit): code for bit, code in KEYS.items()}
    player.page.evaluate(PRESS, [[list(pair) for pair in inputs], keys, TICK_MS, FRAME_MS])


def copied_lines(player):
    player.click("Copy my result")
    player.reads("Copied")
    return player.page.evaluate("navigator.clipboard.readText()").split("\n")


def test_a_whole_journey_wins_its_ending_and_is_an_ordinary_lap(player, api):
    run, outcome = drive_journey(FIXED, "rlrl", EXPERT, 0)
    left = f"{write_time(outcome.time_left_ms)} s left"
    player.open("/", "title").page.locator(".journey-entry").click()
    player.sees("journey")
    expect(player.page.locator(".stage.unknown")).to_have_count(14)
    player.page.keyboard.press("Enter")
    player.count_down(3)
    press(player, run.inputs)

    player.sees("journey-result")
    expect(player.page.locator("h1")).to_have_text("Last Train")
    expect(player.page.locator("[data-time-ms]")).to_have_attribute("data-time-ms", str(outcome.time_ms))
    expect(player.page.locator(".stage.taken")).to_have_count(5)
    player.posted()
    expect(player.page.locator(".board [aria-current]")).to_contain_text(f"{left}↗↖↗↖")
    result, link = copied_lines(player)
    assert result.startswith(f"Lockline Journey · 🚂 Last Train · {left} · ↗↖↗↖")
    assert link == f"{player.url}/journey"
    assert violations(player) == {}

    assert player.best(f"laser-run/1/{run.course}")["time_ms"] == outcome.time_ms
    board = api.get("/leaderboard", params={"course": run.course, "mode": "laser-run"}).json()
    assert [entry["time_ms"] for entry in board["entries"]] == [outcome.time_ms]
    player.click("Replay and clip")
    player.sees("watching")
    player.page.go_back()
    player.sees("journey-result")

    # With its record gone, as on another device, the map is filled in from the board.
    [key] = player.page.evaluate("Object.keys(localStorage).filter((key) => key.includes('journey/fixed'))")
    player.page.evaluate("(key) => localStorage.removeItem(key)", key)
    player.open("/journey", "journey").reads(f"Your best: {left}")
    expect(player.page.locator(".journey-endings .won")).to_have_text(["Last Train"])


def test_a_run_out_of_time_waits_for_the_network_and_counts_for_its_own_day(new_player, api):
    today = api.get("/journey").json()
    race = JourneyRace(journey_from_json(today))
    while not race.outcome:
        race.step(ACCELERATE if race.tick < 600 else 0)
    distance = f"{race.outcome.metres / 1000:.3f} km"

    player = new_player(**PHONE)
    page = player.page
    page.route(
        "**/api/daily", lambda route: route.fulfill(json=api.get("/daily").json() | {"seconds_left": 20})
    )
    player.open("/journey?day=today", "journey").reads("No runs yet")
    assert (violations(player), clipped(player)) == ({}, [])
    page.route("**/api/journey/runs", lambda route: route.abort())
    player.click("Start")
    player.count_down(3)
    page.unroute("**/api/daily")
    tomorrow = {"id": "2099-01-01", "date": "2099-01-01", "seconds_left": 3600}
    page.route("**/api/journey", lambda route: route.fulfill(json=today | tomorrow))
    page.route("**/api/daily", lambda route: route.fulfill(json=tomorrow | {"course": "5"}))
    press(player, [(ACCELERATE, 600), (0, race.tick - 600)])

    player.sees("journey-result")
    expect(page.locator("h1")).to_have_text("Time up")
    expect(page.locator("[data-metres]")).to_have_text(distance)
    player.reads("will be sent later")
    assert clipped(player) == []
    page.unroute("**/api/journey/runs")
    page.evaluate("dispatchEvent(new Event('online'))")
    player.posted()
    entries = api.get("/journey/board", params={"journey": today["id"]}).json()["entries"]
    assert [(entry["metres"], entry["lap_id"]) for entry in entries] == [(race.outcome.metres, None)]
    assert player.best(f"laser-run/1/{race.course.text}") is None

    page.keyboard.press("Escape")
    player.reads("January 1, 2099")
