"""In each browser, a driver gives the buttons that it gives at home, and reaches nothing else.

Every probe is aimed at the test's own server, behind a relay that lists what is asked for.
"""

import json
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from harness.relay import Relay
from harness.services import Lockline, wait_for
from tests.build.firefox import firefox
from tests.build.webkit import webkit
from tests.game_core.drivers import JOBS, run_driver

FLAT_OUT = "\ndef drive(road):\n    return ACCELERATE\n"
LAP = {"inputs": [[4, 242]], "prints": [], "error": None}
# What a driver could do if it broke out of Python. It answers with the ways that worked.
ESCAPED = """
const answer = (asked, success) =>
  new Promise((resolve, onerror) => Object.assign(asked, { [success]: resolve, onerror }));
const ways = {
  fetch: () => fetch(`${TARGET}fetch`, { mode: "no-cors" }),
  request() {
    const request = new XMLHttpRequest();
    request.open("GET", `${TARGET}request`, false);
    request.send();
  },
  script: () => importScripts(`${TARGET}script`),
  module: () => import(`${TARGET}module`),
  socket: () => answer(new WebSocket(`${TARGET.replace("http", "ws")}socket`), "onopen"),
  database: () => answer(indexedDB.open("probe"), "onsuccess"),
  secrets: async () => (await caches.match(TARGET.split("?")[0])).ok,
  cache: async () => (await caches.open("probe")).add(`${TARGET}cache`),
};
Promise.allSettled(Object.values(ways).map(async (way) => way())).then((tried) => {
  postMessage({ origin, worked: Object.keys(ways).filter((_, index) => !("reason" in tried[index])) });
});"""
IN_A_PLAIN_WORKER = """new Promise((resolve) => {
  const script = URL.createObjectURL(new Blob([SCRIPT], { type: "text/javascript" }));
  new Worker(script).onmessage = ({ data }) => resolve(data);
})"""
IN_THE_FRAME = """new Promise((resolve) => {
  const frame = document.querySelector("iframe").cloneNode();
  const { port1, port2 } = new MessageChannel();
  const python = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]); // an empty module
  port1.onmessage = ({ data }) => { frame.remove(); resolve(data); };
  frame.onload = () => {
    frame.contentWindow.postMessage({ script: SCRIPT, python }, "*");
    frame.contentWindow.postMessage(null, "*", [port2]);
  };
  document.body.append(frame);
})"""


@pytest.fixture(scope="module")
def network():
    with Lockline("--no-rate-limit") as server, Relay(server.port) as relay:
        yield relay


@contextmanager
def chromium(browser):
    with browser.new_context(service_workers="allow") as context:
        page = context.new_page()
        yield SimpleNamespace(open=lambda url, _: page.goto(url), evaluate=page.evaluate, page=page)


def open_editor(tab, address):
    tab.open(address, "")
    wait_for(lambda: tab.evaluate("Boolean(window.lockline?.runDriver)"))
    tab.evaluate("(window.requestAnimationFrame = () => 0, 0)")  # no more frames are needed


@pytest.fixture(scope="module", params=["chromium", "firefox", "webkit"])
def tab(request, browser, network):
    with {"chromium": lambda: chromium(browser), "firefox": firefox, "webkit": webkit}[
        request.param
    ]() as tab:
        open_editor(tab, f"{network.url}/code")
        yield tab


def run_together(tab, *sources, course="5555", mode="time-attack"):
    jobs = json.dumps([{"source": source, "course": course, "mode": mode} for source in sources])
    return tab.evaluate(f"Promise.all({jobs}.map((job) => lockline.runDriver(job)))")


def run(tab, source, **board):
    return run_together(tab, source, **board)[0]


def test_ten_drivers_press_and_print_what_they_do_in_cpython(tab):
    assert len(JOBS) == 10
    for job in JOBS:
        inputs, prints, error = run_driver(**job)
        assert error is None
        assert run(tab, **job) == {
            "inputs": [list(pair) for pair in inputs],
            "prints": [{"tick": tick, "text": text} for tick, text in prints.items()],
            "error": None,
        }


def test_a_driver_reaches_neither_the_network_nor_storage(tab, network):
    source = f"""
def attempt(way, code):
    try:
        exec(code)
        print(way)
    except Exception:
        pass
url = "{network.url}/healthz?WHO"
attempt("fetch", "import js; js.fetch(url + '-fetch')")
attempt("request", "import js; r = js.XMLHttpRequest.new(); r.open('GET', url, False); r.send()")
attempt("storage", "import js; js.localStorage.length")
attempt("pyodide", "import pyodide_js")
"""
    sockets = (
        f"""attempt("socket", "import _socket; _socket.socket().connect(('127.0.0.1', {network.port}))")"""
    )
    network.paths.clear()
    assert run(tab, source.replace("WHO", "driver") + sockets + FLAT_OUT) == LAP
    # The page's own Python, which has no sandbox, shows that these ways work.
    tab.evaluate("(lockline.pyodide.registerJsModule('js', window), 0)")
    unguarded = "import sys\nsys.modules.pop('js', 0)\nworked = []\nprint = worked.append\n"
    unguarded += f"{source.replace('WHO', 'page')}\n' '.join(worked)"
    in_page = f"lockline.pyodide.runPython({json.dumps(unguarded)}, {{globals: lockline.pyodide.toPy({{}})}})"
    assert tab.evaluate(in_page) == "request storage pyodide"  # a fetch is sent, but cannot be awaited
    wait_for(lambda: {"/healthz?page", "/healthz?page-fetch"} <= set(network.paths))
    assert [path for path in network.paths if "?driver" in path] == []


