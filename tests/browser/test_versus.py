"""Two players on one screen, with real keys, real touches and mocked gamepads."""

from playwright.sync_api import expect

from game_core.client.clock import TICK_MS
from game_core.sim.buttons import ACCELERATE, LEFT, RIGHT
from tests.browser.axe import violations
from tests.browser.clipping import clipped
from tests.browser.laps import lap, late_start

TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True, "is_mobile": True}
ON_5555 = "/versus?course=5555&mode=time-attack"
A = 0  # the button
MOCK_PADS = """() => {
    const pads = [null, null, null, null];
    navigator.getGamepads = () => pads;
    const tell = (type, gamepad) => dispatchEvent(Object.assign(new Event(type), {gamepad}));
    window.plug = (index) => {
        const buttons = Array.from({length: 17}, () => ({pressed: false}));
        pads[index] = {id: "Pad", index, mapping: "standard", axes: [0, 0], buttons};
        tell("gamepadconnected", pads[index]);
    };
    window.pull = (index) => tell("gamepaddisconnected", pads.splice(index, 1, null)[0]);
    window.hold = (index, held) => pads[index].buttons.forEach((each, n) => each.pressed = held.includes(n));
}"""
COUNT_BAKES = """() => {
    const transfer = OffscreenCanvas.prototype.transferToImageBitmap;
    window.wideBakes = 0;
    OffscreenCanvas.prototype.transferToImageBitmap = function () {
        wideBakes += this.width > lockline.painter.canvas.width;
        return transfer.call(this);
    };
}"""


def hold(player, pad, *buttons):
    player.page.evaluate("([pad, buttons]) => hold(pad, buttons)", [pad, buttons])
    player.advance(0)


def tap(player, pad):
    hold(player, pad, A)
    hold(player, pad)


def times(player):
    player.sees("versus-result")
    return [int(each.get_attribute("data-time-ms")) for each in player.page.locator("[data-time-ms]").all()]


def halves(player):
    return [canvas.bounding_box() for canvas in player.page.locator(".half canvas").all()]


def swerve(side, start, end):
    return lap("5555", lambda race: ACCELERATE | side * (start <= race.tick < end))[1]


def test_two_halves_of_a_keyboard_race_to_their_own_times_and_nothing_is_kept(player):
    player.open("/", "title").click("Two players")
    player.sees("versus")
    player.click("Choose a course")
    player.page.get_by_role("textbox").fill(f" {player.url}/c/５５５５ ")
    keys, posts = player.page.keyboard, []
    keys.press("Enter")
    player.page.on("request", lambda request: "/api/runs" in request.url and posts.append(request))
    player.click("Player 1")
    keys.type(" Ada <b> ")
    keys.press("Enter")
    expect(player.control("Ada <b>")).to_be_focused()
    keys.press("ArrowUp")
    player.click("Start")
    player.reads("Both players must join first.")
    keys.press("KeyW")
    assert (violations(player), clipped(player)) == ({}, [])
    player.page.evaluate(COUNT_BAKES)
    keys.press("Enter")
    keys.down("KeyW")
    keys.down("ArrowUp")
    player.count_down(3)
    for key, ticks in (("KeyA", 10), ("ArrowRight", 20)):
        player.advance(60 * TICK_MS)
        keys.down(key)
        player.advance(ticks * TICK_MS)
        keys.up(key)
    assert player.page.evaluate("wideBakes") == 4, "sky, ground and two skylines, once for both halves"
    left, right = halves(player)
    assert left["y"] == right["y"] and left["x"] + left["width"] <= right["x"]
    player.page.set_viewport_size({"width": 600, "height": 900})
    expect(player.page.locator(".half canvas").last).to_have_css("width", "600px")
    player.advance(4000)
    expected = [swerve(LEFT, 60, 70), swerve(RIGHT, 130, 150)]
    assert times(player) == expected and expected[0] < expected[1]
    player.reads("Ada <b> wins!")
    assert (violations(player), clipped(player)) == ({}, [])
    assert player.page.locator(".half canvas").evaluate_all("all => all.map(c => c.width)") == [600, 600]
    assert (player.best("time-attack/1/5555"), posts) == (None, [])
    assert "outbox" not in player.page.evaluate("Object.keys(localStorage).join()")
    keys.up("KeyW")
    keys.up("ArrowUp")

    player.open(player.page.url, "versus").reads("1 – 0")
    for key in ("KeyW", "ArrowUp", "Enter"):
        keys.press(key)
    player.count_down(3)
    player.page.evaluate("history.pushState(null, '', '/c/5555'); dispatchEvent(new Event('popstate'))")
    player.sees("ready")
    assert halves(player) == []
    assert player.run_lap([(ACCELERATE, 250)]) == 4020


