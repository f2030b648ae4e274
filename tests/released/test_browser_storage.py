"""Storage that a release wrote keeps its player, bests, draft, settings and waiting lap."""

import json
from contextlib import contextmanager

import httpx
from playwright.sync_api import expect

from game_core.formats.times import write_time
from harness.services import Lockline, wait_for
from tests.browser.player import Player
from tests.build.hosts import FileHost, export
from tests.released.stored import RELEASES

FIRST_LIGHT = "555566655554445555"
FLAGS = ("--no-rate-limit", "--solve-seconds", "0.5", "--keep-days", "36500")
SECOND = RELEASES[1]


@contextmanager
def returning(browser, url, storage):
    stored = [{"name": name, "value": value} for name, value in storage.items()]
    player = Player(browser, url, storage_state={"origins": [{"origin": url, "localStorage": stored}]})
    with player.context:
        yield player
    assert player.faults == []


def value_of(storage, ending):
    (value,) = (value for key, value in storage.items() if key.endswith(ending))
    return json.loads(value)


def waiting_lap_once_sent(url):
    board = f"{url}/api/leaderboard?course=5545"
    (entry,) = wait_for(lambda: httpx.get(board, trust_env=False).json()["entries"])
    return entry["player_id"], entry["time_ms"]


def test_all_of_it_is_there_before_the_server_answers_and_the_waiting_lap_is_sent(browser, release, tmp_path):
    site = Lockline(*FLAGS, database=release.sqlite_database(tmp_path))
    with site, returning(browser, site.url, release.storage) as player:
        page = player.page
        page.route("**/api/**", lambda route: route.abort())
        for mode in ("time-attack", "laser-run"):
            best = value_of(release.storage, f"best/{mode}/1/{FIRST_LIGHT}")
            player.open(f"/c/{FIRST_LIGHT}?mode={mode}", "ready").reads(write_time(best["time_ms"]))
        player.open("/edit", "editor")
        expect(page.get_by_label("Course title")).to_have_value("Unfinished esses")
        player.open("/settings", "settings")
        expect(page.get_by_role("checkbox", name="left")).to_be_checked()
        if release is SECOND:
            player.open("/grand-prix?cup=harbour&mode=time-attack", "prix").reads("Race 2 of 6")
            look = player.open("/runner", "runner").page.evaluate("lockline.painter.surface.kit.look")
            assert look.items() >= value_of(release.storage, "/wardrobe")["look"].items()

        page.unroute("**/api/**")
        player.open("/me", "player").reads(release.player["name"])
        assert waiting_lap_once_sent(site.url) == (release.player["id"], release.facts["waiting_lap_ms"])


def test_a_server_under_a_sub_path_finds_its_own_player_among_the_keys_of_others(browser, tmp_path):
    site = Lockline(*FLAGS, database=SECOND.sqlite_database(tmp_path))
    url = f"{site.url}/game"
    site.command += ["--public-url", url]
    by_server = SECOND.read("browser-storage-by-server")
    moved = {key.replace(SECOND.facts["sub_path_url"], url): value for key, value in by_server.items()}
    own = value_of(moved, "/game].player")
    with site, returning(browser, site.url, SECOND.storage | moved) as player:
        player.open("/game/me", "player").reads(own["name"])
        assert waiting_lap_once_sent(url) == (own["id"], SECOND.facts["waiting_lap_ms"])


def test_an_export_keeps_its_best_and_opens_the_link_that_carries_that_lap(browser):
    time = write_time(SECOND.facts["linked_lap_ms"])
    with FileHost() as host, returning(browser, host.url, SECOND.read("browser-storage-by-server")) as player:
        export(host.folder / "game")
        player.open("/game/#/c/55pc5pc55?mode=time-attack", "ready").reads(time)
        with returning(browser, host.url, {}) as friend:
            friend.open(f"/game/#{SECOND.facts['lap_link']}", "watching").reads(time)
