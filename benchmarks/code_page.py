"""How long Run takes at /code, from the key to the first frame of a 30 s lap's replay.

The baseline is the first Run of a newly opened page, which has to wait for the sandbox to start.
Each later one follows an edit and a second's pause. CPython's time for the driver alone is given too.

    python -m benchmarks.code_page
"""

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
PAUSE_MS = 1000
TIMED_RUN = """async () => {
    const nextFrame = () => new Promise(requestAnimationFrame), began = performance.now();
    dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", ctrlKey: true }));
    while (!document.querySelector("[data-time-ms]")) await nextFrame();
    await nextFrame();
    return [performance.now() - began, Number(document.querySelector("[data-time-ms]").dataset.timeMs)];
}"""


def later_run(page: Page) -> float:
    page.locator(".cm-content").press("Control+End")
    page.keyboard.type("#")
    page.wait_for_timeout(PAUSE_MS)
    return float(page.evaluate(TIMED_RUN)[0])


def main() -> None:
    with Lockline() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(playwright))
        for mode in ("time-attack", "laser-run"):
            began = perf_counter()
            DriverRun().run(long_message("code-starter"), start_race(COURSE, mode))
            native_ms = (perf_counter() - began) * 1000
            page = browser.new_page(viewport={"width": 1366, "height": 768})
            page.goto(f"{server.url}/code?course={COURSE}&mode={mode}")
            page.wait_for_selector("[data-screen=code]", timeout=120_000)
            first_ms, lap_ms = page.evaluate(TIMED_RUN)
            later = [later_run(page) for _ in range(RUNS)]
            print(f"{mode}, a lap of {lap_ms / 1000:.1f} s, which CPython drives in {native_ms:.0f} ms")
            print(f"  first Run: {first_ms:.0f} ms")
            print(f"  later: {median(later):.0f} ms, or {median(later) / first_ms:.2f} of that")
            print(f"  slowest later one: {max(later):.0f} ms")
            page.close()


if __name__ == "__main__":
    main()
