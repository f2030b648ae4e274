"""A match's results over time, and the making of an event's final, on both databases."""

import pytest

from harness.services import wait_for
from server.errors import RequestError
from server.services.hosting import moderation
from server.services.hosting.cleanup import clean_up
from server.services.limits.quotas import Quota
from server.services.matches.recording import record_match
from server.text.ids import new_id
from tests import loops
from tests.rooms.clients import Client
from tests.server.events import make_event
from tests.server.laps import STRAIGHT_MS, lap
from tests.server.matches import record, unlimited
from tests.server.visitors import expect, refusal


def shown(site, report):
    """Each place, with its name and whether its replay opens."""
    match = site.read(f"/api/matches/{report.id}")
    runs = {one["number"]: one["run_id"] for one in match["rounds"][0]["laps"]}
    opens = {number: run and site.get(f"/api/runs/{run}").is_success for number, run in runs.items()}
    return [(entry["place"], entry["name"], opens[entry["number"]]) for entry in match["entries"]]


def test_results_follow_their_players_and_keep_their_laps(site):
    ann, bo, cy, dee, eve = players = [site.player(name) for name in ("Ann", "Bo", "Cy", "Dee", "Eve")]
    for player in players:
        player.run(lap())  # so that no lap of the match is kept as a best
    report = record(site, [(player, lap(late)) for late, player in enumerate(players, start=1)])
    eves_lap = eve.run(lap(5), status=200)["id"]
    site.sql("UPDATE runs SET created_at = 0")
    loops.run(lambda: clean_up(site.db, keep_days=30))
    assert shown(site, report) == [(place, one.name, True) for place, one in enumerate(players, start=1)]

    ann.send("PATCH", "/api/me", {"name": "Anna"}).raise_for_status()
    owner = site.player("Owner")
    bo.recover(owner.recovery_code())
    moderation.set_hidden(site.db, "player", cy.id, True)
    dee.send("DELETE", "/api/me").raise_for_status()
    moderation.set_hidden(site.db, "run", eves_lap, True)
    after = [(1, "Anna", True), (2, "Owner", True), (3, None, None), (5, "Eve", None)]
    assert shown(site, report) == after
    assert cy.id not in site.get(f"/api/matches/{report.id}").text

    record_match(site.db, report._replace(courses=report.courses * 2, revision=2), unlimited(report))
    record_match(site.db, report, unlimited(report))  # late, from its former owner
    assert (shown(site, report), len(site.read(f"/api/matches/{report.id}")["rounds"])) == (after, 2)
    (exported,) = expect(owner.send("GET", "/api/me/export"))["matches"]
    assert (exported["id"], exported["place"]) == (report.id, 2)
    assert exported["laps"] == [{"round": 1, "place": 2, "time_ms": STRAIGHT_MS + 33, "assisted": False}]


def test_results_link_and_keep_a_lap_that_is_posted_after_them(site):
    ann, bo, cy = (site.player(name) for name in ("Ann", "Bo", "Cy"))
    report = record(site, [(ann, lap(1)), (bo, lap(2)), (cy, lap(3))], posted=False)
    ann.run(lap())
    cy.run(lap(2))  # another's lap of the match
    cy.run(lap(3) | {"mode": "laser-run"})
    assert shown(site, report) == [(1, "Ann", None), (2, "Bo", None), (3, "Cy", None)]

    owner = site.player("Owner")
    bo.recover(owner.recovery_code())
    ann.run(lap(1))
    owner.run(lap(2))
    site.sql("UPDATE runs SET created_at = 0")
    loops.run(lambda: clean_up(site.db, keep_days=30))
    assert shown(site, report) == [(1, "Ann", True), (2, "Owner", True), (3, "Cy", None)]


def test_results_are_refused_only_when_every_entrant_is_past_a_quota(site):
    report = record(site, [(site.player(), lap()), (site.player(), lap(1))])
    first, second, spent = report._replace(id=new_id()), report._replace(id=new_id()), (Quota(1, 0),)
    record_match(site.db, first, {1: spent, 2: (Quota(2, 1),)})
    with pytest.raises(RequestError) as refused:
        record_match(site.db, second, {1: spent, 2: (Quota(2, 1),)})
    assert (refused.value.code, len(shown(site, first))) == ("storage_quota", 2)
    assert refusal(site.get(f"/api/matches/{second.id}")) == (404, "match_unknown")


def test_an_organiser_opens_a_final_and_the_event_leads_to_it_and_its_results(site):
    organiser, ann, bo = site.player(), site.player(), site.player()
    event = make_event(organiser)
    path = f"{event.path}/final"
    event.join(ann).run(lap())
    assert refusal(organiser.send("POST", path, {})) == (409, "event_no_finalists")
    event.join(bo).run(lap(1))
    assert refusal(ann.send("POST", path, {})) == (403, "event_not_yours")
    assert event.read("/final") == {"room": None, "matches": [], "winners": []}
    code = expect(organiser.send("POST", path, {"seats": 2}), 201)["code"]
    assert event.read("/final")["room"] == code
    finalist = Client(site.url, code, ann.token)
    event.remove(ann)
    wait_for(lambda: finalist.room["members"][0]["role"] == "spectator")
    event.remove(ann, removed=False)
    wait_for(lambda: finalist.room["members"][0]["role"] == "racer")
    finalist.socket.close()

    report = record(site, [(ann, lap(2)), (bo, lap(3))], event.id)
    site.sql("UPDATE finals SET room = 'BBBBBB'")  # one that has closed
    assert (event.read("/final")["room"], event.read("/final")["matches"][0]["id"]) == (None, report.id)
    results = f"/api/matches/{report.id}"
    assert site.read(results, watch=event.watch)["event"] == {
        "id": event.id,
        "title": "Friday Cup",
        "replaced": False,
    }
    moderation.set_hidden(site.db, "event", event.id, True)
    assert site.read(results, watch=event.watch)["event"] is None
