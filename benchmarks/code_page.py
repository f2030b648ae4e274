"""How long Run takes at /code, from the key to the first frame of a 30 s lap's replay.

The baseline is the first Run of a newly opened page, which has to wait for the sandbox to start.
Each later one follows an edit, and either a second's pause or none, when the next worker is still starting.
CPython's time for the driver alone is given too.

    python -m benchmarks.code_page
"""

from itertools import count
from statistics import median
from time import perf_counter

from playwright.sync_api import Page, sync_playwright

from game_core.campaign.cups import TOUR
from game_core.driver.running import DriverRun
from game_core.play.start import start_race
from harness.lessons import long_message
from harness.programs import chromium_path
from harness.services import Lockline

COURSE = next(course.text for course in TOUR if course.id == "stepping-stones")
RUNS = 9
PAUSES_MS = (1000, 0)
TIMED_RUN = """async () => {
    const nextFrame = () => new Promise(requestAnimationFrame), began = performance.now();
    dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", ctrlKey: true }));
    while (!document.querySelector("[data-time-ms]")) await nextFrame();
    await nextFrame();
    return [performance.now() - began, Number(document.querySelector("[data-time-ms]").dataset.timeMs)];
}"""


def later_run(page: Page, threshold: int, pause_ms: int) -> float:
    """Each threshold gives another lap, so that the page has no replay of it already."""
    page.locator(".cm-content").press("Control+a")
    page.keyboard.insert_text(long_message("code-starter").replace("20", str(threshold)))
    page.wait_for_timeout(pause_ms)
    return float(page.evaluate(TIMED_RUN)[0])


def main() -> None:
    with Lockline() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(playwright))
        for mode in ("time-attack", "laser-run"):
            began = perf_counter()
            DriverRun(lambda _: None).run(long_message("code-starter"), start_race(COURSE, mode))
            native_ms = (perf_counter() - began) * 1000
            edits = count(21)
            page = browser.new_page(viewport={"width": 1366, "height": 768})
            page.goto(f"{server.url}/code?course={COURSE}&mode={mode}")
            page.wait_for_selector("[data-screen=code]", timeout=120_000)
            first_ms, lap_ms = page.evaluate(TIMED_RUN)
            print(f"{mode}, a lap of {lap_ms / 1000:.1f} s, which CPython drives in {native_ms:.0f} ms")
            print(f"  first Run: {first_ms:.0f} ms")
            for pause_ms in PAUSES_MS:
                later = [later_run(page, next(edits), pause_ms) for _ in range(RUNS)]
                share = median(later) / first_ms
                print(f"  after {pause_ms} ms: {median(later):.0f} ms, or {share:.2f} of that", end="")
                print(f", and at most {max(later):.0f} ms")
            page.close()


if __name__ == "__main__":
    main()
