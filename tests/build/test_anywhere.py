"""The game away from the root of its own server: exported, framed, and behind a proxy's sub-path."""

import json
import re
import shutil
from contextlib import ExitStack, contextmanager

import httpx
import pytest
from playwright.sync_api import expect

from game_core.campaign.cups import TOUR
from game_core.formats.times import write_time
from harness.services import Lockline, wait_for
from server.assets.cache import CHECKOUT
from tests.browser.coding import run
from tests.browser.laps import lap, post_rival
from tests.browser.player import Player
from tests.build.hosts import FileHost, Nginx, export

STRAIGHT, STRAIGHT_MS = [(4, 242)], 4020
DEEP = "courses/c/my games/edit"  # named like the game's own pages
NO_TYPES = """root .; types { text/html html; } default_type text/plain; charset iso-8859-1;
add_header X-Content-Type-Options nosniff;"""
BLOCK_STORAGE = """for (const [owner, name] of [[window, "localStorage"], [navigator, "serviceWorker"]])
  Object.defineProperty(owner, name, { get() { throw new DOMException("Blocked", "SecurityError"); } });"""
AS_SAFARI = 'Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." })'


class InFrame:
    """Stands for a page, but acts inside its innermost frame. Keys go to the page, as a person's do."""

    def __init__(self, page):
        self.outer = page
        self.keyboard = page.keyboard

    def __getattr__(self, name):
        return getattr(self.outer.frames[-1], name)


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def visitor(browser, stack):
    """Makes people who may ask only the given sites for anything."""
    players = []

    def make(*urls, **options):
        players.append(Player(browser, urls[0], **options))
        players[-1].sites = urls
        stack.enter_context(players[-1].context)
        return players[-1]

    yield make
    assert [fault for player in players for fault in player.faults] == []


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    export(folder)
    return folder


def open_in_frame(player, portal, url, screen):
    frame = f'<iframe src="{url}" width="960" height="640"></iframe>'
    (portal.folder / "index.html").write_text(f'<input autofocus>{frame}<div style="height: 200vh"></div>')
    player.page.goto(portal.url)
    player.page = InFrame(player.page)
    player.sees(screen)
    player.page.evaluate("frameClock.freeze()")


@contextmanager
def while_loading(player, link):
    """Open a link, and hold Python back until the block ends."""
    held = []
    player.page.route("**/pyodide-asm.bin", lambda route: held.append(route), times=1)
    player.page.goto(link)
    yield player.page.locator("#while-loading")
    wait_for(lambda: player.page.wait_for_timeout(0) or held)[0].continue_()


def visit(player, path, screen):
    player.page.evaluate("path => { location.hash = path }", path)
    player.sees(screen)


def test_an_export_fetches_the_driver_editor_only_when_it_is_opened(exported, stack, visitor):
    host = stack.enter_context(FileHost())
    shutil.copytree(exported, host.folder / "game")
    ann, fetched = visitor(host.url), []
    ann.page.on("request", lambda request: fetched.append(request.url))
    ann.open("/game/", "title")
    assert [url for url in fetched if re.search("code-page|sandbox", url)] == []
    visit(ann, "/code?course=5555&source=def%20drive(road):%20return%202%2B2", "code")
    assert run(ann) == STRAIGHT_MS
    expect(ann.control("Post lap")).to_have_count(0)
    ann.click("Lesson 2: Steer")
    ann.reads("only steers")
    assert sum("code-page" in url for url in fetched) == 1


