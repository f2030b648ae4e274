"""Links in the address bar and the search box, and a list that is found again as it was left."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.player import PHONE


def publish(api, token, course, title):
    body = {"course": course, "title": title}
    api.post("/courses", json=body, headers={"Authorization": f"Bearer {token}"}).raise_for_status()


def test_a_link_opens_what_was_meant_from_the_address_bar_and_the_search_box(player, api):
    publish(api, api.post("/players", json={}).json()["token"], "5115", "GP 2000")
    player.open("/c/55 77?mode=laser-run。やってみて", "ready")
    assert player.page.url.endswith("/c/5577?mode=laser-run")
    expect(player.control("Laser Run")).to_have_attribute("aria-pressed", "true")

    player.open("/courses).", "courses")
    search = player.page.get_by_role("searchbox")
    search.fill("55 70 33")
    player.reads("“0” at position 5")
    search.fill("GP 2000")
    expect(player.page.locator(".course-card")).to_have_count(1)
    expect(player.page.locator(".typed")).to_be_empty()
    search.fill("Try lockline.example/c/5577 3355?mode=laser-run.")
    search.press("Enter")
    player.sees("ready")
    assert player.page.url.endswith("/c/55773355?mode=laser-run")
    player.page.go_back()
    expect(search).to_have_value("Try lockline.example/c/5577 3355?mode=laser-run.")

    search.fill("> lockline.example/c/5577 > 3355 > Bye")
    player.page.locator(".course-tile", has_text="55773355").click()
    player.sees("ready")
    assert player.page.url.endswith("/c/55773355")
    player.open("/c/5577 5/5", "error")
    expect(player.page.locator(".course-tile strong")).to_have_text(["5577", "55775"])
    player.page.locator(".course-tile").first.click()
    player.sees("ready")
    assert player.page.url.endswith("/c/5577")


def test_a_list_keeps_its_place_and_its_author_takes_a_course_down(new_player, api):
    player = new_player(**PHONE).open("/edit?course=9191", "editor")
    player.click("Publish")
    player.page.keyboard.type("Paged first\n")
    player.reads("Published")
    token = player.stored("player")["token"]
    for number in range(24):
        publish(api, token, "9191" + "2" * (number + 1), f"Paged {number}")
    publish(api, api.post("/players", json={}).json()["token"], "91913", "Theirs")

    player.open("/courses?q=9191&sort=length", "courses").reads("Theirs")
    expect(player.control("Take down Theirs")).to_have_count(0)
    player.click("Mine")
    expect(player.page.get_by_text("Theirs")).to_have_count(0)
    assert violations(player) == {}
    player.click("Next page")
    player.reads("2 / 3")
    expect(player.page.locator(".course-card").first).to_be_in_viewport(ratio=1)
    expect(player.page.locator(".course-card").first).to_be_focused()
    card = player.page.locator(".course-card", has_text="Paged 20")
    player.page.keyboard.press("Tab")
    card.evaluate("card => card.scrollIntoView()")
    page = player.page.locator(".page")
    scrolled = page.evaluate("page => page.scrollTop")
    assert scrolled > 500
    card.press("Enter")
    player.sees("ready")
    for come_back in (player.page.go_back, player.page.reload):
        come_back()
        player.reads("2 / 3")
        expect(page).to_have_js_property("scrollTop", scrolled)
        expect(card).to_be_focused()

    player.click("Next page")
    player.click("Take down Paged 23")
    player.click("Take down")
    player.reads("2 / 2")
    assert api.get("/courses", params={"q": "Paged"}).json()["total"] == 24
