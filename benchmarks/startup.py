"""How soon a shared link is ready to race, on a first visit and a return, and what it downloads.

The link is to the default course, with a friend's lap as its ghost. Every visit is made by a newly started
Chromium, and the game and its baselines take turns.

- A first visit has an empty profile and a line of 9 Mbit/s and 60 ms. Its baseline fetches as many bytes as
  that visit had by its ready screen, as one file over the same line.
- A return reopens that profile, with no limit on the line. Its baseline is a return to Pyodide as npm ships
  it, uncompressed and cached for good, in a page that only awaits `loadPyodide()`.
  The same page is also timed from a snapshot of its memory: that is a return with no game in it at all.
- The medians are of the half of the rounds from which a virtual machine's host took least time.
- A relay counts requests and bytes, so headers and the service worker's requests count too.

    python -m benchmarks.startup [--visits N] [--throttle] [--lockline PATH_TO_AN_INSTALLED_COMMAND]
"""

import argparse
import random
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from operator import attrgetter
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.hosting.load import Client, novice_lap
from benchmarks.slow_line import BYTES_A_SECOND, ROUND_TRIP_SECONDS, SlowLine
from benchmarks.steal import stolen_seconds
from game_core.sim.course import DEFAULT_COURSE
from harness.programs import chromium_path
from harness.services import Lockline, wait_for
from server.assets.checkout import Checkout
from server.assets.compression import precompress
from server.assets.npm import node_modules

THROTTLE = {
    "offline": False,
    "latency": ROUND_TRIP_SECONDS * 1000,
    "downloadThroughput": BYTES_A_SECOND,
    "uploadThroughput": BYTES_A_SECOND,
}

STOCK_PAGE = """<!doctype html><body><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.body.dataset.screen = "ready";
</script>"""

SNAPSHOT_PAGE = """<!doctype html><body><script type="module">
import { loadPyodide } from "./pyodide.mjs";
const memory = await (await caches.match("memory"))?.arrayBuffer();
const pyodide = await loadPyodide(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true });
if (!memory) await (await caches.open("")).put("memory", new Response(pyodide.makeMemorySnapshot()));
document.body.dataset.screen = "ready";
</script>"""

# Timed in the page, from the start of the navigation, so that driving the browser costs nothing.
STOPWATCH = """window.playable = new Promise((resolve) => {
  const check = () => document.body?.dataset.screen === "ready" && resolve(performance.now());
  new MutationObserver(check).observe(document, { subtree: true, attributeFilter: ["data-screen"] });
});"""
FETCH_ONE_FILE = """async () => {
  const began = performance.now();
  await (await fetch("one-file", { cache: "no-store" })).arrayBuffer();
  return performance.now() - began;
}"""
SIZES_BEFORE = """(ready) => performance.getEntries()
  .filter((file) => file.responseEnd <= ready).map((file) => file.transferSize)"""
STORED = """navigator.serviceWorker.controller?.state === "activated"
  && caches.open("lockline-snapshot").then((cache) => cache.keys()).then((keys) => keys.length)"""


class Round(NamedTuple):
    first_ms: float
    one_file_ms: float
    return_ms: float
    stock_ms: float
    snapshot_ms: float
    requests_to_ready: int
    requests: int
    downloaded: int
    assets_on_return: int
    stolen_seconds: float


class FileHost(NamedTuple):
    port: int
    folder: Path


class CachedFiles(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"  # so that the one file has a connection ready, and pays for no handshake

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "max-age=31536000")
        super().end_headers()

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def baselines() -> Iterator[FileHost]:
    with TemporaryDirectory() as folder:
        shutil.copytree(node_modules() / "pyodide", folder, dirs_exist_ok=True)
        Path(folder, "index.html").write_text(STOCK_PAGE)
        Path(folder, "snapshot.html").write_text(SNAPSHOT_PAGE)
        Path(folder, "blank.html").write_text("")
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(CachedFiles, directory=folder)) as server:
            threading.Thread(target=server.serve_forever).start()
            try:
                yield FileHost(server.server_port, Path(folder))
            finally:
                server.shutdown()


