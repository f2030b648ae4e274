"""A course from its author's test lap to another player's favourites, and a remix of it."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.laps import lap, late_start
from tests.browser.player import PHONE

COURSE = "55pc5xl5"
WORDS = "<b>Take</b> the pad & 走れ"


def test_a_description_lap_and_source_travel_with_a_course(new_player, api):
    author = new_player().open(f"/edit?course={COURSE}&scenery=glacier", "editor")
    slow, slow_ms = late_start(COURSE, 12)
    author.page.keyboard.press("KeyR")
    author.count_down(2)
    author.drive(slow.inputs)
    author.reads("You can publish this lap")
    author.click("Back")
    author.page.get_by_role("textbox", name="Digits or link").fill("5")
    author.click("Test the lap")
    author.count_down(2)
    author.drive(lap("5")[0].inputs)
    author.sees("practised")
    author.click("Back")
    author.click("Undo")  # to the first road, whose lap is published below
    assert api.get("/leaderboard", params={"course": COURSE}).json()["total"] == 0
    author.open("/edit", "editor").click("Publish")
    author.page.keyboard.type("Pad lesson")
    author.page.get_by_label("Description").fill(WORDS)
    assert violations(author) == {}
    author.page.locator("dialog").get_by_role("button", name="Publish").click()
    link = author.page.locator("dialog").get_by_role("textbox", name="Link").input_value()
    (entry,) = api.get("/courses", params={"course": COURSE}).json()["entries"]
    assert (entry["url"], entry["scenery"], entry["author_lap"]["time_ms"]) == (link, "glacier", slow_ms)

    rival = new_player(**PHONE).open(link, "ready")
    rival.reads(WORDS)
    expect(rival.control(f"Drop the ghost: {entry['author']}")).to_be_visible()
    expect(rival.page.locator("[data-primary]")).to_be_in_viewport(ratio=0.9)
    assert violations(rival) == {}
    rival.run_lap(lap(COURSE)[0].inputs)
    rival.reads("Beaten")
    rival.click("Back")
    rival.click("Remix")
    rival.sees("editor")
    rival.page.get_by_role("textbox", name="Digits or link").fill(COURSE + "6")
    rival.click("Publish")
    rival.page.keyboard.type("Longer lesson\n")
    rival.click("Race it")
    expect(rival.control("Pad lesson")).to_have_attribute("href", link.removeprefix(rival.url))

    headers = {"Authorization": f"Bearer {author.stored('player')['token']}"}
    api.delete(f"/courses/{entry['id']}", headers=headers).raise_for_status()
    rival.page.reload()
    rival.click("4-digit course")
    rival.reads("4-digit course")
    expect(rival.page.locator(".credits, .author-time")).to_have_text(["", ""])


def test_a_draft_and_a_published_course_keep_their_mode_and_lap(player, api):
    course = "5565"
    run, time_ms = lap(course)

    def published():
        (entry,) = api.get("/courses", params={"course": course}).json()["entries"]
        return entry["mode"], entry["description"], (entry["author_lap"] or {}).get("time_ms")

    dialog = player.open(f"/edit?course={course}&mode=laser-run", "editor").page.locator("dialog")
    player.click("Test the lap")
    player.count_down(2)
    player.drive(run.inputs)
    player.click("Back")
    player.click("Publish")
    player.page.keyboard.type("Lasers\n")
    player.reads("Published")
    player.open("/", "title").click("Time Attack")
    player.open("/edit", "editor")
    expect(player.control("Laser Run")).to_have_attribute("aria-pressed", "true")

    player.open(f"/c/{course}", "ready").click("Remix")
    player.sees("editor")
    expect(player.control("Time Attack")).to_have_attribute("aria-pressed", "true")
    player.click("Publish")
    dialog.get_by_label("Description").fill("From a remix")
    dialog.get_by_role("button", name="Publish").click()
    player.reads("Race it")
    assert published() == ("laser-run", "From a remix", time_ms)

    player.open("/courses?mine=1", "courses").click("Edit Lasers")
    dialog.get_by_label("Description").fill("From Mine")
    player.click("Time Attack")
    player.reads("takes your published lap off")
    player.click("Laser Run")
    assert violations(player) == {}
    player.click("Save")
    expect(player.page.locator(".course-card")).to_contain_text("From Mine")
    assert published() == ("laser-run", "From Mine", time_ms)


def test_filters_live_in_the_address_and_stars_on_the_server(player, api):
    maker = api.post("/players", json={"name": "Ice, Inc. 氷"}).json()
    for course, title in (("5i5pr56", "Both"), ("5i556", "Only ice"), ("9i9pl" + "9" * 20, "Spiral")):
        body = {"course": course, "title": title, "mode": "laser-run", "scenery": "orbit"}
        api.post("/courses", json=body, headers={"Authorization": f"Bearer {maker['token']}"})
    titles = player.open("/courses", "courses").page.locator(".course-card strong")
    player.click("Filters")
    player.page.get_by_role("textbox", name="Author's name").fill("ice, inc. 氷")
    expect(titles).to_have_text(["Spiral", "Only ice", "Both"])
    for name in ("Ice", "Pad", "Easy", "Medium"):
        player.click(name)
    expect(titles).to_have_text(["Both"])
    player.click("Favourite Both")
    expect(player.control("Favourite Both")).to_have_attribute("aria-pressed", "true")
    expect(player.control("Favourites")).to_be_visible()
    assert violations(player) == {}
    titles.click()
    expect(player.control("Favourite")).to_have_attribute("aria-pressed", "true")
    assert "mode=laser-run" in player.page.url and "scenery=orbit" in player.page.url
    for come_back in (player.page.go_back, player.page.reload):
        come_back()
        expect(titles).to_have_text(["Both"])
        expect(player.control("Pad")).to_have_attribute("aria-pressed", "true")
        expect(player.page.get_by_role("textbox", name="Author's name")).to_have_value("ice, inc. 氷")

    player.click("Pad")
    player.click("Favourites")
    expect(titles).to_have_text(["Both"])
    player.page.route("**/favourite-roads/*", lambda route: route.abort())
    player.click("Favourite Both")
    expect(player.page.locator("#toasts")).not_to_be_empty()
    expect(player.control("Favourite Both")).to_have_attribute("aria-pressed", "true")
    titles.click()
    player.click(maker["name"])
    expect(titles).to_have_count(3)
    player.click("Every author")
    assert "author=" not in player.page.url
