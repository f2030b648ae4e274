"""Playing with the Laser Lab."""

import re

from playwright.sync_api import expect

from game_core.client.clock import TICK_MS
from game_core.lab.settings import FIELD_HEIGHT, FIELD_WIDTH
from tests.browser.axe import violations
from tests.browser.player import PHONE
from tests.browser.test_devices import DOWN, PLUG_IN, A, B, press


def spot(player, x, y):
    """A place in the second arena's field."""
    box = player.page.locator(".lab-field").last.bounding_box()
    return {"x": box["x"] + box["width"] * x / FIELD_WIDTH, "y": box["y"] + box["height"] * y / FIELD_HEIGHT}


def run(player, ticks):
    player.advance(ticks * TICK_MS, frame_ms=4 * TICK_MS)


def stopwatches(player):
    return [int(ticks) for ticks in player.page.locator(".lab-stopwatch b").all_inner_texts()]


def address_has(player, settings):
    expect(player.page).to_have_url(re.compile(settings))


def test_the_orbit_and_its_cure_can_be_watched_stepped_changed_and_shared(player):
    player.open("/lab?speed=1e9&beads=３０", "lab")
    player.reads("The link's speed must be a number from 1 to 40, not “1e9”. Using 16.")
    assert violations(player) == {}
    player.page.keyboard.press("Enter")
    run(player, 40)
    player.reads("2 of 6 hit in 26 ticks · 4 still flying")
    player.reads("6 of 6 hit in 14–26 ticks")

    player.click("Pause")
    player.page.keyboard.press("KeyX")
    player.click("Step")
    player.click("Step")
    player.page.keyboard.press("Shift+Tab")
    run(player, 8)
    assert stopwatches(player) == [2, 2]
    player.click("Slow")
    run(player, 20)
    assert stopwatches(player) == [5, 5]

    mouse = player.page.mouse
    for start, end in [((200, 200), (100, 300)), ((320, 200), (900, 100)), ((20, 300), (100, 100))]:
        mouse.move(**spot(player, *start))
        mouse.down()
        mouse.move(**spot(player, *end))
        mouse.up()
    player.control("Target").press("ArrowLeft")
    player.page.get_by_role("slider", name="Gain").press("ArrowRight")
    query = "speed=16&turn=0.2&gain=1.11&radius=100&beads=30&lasers=6&aim=270"
    link = f"{player.url}/lab?{query}&launcher_x=100&launcher_y=300&target_x=510&target_y=100&moving=0"
    expect(player.page).to_have_url(link)
    expect(player.page.get_by_role("alert")).to_have_count(0)
    player.click("Copy link")
    assert player.clipboard() == link

    player.open(link, "lab").click("Code")
    player.reads("const TARGET_X = 510, TARGET_Y = 100;")
    assert violations(player) == {}
    player.click("Python")
    player.reads("target=(510, 100)")
    player.reads("gain_factor=1.11")
    assert violations(player) == {}


def test_a_tap_fires_at_a_spot_the_target_moves_and_a_gamepad_carries_it(new_player):
    player = new_player(**PHONE).open("/lab?lasers=1&aim=0", "lab")
    player.page.touchscreen.tap(**spot(player, 440, 200))
    run(player, 20)
    expect(player.page.locator(".lab-outcome")).to_have_text(["1 of 1 hit in 15 ticks"] * 2)
    assert violations(player) == {}

    player.page.evaluate(PLUG_IN)
    target = player.control("Target")
    target.focus()
    press(player, A, DOWN, DOWN, B, DOWN)
    address_has(player, "target_y=220")
    expect(target).not_to_be_focused()

    still = target.bounding_box()
    player.page.get_by_label("Moving target").tap()
    run(player, 20)
    assert target.bounding_box()["y"] > still["y"] + 20
    address_has(player, "moving=1")


def test_the_saved_page_flies_its_lasers_from_a_file(new_player, tmp_path):
    player = new_player(**PHONE).open("/lab?speed=9.5&lasers=3", "lab")
    player.click("Code")
    player.click("Copy")
    player.reads("Code copied.")
    copied = player.page.evaluate("navigator.clipboard.readText()")
    with player.page.expect_download() as saving:
        player.click("Save")
    saving.value.save_as(saved := tmp_path / saving.value.suggested_filename)
    assert saved.name == "laser.html" and "const SPEED = 9.5;" in copied
    assert saved.read_text(encoding="utf-8") == copied
    listing = player.page.locator("dialog pre")
    assert listing.evaluate("pre => pre.scrollWidth <= pre.clientWidth")
    player.page.evaluate(PLUG_IN)
    listing.focus()
    press(player, DOWN)
    assert listing.evaluate("pre => pre.scrollTop") > 0

    player.sites += ("file:",)
    player.page.goto(saved.as_uri())
    player.page.wait_for_function(
        """() => lasers.length === 3 && pen.getImageData(0, 0, 1560, 1200).data
             .some((red, i, all) => i % 4 === 0 && red === 255 && all[i + 1] < 99 && all[i + 3] === 255)"""
    )


def test_without_its_download_the_code_dialog_says_so_and_still_gives_python(player):
    player.context.route("**/laser-programs-*", lambda route: route.abort())
    player.open("/lab", "lab").click("Code")
    player.reads("Go online, then reload the page.")
    player.click("Python")
    player.reads("trace_laser(")
