"""Building with pieces, sections and scenery, on each kind of device."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.player import PHONE
from tests.browser.test_devices import DOWN, PAD_RIGHT, PLUG_IN, UP, A, B, press
from tests.browser.test_editor import field, kept, keys, paste, spot, strip

X, RB, LT = 2, 5, 6


def lanes(player):
    return player.page.get_by_role("slider", name="Lanes")


def cell(player, index, lane):
    box = lanes(player).bounding_box()
    return {"x": spot(player, index, 5)["x"], "y": box["y"] + box["height"] * (lane + 1.5) / 3}


def number(player, index):
    return {"x": spot(player, index, 5)["x"], "y": player.page.locator(".edit-ruler").bounding_box()["y"] + 8}


def holds(player, course):
    expect(field(player)).to_have_value(course, timeout=5000)


def test_a_mouse_and_keys_place_pieces_and_copy_repeat_and_mirror_a_section(player):
    player.open("/edit?course=5735", "editor")
    mouse = player.page.mouse

    def drag(start, end):
        mouse.move(**start)
        mouse.down()
        mouse.move(**end)
        mouse.up()

    mouse.click(**cell(player, 1, -1))
    holds(player, "57pl35")
    assert lanes(player).get_attribute("aria-valuetext") == "Left lane: Pad. 2 of 4: right"
    player.click("Sand")
    drag(cell(player, 0, 1), cell(player, 2, 1))
    holds(player, "5sr7plsr3sr5")
    keys(player, "Control+z", "Home", "ArrowUp", "x", "ArrowRight", "ArrowRight", "d", "i", "Space")
    holds(player, "5xc7pl3dc5")
    expect(player.page.locator(".edit-cells .edit-piece")).to_have_count(3)

    drag(number(player, 1), number(player, 2))
    assert strip(player).get_attribute("aria-valuetext") == "2 to 3 of 4 selected"
    keys(player, "Control+d")
    player.click("Mirror")
    holds(player, "5xc7pl3dc3pr7dc5")
    assert violations(player) == {}
    strip(player).focus()
    keys(player, "Escape", "Home", "Shift+ArrowRight", "Control+x", "End", "Control+v")
    holds(player, "3dc3pr7dc55xc7pl")
    assert kept(player) == [("", "3dc3pr7dc55xc7pl")]


def test_scenery_stays_put_and_travels_and_a_pasted_link_brings_its_own(player):
    player.open("/edit", "editor")
    scenery = player.page.get_by_label("Scenery")
    first = scenery.input_value()
    for key in "1289":
        keys(player, key)
        assert scenery.input_value() == first
    scenery.select_option("orbit")
    field(player).fill("")
    ime = player.context.new_cdp_session(player.page)
    for text in ("５", "５ｘ", "５ｘｌ", "５ｘｌ７Ｉ"):
        end = len(text)
        ime.send("Input.imeSetComposition", {"text": text, "selectionStart": end, "selectionEnd": end})
    ime.send("Input.insertText", {"text": "５ｘｌ７Ｉ"})
    player.page.reload()
    player.click("Copy link")
    link = player.clipboard()
    assert link == f"{player.url}/c/5xl7i?scenery=orbit"

    paste(player, "lockline.example/c/33jc?mode=laser-run&scenery=shrine&t=abc")
    expect(scenery).to_have_value("shrine")
    expect(player.control("Laser Run")).to_have_attribute("aria-pressed", "true")
    assert kept(player) == [("", "33jc"), ("", "5xl7i")]
    assert player.stored("draft." + player.page.evaluate("history.state.values.draft"))["source"] == {
        "course": "33jc",
        "id": "abc",
    }
    scenery.select_option("dunes")
    player.click("Undo")
    expect(scenery).to_have_value("shrine")

    player.click("Time Attack")
    player.open(f"{link}&mode=laser-run", "ready").click("Remix")
    expect(scenery).to_have_value("orbit")
    expect(player.control("Laser Run")).to_have_attribute("aria-pressed", "true")


def test_a_finger_and_a_gamepad_place_pieces_and_work_on_sections(new_player):
    player = new_player(**PHONE).open("/edit?course=5735", "editor")
    tap = player.page.touchscreen.tap
    player.control("Ramp").tap()
    tap(**cell(player, 1, 1))
    holds(player, "57jr35")
    player.control("Select").tap()
    tap(**cell(player, 2, 0))
    player.control("Copy").tap()
    tap(**number(player, 3))
    player.control("Paste").tap()
    holds(player, "57jr357jr3")
    player.control("Ice").tap()
    tap(**cell(player, 4, 0))
    holds(player, "57jr357jri3i")
    assert violations(player) == {}

    player.page.evaluate(PLUG_IN)
    tap(**number(player, 0))
    press(player, DOWN)
    expect(lanes(player)).to_be_focused(timeout=5000)
    press(player, RB, X, PAD_RIGHT, A)
    holds(player, "5n7jrn357jri3i")
    press(player, LT, B, RB, UP, A)
    holds(player, "57jrdl357jri3i")
    press(player, UP)
    expect(strip(player)).to_be_focused(timeout=5000)


def test_the_five_gunships_share_one_button_and_each_has_its_key(player):
    player.open("/edit?course=55555&mode=laser-run", "editor")
    player.click("Picket")
    player.click("Picket")
    player.page.mouse.click(**cell(player, 1, 1))
    holds(player, "55k555")
    keys(player, "z", "ArrowRight", "v", "ArrowRight", "q", "ArrowRight", "g", "Control+z")
    holds(player, "55z5v5q5")
    expect(player.control("Picket")).to_have_attribute("aria-pressed", "true")
    expect(player.page.locator(".edit-cells [data-ships]")).to_have_count(3)
    player.open("/c/55z5v5q5?mode=time-attack", "ready")
    player.reads("Their letters (z, v, q) do nothing in Time Attack.")
