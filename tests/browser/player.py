"""One person at one browser, playing the real game with real key presses."""

import copy
import json
from pathlib import Path

from playwright.sync_api import expect

from game_core.client.clock import TICK_MS
from game_core.client.lap_scene import TICKS_PER_COUNT

KEYS = {1: "ArrowLeft", 2: "ArrowRight", 4: "ArrowUp", 8: "KeyX"}
PATIENCE_MS = 60_000
COARSE_FRAME_MS = 500  # the game catches up on the ticks in between, so a lap takes few frames
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=PATIENCE_MS)


class Player:
    def __init__(self, browser, url, **options):
        self.url = url
        self.sites = (url,)  # a request to any other is a fault
        self.context = browser.new_context(
            **{
                "base_url": url,
                "viewport": {"width": 1024, "height": 768},
                "service_workers": "block",
                "permissions": ["clipboard-read", "clipboard-write"],
                **options,
            }
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(path=Path(__file__).with_name("frame_clock.js"))
        self.faults = []  # uncaught errors, console errors and requests to other hosts
        self._open_page()

    def _open_page(self):
        self.page = self.context.new_page()
        self._held = 0
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._hear_console)
        self.page.on("request", self._hear_request)

    def _hear_console(self, message):
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            self.faults.append(message.text)

    def _hear_request(self, request):
        if not request.url.startswith((*self.sites, "blob:", "data:")):
            self.faults.append(f"a request to {request.url}")

    def new_tab(self):
        """The same person in another tab."""
        tab = copy.copy(self)
        tab._open_page()
        return tab

    def open(self, path, screen, frozen=True):
        """Load a page afresh. While frozen, frames come only from `advance`, and the page costs no CPU."""
        self.page.goto(path)
        # Asked on every frame: `expect` looks twice a second, and the page would draw all the while.
        self.page.wait_for_function("screen => document.body.dataset.screen === screen", arg=screen)
        if frozen:
            self.page.evaluate("frameClock.freeze()")
        return self

    def sees(self, screen):
        expect(self.page.locator("body")).to_have_attribute("data-screen", screen)

    @property
    def screen(self):
        return self.page.locator("body").get_attribute("data-screen")

    def control(self, name):
        """The button or link with this name."""
        by_role = self.page.get_by_role
        return by_role("button", name=name, exact=True).or_(by_role("link", name=name, exact=True))

    def click(self, name):
        self.control(name).click()

    def unfold(self):
        """Open what the screen keeps folded away, if it is not open already."""
        expect(self.page.locator("#screen summary")).to_be_visible()
        for heading in self.page.locator("details:not([open]) > summary").all():
            heading.click()
        return self

    def pick_ghost(self, name):
        """Pick a row of the board, and wait for its lap to arrive."""
        with self.page.expect_request_finished(lambda request: "/api/runs/" in request.url):
            self.click(f"Race the ghost of {name}")

    def reads(self, text):
        expect(self.page.locator("#screen, #toasts, dialog").get_by_text(text).first).to_be_visible()

    def advance(self, ms, frame_ms=COARSE_FRAME_MS):
        self.page.evaluate("([ms, frameMs]) => frameClock.advance(ms, frameMs)", [ms, frame_ms])

    def hold(self, buttons):
        for bit, key in KEYS.items():
            if (buttons ^ self._held) & bit:
                (self.page.keyboard.down if buttons & bit else self.page.keyboard.up)(key)
        self._held = buttons

    def count_down(self, counts):
        """From a countdown that has just been asked for to the moment before tick 0."""
        self.sees("countdown")
        self.advance(0)
        self.advance(counts * TICKS_PER_COUNT * TICK_MS)
        self.sees("racing")

    def drive(self, inputs):
        for buttons, ticks in inputs:
            self.hold(buttons)
            self.page.evaluate(f"frameClock.wait({ticks * TICK_MS}, {COARSE_FRAME_MS})")
        self.advance(0)
        self.hold(0)

    def run_lap(self, inputs):
        """Restart, press a lap's keys, and return the time that the results show."""
        self.page.keyboard.press("KeyR")
        self.count_down(1)
        self.drive(inputs)
        return self.result()

    def result(self):
        self.sees("results")
        return int(self.page.locator("[data-time-ms]").get_attribute("data-time-ms"))

    def posted(self):
        """Wait on the results until the server has the lap."""
        expect(self.page.locator(".standing[data-posted]")).to_be_attached()

    def details(self):
        """Go on from the results to the review and the board, in any language."""
        self.page.locator("[data-key=details]").click()
        expect(self.page.locator(".standings")).to_be_visible()

    def ask(self, request, **values):
        """Call game_core in the page's own Pyodide."""
        script = "([request, values]) => lockline.ask(request, values)"
        return self.page.evaluate(script, [request, values])

    def stored(self, key):
        return json.loads(
            self.page.evaluate("key => localStorage.getItem(key)", f"lockline.1.{key}") or "null"
        )

    def best(self, board):
        """The present player's stored best for "mode/rules/digits"."""
        owner = (self.stored("player") or {"id": "unregistered"})["id"]
        return self.stored(f"players/{owner}/best/{board}")

    def clipboard(self):
        self.reads("Link copied")
        return self.page.evaluate("navigator.clipboard.readText()")
