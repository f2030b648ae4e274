"""The real game, served and open in Chromium, with a scripted driver at the keys."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from game_core.client.lap_scene import TICKS_PER_COUNT
from game_core.client.versus_scene import COUNTS
from game_core.formats.inputs import pack_inputs
from game_core.formats.run_file import Run
from game_core.sim.buttons import ACCELERATE
from game_core.sim.course import DEFAULT_COURSE, Course
from game_core.sim.modes import RACES
from game_core.sim.race import Race
from server.solver.drivers import EXPERT, Driver

PROBE = Path(__file__).with_name("frame_probe.js")
# Full detail is pinned, or the game would give some up to keep its frame rate.
SETTINGS = {"detail": "2", "taught": list(RACES)}


class Lap(NamedTuple):
    kind: type[Race]
    course: str
    buttons: list[int]  # of each tick
    medal: str | None = None  # if it is a medal runner's

    def run(self) -> Run:
        return Run(self.kind.rules, self.kind.mode, self.course, pack_inputs(self.buttons))

    def run_file(self) -> object:
        return self.run().as_json()


def drive(kind: type[Race] = Race, course: str = DEFAULT_COURSE, seed: int = 0) -> Lap:
    return Lap(kind, course, Driver(EXPERT, seed).drive(kind(Course(course))))


def probed_page(browser: Browser, width: int = 1024, height: int = 768) -> Page:
    context = browser.new_context(viewport={"width": width, "height": height}, service_workers="block")
    context.set_default_timeout(120_000)
    context.add_init_script(path=PROBE)
    return context.new_page()


def _store_settings(page: Page, settings: object) -> None:
    page.add_init_script(f"localStorage.setItem('lockline.1.settings', '{json.dumps(settings)}')")


def open_game(page: Page, url: str, hints: bool = False) -> Page:
    """Start a race with a real key, which also turns the sound on, and hold it there."""
    _store_settings(page, SETTINGS | {"taught": []} if hints else SETTINGS)
    page.goto(f"{url}/c/{DEFAULT_COURSE}")
    page.wait_for_selector("body[data-screen=ready]", state="attached")
    page.evaluate("probe.hold()")
    page.keyboard.press("KeyR")
    page.wait_for_selector("body[data-screen=countdown]", state="attached")
    return page


def line_up(page: Page, lap: Lap, ghosts: Sequence[Lap] = (), hints: bool = False) -> None:
    """Start the countdown to `lap`, which takes TICKS_PER_COUNT of the probe's ticks."""
    page.evaluate(
        "lap => probe.lineUp(lap)",
        {
            "boardKey": {"course": lap.course, "mode": lap.kind.mode, "rules": lap.kind.rules},
            "ghosts": [ghost.run_file() for ghost in ghosts],
            "medals": [ghost.medal for ghost in ghosts],
            "hints": hints,
            "buttons": [ACCELERATE] * TICKS_PER_COUNT + lap.buttons,
        },
    )


def open_versus(page: Page, url: str, lap: Lap, other: Lap) -> None:
    """Two join with real keys and start. What is left of the countdown is as after `line_up`."""
    _store_settings(page, SETTINGS)
    page.goto(f"{url}/versus?course={lap.course}&mode={lap.kind.mode}")
    page.wait_for_selector("body[data-screen=versus]", state="attached")
    page.evaluate("probe.hold()")
    for key in ("KeyW", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    page.wait_for_selector("body[data-screen=countdown]", state="attached")
    counting = [ACCELERATE] * COUNTS * TICKS_PER_COUNT
    page.evaluate(
        "laps => probe.pressForTwo(laps)",
        {
            "buttons": counting + lap.buttons,
            "others": counting + other.buttons,
            "ticksPerCount": TICKS_PER_COUNT,
        },
    )
