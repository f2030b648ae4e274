"""The scenery that a link names goes wherever its course goes, and its pieces are on the map."""

from playwright.sync_api import expect

from game_core.formats.scenery import SCENERIES
from harness.services import wait_for
from tests.browser.laps import lap, post_rival

COURSE = "55pc5jc5xc55sc5i5n5"  # whose digits pick another scenery


def shown(player):
    player.advance(50)
    return SCENERIES[player.page.evaluate("lockline.painter.surface.theme")]


def test_scenery_goes_from_a_link_to_a_replay_and_back_and_into_a_room(player, api):
    post_rival(api, "Scenic Sue", lap(COURSE)[0])
    player.open(f"/c/{COURSE}?scenery=Glacier", "ready")
    assert shown(player) == "glacier"
    expect(player.page.locator(".map .piece")).not_to_have_count(0)

    player.page.locator("a[href^='/r/']").first.click()
    player.sees("watching")
    player.page.get_by_role("slider").fill("150")
    assert shown(player) == "glacier"
    player.page.keyboard.press("Enter")
    player.sees("countdown")
    assert "scenery=glacier" in player.page.url
    assert shown(player) == "glacier"

    player.open("/room", "rooms")
    player.click("Make a room")
    player.sees("lobby")
    for typed, named in ((f"example.org/c/{COURSE}?scenery=glacier", True), (COURSE, False)):
        player.click("Change course")
        player.page.get_by_label("Digits, or a course's link").fill(typed)
        player.click("Use")
        wait_for(lambda named=named: (shown(player) == "glacier") == named, 30)
