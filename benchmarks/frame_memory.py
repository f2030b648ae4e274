"""Memory over 100,000 frames and 500 restarts of the real game, with lasers and ghosts.

Frames run back to back: every command is carried out, but few frames reach the screen. Python's
figure is the bytes that Pyodide's allocator has handed out, so a leaked proxy would show in it.
"""

from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from benchmarks.played import Lap, drive, line_up, open_game, probed_page
from game_core.sim.laser_race import LaserRace
from tests.programs import chromium_path
from tests.services import Lockline

RESTARTS = 500
FRAMES_EACH = 200
WARM_UP_RESTARTS = 25  # for the art to be baked and the JavaScript compiled
TICKS_A_FRAME = (1, 1, 1, 5)  # by turns, so that some attempts reach the volleys and the last corner
TARGET = 1.05

# Clearing lets the browser drop a frame that nobody will see. The last of each attempt is a real one.
PLAY = """async ([frames, ticks]) => {
  const canvas = document.querySelector("canvas");
  for (let i = 0; i < frames; i++) {
    canvas.getContext("2d").clearRect(0, 0, canvas.width, canvas.height);
    probe.step(ticks);
  }
  await probe.turn(1);
}"""
CATCH_PYODIDE = """{
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...details) => {
    const made = await instantiate(...details);
    if (made.exports?.mallinfo) window.python = made.exports;
    return made;
  };
}"""
# The eighth field of dlmalloc's `mallinfo` is the bytes in use.
PYTHON_BYTES = """() => {
  python.PyGC_Collect();
  const info = python.malloc(40);
  python.mallinfo(info);
  const used = new Uint32Array(python.memory.buffer, info)[7];
  python.free(info);
  return used;
}"""


class Memory(NamedTuple):
    python_bytes: float
    javascript_bytes: float
    page_nodes: float
    listeners: float


def open_watched_game(page: Page, url: str) -> Page:
    page.add_init_script(CATCH_PYODIDE)
    return open_game(page, url)


def measure(page: Page) -> Memory:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")
    devtools.send("HeapProfiler.collectGarbage")
    metrics = {
        metric["name"]: metric["value"] for metric in devtools.send("Performance.getMetrics")["metrics"]
    }
    devtools.detach()
    return Memory(
        page.evaluate(PYTHON_BYTES),
        *(metrics[name] for name in ("JSHeapUsedSize", "Nodes", "JSEventListeners")),
    )


def play(page: Page, lap: Lap, ghosts: list[Lap], restarts: int, frames: int) -> None:
    for restart in range(restarts):
        page.keyboard.press("KeyR")
        line_up(page, lap, ghosts)
        page.evaluate(PLAY, [frames, TICKS_A_FRAME[(restarts - restart) % len(TICKS_A_FRAME)]])


def main() -> None:
    lap, *ghosts = (drive(LaserRace, seed=seed) for seed in range(2))
    with (
        Lockline("--no-rate-limit") as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium_path(playwright)) as browser,
    ):
        page = open_watched_game(probed_page(browser, 160, 120), server.url)
        play(page, lap, ghosts, WARM_UP_RESTARTS, FRAMES_EACH)
        readings = [measure(page)]
        for _ in range(2):
            play(page, lap, ghosts, RESTARTS // 2, FRAMES_EACH)
            readings.append(measure(page))
    print(f"at the start, half way, and after {RESTARTS * FRAMES_EACH:,} frames and {RESTARTS} restarts:")
    for name, start, middle, end in zip(Memory._fields, *readings, strict=True):
        print(
            f"  {name}: {start:,.0f}, {middle:,.0f}, {end:,.0f}; ratio {end / start:.3f} (at most {TARGET})"
        )


if __name__ == "__main__":
    main()
