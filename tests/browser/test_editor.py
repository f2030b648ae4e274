"""Making a course: typing, drawing, testing, keeping and publishing it."""

from playwright.sync_api import expect

from game_core.sim.buttons import ACCELERATE
from tests.browser.axe import violations
from tests.browser.player import PHONE
from tests.browser.test_devices import DOWN, PAD_RIGHT, PLUG_IN, START, A, B, press


def field(player):
    return player.page.get_by_label("Digits or link")


def strip(player):
    return player.page.get_by_role("slider", name="Bends")


def drawn(player):
    """The digits on the strip's knobs."""
    return player.page.locator("[data-digit]").evaluate_all("all => all.map(k => k.dataset.digit).join('')")


def spot(player, index, digit):
    """Where a knob would be."""
    box = player.page.locator("[data-digit]").first.bounding_box()
    return {"x": box["x"] + box["width"] * (index + 0.5), "y": box["y"] + box["height"] * (digit - 0.5) / 9}


def keys(player, *names):
    for name in names:
        player.page.keyboard.press(name)


def visit(player, path):
    """Follow a link without loading Python again."""
    script = "path => { history.pushState({}, '', path); dispatchEvent(new PopStateEvent('popstate')) }"
    player.page.evaluate(script, path)


def test_a_course_is_typed_published_and_raced_by_a_friend(new_player):
    author = new_player().open("/edit", "editor")
    road = author.page.locator(".edit-map .road")
    starter_shape = road.get_attribute("points")
    for text, digits in [("55 66-77\n33", "55667733"), (f"Try {author.url}/c/5512?mode=laser-run!", "5512")]:
        field(author).fill(text)
        assert (drawn(author), field(author).input_value()) == (digits, text)
    assert road.get_attribute("points") != starter_shape

    field(author).fill("")
    ime = author.context.new_cdp_session(author.page)
    for text in ("５", "５６", "５６ー４"):
        ime.send(
            "Input.imeSetComposition", {"text": text, "selectionStart": len(text), "selectionEnd": len(text)}
        )
    ime.send("Input.insertText", {"text": "５６ー４"})
    author.page.keyboard.type("4r65")
    author.reads("“r” at position 6 is not a digit")
    author.click("Publish")
    assert (drawn(author), field(author).input_value()) == ("5644", "５６ー４4r65")
    assert violations(author) == {}
    keys(author, "Delete")  # the letter was selected for us
    assert drawn(author) == "564465"

    author.page.get_by_label("Course title").fill("<b>峠</b> esses")
    author.context.set_offline(True)
    author.click("Publish")
    keys(author, "Enter")
    author.reads("The server cannot be reached")
    author.context.set_offline(False)
    keys(author, "Enter")
    author.reads("Published")
    assert violations(author) == {}
    keys(author, "Enter")
    link = author.clipboard()
    author.click("Race it")
    author.sees("ready")
    assert author.page.url == link

    friend = new_player().open(link, "ready")
    friend.reads("<b>峠</b> esses")
    friend.click("Remix")
    friend.sees("editor")
    assert drawn(friend) == "564465"


def test_drawing_keys_undo_and_a_test_run_from_the_middle(player):
    player.open("/edit?course=5555", "editor")
    mouse = player.page.mouse
    mouse.click(**spot(player, 2, 9))
    assert (drawn(player), strip(player).get_attribute("aria-valuetext")) == ("5555", "3 of 4: straight")
    mouse.click(**spot(player, 2, 9))
    assert drawn(player) == "5595"
    mouse.move(**spot(player, 3, 5))
    mouse.down()
    mouse.move(**spot(player, 3.6, 1))  # an unsteady hand
    assert drawn(player) == "5591"
    mouse.move(**spot(player, 7, 5))
    mouse.up()
    expect(field(player)).to_have_value("55912345")
    keys(player, "Control+z")
    assert drawn(player) == "5595"
    keys(player, "Control+Shift+z", "Home", "ArrowDown", "ArrowRight", "Space", "ArrowRight", "Delete")
    assert drawn(player) == "65512345"
    keys(player, "End", "5", "5", "5", "9", "Backspace", "ArrowLeft", "ArrowLeft")
    assert drawn(player) == "65512345555"

    keys(player, "Enter")
    player.count_down(2)
    player.drive([(ACCELERATE, 90)])  # enough for two digits at a run, and far from enough for all eleven
    player.sees("practised")
    keys(player, "Escape")
    player.sees("editor")
    keys(player, "Enter")
    player.sees("countdown")
    player.page.go_back()
    player.sees("editor")
    assert strip(player).get_attribute("aria-valuetext") == "10 of 11: straight"
    player.click("Undo")
    assert drawn(player) == "655123455559"
    expect(player.control("Test the lap")).to_be_visible()

    player.page.evaluate("text => navigator.clipboard.writeText(text)", "12 34 " * 64)
    keys(player, "Control+v")
    expect(player.page.locator("[data-digit]")).to_have_count(256)
    strip(player).press("End")
    keys(player, "9", "Space")
    player.reads("at most 256 digits")
    assert drawn(player) == ("1234" * 64)[:-1] + "9"
    expect(player.page.locator("[data-digit]").last).to_be_in_viewport()


