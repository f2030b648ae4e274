"""The menus work for screen readers, in Japanese, on a phone, and with reduced motion."""

import re
from pathlib import Path
from pprint import pformat

import pytest
from playwright.sync_api import expect

from game_core.campaign.cups import CUPS
from game_core.formats.links import PARAMS
from tests.browser.axe import violations
from tests.browser.clipping import clipped
from tests.browser.laps import lap, late_start, post_rival
from tests.browser.player import PHONE
from tests.browser.targets import too_small

SCREENS = Path(__file__).parents[2] / "web/js/screens"
# Every page that needs no id, so a new one is checked without being listed. The rooms' page leads to a lobby.
PAGES = sorted({file.stem for file in SCREENS.glob("*.js")} - {*PARAMS, "projector", "title", "rooms"})
GO = """path => {
    document.body.dataset.screen = "loading";
    history.pushState(null, "", path);
    dispatchEvent(new PopStateEvent("popstate"));
}"""
SKY_AND_HUD = """() => {
    const sky = stage.getContext("2d").getImageData(0, 0, stage.width, stage.height / 3).data;
    const light = sky.reduce((sum, value, at) => sum + (at % 4 < 3 ? value : 0), 0) / sky.length;
    return [light, parseFloat(document.body.style.getPropertyValue("--hud-unit"))];
}"""
# Counts the short high sine tones that tell of a bend to the right.
COUNT_PIPS = """() => {
    window.pips = 0;
    const { start, stop } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) { start.call(this, (this.began = at)); };
    OscillatorNode.prototype.stop = function (at) {
        pips += this.type === "sine" && Math.round(this.frequency.value) === 1319 && at - this.began < 0.1;
        stop.call(this, at);
    };
}"""
NARROWEST = {**PHONE, "viewport": {"width": 320, "height": 568}}
LONG_NAME = "Wolfgang Mummenthal"


@pytest.mark.parametrize(
    ("digits", "options"),
    [("5656", {}), ("565656", NARROWEST), ("56565", {**NARROWEST, "locale": "ja-JP", "contrast": "more"})],
    ids=["English desktop", "English phone", "Japanese phone in high contrast"],
)
def test_every_menu_passes_axe_and_has_nothing_clipped_or_too_small(new_player, api, digits, options):
    author, _ = post_rival(api, LONG_NAME, late_start(digits, 30)[0])
    course = {
        "course": digits,
        "title": "The long way round the harbour",
        "description": "Mind the bends. " * 5,
    }
    api.post(
        "/courses", json=course, headers={"Authorization": f"Bearer {author['token']}"}
    ).raise_for_status()
    player = new_player(**options).open("/", "title")
    page, faults = player.page, {}

    def check(screen):
        player.sees(screen)
        small = too_small(player) if options.get("has_touch") else []
        if found := [*violations(player).items(), *clipped(player), *small]:
            faults[f"{len(faults)} {screen}"] = found

    check("title")
    for name in [*PAGES, "rooms"]:
        page.evaluate(GO, player.ask("links.path", page=name, param="", query={"cup": CUPS[0].id}))
        expect(page.locator("body")).not_to_have_attribute("data-screen", re.compile("loading|error"))
        check(player.screen)
    page.locator("[data-primary]").click()
    check("lobby")

    player.open(f"/c/{digits}", "ready").reads(LONG_NAME)
    check("ready")
    page.keyboard.press("KeyR")
    player.advance(100, 50)
    assert clipped(player) == []
    page.keyboard.press("Escape")
    check("paused")
    for _ in range(2):
        player.run_lap(lap(digits)[0].inputs)
    player.posted()
    check("results")
    player.details()
    expect(page.locator(".board [aria-current]")).to_be_visible()
    check("results")
    page.locator(".name button").click()
    check("results")
    page.keyboard.press("Escape")
    page.locator(".board a[href^='/r/']").last.click()
    check("watching")
    assert not faults, pformat(faults, width=200)
    assert options or too_small(player), "a mouse keeps the smaller controls, and the check finds them"


def test_japanese_follows_the_browser_covers_errors_and_can_be_overridden(new_player):
    player = new_player(locale="ja-JP").open("/c/550", "error")
    player.reads("3 文字目の「0」は 1〜9 の数字でもパーツでもありません。")
    expect(player.page.locator("html")).to_have_attribute("lang", "ja")
    player.open("/r/nothing", "error")
    assert not player.page.get_by_role("alert").inner_text().isascii()

    player.open("/settings", "settings").click("English")
    player.reads("Stick dead zone")
    player.open("/", "title").reads("Campaign")


def test_reduced_motion_is_taken_from_the_system(new_player):
    player = new_player(reduced_motion="reduce").open("/c/5", "ready")
    player.run_lap(lap("5")[0].inputs)
    expect(player.page.locator(".finish")).to_have_css("animation-duration", "0s")


def test_contrast_follows_the_system_and_the_three_aids_reach_the_race(new_player):
    player = new_player(contrast="more").open("/c/5559", "ready")
    page = player.page

    def sky_and_hud():
        player.advance(50, 50)
        return page.evaluate(SKY_AND_HUD)

    dark, usual = sky_and_hud()
    page.emulate_media(contrast="no-preference")
    expect(page.locator("body")).not_to_have_class(re.compile("high-contrast"))
    assert sky_and_hud()[0] > 1.5 * dark

    player.open("/settings", "settings")
    page.get_by_role("group", name="Contrast").get_by_role("button", name="High").click()
    page.get_by_label("Larger time").check()
    page.get_by_label("Sound cues").check()
    player.open("/c/5559", "ready")
    assert sky_and_hud() == [pytest.approx(dark, rel=0.1), pytest.approx(1.46 * usual, rel=0.01)]
    page.evaluate(COUNT_PIPS)
    run, time_ms = lap("5559")
    assert player.run_lap(run.inputs) == time_ms
    assert page.evaluate("pips") == 4
    player.posted()
    assert player.best("time-attack/1/5559")["time_ms"] == time_ms


def test_the_canvas_has_a_pixel_for_each_of_the_screens(new_player):
    player = new_player(viewport={"width": 400, "height": 300}, device_scale_factor=3)
    player.context.add_init_script("""localStorage.setItem("lockline.1.settings", '{"detail": "2"}')""")
    canvas = player.open("/c/5", "ready", frozen=False).page.locator("#stage")
    expect(canvas).to_have_js_property("width", 1200)
    player.page.set_viewport_size({"width": 300, "height": 400})
    expect(canvas).to_have_js_property("height", 1200)
