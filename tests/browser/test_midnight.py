"""An open page moves on with the server's day. Replies for the day before stand in for midnight."""

from playwright.sync_api import expect

from tests.browser.laps import lap

YESTERDAY = {"date": "2024-10-04", "course": "55565"}
HOUR_MS = 3_600_000


def make_it_yesterday(player, seconds_left):
    player.page.route(
        "**/api/daily", lambda route: route.fulfill(json=YESTERDAY | {"seconds_left": seconds_left})
    )


def test_the_daily_page_and_its_course_move_on_whatever_the_devices_date(player, api):
    today = api.get("/daily").json()
    player.context.add_init_script("Date.now = ((now) => () => now() - 9e11)(Date.now)")
    make_it_yesterday(player, 1)
    player.open("/daily", "daily").reads("October 4, 2024")
    player.page.unroute("**/api/daily")
    player.advance(1500)
    expect(player.page.locator(".day")).not_to_have_text("October 4, 2024")

    # Start is pressed on waking, before any timer has run: first with no network, then with one.
    make_it_yesterday(player, 3600)
    player.click("Laser Run")
    player.reads("October 4, 2024")
    player.page.route("**/api/daily", lambda route: route.abort())
    player.advance(2 * HOUR_MS, 2 * HOUR_MS)
    player.click("Race today's course")
    expect(player.page.locator("#toasts p")).to_be_visible()
    assert player.screen == "daily"
    player.page.unroute("**/api/daily")
    player.page.keyboard.press("Enter")
    player.sees("countdown")
    assert f"/c/{today['course']}" in player.page.url

    make_it_yesterday(player, 1)
    name = {"stored": None, "date": YESTERDAY["date"]}
    player.page.route("**/api/course-name*", lambda route: route.fulfill(json=name))
    with player.page.expect_response("**/api/daily"):
        player.open(f"/c/{YESTERDAY['course']}", "ready").reads("Daily course, October 4, 2024")
    expect(player.control("Today's course")).to_have_count(0)
    player.page.unroute("**/api/daily")
    player.advance(1500)
    player.click("Today's course")
    player.sees("daily")


def test_a_course_says_that_it_counts_for_as_long_after_midnight_as_it_does(player, api):
    just_begun = api.get("/daily").json() | {"date": "2024-10-05", "seconds_left": 24 * 3600 - 14 * 60}
    player.page.route("**/api/daily", lambda route: route.fulfill(json=just_begun))
    name = {"stored": None, "date": YESTERDAY["date"]}
    player.page.route("**/api/course-name*", lambda route: route.fulfill(json=name))
    player.open(f"/c/{YESTERDAY['course']}", "ready").run_lap(lap(YESTERDAY["course"])[0].inputs)
    player.reads("still add to your streak until 15 minutes past midnight")
    player.advance(61_000, 61_000)
    player.reads("More laps here will not add to your streak")
