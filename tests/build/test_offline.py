"""After one visit the game needs no network, and an update arrives whole without disturbing anyone."""

import pytest

from harness.relay import Relay
from harness.services import wait_for
from server.assets.site import ON_DEMAND
from tests.browser.coding import run, write
from tests.browser.player import Player

LAP = [(4, 242)]  # course 5555 with Up held
LAP_MS = 4020
OFFLINE_SCREENS = {"/campaign": "campaign", "/edit": "editor", "/lab": "lab"}

EDITION = "window.edition ?? null"


@pytest.fixture(scope="module")
def network(copy_server):
    with Relay(copy_server.port) as relay:
        yield relay


@pytest.fixture(scope="module")
def first_visit(browser, network):
    """Someone who has opened the title screen once, and the assets that this downloaded."""
    player = Player(browser, network.url, service_workers="allow")
    with player.context:
        player.open("/", "title")
        wait_for(lambda: player.page.evaluate("navigator.serviceWorker.controller?.state === 'activated'"))
        yield player, assets_downloaded(network)
    assert player.faults == []


@pytest.fixture
def player(first_visit, network):
    network.plugged_in = True
    return first_visit[0]


def assets_downloaded(network):
    return [path for path in network.paths if path.startswith("/static/")]


def forget_http_cache(player):
    """Browsers drop their cache when they like, so only what the worker stored may be counted on."""
    player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")


def stored_urls(player):
    script = "caches.open('lockline-files').then((c) => c.keys()).then((all) => all.map((r) => r.url))"
    return player.page.evaluate(script)


def test_the_first_visit_downloads_nothing_twice_and_the_second_nothing_at_all(first_visit, player, network):
    _, assets = first_visit
    assert len(assets) == len(set(assets)) > 10
    assert len(assets) <= 20
    assert [path for path in assets if path.endswith(".map")] == []
    forget_http_cache(player)
    network.paths.clear()
    player.open("/", "title")
    assert "/" in network.paths
    assert assets_downloaded(network) == []


def test_the_code_for_clips_is_stored_only_once_it_is_used(player, network):
    def clip_code():
        return [url for url in stored_urls(player) if "/clip-" in url]

    player.open("/c/5555", "ready")
    player.run_lap([(0, 30), *LAP])
    player.details()
    player.click("Replay and clip")
    assert clip_code() == []
    player.click("Make a clip")
    wait_for(clip_code)
    forget_http_cache(player)
    network.plugged_in = False
    player.page.reload()
    player.sees("watching")
    player.page.evaluate("frameClock.freeze()")
    player.click("Make a clip")
    player.reads("Save clip")


def test_the_driver_editor_is_downloaded_only_by_whoever_opens_it_and_then_works_offline(player, network):
    def stored_files():
        script = "urls => Promise.all(urls.map(async url => (await caches.match(url)).text()))"
        texts = [url for url in stored_urls(player) if url.endswith((".js", ".css", ".txt"))]
        return "".join(player.page.evaluate(script, texts))

    parts = ("cm-content", "code-inspector", "Read the bends", "カーブを読む", "worker-src blob:")
    before = stored_files()
    assert "Leaderboard" in before
    assert [part for part in parts if part in before] == []
    network.plugged_in = False
    player.open("/code", "error").reads("needs a download the first time")

    network.plugged_in = True
    run(player.open("/code", "code"))
    wait_for(lambda: all(map(stored_files().__contains__, parts)))
    forget_http_cache(player)
    network.plugged_in = False
    write(player.open("/code?course=5555", "code"), "def drive(road): return ACCELERATE")
    assert run(player) == LAP_MS
    player.click("Post lap")
    player.reads("will be sent later")

    network.plugged_in = True
    player.open("/", "title")
    board = "/api/leaderboard?course=5555&mode=time-attack&programs=true"
    assert wait_for(lambda: player.page.request.get(board).json()["entries"])[0]["time_ms"] == LAP_MS


