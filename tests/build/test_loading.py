"""What a link shows while it loads, the order of its downloads, and the snapshot for a return."""

import json

import pytest
from playwright.sync_api import expect

from harness.services import wait_for
from tests.browser.player import Player
from tests.rooms.clients import make_room
from tests.server.laps import lap
from tests.server.visitors import Site

LAP, LAP_MS = [(4, 242)], 4020  # course 5555 with Up held
TITLE = "</script><b>夜</b>"
SNAPSHOTS = "caches.open('lockline-snapshot').then((c) => c.keys()).then((all) => all.map((r) => r.url))"
DAMAGE = """caches.open("lockline-snapshot")
  .then(async (cache) => cache.put((await cache.keys())[0], new Response("none")))"""
NAME_NETWORK_ORIGIN = """(content) => addEventListener("DOMContentLoaded", () =>
  document.head.append(Object.assign(document.createElement("meta"), { name: "network-origin", content })))"""
# Python seeds this anew whenever it really starts.
SEED = "lockline.pyodide.runPython('str(hash(\"seed\"))')"


@pytest.fixture
def player(browser, copy_server):
    player = Player(browser, copy_server.url, locale="ja")
    with player.context:
        yield player


def test_a_link_shows_its_course_before_python_arrives(player, copy_server):
    with Site(copy_server.url, copy_server.database) as site:
        author = site.player("葵")
        shared = author.share("5555", TITLE)
        author.run(lap())
    held, requested = [], []
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.page.on("request", lambda request: requested.append(request.url.rpartition("/")[2]))
    player.page.goto(shared["url"])
    for text in (TITLE, "目標タイム", "4.020 葵", "押し続けて走る"):
        expect(player.page.locator("#while-loading")).to_contain_text(text)
    expect(player.page.locator("#while-loading .map")).to_be_visible()
    assert not {"app.js", "game_core.zip"} & set(requested), "they would delay Python's start"
    held[0].continue_()
    player.sees("ready")
    assert not [name for name in requested if name.startswith("qr-code")]
    assert player.faults == []


def test_a_return_starts_from_a_snapshot_unless_it_is_damaged_or_of_another_version(player, edit):
    def seed():
        return player.open("/c/5555", "ready").page.evaluate(SEED)

    def stored():
        return player.page.evaluate(SNAPSHOTS)

    first = seed()
    before = wait_for(stored)
    assert seed() == first
    assert player.run_lap(LAP) == LAP_MS

    player.page.evaluate(DAMAGE)
    player.page.goto("/c/5555?again")
    player.sees("ready")
    assert player.page.evaluate(SEED) != first

    edit("game_core/client/requests/times.py", "def edition():\n    return 'new'")
    seed()
    assert player.ask("times.edition") == "new"
    wait_for(lambda: stored() not in ([], before))
    assert len(stored()) == 1
    assert player.faults == []


def test_a_link_on_localhost_says_so_unless_the_server_has_an_address_on_the_network(browser, copy_server):
    origin = "http://lockline.test:8000"  # only shown, never asked
    player = Player(browser, copy_server.url)
    with player.context:
        player.open("/c/5555", "ready").click("Copy link")
        player.reads("It works only on this computer.")
        with Site(copy_server.url, copy_server.database) as site:
            code = make_room(site.player())
        player.page.add_init_script(f"({NAME_NETWORK_ORIGIN})({json.dumps(origin)})")
        player.open(f"/room/{code}", "lobby").click("Invite")
        player.reads("Send it to a friend!")
        assert player.clipboard() == f"{origin}/room/{code}"
        player.reads(f"{origin}/room/{code}")
        expect(player.page.get_by_alt_text("QR code")).to_have_js_property("complete", True)
        assert wait_for(lambda: player.page.get_by_alt_text("QR code").evaluate("(img) => img.naturalWidth"))