def test_two_pads_race_and_one_that_is_pulled_pauses_and_takes_its_seat_again(player):
    player.open(ON_5555, "versus").page.evaluate(MOCK_PADS)
    player.page.evaluate("plug(0); plug(1)")
    tap(player, 1)
    tap(player, 0)
    expect(player.page.locator(".versus-device")).to_have_text(["Gamepad 2", "Gamepad 1"])
    hold(player, 1, A)
    player.count_down(3)
    player.advance(30 * TICK_MS)
    hold(player, 0, A)
    player.advance(30 * TICK_MS)
    player.page.evaluate("pull(1)")
    player.reads("Your gamepad dropped out.")
    player.page.keyboard.press("Enter")
    player.advance(2000)
    assert player.screen == "paused"
    player.reads("Both players must join first.")
    player.page.evaluate("plug(3)")
    player.advance(0)
    expect(player.control("Resume")).to_be_focused()
    hold(player, 3, A)
    player.sees("countdown")
    player.advance(2000)
    player.advance(5000)
    assert times(player) == [4020, late_start("5555", 30)[1]]


def test_two_ends_of_a_tablet_race_a_cup_with_a_head_start(new_player):
    player = new_player(**TABLET).open("/versus?cup=harbour&mode=time-attack", "versus")
    for _ in range(2):
        player.control("Join by touch").first.tap()
    player.control("Head start").last.tap()
    player.click("3 s")
    player.click("Start")
    player.count_down(3)
    expect(player.page.get_by_text("Starts in 3 s")).to_be_visible()
    top, bottom = (each.bounding_box() for each in player.page.locator(".half [data-action=left]").all())
    assert (top["y"], bottom["x"]) == (0, 0) and top["x"] > 384, "the far player's buttons are turned round"
    player.advance(4000)
    devtools = player.context.new_cdp_session(player.page)
    thumb = {"x": top["x"] + 40, "y": 40}
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [thumb]})
    player.advance(2 * TICK_MS)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    last = "import gc; [l.pressed[-1] for l in gc.get_objects() if type(l).__name__ == 'VersusLap']"
    held = player.page.evaluate("code => lockline.pyodide.runPython(code).toJs()", last)
    assert held == [ACCELERATE | LEFT, ACCELERATE]
    while player.screen == "racing":
        player.advance(10_000, 900)
    player.reads("Player 2 wins!")
    player.open(player.page.url, "versus").reads("Race 2 of 6")
    expect(player.page.locator(".room-course")).to_contain_text("0 – 1")


def test_namesakes_rebind_their_keys_and_are_told_why_a_level_cup_was_won(player):
    player.open("/versus?cup=harbour&mode=laser-run", "versus").click("Time Attack")
    assert "mode" not in (player.stored("settings") or {}), "the owner's default is their own"
    keys, helped = player.page.keyboard, {"steering": True}
    sams = [{"name": "Sam", "assists": helped}, {"name": "sam", "assists": helped | {"speed": 80}}]
    player.page.evaluate("sams => localStorage.setItem('lockline.1.versus', JSON.stringify(sams))", sams)
    races = [[1000, 2000], [1000, 2000], [9000, 1000], [9000, 1000], [5000, 5000]]
    player.page.evaluate("races => history.replaceState({values: {races}}, '')", races)
    keys.press("KeyW")
    player.control("Leave this seat").click()
    expect(player.control("Start")).to_be_focused()
    keys.press("KeyW")
    player.click("Change keys")
    for cell, key in (("fire", "ControlRight"), ("accelerate", "KeyW"), ("fire", "KeyM")):
        player.page.locator(f"[data-key='rightKeys {cell}']").click()
        keys.press(key)
        expect(player.page.locator("dialog")).to_have_count(1)
    keys.press("Escape")
    expect(player.page.locator("dialog")).to_have_count(0)
    keys.down("KeyW")
    keys.down("ArrowUp")
    expect(player.page.locator(".versus-device")).to_have_text(["↑ASDFireX", "W←↓→FireM"])
    player.click("Start")
    player.count_down(3)
    keys.press("KeyM")
    assert "station" not in player.stored("settings")
    while player.screen == "racing":
        player.advance(10_000, 900)
    for text in ("sam #2 wins the cup!", "2 – 2", "Level on wins", "6 finished", "clock at 80% speed"):
        player.reads(text)
    assert (violations(player), clipped(player)) == ({}, [])
