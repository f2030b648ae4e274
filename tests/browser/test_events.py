"""An event from its making and its invite to its live final, as its organiser and a member see it."""

from contextlib import closing
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from game_core.sim.buttons import ACCELERATE
from harness.raw_sql import execute
from harness.services import wait_for
from server.rooms.match import COUNTDOWN_MS
from server.rooms.round import END_DELAY_MS
from server.store.database import Database
from tests.browser.axe import violations
from tests.browser.clipping import clipped
from tests.browser.laps import lap
from tests.browser.live import STEP_MS, pass_time, watch_socket
from tests.browser.player import PHONE
from tests.rooms.clients import Client, held_clock
from tests.server.laps import lap as late_start
from tests.server.laps import time_of
from tests.server.visitors import serving

COURSES = ("56545", "54565")


@pytest.fixture(scope="module")
def clock():
    with held_clock() as clock:
        yield clock


@pytest.fixture(scope="module")
def site(clock, tmp_path_factory):
    with serving(
        tmp_path_factory.mktemp("events") / "lockline.db", no_rate_limit=True, solve_seconds=1
    ) as site:
        yield site


def move_deadline(site, event_id, name, seconds):
    """Puts `opens_at` or `closes_at` so many seconds from now."""
    with closing(Database(site.database)) as db, db.write() as tx:
        at = int(datetime.now().timestamp()) + seconds
        execute(tx, f"UPDATE events SET {name} = :at WHERE id = :id", at=at, id=event_id)


def look_again(player):
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def make_event(organiser):
    """Returns the invite's link."""
    page = organiser.open("/events", "events").page
    organiser.click("Make an event")
    page.get_by_label("Title").fill("Friday <Cup>")
    page.get_by_label("Opens").fill("2099-01-09T20:00")
    page.get_by_label("Closes").fill("2099-01-09T19:00")
    for course in COURSES:
        organiser.click("Add a course")
        page.locator("dialog input").fill(course)
        page.keyboard.press("Enter")
        expect(page.locator("dialog")).to_have_count(0)
    organiser.click("Create the event")
    organiser.reads("An event must close after it opens.")
    page.get_by_label("Closes").fill("2099-01-10T20:00")
    assert violations(organiser) == {}
    organiser.click("Create the event")
    organiser.click("Copy the invite")
    return organiser.clipboard()


def join_as_rival(api, event_id, invite):
    """Sets a slow time on the first course, and returns their token."""
    token = api.post("/players", json={"name": "Rival"}).json()["token"]
    headers = {"Authorization": f"Bearer {token}"}
    api.post(f"/events/{event_id}/members", json={"invite": invite}, headers=headers).raise_for_status()
    api.post("/runs", json=late_start(200, COURSES[0]), headers=headers).raise_for_status()
    return token


def race(member, course):
    member.click("Race")
    member.count_down(3)
    member.drive(lap(course)[0].inputs)
    member.sees("results")


def standings(player):
    return player.page.locator(".event-standings li")


def open_final(organiser, site):
    """A stranger is there before any finalist, and is removed. Returns the room's code."""
    look_again(organiser)
    organiser.click("Start the final")
    organiser.page.get_by_label("Seats").select_option("2")
    organiser.click("Open the room")
    organiser.sees("lobby")
    code = organiser.page.url.rpartition("/")[2]
    stranger = Client(site.url, code, site.player("Stranger").token)
    assert stranger.room["members"][-1]["role"] == "spectator"
    organiser.click("Manage Stranger")
    for _ in ("in the menu", "to confirm"):
        organiser.click("Remove from the room")
    assert stranger.ending() == "room_removed"
    return code


def race_final(clock, organiser, member, rival):
    look_again(member)
    member.click("Go to the final")
    member.reads("The faster half of each round go through")
    member.click("Ready")
    organiser.reads("1 of 2 ready. The host starts the final.")
    assert violations(organiser) == {}
    organiser.click("Start now")
    member.sees("countdown")
    organiser.sees("spectating")
    member.hold(ACCELERATE)
    slow = late_start(30, COURSES[0])
    pass_time(clock, COUNTDOWN_MS + time_of(slow) + STEP_MS, member, organiser)
    rival.send_lap(slow)
    wait_for(lambda: None not in rival.times())
    pass_time(clock, END_DELAY_MS + STEP_MS, member, organiser)


def watch_from_outside(organiser, outsider, address, winner):
    outsider.open(address, "event").reads("Only its members can see")
    organiser.click("Link for watching")
    organiser.click("Copy the link")
    link = organiser.page.locator("dialog input").input_value()
    organiser.click("Close")
    outsider.open(link, "event")
    expect(standings(outsider)).to_contain_text([winner, "Rival"])
    outsider.page.get_by_role("link", name="Results ·").click()
    outsider.sees("match")
    outsider.open(outsider.page.url, "match").reads(f"{winner} wins the match")


def test_an_hour_that_the_clocks_skip_moves_no_later_week(new_player, site):
    organiser = new_player(timezone_id="America/Santiago")
    page = organiser.open("/organise", "organise").page
    page.get_by_label("Title").fill("Midnight Cup")
    page.get_by_label("Opens").fill("2027-08-29T00:00")
    page.get_by_label("Closes").fill("2099-01-01T00:00")
    organiser.click("Add a course")
    page.locator("dialog input").fill(COURSES[0])
    page.keyboard.press("Enter")
    for day, shown in (("09-05", "Aug 29"), ("09-12", "Sep 5")):  # on the 5th, 00:00 is 01:00
        organiser.click("Create the event")
        organiser.reads(shown)
        organiser.click("Start next week's")
        expect(page.get_by_label("Opens")).to_have_value(f"2027-{day}T00:00")


