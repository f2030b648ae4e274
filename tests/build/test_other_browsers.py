"""A lap in Firefox or WebKit takes the same millisecond as everywhere else."""

from pathlib import Path

import pytest

from game_core.client.clock import TICK_MS
from game_core.client.lap_scene import TICKS_PER_COUNT
from harness.services import wait_for
from tests.build.firefox import firefox
from tests.build.hosts import FileHost, export
from tests.build.test_loading import SEED, SNAPSHOTS
from tests.build.webkit import webkit
from tests.game_core.known_laps import IN_PYODIDE, TIMES_AND_CHECKSUMS

TESTS = Path(__file__).parents[1]
ARROW_UP, CONTROL, ENTER = "\ue013", "\ue009", "\ue007"  # as WebDriver names them


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def tab(request, copy_server):
    with webkit() if request.param == "webkit" else firefox() as tab:
        tab.open(f"{copy_server.url}/c/5555", (TESTS / "browser/frame_clock.js").read_text())
        wait_for_screen(tab, "ready")
        tab.evaluate("frameClock.freeze()")
        yield tab


def wait_for_screen(tab, screen):
    wait_for(lambda: tab.evaluate("document.body.dataset.screen") in (screen, "error"))
    assert tab.evaluate("document.body.dataset.screen") == screen, tab.evaluate("document.body.innerText")


def test_a_lap_with_real_keys(tab):
    tab.keys(("keyDown", ARROW_UP), ("keyDown", "r"), ("keyUp", "r"))
    wait_for_screen(tab, "countdown")
    tab.evaluate("frameClock.advance(0, 500)")
    tab.evaluate(f"frameClock.advance({(TICKS_PER_COUNT + 242) * TICK_MS}, 500)")
    wait_for_screen(tab, "results")
    assert tab.evaluate("document.querySelector('[data-time-ms]').dataset.timeMs") == "4020"


def test_the_golden_laps_on_a_return_from_the_snapshot(tab, copy_server):
    seed = tab.evaluate(SEED)
    note_stored = f"{SNAPSHOTS}.then((all) => window.stored = all.length)"
    wait_for(lambda: tab.evaluate(f"({note_stored}, window.stored ?? 0)"))
    tab.open(f"{copy_server.url}/c/555", "")
    wait_for_screen(tab, "ready")
    tab.evaluate("(window.requestAnimationFrame = () => 0, 0)")  # no more frames are needed
    assert tab.evaluate(SEED) == seed
    assert tab.evaluate(IN_PYODIDE) == TIMES_AND_CHECKSUMS


def test_a_driver_is_typed_and_run(tab, copy_server):
    tab.open(f"{copy_server.url}/code?course=5555&source=%23", "")
    wait_for_screen(tab, "code")
    tab.evaluate("(window.requestAnimationFrame = () => 0, 0)")
    tab.evaluate(
        "document.querySelector('.code-editor').shadowRoot.querySelector('.cm-content').focus() ?? 0"
    )
    tab.keys(*((kind, key) for key in "def drive(r): return 4 " for kind in ("keyDown", "keyUp")))
    wait_for(lambda: "return 4 #" in tab.evaluate("JSON.stringify(localStorage)"))
    tab.keys(("keyDown", CONTROL), ("keyDown", ENTER), ("keyUp", ENTER), ("keyUp", CONTROL))
    time_ms = "document.querySelector('[data-time-ms]')?.dataset.timeMs ?? null"
    assert wait_for(lambda: tab.evaluate(time_ms)) == "4020"


def test_an_export_starts(tab):
    with FileHost() as host:
        export(host.folder / "game")
        tab.open(f"{host.url}/game/#/c/5555", "")
        wait_for_screen(tab, "ready")
        assert tab.evaluate("location.href") == f"{host.url}/game/#/c/5555"