@contextmanager
def new_browser(playwright: Playwright, profile: str, throttle: bool = False) -> Iterator[Page]:
    launch = playwright.chromium.launch_persistent_context
    with launch(profile, executable_path=chromium_path(playwright)) as context:
        context.add_init_script(STOPWATCH)
        page = context.pages[0]
        if throttle:
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", THROTTLE)
        page.wait_for_timeout(1000)  # let the browser finish its own start
        yield page


def visit(page: Page, url: str) -> float:
    """Milliseconds to the ready screen."""
    page.goto(url, wait_until="commit")
    return float(page.evaluate("playable"))


def one_round(playwright: Playwright, port: int, link: str, files: FileHost, throttle: bool) -> Round:
    stolen, host = stolen_seconds(), f"http://127.0.0.1:{files.port}"
    with SlowLine(port) as relay, SlowLine(files.port) as to_files, TemporaryDirectory() as profile:
        relay.slow = to_files.slow = not throttle
        with new_browser(playwright, profile, throttle) as page:
            first_ms = visit(page, relay.url + link)
            sizes = page.evaluate(SIZES_BEFORE, first_ms)
            (files.folder / "one-file").write_bytes(random.randbytes(sum(sizes)))
            wait_for(lambda: page.evaluate(STORED))
            requests, downloaded = len(relay.paths), relay.received
            page.goto(f"{to_files.url}/blank.html")
            one_file_ms = page.evaluate(FETCH_ONE_FILE)
            for baseline in (host, f"{host}/snapshot.html"):  # to fill their caches
                visit(page.context.new_page(), baseline)
        relay.slow = False
        with new_browser(playwright, profile) as page:
            return_ms = visit(page, relay.url + link)
        with new_browser(playwright, profile) as page:
            stock_ms = visit(page, host)
        with new_browser(playwright, profile) as page:
            snapshot_ms = visit(page, f"{host}/snapshot.html")
    assets = sum(path.startswith("/static/") for path in relay.paths[requests:])
    times = first_ms, one_file_ms, return_ms, stock_ms, snapshot_ms
    return Round(*times, len(sizes), requests, downloaded, assets, stolen_seconds() - stolen)


def report(rounds: list[Round]) -> None:
    kept = sorted(rounds, key=attrgetter("stolen_seconds"))[: (len(rounds) + 1) // 2]
    first, one_file, again, stock, snapshot, to_ready, requests, downloaded, assets, stolen = map(
        median, zip(*kept, strict=True)
    )
    print(f"medians of {len(kept)} rounds of {len(rounds)}, with {stolen:.2f} s stolen from each")
    print(f"first visit: {first:.0f} ms, one file {one_file:.0f} ms, {first / one_file:.2f}x; target 1.25x")
    print(f"with all that offline play stores: {downloaded / 1e6:.2f} MB; target 3.9 MB")
    print(f"requests: {to_ready:.0f} to the ready screen, target 25; {requests:.0f} with those after it")
    print(f"return: {again:.0f} ms, stock Pyodide {stock:.0f} ms, {again / stock:.2f}x; target 0.25x")
    print(f"Pyodide alone from a snapshot: {snapshot:.0f} ms, {snapshot / stock:.2f}x")
    print(f"assets downloaded on return: {assets:.0f}; target 0")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=10)
    parser.add_argument("--throttle", action="store_true", help="use Chromium's throttle as the slow line")
    parser.add_argument("--lockline", help="measure this installed command, not the checkout")
    options = parser.parse_args()
    server = Lockline()
    if options.lockline:
        server.command[: server.command.index("serve")] = [options.lockline]
    else:  # what a checkout's start finishes in the background
        checkout = Checkout()
        server.options["env"]["LOCKLINE_BUILD_DIR"] = str(checkout.compressed.parent)
        precompress(checkout.site().bundles, checkout.compressed)
    with server, baselines() as files, sync_playwright() as playwright:
        friend = Client(server.port)
        _, lap = friend.call("/api/runs", novice_lap(0), friend.new_token())
        link = f"/c/{DEFAULT_COURSE}?ghost={lap['id']}"
        one = partial(one_round, playwright, server.port, link, files, options.throttle)
        report([one() for _ in range(options.visits)])


if __name__ == "__main__":
    main()
