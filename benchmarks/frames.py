"""What a frame costs in the real game, beside javascript-racer's in the same browser at 1024x768.

A row's page and its baselines take short turns, so that whatever else the machine is doing falls on all
alike. No other page is open: one that waits long for its turn runs slower, and the peer's most of all.
The turns are spread over the first 16 seconds of a lap, with the sound on.
Every page first runs one lap untimed, as a player restarts many times; `--first-lap` leaves that out.

    python -m benchmarks.frames PEER_FOLDER [--rows clean newcomer throttled ...]
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Collection
from itertools import product
from operator import attrgetter
from pathlib import Path
from statistics import mean, quantiles
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.frame_laps import ROWS, TIMED_TICKS, Scene
from benchmarks.played import line_up, open_game, probed_page
from benchmarks.steal import stolen_seconds
from game_core.client.lap_scene import TICKS_PER_COUNT
from tests.programs import chromium_path
from tests.services import Lockline

# A turn is the middle of two seconds. The ticks on either side pass in a frame each, which is not timed.
SKIPPED_TICKS, TURN_TICKS = 28, 64
TURNS = TIMED_TICKS // (TURN_TICKS + 2 * SKIPPED_TICKS)
THROTTLED, THROTTLE = "throttled", 4
# The peer shows its 1024x768 canvas at 640x480, and its driver has to be kept on the road.
PEER_STYLE = "#racer, #canvas { position: fixed; inset: 0; margin: 0; width: 1024px; height: 768px }"
PEER_DRIVER = "probe.press = () => { keyFaster = true; keyLeft = playerX > 0.2; keyRight = playerX < -0.2 }"


class Frame(NamedTuple):
    tick: int
    callback_ms: float
    interval_ms: float


class Turn(NamedTuple):
    frames: list[Frame]
    thread_seconds: float  # of CPU time in the page's main thread
    stolen_seconds: float


class Subject:
    def __init__(self, page: Page, start: Callable[[], object], ticks: set[int] | None = None) -> None:
        self.page, self.start, self._ticks = page, start, ticks
        self.turns: list[Turn] = []
        self.devtools = page.context.new_cdp_session(page)
        self.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def warm_up(self) -> None:
        self.start()
        self.page.evaluate("frames => probe.warmUp(frames)", TIMED_TICKS)

    def take_turn(self, throttle: int = 1, skipped: int = SKIPPED_TICKS, ticks: int = TURN_TICKS) -> Turn:
        if self._ticks:  # few of its frames count, so none is skipped
            skipped, ticks = 0, ticks + 2 * skipped
        self.page.evaluate("ticks => probe.step(ticks)", skipped)
        # Throttling keeps a core busy even in an idle page, so it lasts only for the turn.
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
        thread, stolen = self._thread_seconds(), stolen_seconds()
        frames = (Frame(*frame) for frame in self.page.evaluate("ticks => probe.turn(ticks)", ticks))
        counted = [frame for frame in frames if self._ticks is None or frame.tick in self._ticks]
        turn = Turn(counted, self._thread_seconds() - thread, stolen_seconds() - stolen)
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        self.page.evaluate("ticks => probe.step(ticks)", skipped)
        return turn

    def _thread_seconds(self) -> float:
        metrics = self.devtools.send("Performance.getMetrics")["metrics"]
        return float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration"))

    @property
    def frames(self) -> list[Frame]:
        return [frame for turn in self.turns for frame in turn.frames]

    def mean_ms(self) -> float:
        return mean(frame.callback_ms for frame in self.frames)

    def thread_ms(self) -> float:
        """All that the main thread does for a frame: the callback, rastering, baking and music."""
        return sum(turn.thread_seconds for turn in self.turns) * 1000 / len(self.frames)

    def p99_ms(self) -> float:
        return quantiles((frame.callback_ms for frame in self.frames), n=100, method="inclusive")[-1]

    def frames_a_second(self) -> float:
        return 1000 / mean(frame.interval_ms for frame in self.frames)


def peer(browser: Browser, folder: Path) -> Subject:
    page = probed_page(browser)
    page.goto((folder / "v4.final.html").resolve().as_uri())
    page.add_style_tag(content=PEER_STYLE)
    page.wait_for_function("segments.length > 0", polling=100)
    page.evaluate(f"() => {{ probe.hold(); {PEER_DRIVER} }}")
    return Subject(page, lambda: page.evaluate("ticks => probe.turn(ticks)", TICKS_PER_COUNT))


def ours(browser: Browser, url: str, scene: Scene) -> Subject:
    page = open_game(probed_page(browser), url, scene.hints)

    def start() -> None:
        line_up(page, scene.lap, scene.ghosts, scene.hints)
        page.evaluate("ticks => probe.turn(ticks)", TICKS_PER_COUNT)

    return Subject(page, start, scene.ticks)


def race(subjects: Collection[Subject], laps: int, throttle: int = 1) -> None:
    """Each turn is kept from the lap in which the host took least of it, or the first of such laps."""
    takes: defaultdict[tuple[Subject, int], list[Turn]] = defaultdict(list)
    for _ in range(laps):
        for subject in subjects:
            subject.start()
        for turn, subject in product(range(TURNS), subjects):
            takes[subject, turn].append(subject.take_turn(throttle))
    for subject in subjects:
        subject.turns = [min(takes[subject, turn], key=attrgetter("stolen_seconds")) for turn in range(TURNS)]
    stolen_ms = 1000 * mean(turn.stolen_seconds for subject in subjects for turn in subject.turns)
    print(f"stolen from each turn that is kept: {stolen_ms:.0f} ms")


def report(measure: str, figure: float, baseline: float, unit: str, target: str) -> None:
    print(f"{measure}: {figure:.2f} against {baseline:.2f} {unit}, ratio {figure / baseline:.2f} ({target})")


def report_row(name: str, subject: Subject, clean: Subject, rival: Subject) -> None:
    _, of_peer, of_clean = ROWS[name]
    target = f"at most {of_peer}" if of_peer else "no target"
    report(f"{name}, of the peer", subject.mean_ms(), rival.mean_ms(), "ms", target)
    if of_clean:
        report(f"{name}, of clean", subject.mean_ms(), clean.mean_ms(), "ms", f"at most {of_clean}")
    if name == "clean":
        report("clean p99, of the peer", clean.p99_ms(), rival.p99_ms(), "ms", "at most 1.0")
        report("clean with its rastering", clean.thread_ms(), rival.thread_ms(), "ms", "no target")
        report_rates("frames delivered", clean, rival, "at least 1.0")


def report_rates(measure: str, clean: Subject, rival: Subject, target: str) -> None:
    report(measure, clean.frames_a_second(), rival.frames_a_second(), "a second", target)


def run_row(name: str, browser: Browser, url: str, options: argparse.Namespace) -> None:
    """On new pages: the row's, the peer's, and a clean lap's if the row has a target against that."""
    row = ROWS.get(name, ROWS["clean"])
    subject = ours(browser, url, row.scene())
    clean = ours(browser, url, ROWS["clean"].scene()) if row.of_clean else subject
    rival = peer(browser, options.peer)
    subjects = dict.fromkeys((subject, clean, rival))
    for each in () if options.first_lap else subjects:
        each.warm_up()
    race(subjects, options.laps, THROTTLE if name == THROTTLED else 1)
    if name == THROTTLED:
        report_rates(f"frames delivered at {THROTTLE}x throttle", clean, rival, "at least 1.8")
    else:
        report_row(name, subject, clean, rival)
    for each in subjects:
        each.page.context.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="a checkout of jakesgordon/javascript-racer")
    rows = [*ROWS, THROTTLED]
    parser.add_argument("--rows", nargs="+", choices=rows, default=rows)
    parser.add_argument("--first-lap", action="store_true", help="time the first lap after loading")
    parser.add_argument("--laps", type=int, default=1, help="from which the least disturbed turns are kept")
    options = parser.parse_args()
    with (
        Lockline("--no-rate-limit") as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium_path(playwright)) as browser,
    ):
        for name in options.rows:
            run_row(name, browser, server.url, options)


if __name__ == "__main__":
    main()
