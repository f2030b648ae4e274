"""Writing a driver at /code."""

from datetime import UTC, datetime, timedelta
from urllib.parse import quote

from playwright.sync_api import expect

from game_core.client.lessons import LESSONS
from harness.lessons import answer, starting_source
from tests.browser.axe import violations
from tests.browser.coding import run, source, write

UP = "def drive(road):\n    return ACCELERATE\n"


def drafts(player):
    keys = player.page.evaluate("Object.keys(localStorage)")
    return sorted(
        player.stored(key.removeprefix("lockline.1."))["source"] for key in keys if ".driver." in key
    )


def test_from_an_empty_profile_through_every_lesson_to_a_posted_lap(player, api):
    page = player.open("/", "title").page
    player.click("More")
    player.click("Write a driver")
    player.click("Lesson 1: Hold ↑")
    for lesson in LESSONS:
        expect(page.locator(f"[data-key={lesson.id}]")).to_have_attribute("aria-pressed", "true")
        assert source(player) == starting_source(lesson.id)
        if lesson.id == "bends":
            run(player)
            player.reads("Not yet. The lap took")
        write(player, answer(lesson.id))
        run(player)
        player.reads("Goal met!")
        page.locator("[data-key=next]").click()

    expect(player.control("My driver")).to_have_attribute("aria-pressed", "true")
    time_ms = run(player)
    player.click("Post lap")
    player.reads("Posted. Rank 1 of 1 on the programs' board.")
    assert violations(player) == {}
    player.click("Copy lap link")
    lap = api.get(f"/runs/{player.clipboard().rpartition('/')[2]}").json()
    assert (lap["time_ms"], lap["program"], lap["player_id"]) == (
        time_ms,
        True,
        player.stored("player")["id"],
    )

    player.open("/code", "code")
    assert source(player) == answer("search")
    expect(page.locator(".code-lessons [aria-label$='(passed)']")).to_have_count(len(LESSONS))
    assert player.best(f"time-attack/1/{lap['course']}") is None
    write(player, answer("pieces"))
    player.click("Run a cup")
    player.reads("Finished 6 of 6 courses")
    expect(page.locator("dialog .time")).to_have_count(6)


def test_a_pupil_posts_to_an_event_for_programs_and_finds_the_way_back(player, api):
    teacher = {"Authorization": f"Bearer {api.post('/players', json={}).json()['token']}"}
    contest = {
        "title": "Class 2B",
        "entrants": "programs",
        "opens_at": datetime.now(UTC).isoformat(),
        "closes_at": (datetime.now(UTC) + timedelta(days=1)).isoformat(),
        "members_only": False,
        "courses": [{"course": "5556555", "mode": "laser-run"}],
    }
    made = api.post("/events", json=contest, headers=teacher).raise_for_status()
    player.open(f"/e/{made.json()['id']}", "event").click("Write a driver")
    player.click("Lesson 1: Hold ↑")
    player.click("My driver")
    player.page.reload()
    player.sees("code")
    player.page.evaluate("frameClock.freeze()")
    run(player)
    player.click("Post lap")
    player.reads("This lap counts")
    player.click("Back to the event")
    player.sees("event")


def test_a_failure_is_shown_at_its_line_and_tick_and_the_page_lives_on(player):
    page = player.open("/code?course=555555", "code").page
    page.keyboard.press("Control+Enter")
    assert run(player) == 5359  # the second press takes the first one's place
    write(player, "def drive(road):\n    print('at', road.tick)\n    return 4 // (road.tick < 90)\n")
    player.click("Run")
    player.reads("Line 3 · tick 90")
    expect(page.locator("[data-time-ms]")).to_have_count(0)
    expect(page.locator(".error-line")).to_contain_text("return 4 //")
    player.click("One tick back")
    expect(page.locator("[data-reading=tick] dd")).to_have_text("89")
    expect(page.locator(".code-printed samp").first).to_have_text("at 89")
    page.keyboard.press("Control+Enter")
    expect(player.control("Run")).to_be_focused()

    endless = "while True:\n    pass\n"
    write(player, endless)
    player.click("Run")
    player.click("Stop")
    player.reads("Stopped.")
    assert source(player) == endless
    write(player, "while True:\n    print('flood' * 99)\n")
    player.click("Run")
    player.reads("Line 2")

    write(player, "# ")
    ime = player.context.new_cdp_session(page)
    ime.send("Input.imeSetComposition", {"text": "ひだり", "selectionStart": 3, "selectionEnd": 3})
    ime.send("Input.insertText", {"text": "左"})
    player.advance(200)
    assert drafts(player) == ["# 左"]

    write(player, "def drive(road):")
    page.keyboard.type("\nprint(road.spe")  # its P, R and space are the game's keys too
    expect(page.get_by_role("option", name="speed")).to_be_visible()
    player.advance(200)
    page.keyboard.press("Enter")
    page.keyboard.type(")\nreturn 4")
    assert source(player) == "def drive(road):\n    print(road.speed)\n    return 4"
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(player.control("Run")).to_be_focused()
    assert run(player) > 0


def test_no_link_file_lesson_or_other_tab_takes_a_draft_away(player, tmp_path):
    page = player.open("/code?course=5555", "code").page
    write(player, "# mine")
    other = player.new_tab().open("/code", "code")
    write(other, "# in another tab")
    write(player, "# mine, later")
    page.reload()
    player.sees("code")
    assert source(player) == "# mine, later"

    linked = f"{UP}# ５ <b> & so on..."
    other.open(f"/code?course=5555&source={quote(linked)}", "code").reads("runs only when you press Run")
    assert (source(other), other.page.locator("[data-time-ms]").count()) == (linked, 0)
    assert run(other) == 4020
    other.click("Copy a link to this driver")
    assert source(other.open(other.clipboard(), "code")) == linked
    write(other, "#" * 9000)
    other.click("Copy a link to this driver")
    other.reads("does not fit in a link")
    other.page.close()

    player.click("Lesson 2: Steer")
    write(player, "# a lesson")
    (tmp_path / "Notepad.py").write_text(UP.replace("    ", "\t"), "utf-16", newline="\r\n")
    player.click("Files")
    with page.expect_file_chooser() as chooser:
        player.click("Open a .py file")
    chooser.value.set_files(tmp_path / "Notepad.py")
    expect(page.locator(".cm-content")).to_contain_text("return ACCELERATE")
    assert run(player) == 4020
    player.click("Files")
    with page.expect_download() as download:
        player.click("Save as .py")
    saved = download.value.path().read_bytes().decode()
    assert (download.value.suggested_filename, saved) == (
        "Notepad.py",
        "def drive(road):\r\n\treturn ACCELERATE\r\n",
    )
    assert drafts(player) == sorted(["# mine, later", "# in another tab", "#" * 9000, "# a lesson", saved])