def test_it_can_be_installed(player):
    manifest = player.context.new_cdp_session(player.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert (manifest["manifest"]["name"], manifest["manifest"]["display"]) == ("Lockline", "kFullscreen")
    assert {icon["sizes"] for icon in manifest["manifest"]["icons"]} == {"192x192", "512x512"}


def test_a_lap_is_run_offline_and_sent_later(player, network):
    network.plugged_in = False
    forget_http_cache(player)
    assert player.open("/c/5555", "ready").run_lap(LAP) == LAP_MS

    network.plugged_in = True
    player.open("/", "title")
    board = "/api/leaderboard?course=5555&mode=time-attack"
    assert wait_for(lambda: player.page.request.get(board).json()["entries"])[0]["time_ms"] == LAP_MS


def test_every_screen_that_was_never_opened_is_there_offline(player, network):
    network.plugged_in = False
    forget_http_cache(player)
    for address, screen in OFFLINE_SCREENS.items():
        player.open(address, screen)


@pytest.mark.parametrize("lost", ["", "index.html"], ids=["everything", "the page"])
def test_what_the_browser_dropped_is_stored_again_at_the_next_visit(player, network, lost):
    whole = {url for url in stored_urls(player) if not any(f"/{name}" in url for name in ON_DEMAND)}
    dropped = [url for url in stored_urls(player) if url.endswith(lost)]
    assert dropped
    drop = "urls => caches.open('lockline-files').then((c) => Promise.all(urls.map((url) => c.delete(url))))"
    player.page.evaluate(drop, dropped)
    player.open("/", "title")
    wait_for(lambda: whole <= set(stored_urls(player)))
    network.plugged_in = False
    forget_http_cache(player)
    player.open("/c/5555", "ready")


def test_an_update_arrives_whole_and_never_interrupts_a_lap(player, network, edit):
    def editor_files():
        return [url for url in stored_urls(player) if "/code-page-" in url or "/sandbox-" in url]

    player.open("/code", "code")
    wait_for(lambda: len(editor_files()) >= 5)
    old_editor = editor_files()
    page = player.open("/c/5555", "ready").page
    page.keyboard.press("KeyR")
    player.count_down(1)
    player.drive([(4, 100)])

    edit("web/js/app.js", 'window.edition = "new";')
    edit("game_core/client/requests/times.py", "def edition():\n    return 'new'")
    page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => {})")
    wait_for(lambda: page.evaluate("navigator.serviceWorker.ready.then((worker) => !!worker.waiting)"))
    network.plugged_in = False
    forget_http_cache(player)
    player.drive([(4, 142)])
    assert player.result() == LAP_MS
    assert page.evaluate(EDITION) is None, "an open page stays on its own version"

    # Once the game has been closed, it opens as the new version, and the old one is dropped.
    with_both = stored_urls(player)
    waiting = player.context.service_workers[-1]
    page.goto("about:blank")
    wait_for(lambda: waiting.evaluate("serviceWorker.state === 'activated'"))
    player.open("/", "title")
    assert page.evaluate(EDITION) == "new"
    assert player.ask("times.edition") == "new"
    assert sum(url.endswith("/app.js") for url in with_both) == 2
    assert sum(url.endswith("/app.js") for url in stored_urls(player)) == 1
    assert editor_files() != old_editor
    assert len(editor_files()) == len(old_editor), "what was stored on demand is still there offline"


def test_an_edit_in_a_checkout_shows_on_the_first_reload(player, edit):
    edit("web/js/app.js", 'window.edition = "edited";')
    edit("game_core/client/requests/times.py", "def edition():\n    return 'edited'")
    player.open("/", "title")
    assert player.page.evaluate(EDITION) == player.ask("times.edition") == "edited"


def test_a_half_made_script_is_reported_with_its_file_and_line(player, edit):
    edit("web/js/app.js", "const half = ;")
    assert player.page.goto("/").status == 500
    assert "web/js/app.js:" in player.page.inner_text("body")
