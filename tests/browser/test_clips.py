"""Saving a replay as a video, read back by ffmpeg, and copying the daily result."""

import json
import re
import subprocess
from array import array

import pytest
from playwright.sync_api import expect

from harness.services import program
from tests.browser.axe import violations
from tests.browser.laps import lap, late_start, post_rival

STAGE = "document.getElementById('stage').toDataURL()"


def ffmpeg(tool, path, *arguments):
    command = [program(tool, "ffmpeg"), "-v", "error", "-i", path, *arguments]
    return subprocess.run(command, capture_output=True, check=True).stdout


def trim(player, start, end):
    player.page.get_by_role("slider", name="From").fill(str(start))
    player.page.get_by_role("slider", name="To", exact=True).fill(str(end))


def test_a_clip_has_its_length_every_frame_and_sound(player, api, tmp_path):
    _, receipt = post_rival(api, "Aiko", late_start("5555565", 9)[0])
    post_rival(api, "Benat", lap("5555565")[0])
    fetched = []
    player.page.on("request", lambda request: fetched.append(request.url))
    player.open(f"/r/{receipt['id']}", "watching")
    player.click("Pause")
    player.page.get_by_role("slider").fill("60")
    player.advance(0)
    player.advance(0)
    before = player.page.evaluate(STAGE)
    assert not any("clip-" in url for url in fetched)

    player.click("Make a clip")
    player.click("Benat")
    player.click("Portrait")
    assert violations(player) == {}
    player.click("Save clip")
    player.click("Cancel")
    player.reads("Nothing was saved")
    trim(player, 60, 120)
    with player.page.expect_download() as saving:
        player.click("Save clip")
    clip = tmp_path / saving.value.suggested_filename
    saving.value.save_as(clip)

    video, audio = json.loads(ffmpeg("ffprobe", clip, "-count_frames", "-show_streams", "-of", "json"))[
        "streams"
    ]
    assert (clip.suffix, video["codec_name"], video["width"], video["height"]) == (".mp4", "h264", 720, 1280)
    assert (video["nb_read_frames"], float(video["duration"])) == ("60", pytest.approx(1))
    assert (audio["codec_name"], video["level"]) == ("aac", 32)
    assert float(audio["duration"]) == pytest.approx(1, abs=0.1)
    samples = array("f", ffmpeg("ffmpeg", clip, "-f", "f32le", "-ac", "1", "-"))
    assert 0.01 < (sum(sample**2 for sample in samples) / len(samples)) ** 0.5 < 0.5
    small = ffmpeg("ffmpeg", clip, "-s", "18x32", "-pix_fmt", "gray", "-f", "rawvideo", "-")
    frames = [small[at : at + 18 * 32] for at in range(0, len(small), 18 * 32)]
    assert all(max(abs(a - b) for a, b in zip(*frames[n : n + 2], strict=True)) > 2 for n in range(59))

    player.click("Close")
    expect(player.page.locator("dialog")).to_have_count(0)
    player.advance(0)
    assert player.page.evaluate(STAGE) == before


def test_an_unsent_lap_has_a_replay_and_its_clip_says_what_stands_in_the_way(player):
    player.open("/c/555565", "ready")
    player.page.route("**/api/**", lambda route: route.abort())
    player.page.route("**/clip-*", lambda route: route.abort())
    player.run_lap(lap("555565")[0].inputs)
    player.details()
    player.click("Replay and clip")
    player.click("Make a clip")
    player.reads("could not be fetched")

    player.page.unroute("**/clip-*")
    with player.page.expect_navigation():
        player.click("Reload")
    player.sees("watching")
    player.page.evaluate("frameClock.freeze(); delete window.VideoEncoder")
    player.click("Make a clip")
    player.reads("cannot make videos")


def test_leaving_the_replay_cancels_its_clip(player):
    player.open("/c/555545", "ready")
    player.run_lap(lap("555545")[0].inputs)
    player.details()
    player.click("Replay and clip")
    player.page.evaluate("""() => {
        window.encoders = [];
        window.VideoEncoder = class extends VideoEncoder {
            constructor(init) { super(init); encoders.push(this); }
        };
    }""")
    saved = []
    player.page.on("download", lambda download: saved.append(download))
    player.click("Make a clip")
    player.click("Save clip")
    expect(player.page.locator("progress")).not_to_have_attribute("value", "0")
    player.page.go_back()
    player.sees("results")
    player.page.wait_for_function("() => encoders.at(-1).state === 'closed'", polling=50)
    assert saved == []


def test_the_daily_result_is_copied_as_two_lines(player, api, site):
    course = api.get("/daily").json()["course"]
    run, time_ms = lap(course)
    player.open("/daily", "daily")
    expect(player.control("Copy my result")).to_have_count(0)
    player.click("Race today's course")
    player.sees("countdown")
    player.run_lap(run.inputs)
    player.posted()
    player.page.go_back()
    player.sees("daily")
    player.reads(player.stored("player")["name"])
    player.click("Copy my result")
    player.reads("Copied")
    result, link = player.page.evaluate("navigator.clipboard.readText()").splitlines()
    time = player.ask("times.time", ms=time_ms)
    assert re.fullmatch(rf"Lockline daily, .+ · Time Attack {time}( · .+)?", result)
    assert api.get(link.replace(f"{site.url}/r/", "/runs/")).json()["time_ms"] == time_ms
