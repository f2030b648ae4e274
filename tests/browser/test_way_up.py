"""A whole Grand Prix, the trophy that its laps win, the ranking, and the finale."""

import json

from playwright.sync_api import expect

from game_core.campaign.cups import CUPS, shipped_solution
from game_core.client.clock import TICK_MS
from game_core.client.live_scene import COUNTS
from game_core.formats.inputs import pack_inputs
from game_core.sim.course import Course
from game_core.sim.race import Race
from server.solver.drivers import EXPERT, Driver
from tests.browser.axe import violations
from tests.browser.player import KEYS

CUP = CUPS[0]
PRIX = f"/grand-prix?cup={CUP.id}&mode=time-attack"
# Key events sent from inside the page, since six laps of them one at a time would take minutes.
DRIVE = """async ([inputs, keys, tickMs]) => {
  let held = 0;
  for (const [buttons, ticks] of [...inputs, [0, 0]]) {
    for (const [bit, code] of Object.entries(keys)) {
      const event = new KeyboardEvent(buttons & bit ? "keydown" : "keyup", { code, bubbles: true });
      if ((buttons ^ held) & bit) document.body.dispatchEvent(event);
    }
    held = buttons;
    await frameClock.wait(ticks * tickMs, 900);
  }
  await frameClock.advance(0, 1);
}"""


def start_race(player):
    player.sees("prix")
    player.click("Start")
    player.count_down(COUNTS)


def finish_race(player, course):
    """A scripted expert's lap, begun late enough to win bronze and no more."""
    medals = shipped_solution(course.text, "time-attack").medals
    for seed in range(20):
        race = Race(Course(course.text))
        inputs = pack_inputs(Driver(EXPERT, seed=seed).drive(race))
        if (late := round(((medals.silver + medals.bronze) / 2 - race.time_ms) / TICK_MS)) >= 0:
            break
    player.page.evaluate(DRIVE, [[(0, late), *inputs], KEYS, TICK_MS])


def points(player):
    rows = player.page.locator("table.overall tbody tr")
    return [int(text) for text in rows.locator("td.time").all_inner_texts()]


def progress_kept(player):
    parts = {part for key in player.page.evaluate("Object.keys(localStorage)") for part in key.split("/")}
    return parts & {"attempts", "ceremonies", "grand-prix"}


def test_a_whole_grand_prix_wins_a_prize_and_a_trophy(player):
    player.open("/", "title").click("Laser Run")  # the default, which no page below may fall back on
    page = player.open(PRIX, "prix").page
    assert violations(player) == {}

    start_race(player)
    page.keyboard.press("Escape")
    player.click("Resume")
    player.sees("racing")
    player.advance(0)
    finish_race(player, CUP.courses[0])
    player.reads("did not score")
    assert points(player) == [0] * 5

    for number, course in enumerate(CUP.courses, start=1):
        player.reads(f"Race {number} of 6")
        start_race(player)
        if number == 2:
            player.advance(1000)
            page.keyboard.press("KeyR")
            player.count_down(1)
        finish_race(player, course)
        player.reads("You finished 4th")
        if number == 3:
            player.open(page.url, "prix")
            assert points(player) == [30, 21, 15, 9, 3]
            other_tab = player.new_tab().open(PRIX, "prix")
        else:
            player.click("Final standings" if number == 6 else "Standings")

    other_tab.reads("4th overall")
    other_tab.page.close()
    player.reads("4th overall")
    assert points(player) == [60, 42, 30, 18, 6]
    player.click("Collect trophy")
    expect(page.get_by_role("heading", name="Bronze trophy")).to_be_visible()
    assert violations(player) == {}
    page.go_back()
    player.sees("prix-ending")
    expect(player.control("Collect trophy")).to_have_count(0)

    page.keyboard.press("Enter")  # one too many must not erase the standings
    player.sees("campaign")
    page.go_back()
    player.reads("4th overall")
    player.click("Campaign")
    player.reads("Grand Prix · Best: 4th")
    player.click("Campaign ranking")
    expect(page.locator("tr[aria-current]")).to_contain_text("6 / 30")
    assert violations(player) == {}

    page.go_back()
    player.sees("campaign")
    page.locator(".course-card").first.click()
    player.click("Start")
    player.count_down(COUNTS)
    finish_race(player, CUP.courses[0])
    player.reads("Silver trophy: 5 courses to go")
    player.click("Review and board")
    expect(page.locator(".attempts .lap")).to_have_count(2)  # the paused lap is not among them
    expect(page.locator(".attempts .level")).to_have_count(4)

    assert progress_kept(player) == {"attempts", "ceremonies", "grand-prix"}
    player.open("/me", "player")
    player.click("Delete my data")
    player.click("Delete everything")
    player.sees("title")
    assert progress_kept(player) == set()


def hold_every_medal(player):
    """Bests at each course's bronze time, as a browser keeps them before it has reached a server."""
    bests = {
        f"lockline.1.players/unregistered/best/time-attack/1/{course.text}": json.dumps(
            {"time_ms": solution.medals.bronze, "inputs": solution.run.inputs, "medal": "bronze"}
        )
        for cup in CUPS
        for course in cup.courses[:5]  # all that a cup had when it was released
        if (solution := shipped_solution(course.text, "time-attack"))
    }
    player.context.add_init_script(f"Object.assign(localStorage, {json.dumps(bests)})")


def test_with_no_server_five_ceremonies_lead_to_the_finale_once(new_player):
    player = new_player(reduced_motion="reduce")
    player.context.route("**/api/**", lambda route: route.abort())
    hold_every_medal(player)
    page = player.open("/campaign", "campaign").page
    player.click("Time Attack")
    player.click("Collect trophy")
    for cup in CUPS:
        player.reads(f"{cup.id.title()} Cup")
        assert page.evaluate("document.querySelector('.ceremony').getAnimations({subtree: true}).length") == 0
        player.click("Continue")
    player.reads("Campaign complete")
    assert violations(player) == {}
    player.click("Credits")
    player.reads("PETIT RUN")
    player.click("Campaign")
    player.reads("25 / 30 medals")
    expect(player.control("Collect trophy")).to_have_count(0)
    player.control("Harbour Cup: Bronze trophy").click()
    player.sees("trophy")
