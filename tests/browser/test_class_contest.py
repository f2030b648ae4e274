"""An event for programs as a pupil sees it, and an event's best laps on a projector."""

import pytest
from playwright.sync_api import expect

from game_core.formats.times import write_time
from server.services.hosting import moderation
from tests.browser.axe import violations
from tests.server.events import make_event
from tests.server.laps import STRAIGHT, lap, time_of
from tests.server.visitors import serving


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    database = tmp_path_factory.mktemp("contest") / "lockline.db"
    with serving(database, no_rate_limit=True, solve_seconds=1) as site:
        yield site


def test_the_projector_races_only_the_laps_that_count_for_those_who_may_watch(player, site):
    event = make_event(site.player(), [STRAIGHT, "55555"], entrants="assisted")
    pupils = {name: event.join(site.player(name)) for name in ("Aoi", "Ben", "Hidden", "Removed", "Struck")}
    posted = {
        name: pupil.run(lap(40 - 10 * at) | {"assisted": name == "Ben"})
        for at, (name, pupil) in enumerate(pupils.items())
    }
    moderation.set_hidden(site.db, "player", pupils["Hidden"].id, True)
    event.remove(pupils["Removed"])
    event.strike(posted["Struck"]["id"])
    site.player("Stranger").run(lap())
    player.open(f"/projector?event={event.id}", "error")
    player.open(f"/e/{event.id}?watch={event.watch}", "event").click("Watch the best laps race")
    player.sees("projector")
    player.advance(12_000)
    rows = player.page.locator(".projector li")
    expect(rows).to_have_text([f"2Aoi{write_time(time_of(lap(40)))}", f"1Ben{write_time(time_of(lap(30)))}"])
    assert [row.get_by_role("img", name="Assisted").count() for row in rows.all()] == [0, 1]
    assert violations(player) == {}
    pupils["Struck"].run(lap(90))
    player.click("Again")
    expect(rows).to_have_text(["1Aoi", "1Ben", "1Struck"])
    player.click("Next course")
    player.reads("No member has a time here yet.")
    pupils["Aoi"].run(lap(0, "55555"))
    player.click("Again")
    expect(rows).to_have_text(["1Aoi"])
    player.click("Back")
    player.sees("event")


def test_a_pupil_goes_from_the_invite_by_way_of_a_lesson_to_a_lap_that_counts(player, site):
    event = make_event(site.player(), ["556655"], entrants="programs")
    player.open(f"/e/{event.id}?invite={event.invite}", "event").click("Join")
    player.click("Write a driver")
    player.sees("code")
    player.page.get_by_label("Lesson 1").click()
    player.reads("Goal")
    for name in ("My driver", "Run", "Post lap"):
        player.click(name)
    player.reads("This lap counts")
    player.click("Back to the event")
    expect(player.page.locator(".event-standings li")).to_have_count(1)
    assert len(event.standings()) == 1
