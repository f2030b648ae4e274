"""What a player's first lap costs, beside javascript-racer's in the same browser at 1024x768.

Each lap is the first of a newly loaded page, with nothing warmed up, the sound on and no other page open.
A row is raced twice: at full speed for the main thread's time, and throttled for the frames delivered.

    python -m benchmarks.frames PEER_FOLDER [--rows clean newcomer ...]

The rows are in `frame_laps.py`.
"""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from benchmarks.frame_laps import ROWS, TIMED_TICKS, Scene
from benchmarks.steal import stolen_seconds
from game_core.client.lap_scene import TICKS_PER_COUNT
from harness.played import line_up, open_game, open_versus, probed_page
from harness.programs import chromium_path
from harness.services import Lockline

THROTTLE = 4  # times slower, which stands for a cheap phone
# The peer shows its 1024x768 canvas at 640x480, and its driver has to be kept on the road.
PEER_STYLE = "#racer, #canvas { position: fixed; inset: 0; margin: 0; width: 1024px; height: 768px }"
PEER_DRIVER = "probe.press = () => { keyFaster = true; keyLeft = playerX > 0.2; keyRight = playerX < -0.2 }"


class Figures(NamedTuple):
    thread_ms: float  # of CPU for a frame in the main thread: the callback, rastering, baking and music
    frames_a_second: float


def open_peer(folder: Path, page: Page) -> None:
    page.goto((folder / "v4.final.html").resolve().as_uri())
    page.add_style_tag(content=PEER_STYLE)
    page.wait_for_function("segments.length > 0", polling=100)
    page.evaluate(f"() => {{ probe.hold(); {PEER_DRIVER} }}")


def open_ours(url: str, scene: Scene, page: Page) -> None:
    if scene.second_player:
        open_versus(page, url, scene.lap, scene.second_player)
    else:
        line_up(open_game(page, url, scene.hints), scene.lap, scene.ghosts, scene.hints)


def first_lap(browser: Browser, open_page: Callable[[Page], None], throttle: int) -> Figures:
    page = probed_page(browser)
    open_page(page)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
    page.evaluate("ticks => probe.turn(ticks)", TICKS_PER_COUNT)  # the countdown
    before = _thread_ms(devtools)
    intervals = page.evaluate("ticks => probe.turn(ticks)", TIMED_TICKS)
    spent = _thread_ms(devtools) - before
    page.context.close()
    return Figures(spent / len(intervals), 1000 / mean(intervals))


def _thread_ms(devtools: CDPSession) -> float:
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return 1000 * float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration"))


def measure(browser: Browser, open_page: Callable[[Page], None], laps: int) -> Figures:
    return Figures(
        median(first_lap(browser, open_page, 1).thread_ms for _ in range(laps)),
        median(first_lap(browser, open_page, THROTTLE).frames_a_second for _ in range(laps)),
    )


def report(row: str, ours: Figures, peer: Figures) -> None:
    measures = ("ms of the main thread a frame", f"frames a second at {THROTTLE}x throttle")
    for name, figure, baseline in zip(measures, ours, peer, strict=True):
        print(
            f"{row}, {name}: {figure:.2f} against {baseline:.2f}, ratio {figure / baseline:.2f}", flush=True
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="a checkout of jakesgordon/javascript-racer")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--laps", type=int, default=1, help="of which each figure is the median")
    options = parser.parse_args()
    stolen = stolen_seconds()
    with (
        Lockline("--no-rate-limit") as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium_path(playwright)) as browser,
    ):
        peer = measure(browser, partial(open_peer, options.peer), options.laps)
        for row in options.rows:
            report(row, measure(browser, partial(open_ours, server.url, ROWS[row]()), options.laps), peer)
    print(f"taken by the machine's host meanwhile: {stolen_seconds() - stolen:.1f} s")


if __name__ == "__main__":
    main()
