"""Ghosts, replays, run files, advice and practice."""

import json

from playwright.sync_api import expect

from game_core.formats.times import write_gap, write_time
from game_core.sim.buttons import ACCELERATE
from harness.services import wait_for
from tests.browser.laps import lap, late_start, post_rival

MARKUP = "<img src=x onerror=alert(1)>"


def test_any_row_can_be_raced_up_to_ten_and_names_are_only_text(player, api):
    digits = "55455"
    names = [MARKUP, *(f"Rival {n}" for n in range(2, 13))]
    for ticks, name in enumerate(names, start=1):
        post_rival(api, name, late_start(digits, ticks)[0])
    player.open(f"/c/{digits}", "ready").reads(MARKUP)
    assert player.page.locator("#screen img").count() == 0
    player.unfold().click("Next medal")

    player.click("Next page")
    player.pick_ghost("Rival 12")
    player.click("Previous page")
    for name in names[:10]:
        player.click(f"Race the ghost of {name}")
    player.reads("up to 10 ghosts")
    expect(player.page.locator(".board [aria-pressed=true]")).to_have_count(9)

    player.run_lap(lap(digits)[0].inputs)
    player.details()
    player.reads("-0.200 against Rival 12")
    player.reads("Rank 1 of 13")

    # While a replay is slow to come, no lap can start for it to cut short. The picks outlast it.
    held = []
    player.page.route("**/api/runs/*keep*", lambda route: held.append(route))
    player.click("Watch Rival 2")
    player.sees("loading")
    wait_for(lambda: player.screen and held)
    player.page.keyboard.press("KeyR")
    assert player.screen == "loading"
    held[0].continue_()
    player.sees("watching")
    player.page.keyboard.press("Escape")
    expect(player.page.locator(".board [aria-pressed=true]")).to_have_count(9)


def test_a_lap_link_is_watched_scrubbed_saved_and_raced(new_player, tmp_path):
    run, time_ms = late_start("56555", 30)
    owner = new_player().open("/c/56555", "ready")
    owner.run_lap(run.inputs)
    owner.posted()
    owner.click("Copy lap link")

    friend = new_player().open(owner.clipboard(), "watching")
    friend.reads(write_time(time_ms))
    bar = friend.page.get_by_label("Position in the lap")
    for width, height in (740, 340), (800, 600), (500, 800), (390, 844), (1024, 768):
        friend.page.set_viewport_size({"width": width, "height": height})
        assert bar.bounding_box()["width"] >= 200
    friend.click("Pause")
    bar.fill("100")
    friend.advance(1000)
    expect(bar).to_have_value("100")
    friend.click("Speed 1×")
    friend.click("Play")
    friend.advance(1000)
    assert 214 <= int(bar.input_value()) <= 221

    with friend.page.expect_download() as download:
        friend.click("Save run file")
    assert json.loads(download.value.path().read_text()) == run.as_json()

    friend.click("Race this lap")
    friend.count_down(3)
    friend.drive(lap("56555")[0].inputs)
    name = owner.stored("player")["name"]
    friend.reads(f"You won, 0.500 s ahead of {name}")
    friend.details()
    friend.reads(f"-0.500 against {name}")
    friend.run_lap(late_start("56555", 45)[0].inputs)
    friend.reads(f"You lost, 0.250 s behind {name}")
    friend.run_lap(run.inputs)
    friend.reads(f"A dead heat with {name}")


def test_a_laps_link_and_its_replays_address_lead_to_it_before_and_after_it_is_posted(new_player):
    run, time_ms = lap("565555")
    owner, friend = new_player().open("/c/565555", "ready"), new_player()
    owner.page.route("**/api/runs", lambda route: route.abort())
    owner.run_lap(run.inputs)
    owner.click("Copy lap link")
    link = owner.clipboard()
    friend.open(link, "watching").reads(write_time(time_ms))
    owner.details()
    owner.click("Replay and clip")
    owner.sees("watching")
    assert owner.page.url == link

    owner.page.go_back()
    with owner.page.expect_response("**/api/runs") as posted:
        owner.page.unroute("**/api/runs")
    owner.posted()
    owner.click("Replay and clip")
    owner.sees("watching")
    assert owner.page.url == f"{owner.url}/r/{posted.value.json()['id']}"


def test_a_run_file_opens_and_a_bad_one_is_explained(player, tmp_path):
    run, time_ms = lap("5555")
    saved = tmp_path / "my lap.json"

    def open_file(content):
        saved.write_text(json.dumps(content, indent=2), encoding="utf-8-sig")
        with player.page.expect_file_chooser() as chooser:
            player.click("Open a run file")
        chooser.value.set_files(saved)

    player.open("/", "title").click("More")
    open_file(run.as_json() | {"inputs": [[4, 10]]})
    player.reads("The lap is unfinished")
    open_file(run.as_json())
    player.sees("watching")
    player.reads(write_time(time_ms))


def test_advice_names_the_corner_which_can_then_be_practised(player):
    digits = "5556555554555"
    clean, clean_ms = lap(digits)
    lifted, lifted_ms = lap(digits, lambda race: 0 if 9 < race.runner.distance < 9.4 else ACCELERATE)
    player.open(f"/c/{digits}", "ready").run_lap(clean.inputs)
    player.run_lap(lifted.inputs)
    player.details()
    player.reads(f"{write_gap(lifted_ms - clean_ms)} against Your best")
    player.reads("You lifted in corner 2, a left")
    assert sum(player.best(f"time-attack/1/{digits}")["sectors"]) == clean_ms

    player.click("Practise")
    player.click("2 ↰ Left")
    player.hold(ACCELERATE)
    player.count_down(2)
    player.advance(4000)
    player.sees("practised")
    player.reads("+0.000 against Your best")
