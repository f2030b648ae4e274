"""What one edit costs on the longest course, beside the same edit on the default one.

An edit is timed from its key event, through the page's layout, to the end of the frame that draws it.

    python -m benchmarks.editor
"""

from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.frames import longest_course, report
from benchmarks.played import probed_page
from game_core.client.clock import TICK_MS
from game_core.sim.course import DEFAULT_COURSE
from tests.programs import chromium_path
from tests.services import Lockline

EDITS = 60
EDIT = """async (key) => {
    await new Promise((resolve) => setTimeout(resolve, 20));
    const start = performance.now();
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key}));
    document.body.getBoundingClientRect();
    probe.step(1);
    return performance.now() - start;
}"""


def editor(browser: Browser, url: str, course: str) -> Page:
    page = probed_page(browser)
    page.goto(f"{url}/edit?course={course}")
    page.wait_for_selector("body[data-screen=editor]", state="attached")
    page.evaluate("probe.hold()")
    return page


def main() -> None:
    with (
        Lockline("--no-rate-limit") as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium_path(playwright)) as browser,
    ):
        pages = [editor(browser, server.url, course) for course in (longest_course(), DEFAULT_COURSE)]
        rounds = [
            [page.evaluate(EDIT, ("ArrowUp", "ArrowDown")[edit % 2]) for page in pages]
            for edit in range(EDITS)
        ]
    longest, default = map(median, zip(*rounds, strict=True))
    report("an edit of 256 digits, beside one of the default course", longest, default, "ms", "no target")
    report("an edit of 256 digits, of a 60 Hz frame", longest, TICK_MS, "ms", "at most 1.0")


if __name__ == "__main__":
    main()
