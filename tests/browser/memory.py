"""Plays many frames and restarts of the real game, and reads how much memory it holds.

Frames run back to back: every command is carried out, but few frames reach the screen. Python's
figure is the bytes that Pyodide's allocator has handed out, so a leaked proxy would show in it.
"""

from typing import NamedTuple

from playwright.sync_api import Page

from harness.played import Lap, line_up, open_game

TICKS_A_FRAME = (1, 1, 1, 5)  # by turns, so that some attempts reach the volleys and the last corner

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