def test_an_export_plays_in_a_frame_and_sends_a_lap_by_link(exported, stack, visitor):
    host, portal = stack.enter_context(FileHost()), stack.enter_context(FileHost())
    shutil.copytree(exported, host.folder / DEEP)
    game = f"{host.url}/{DEEP}/".replace(" ", "%20")
    ann = visitor(game, portal.url, permissions=[])
    ann.context.add_init_script(AS_SAFARI)
    open_in_frame(ann, portal, game, "title")
    expect(ann.page.locator(".menu a:visible")).to_have_text(
        [re.compile("^Journey"), "Campaign", "Make a course", "Laser Lab"]
    )
    ann.click("Make a course")
    ann.sees("editor")
    expect(ann.control("Publish")).to_have_count(0)
    for path, screen in (
        ("/lab", "lab"),
        ("/campaign", "campaign"),
        ("/runner", "runner"),
        ("/journey", "journey"),
        ("/versus", "versus"),
        ("/daily", "error"),
    ):
        visit(ann, path, screen)
    ann.reads("has no server")
    expect(ann.control("Try again")).to_have_count(0)
    visit(ann, "/grand-prix?cup=harbour", "prix")
    expect(ann.page.locator("#screen")).not_to_contain_text(re.compile("board", re.IGNORECASE))
    visit(ann, f"/c/{TOUR[1].text}", "ready")
    expect(ann.page.locator("ul.medals li")).to_have_count(4)

    visit(ann, "/c/5555", "ready")
    ann.page.outer.locator("input").click()
    ann.page.locator("h1").click()
    ann.page.keyboard.press("ArrowDown")
    assert ann.run_lap(STRAIGHT) == STRAIGHT_MS
    assert ann.page.outer.evaluate("scrollY") == 0
    expect(ann.page.locator("#screen")).not_to_contain_text(re.compile("server|Working", re.IGNORECASE))
    ann.click("Copy lap link")
    field = ann.page.get_by_label("Copy this and send it")  # a frame has no clipboard
    expect(field).to_be_focused()
    link = field.input_value()
    ann.faults[:] = [fault for fault in ann.faults if not re.search("Clipboard API|autofocusing", fault)]
    assert re.fullmatch(rf"{re.escape(game)}#/r/Lap1\w{{,50}}", link)
    ann.page.evaluate("location.reload()")
    ann.sees("ready")
    ann.reads("4.020")
    visit(ann, "/", "title")
    ann.click("Keep my progress")
    with ann.context.expect_page() as opened:
        ann.click("Open in its own tab")
    opened.value.get_by_text("Bring it here").click()
    expect(opened.value.locator("body")).to_have_attribute("data-screen", "title")
    ann.context.close()

    bo = visitor(game)
    bo.context.add_init_script(BLOCK_STORAGE)
    bo.page.goto(f"{link}?card=4-4.020--UzUtUnUh.")  # as 0.2 wrote its links
    bo.sees("watching")
    bo.page.evaluate("frameClock.freeze()")
    bo.reads("4.020")
    bo.click("Race this lap")
    bo.sees("countdown")
    assert bo.run_lap([(0, 6), *STRAIGHT]) == STRAIGHT_MS + 100
    bo.details()
    expect(bo.page.locator(".ghosts li").first).to_contain_text(re.compile("A friend's lap.*4.020"))
    bo.click("Replay and clip")
    bo.click("Make a clip")
    expect(bo.control("Save clip")).to_be_visible()
    visit(bo, link.partition("#")[2].partition("?")[0][:-3], "error")
    bo.reads("cut short")
    assert '" 404' not in host.log()


def test_an_exports_link_shows_how_to_play_while_it_loads_and_plays_offline(exported, stack, visitor):
    host = stack.enter_context(FileHost())
    shutil.copytree(exported, host.folder / "game")
    ann = visitor(host.url, service_workers="allow")
    with while_loading(ann, f"/game/#/c/{TOUR[1].text}?mode=laser-run&card=3-<b>-x") as card:
        expect(card).to_contain_text(re.compile("fire", re.IGNORECASE))
        expect(card.locator(".map")).to_have_count(0)
    ann.sees("ready")
    ann.page.evaluate("frameClock.freeze()")
    assert "card=" not in ann.page.url
    name = ann.page.locator("h1").inner_text()
    ann.click("Copy link")
    bo = visitor(host.url).open(ann.clipboard(), "ready")
    expect(bo.page.locator("h1")).to_have_text(name, ignore_case=True)
    bo.context.close()

    on_itch = "https://html.itch.zone/html/1/"  # as `--public-url` writes it; nothing asks for it
    ann.page.evaluate(
        "html => document.head.insertAdjacentHTML('beforeend', html)", f"<link rel=canonical href={on_itch}>"
    )
    ann.click("Copy link")
    assert ann.page.get_by_label("paste it into the address bar").input_value().startswith(f"{on_itch}#/c/")

    wait_for(lambda: ann.page.evaluate("navigator.serviceWorker.controller?.state === 'activated'"))
    host.stop()
    assert ann.new_tab().open("/game/#/c/5555", "ready").run_lap(STRAIGHT) == STRAIGHT_MS