def test_no_draft_is_lost_to_a_remix_another_tab_or_a_reload(player):
    player.open("/edit", "editor")
    field(player).fill("1111")
    player.page.get_by_label("Course title").fill("Mine")
    visit(player, "/edit?course=7777")
    player.reads("safe under Drafts")
    keys(player, "8")
    player.page.evaluate("""() => {
        const key = Object.keys(localStorage).find((key) => localStorage[key].includes('"8777"'));
        const draft = {digits: "22", text: "22", cursor: 0, title: "Other tab", edited: 1};
        localStorage[key] = JSON.stringify(draft);
    }""")
    field(player).fill("8777 0")

    player.open(player.page.url, "editor")
    assert (drawn(player), field(player).input_value()) == ("8777", "8777 0")
    player.click("Drafts")
    titles = player.page.locator(".edit-drafts strong")
    assert sorted(titles.all_inner_texts()) == ["4-digit course", "Mine", "Other tab"]
    assert violations(player) == {}
    player.click("Discard Other tab")
    player.click("Discard")
    player.click("Drafts")
    expect(titles).to_have_count(2)
    titles.get_by_text("Mine").click()
    assert drawn(player) == "1111"


def kept(player):
    """Every draft's title and course."""
    keys = player.page.evaluate("Object.keys(localStorage).filter((key) => key.includes('.draft.'))")
    drafts = [player.stored(key.removeprefix("lockline.1.")) for key in keys]
    return sorted((draft["title"], draft["digits"]) for draft in drafts)


def paste(player, text):
    player.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    keys(player, "Control+v")


def test_mending_a_pasted_link_leaves_the_earlier_draft_alone(player):
    field(player.open("/edit", "editor")).fill("1212")
    paste(player, "lockline.example/c/770")
    player.reads("“0” at position")
    field(player).press("End")
    field(player).press("Backspace")
    assert kept(player) == [("", "1212"), ("", "77")]


def test_a_paste_a_remix_back_and_a_refused_title_leave_a_draft_as_it_was(player):
    player.open("/edit", "editor")
    title = player.page.get_by_label("Course title")
    field(player).fill("1212")
    title.fill("Mine")
    player.click("Publish")
    player.page.keyboard.insert_text("x" * 81)
    keys(player, "Enter")
    player.reads("at most 80")
    keys(player, "Escape")
    assert kept(player) == [("Mine", "1212")]

    strip(player).focus()
    paste(player, "hello")
    player.reads("“h” at position 1")
    field(player).press("Home")
    paste(player, "See lockline.example/c/77 88.")
    player.reads("safe under Drafts")
    field(player).press("End")
    field(player).fill("")
    paste(player, "3434")
    expect(field(player)).to_have_value("3434")
    field(player).press("End")
    paste(player, "56")
    expect(field(player)).to_have_value("343456")
    assert kept(player) == [("", "343456"), ("", "7788"), ("Mine", "1212")]

    player.click("Drafts")
    player.page.locator(".edit-drafts").get_by_text("Mine").click()
    visit(player, "/edit?course=343456")  # a remix of the latest draft's own digits
    keys(player, "9")
    assert kept(player) == [("", "343456"), ("", "7788"), ("", "943456"), ("Mine", "1212")]
    player.page.go_back()
    expect(title).to_have_value("Mine")
    player.page.reload()
    expect(title).to_have_value("Mine")
    player.page.go_forward()
    expect(field(player)).to_have_value("943456")


def test_a_finger_bends_and_scrolls_and_a_gamepad_bends_and_tests(new_player):
    player = new_player(**PHONE).open("/edit?course=" + "5" * 30, "editor")
    screen = player.context.new_cdp_session(player.page)

    def stroke(*places):
        for kind, place in zip(
            ["touchStart"] + ["touchMove"] * 9, [spot(player, *at) for at in places], strict=False
        ):
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [place]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    stroke((1, 5), (1, 4), (1, 2), (2, 2), (3, 2))
    expect(field(player)).to_have_value("5222" + "5" * 26)
    stroke((6, 8), (4, 8), (2, 8), (1, 8))
    expect(player.page.locator(".edit-scroller")).not_to_have_js_property("scrollLeft", 0)
    assert drawn(player) == "5222" + "5" * 26
    assert violations(player) == {}

    player.page.evaluate(PLUG_IN)
    strip(player).focus()
    press(player, PAD_RIGHT, A, DOWN, DOWN, B, DOWN)
    assert (player.screen, drawn(player)) == ("editor", "52227" + "5" * 25)
    expect(strip(player)).not_to_be_focused()
    press(player, START)
    player.sees("countdown")
