"""Whole journeys through the pages: courses, medals, the daily course, and a player's own data."""

import json

from playwright.sync_api import expect

from game_core.campaign.cups import CUPS, shipped_solution
from game_core.formats.times import write_time
from tests.browser.laps import lap, late_start, post_rival


def test_a_course_is_made_and_published_and_a_friend_beats_its_authors_ghost_to_a_medal(new_player):
    digits = "56545"
    author = new_player().open("/edit", "editor")
    author.page.get_by_label("Digits or link").fill(digits)
    author.page.get_by_label("Course title").fill("Morning wiggle")
    author.click("Publish")
    author.page.locator("dialog").get_by_role("button", name="Publish").click()
    author.reads("Published")
    author.page.locator("dialog").get_by_role("button", name="Copy link").click()
    link = author.clipboard()
    author.open(link, "ready").run_lap(late_start(digits, 12)[0].inputs)
    author.posted()
    name = author.stored("player")["name"]

    friend = new_player().open(link, "ready")
    friend.reads("Morning wiggle")
    friend.pick_ghost(name)
    friend.run_lap(lap(digits)[0].inputs)
    expect(friend.page.locator(".award.new")).to_have_text("Ace")
    friend.details()
    friend.reads(f"-0.200 against {name}")
    friend.reads("Rank 1 of 2")


def test_clearing_storage_and_recovering_brings_back_the_player_and_keeps_the_guests_laps(player):
    before, before_ms = lap("4555")
    player.open("/c/4555", "ready").run_lap(before.inputs)
    player.posted()
    original = player.stored("player")
    player.open("/me", "player").click("Get a recovery code")
    player.click("Make my code")
    code = player.page.get_by_label("Keep this somewhere safe").input_value()

    player.page.evaluate("localStorage.clear()")
    player.context.clear_cookies()
    as_guest, guest_ms = lap("45555")
    player.open("/c/45555", "ready").run_lap(as_guest.inputs)
    player.posted()
    assert player.stored("player")["id"] != original["id"]
    player.open("/me", "player").click("Use a recovery code")
    player.page.keyboard.type("not a code\n")
    expect(player.page.locator("dialog [role=alert]")).to_contain_text("recovery code")
    player.page.get_by_label("Your code").fill(f"  {code.swapcase()} ")
    player.click("Recover")
    player.reads(f"Welcome back, {original['name']}")
    player.reads(write_time(before_ms))
    player.reads(write_time(guest_ms))

    player.open("/c/4555", "ready")
    expect(player.page.locator(".bests")).to_contain_text(write_time(before_ms))


def test_a_campaign_medal_is_won_and_shown(player):
    first = CUPS[0].courses[0]
    player.open("/campaign", "campaign")
    expect(player.page.locator(".course-card:visible")).to_have_count(30)
    expect(player.unfold().page.locator(".course-card:visible")).to_have_count(55)
    player.page.get_by_text("Green Light").click()
    player.sees("ready")
    player.run_lap(shipped_solution(first.text, "time-attack").run.inputs)
    expect(player.page.locator(".award")).to_have_text("Ace")
    player.click("Next course")
    player.reads("Stepping Stones")
    assert "scenery=harbour" in player.page.url
    player.open("/campaign", "campaign").reads("1 / 6 medals")


def test_the_daily_course_is_the_servers_whatever_the_time_zone(new_player, api):
    player = new_player(timezone_id="Pacific/Kiritimati").open("/daily", "daily")
    player.reads("Finish a lap today")
    player.click("Race today's course")
    player.count_down(3)
    digits = api.get("/daily").json()["course"]
    assert player.page.url.endswith(f"/c/{digits}")
    player.drive(lap(digits)[0].inputs)
    player.posted()
    player.open("/daily", "daily").reads("1-day streak")


def test_shared_courses_are_searched_opened_and_reported(player, api):
    rival, _ = post_rival(api, "Author", late_start("5445", 3)[0])
    headers = {"Authorization": f"Bearer {rival['token']}"}
    api.post(
        "/courses", json={"course": "5445", "title": "岬 <b>pass</b>"}, headers=headers
    ).raise_for_status()
    api.post("/courses", json={"course": "5335", "title": "Elsewhere"}, headers=headers).raise_for_status()

    player.open("/courses", "courses").reads("Elsewhere")
    search = player.page.get_by_role("searchbox")
    search.fill("https://lockline.example/c/19-19")
    expect(player.control("Race this course")).to_have_attribute("href", "/c/1919")
    search.fill("5505")
    player.reads("“0” at position 3")
    search.fill("岬")
    expect(player.page.locator(".course-card")).to_have_count(1)
    player.reads(write_time(late_start("5445", 3)[1]))
    player.page.locator(".course-card").click()
    expect(player.page.get_by_role("heading", level=1)).to_have_text("岬 <b>pass</b>")
    player.click("Report this course")
    player.page.keyboard.type("Rude\n")
    player.reads("The moderator will see your report")


def test_a_player_exports_and_deletes_their_data(player, api):
    player.open("/c/6555", "ready").run_lap(lap("6555")[0].inputs)
    player.posted()
    me = player.stored("player")
    player.open("/me", "player")
    with player.page.expect_download() as download:
        player.click("Export my data")
    exported = json.dumps(json.loads(download.value.path().read_text()))
    assert "6555" in exported
    assert me["token"] not in exported

    player.click("Delete my data")
    player.click("Delete everything")
    player.sees("title")
    assert api.get(f"/players/{me['id']}").status_code == 404
    assert player.best("time-attack/1/6555") is None