def test_an_event_from_invite_to_final(new_player, site, api, clock):
    organiser, member = new_player(timezone_id="Asia/Tokyo"), new_player(timezone_id="Europe/Paris", **PHONE)
    for player in (organiser, member):
        watch_socket(player)
    link = make_event(organiser)
    event_id, invite = link.rpartition("/")[2].split("?invite=")
    opens_at = datetime.fromisoformat(api.get(f"/events/{event_id}").json()["opens_at"])
    assert opens_at == datetime(2099, 1, 9, 20, tzinfo=ZoneInfo("Asia/Tokyo"))

    member.open(link, "event")
    member.reads("12:00 PM GMT+1")
    member.click("Join")
    member.reads("The 2 courses are revealed when the event opens.")
    member.reads("You are in.")
    assert invite not in member.page.url
    move_deadline(site, event_id, "opens_at", -3600)
    rival_token = join_as_rival(api, event_id, invite)
    look_again(member)

    race(member, COURSES[0])
    member.reads("This lap counts")
    member.reads("Overall rank 1 of 2, with 100 pts.")
    member.open(member.page.url, "ready").run_lap(lap(COURSES[0])[0].inputs)  # the way back outlasts a reload
    member.click("Back to the event")
    name = member.stored("player")["name"]
    expect(standings(member)).to_contain_text([name, "Rival"])
    member.page.set_viewport_size({"width": 320, "height": 568})
    assert clipped(member) == []

    look_again(organiser)
    organiser.click(f"Strike the lap of {name}")
    organiser.page.locator("dialog input").fill("Cut <the> corner")
    organiser.click("Strike the lap")
    expect(standings(organiser)).to_contain_text(["Rival"])
    organiser.reads("Cut <the> corner")
    assert violations(organiser) == {}
    organiser.click(f"Let the lap of {name} count again")
    expect(standings(organiser)).to_have_count(2)

    organiser.click("Members")
    organiser.click("Remove: Rival")
    expect(standings(organiser)).to_have_count(1)
    organiser.click("Let back in: Rival")
    expect(standings(organiser)).to_have_count(2)
    organiser.click("Close")
    organiser.click("Replace the invite")
    organiser.page.locator("dialog .primary").click()
    expect(organiser.page.get_by_label("Send this link")).not_to_have_value(link)

    member.click("Course 2")
    member.reads("No member has a time here yet.")
    member.page.route("**/api/runs", lambda route: route.abort())
    race(member, COURSES[1])
    member.reads("Your lap is kept")
    move_deadline(site, event_id, "closes_at", 1)
    member.click("Back to the event")
    member.reads("No more laps count.")
    # The page's clock is frozen, so without this the lap would seem not to have waited at all.
    member.page.evaluate("() => { const frozen = Date.now; Date.now = () => frozen() + 600_000; }")
    member.page.unroute("**/api/runs")
    member.page.evaluate("dispatchEvent(new Event('online'))")
    expect(member.page.locator(".event-entry")).to_contain_text("was waiting to be sent")

    member.click("Copy for a chat")
    member.reads("Copied.")
    assert member.page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Friday <Cup>: results",
        f"1. {name} · 100 pts",
        "2. Rival · 85 pts",
        link.partition("?")[0],
    ]
    with member.page.expect_download() as download:
        member.click("Save as CSV")
    assert '"2","Rival"' in download.value.path().read_text(encoding="utf-8-sig")

    rival = Client(site.url, open_final(organiser, site), rival_token)
    race_final(clock, organiser, member, rival)
    rival.socket.close()
    organiser.reads(f"{name} wins the match")
    expect(organiser.page.get_by_role("button", name="Rematch")).to_have_count(0)
    member.click("Results and replays")
    expect(member.page.locator(".match-overall li")).to_contain_text([name, "RivalOut in round 1"])
    assert violations(member) == {}
    member.page.locator(".match-round li .button").last.click()
    member.sees("watching")
    organiser.click("See the event")
    organiser.page.get_by_role("link", name="Results ·").click()
    organiser.click("The final of Friday <Cup>")

    organiser.sees("event")
    organiser.reads(f"{name} wins the match")
    watch_from_outside(organiser, new_player(**PHONE), link.partition("?")[0], name)

    organiser.click("Edit the event")
    organiser.page.get_by_role("textbox", name="Title").fill("Saturday Cup")
    assert violations(organiser) == {}
    organiser.click("Save")
    expect(organiser.page.locator("h1")).to_have_text("Saturday Cup")
    organiser.click("Start next week's")
    expect(organiser.page.get_by_label("Title")).to_have_value("Saturday Cup")
    expect(organiser.page.locator(".event-list li")).to_have_count(len(COURSES))
    organiser.click("Create the event")
    organiser.click("Cancel the event")
    organiser.page.locator("dialog .primary").click()
    expect(organiser.page.locator(".event-card")).to_contain_text(["Closed"])
