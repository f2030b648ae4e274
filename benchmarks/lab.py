"""What a frame of the Laser Lab costs at 1024x768, as a share of a 60 Hz frame.

Every setting but those named is the default. Each turn fires a volley and times its first 45 frames, a tick
apiece: the launch, the flight, the hits and the trails that fade after them.

    python -m benchmarks.lab
"""

from playwright.sync_api import Browser, sync_playwright

from benchmarks.frames import Subject, report
from benchmarks.played import SETTINGS, probed_page
from game_core.client.clock import TICK_MS
from tests.programs import chromium_path
from tests.services import Lockline

TURNS = 4
FRAMES = 45
# A turn begins with a frame that is not timed, so the launch is put in the one after.
FIRE_IN_FIRST_FRAME = "requestAnimationFrame(() => requestAnimationFrame(() => lockline.ask('lab.fire')))"
# The slider counts the lasers under each of the two rules.
CASES = {
    "256 lasers": ("lasers=128", "at most 0.33"),
    "1,000 lasers": ("lasers=500", "at most 0.5"),
    "1,000 lasers of 48 beads": ("lasers=500&beads=48", "no target"),
}


def lab(browser: Browser, url: str, query: str) -> Subject:
    page = probed_page(browser)
    page.add_init_script(f"localStorage.setItem('lockline.1.settings', JSON.stringify({SETTINGS}))")
    page.goto(f"{url}/lab?{query}")
    page.wait_for_selector("body[data-screen=lab]", state="attached")
    page.evaluate("probe.hold(); probe.mostTicks = 1")
    return Subject(page, lambda: page.evaluate(FIRE_IN_FIRST_FRAME))


def main() -> None:
    with (
        Lockline("--no-rate-limit") as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium_path(playwright)) as browser,
    ):
        labs = [lab(browser, server.url, query) for query, _ in CASES.values()]
        for _ in range(1 + TURNS):
            for subject in labs:
                subject.start()
                subject.turns.append(subject.take_turn(skipped=0, ticks=FRAMES))
                assert "hit" in "".join(subject.page.locator(".lab-outcome").all_inner_texts())
    for (name, (_, target)), subject in zip(CASES.items(), labs, strict=True):
        del subject.turns[0]  # a warm-up, while the other pages are still settling
        report(f"{name}, mean", subject.mean_ms(), TICK_MS, "ms", target)
        report(f"{name}, p99", subject.p99_ms(), TICK_MS, "ms", "no target")
        report(f"{name}, frames delivered", subject.frames_a_second(), 60, "a second", "no target")


if __name__ == "__main__":
    main()