def test_nor_would_javascript_in_its_worker(tab, network):
    def probe(place, name):
        script = f"const TARGET = '{network.url}/healthz?{name}-';{ESCAPED}"
        return tab.evaluate(place.replace("SCRIPT", json.dumps(script)))

    tab.evaluate("caches.open('secrets').then((cache) => cache.add('/healthz'))")
    network.paths.clear()
    assert probe(IN_THE_FRAME, "sandboxed") == {"origin": "null", "worked": []}
    worked = ["fetch", "request", "database", "secrets", "cache"]
    assert probe(IN_A_PLAIN_WORKER, "plain") == {"origin": network.url, "worked": worked}
    assert {"/healthz?plain-fetch", "/healthz?plain-script"} <= set(network.paths)
    assert [path for path in network.paths if "sandboxed" in path] == []


def test_memory_is_capped_in_python_and_out_of_reach_beyond_it(tab):
    """Each way gives up by itself at 512 MB."""
    outcome = run(
        tab,
        """
held = []
try:
    while len(held) < 32:
        held.append(bytes(2**24))
except MemoryError:
    pass
print(len(held) * 16)
held.clear()
try:
    open("/tmp/large", "wb").truncate(2**29)
except PermissionError:
    print("no files")
def drive(road):
    if road.tick:
        from pyodide.ffi import to_js
        held.extend(to_js(bytes(2**24)) for _ in range(32))
    return 4""",
    )
    megabytes, files = outcome["prints"][0]["text"].splitlines()
    assert 128 <= int(megabytes) < 256
    assert (files, outcome["inputs"], outcome["error"]["code"]) == ("no files", [[4, 1]], "driver_forbidden")


def test_an_endless_loop_is_stopped_at_its_line_with_the_page_alive(tab):
    tab.evaluate("(window.beats = 0, window.heart = setInterval(() => beats++, 100))")
    outcome = run(tab, "def drive(road):\n    while road.tick == 5: pass\n    return 4")
    error = outcome["error"]
    assert (outcome["inputs"], error["code"], error["line"], error["tick"]) == ([[4, 5]], "driver_slow", 2, 5)
    assert tab.evaluate("(clearInterval(heart), beats)") > 2


def test_a_driver_leaves_nothing_for_the_next(tab):
    vandal = "import builtins, game_core.sim.runner as sim\nsim.SPEED_PER_DIGIT = 100.0\nbuiltins.mark = 1"
    assert run(tab, vandal + FLAT_OUT)["inputs"] != LAP["inputs"]
    assert run(tab, "import builtins\nassert not hasattr(builtins, 'mark')" + FLAT_OUT) == LAP


only_chromium = pytest.mark.parametrize("tab", ["chromium"], indirect=True)


@only_chromium
def test_forged_reports_are_refused_while_a_loop_that_will_not_be_interrupted_is_ended(tab):
    stuck = "def drive(road):\n    return 4 if road.tick < 5 else sum(range(10**11))"
    forgeries = ["16", "4\n" * 36_001, '"a"\n"b"', '{"code": "offline", "values": {}}', "{"]
    forgers = [f"import os\nos.write(1, {forged.encode()!r} + b'\\n'){FLAT_OUT}" for forged in forgeries]
    codes = [outcome["error"]["code"] for outcome in run_together(tab, stuck, *forgers)]
    assert codes == ["driver_slow"] + ["driver_crashed"] * len(forgers)


@only_chromium
def test_slips_that_this_python_words_differently_are_still_explained(tab):
    slips = ["road.mine = 1", "road.offset = 1", "road.mine", "4\u3000"]
    outcomes = run_together(tab, *(f"def drive(road):\n    {slip}" for slip in slips))
    codes = [outcome["error"]["code"].removeprefix("driver_") for outcome in outcomes]
    assert codes == ["read_only", "read_only", "reading", "character"]


@only_chromium
def test_a_run_that_is_abandoned_makes_way_for_the_next(tab):
    job = json.dumps(
        {
            "source": "import time\ndrive = lambda road: time.sleep(1) or 4",
            "course": "5555",
            "mode": "time-attack",
        }
    )
    assert (
        tab.evaluate(f"lockline.runDriver({job}, AbortSignal.timeout(500)).catch(({{name}}) => name)")
        == "TimeoutError"
    )
    assert run(tab, FLAT_OUT) == LAP


def test_a_first_visit_stores_it_though_it_is_asked_for_before_there_is_a_service_worker(browser, network):
    stored = "caches.open('lockline-files').then((all) => all.keys()).then((all) => all.map(({url}) => url))"
    with chromium(browser) as tab:
        open_editor(tab, f"{network.url}/code")
        wait_for(lambda: sum("/sandbox-" in url for url in tab.evaluate(stored)) == 4)
        tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
        network.plugged_in = False
        try:
            open_editor(tab, f"{network.url}/code")
            assert run(tab, FLAT_OUT) == LAP
        finally:
            network.plugged_in = True