def test_a_framed_game_scrolls_its_own_pages_and_never_the_site_and_can_delete_its_laps(
    exported, stack, visitor
):
    host, portal = stack.enter_context(FileHost()), stack.enter_context(FileHost())
    shutil.copytree(exported, host.folder / "game")
    ann = visitor(f"{host.url}/game/", portal.url)
    open_in_frame(ann, portal, f"{host.url}/game/#/c/55", "ready")
    site = ann.page.outer
    site.mouse.click(900, 300)
    site.keyboard.press("KeyR")
    ann.sees("countdown")
    site.mouse.wheel(0, 300)
    ann.count_down(1)
    site.mouse.wheel(0, 300)
    ann.drive([(4, 300)])
    ann.sees("results")

    visit(ann, "/campaign", "campaign")
    tops = []
    for key in ("ArrowDown", "Space", "End", "Space", "ArrowDown"):
        ann.page.evaluate("document.activeElement.blur()")
        site.keyboard.press(key)
        tops.append(ann.page.evaluate("document.querySelector('.page').scrollTop"))
    assert 0 < tops[0] < tops[1] <= tops[2] == tops[4]
    assert site.evaluate("scrollY") == 0

    visit(ann, "/settings", "settings")
    laps = "Object.keys(localStorage).filter((key) => key.includes('players/'))"
    assert ann.page.evaluate(laps)
    ann.click("Delete my data")
    ann.click("Delete everything")
    ann.sees("title")
    assert ann.page.evaluate(laps) == []


def test_an_export_that_may_not_fetch_its_files_says_why(exported, stack, browser):
    host = stack.enter_context(FileHost())
    shutil.copytree(exported, host.folder / "game")
    (host.folder / "index.html").write_text('<iframe src="game/" sandbox="allow-scripts"></iframe>')
    page = stack.enter_context(browser.new_context()).new_page()
    page.goto(host.url)
    expect(page.frame_locator("iframe").get_by_text("a frame needs allow-same-origin")).to_be_visible()
    page.goto((exported / "index.html").as_uri())
    expect(page.get_by_text("They must come from a web server")).to_be_visible()


def test_an_export_that_gains_a_server_takes_its_laps_there_and_still_plays_offline(exported, stack, visitor):
    host, server = stack.enter_context(FileHost()), stack.enter_context(Lockline("--solve-seconds", "0.5"))
    shutil.copytree(exported, host.folder / "ours")
    ann = visitor(host.url, server.url, service_workers="allow")
    assert ann.open("/ours/#/c/5555", "ready").run_lap(STRAIGHT) == STRAIGHT_MS
    controlled = "navigator.serviceWorker.controller?.state === 'activated'"
    wait_for(lambda: ann.page.evaluate(controlled))

    export(host.folder / "ours", "--server", server.url)
    ann.page.reload()
    ann.reads("Best laps: 1")
    ann.click("Bring it here")
    expect(ann.page.locator(".board li")).to_contain_text("4.020")
    ann.page.evaluate("frameClock.freeze()")
    assert ann.page.url == f"{server.url}/c/5555"
    assert stored_at(ann, host) == [f"lockline.handed-over[{server.url}]"]

    wait_for(lambda: ann.page.evaluate(controlled))
    host.stop()
    server.stop()
    ann.page.goto("/ours/#/c/55555", wait_until="commit")
    ann.sees("ready")
    assert ann.page.url == f"{server.url}/c/55555"


def stored_at(player, host):
    [stored] = [each for each in player.context.storage_state()["origins"] if each["origin"] == host.url]
    return sorted(entry["name"] for entry in stored["localStorage"])


def test_a_framed_export_moves_its_player_off_the_shared_origin_and_on_to_a_tab(stack, visitor):
    host, portal = stack.enter_context(Nginx().serving(NO_TYPES)), stack.enter_context(FileHost())
    server = stack.enter_context(Lockline("--allowed-origins", f"{host.url},{portal.url}"))
    api = stack.enter_context(httpx.Client(base_url=f"{server.url}/api", trust_env=False, timeout=60))
    export(host.folder / "ours", "--server", server.url)
    old, _ = post_rival(api, "Ann", lap("5555")[0])
    unsent, unsent_ms = lap("555")
    earlier = {
        "player": old,
        "settings": {"music": 0.1},
        "draft.1": {"digits": "5655", "cursor": 0, "text": "5655", "title": "Mine", "edited": 1},
        f"players/{old['id']}/outbox/1-a": unsent.as_json(),
        "players/signed-out/last-course": {"id": TOUR[1].id},
    }
    stored = {f"lockline.1[{server.url}].{key}": json.dumps(value) for key, value in earlier.items()}
    stored |= {f"lockline.1[{server.url}].draft.2": "{damaged", "another game": "stays"}
    entries = [{"name": name, "value": value} for name, value in stored.items()]
    state = {"origins": [{"origin": host.url, "localStorage": entries}]}
    ann = visitor(portal.url, host.url, server.url, storage_state=state)
    ann.context.add_init_script(AS_SAFARI)

    def is_known(player):
        return api.get("/me", headers={"Authorization": f"Bearer {player['token']}"}).is_success

    (portal.folder / "index.html").write_text(
        f'<iframe src="{host.url}/ours/#/c/555" width="960" height="640">'
    )
    ann.page.goto(portal.url)
    ann.page.frame_locator("iframe").frame_locator("iframe").get_by_text("Bring it here").click()
    ann.page = InFrame(ann.page)
    expect(ann.page.locator(".board li")).to_contain_text(re.compile(f"Ann.*{write_time(unsent_ms)}"))
    ann.page.evaluate("frameClock.freeze()")
    assert (ann.stored("player")["id"], is_known(old)) == (old["id"], False)
    assert (ann.stored("settings")["music"], ann.stored("draft.1")["title"]) == (0.1, "Mine")
    assert ann.stored("players/signed-out/last-course") == {"id": TOUR[1].id}
    assert stored_at(ann, host) == ["another game", f"lockline.handed-over[{server.url}]"]
    assert ann.run_lap(unsent.inputs) == unsent_ms
    ann.posted()
    ann.click("Copy lap link")
    assert ann.page.get_by_label("Copy this and send it").input_value().startswith(f"{server.url}/r/")
    ann.faults[:] = [fault for fault in ann.faults if not re.search("Clipboard API|autofocusing", fault)]

    ann.page.goto(server.url)
    ann.click("Keep my progress")
    with ann.context.expect_page() as opened:
        ann.click("Open in its own tab")
    ann.page.outer.close()
    ann.page = opened.value
    ann.reads("Best laps: 2 · Drafts: 1")
    ann.click("Bring it here")
    ann.sees("title")
    assert (ann.page.url, ann.stored("player")["id"]) == (f"{server.url}/", old["id"])
    expect(ann.control("Keep my progress")).to_have_count(0)
    assert not ann.stored("player")["leaving"]
    assert ann.stored("asked-to-persist")


def test_a_frame_that_the_server_does_not_allow_offers_a_tab(stack, browser):
    host, portal = stack.enter_context(FileHost()), stack.enter_context(FileHost())
    server = stack.enter_context(Lockline("--allowed-origins", host.url))
    export(host.folder / "ours", "--server", server.url)
    (portal.folder / "index.html").write_text(f'<iframe src="{host.url}/ours/#/lab" height="400"></iframe>')
    page = stack.enter_context(browser.new_context()).new_page()
    page.goto(portal.url)
    with page.context.expect_page() as opened:
        page.frame_locator("iframe").get_by_text("Play in a new tab").click()
    expect(opened.value).to_have_url(f"{server.url}/lab")


def test_the_server_works_behind_nginx_under_a_sub_path(stack, visitor):
    proxy = Nginx()
    base = f"{proxy.url}/games/lockline"
    server = stack.enter_context(Lockline("--public-url", base, "--solve-seconds", "0.5"))
    documented = re.search(
        r"```nginx\n(.*?)```", (CHECKOUT / "docs/anywhere.md").read_text("utf-8"), re.DOTALL
    )
    stack.enter_context(proxy.serving(documented[1].replace("http://127.0.0.1:8000", server.url)))
    ann = visitor(base, service_workers="allow")
    assert ann.open(f"{base}/c/5555", "ready").run_lap(STRAIGHT) == STRAIGHT_MS
    ann.posted()
    ann.click("Copy lap link")
    link = ann.clipboard()
    assert link.startswith(f"{base}/r/")
    with httpx.Client(trust_env=False, timeout=60) as client:
        picture = re.search('og:image" content="(.*?)"', client.get(link).text)[1]
        assert client.get(picture).headers["content-type"] == "image/png"
        manifest = client.get(f"{base}/manifest.webmanifest").json()
        assert manifest["scope"] == manifest["start_url"] == "/games/lockline/"
        assert client.get(proxy.url + manifest["icons"][0]["src"]).is_success

    assert run(ann.open(f"{base}/code?course=5555&source=drive=lambda+road:4", "code")) == STRAIGHT_MS

    ann.open(f"{base}/", "title").click("Live race")
    ann.click("Make a room")
    ann.sees("lobby")
    assert ann.page.url.startswith(f"{base}/room/")
    assert ann.page.evaluate("navigator.serviceWorker.ready.then(({ scope }) => scope)") == f"{base}/"
    ann.page.goto(f"{base}/docs")
    expect(ann.page.get_by_text("/api/runs").first).to_be_visible()
    server.stop()
    ann.open(f"{base}/lab", "lab")
