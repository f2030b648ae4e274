"""Making an event, who may see and join it, and what becomes of it."""

from contextlib import closing

import pytest

from harness.raw_sql import execute
from harness.services import wait_for
from server.services.events import counting, membership
from server.services.hosting import moderation
from server.services.hosting.cleanup import clean_up
from server.services.matches import finals
from server.store.migrations.upgrading import migrate, new_backup
from server.store.write_guard import REVISION
from tests import loops
from tests.server.events import HOUR, event_body, make_event, pass_time
from tests.server.laps import lap
from tests.server.matches import record
from tests.server.visitors import expect, refusal

SECRET = "5373535"


def test_courses_and_the_invite_reach_only_the_organiser_before_it_opens(site):
    event = make_event(site.player(), [SECRET], opens=HOUR, closes=3 * HOUR)
    member, organisers_page = site.player(), f"/api/players/{event.organiser.id}"
    event.organiser.run(lap(course=SECRET))
    replies = [
        event.ask_to_join(member),
        site.get(event.path),
        site.get(event.url),
        site.get(organisers_page),
    ]
    for part in ("", "/standings", "/standings.csv", "/boards/0", "/boards/1", "/members"):
        replies.append(member.send("GET", event.path + part))
    replies += [member.send("GET", path) for path in ("/api/me/events", "/api/me/export")]
    assert [reply.url for reply in replies if SECRET in reply.text or event.invite in reply.text] == []
    assert 'content="Friday Cup"' in replies[2].text
    assert [one["id"] for one in replies[-1].json()["events"]] == [event.id]
    own = expect(event.organiser.send("GET", event.path))
    assert (own["courses"][0]["course"], own["invite"]) == (SECRET, event.invite)
    pass_time(site, 2 * HOUR)
    assert event.read()["courses"] == own["courses"]
    assert [record["course"] for record in site.read(organisers_page)["records"]] == [SECRET]


def test_an_invite_only_events_results_are_for_its_members_and_its_link_for_watching(site):
    event = make_event(site.player(), [SECRET])
    aoi, ben, removed = (event.join(site.player(name)) for name in ("Aoi", "Ben", "Removed"))
    event.strike(aoi.run(lap(course=SECRET))["id"])
    event.remove(removed)
    final = f"/api/matches/{record(site, [(aoi, lap())], event.id).id}"
    paths = [final, *(event.path + part for part in ("/standings", "/standings.csv", "/boards/0", "/final"))]

    def statuses(headers=None, **query):
        return {site.get(path, headers=headers, params=query).status_code for path in paths}

    assert statuses(ben.headers) == statuses(event.organiser.headers) == statuses(watch=event.watch) == {200}
    assert statuses() == statuses(removed.headers) == statuses(player=aoi.id) == {403}
    assert statuses(watch=event.invite) == statuses(watch="招待") == {403}
    seen = [site.get(event.path), site.get(event.url), site.get(f"{event.url}?watch={event.watch}")]
    seen += [removed.send("GET", path) for path in (event.path, "/api/me/events", "/api/me/export")]
    assert [reply.url for reply in seen if SECRET in reply.text or "Aoi" in reply.text] == []
    assert event.watch not in ben.send("GET", event.path).text
    assert refusal(event.ask_to_join(site.player(), event.watch)) == (403, "event_invite")
    watch = expect(event.organiser.send("POST", f"{event.path}/watch"), 201)["watch"]
    assert (statuses(watch=event.watch), statuses(watch=watch)) == ({403}, {200})
    event.organiser.send("DELETE", event.path).raise_for_status()
    assert (refusal(site.get(final)), aoi.send("GET", final).status_code) == ((403, "event_private"), 200)


def test_an_open_event_and_one_from_before_links_for_watching_are_public(site):
    old = make_event(site.player())
    site.sql("UPDATE events SET watch_key = NULL")
    for event in (old, make_event(site.player(), members_only=False)):
        final = record(site, [(event.join(site.player("Aoi")), lap())], event.id)
        assert site.read(f"{event.path}/standings")["entries"][0]["name"] == "Aoi"
        assert refusal(event.organiser.send("POST", f"{event.path}/watch")) == (409, "event_public")
        event.organiser.send("DELETE", event.path).raise_for_status()
        assert site.read(f"/api/matches/{final.id}")["decided"]


def test_an_event_names_one_winner_who_is_still_a_member(site):
    event = make_event(site.player())
    aoi, ben = event.join(site.player("Aoi")), event.join(site.player("Ben"))
    first = record(site, [(aoi, lap()), (ben, lap(1))], event.id)
    site.sql("UPDATE matches SET created_at = created_at - 60")
    second = record(site, [(ben, lap(2)), (aoi, lap(3))], event.id)

    def winners():
        return [one["name"] for one in event.read("/final")["winners"]]

    def results(match):
        return site.read(f"/api/matches/{match.id}", watch=event.watch)

    assert ([one["id"] for one in event.read("/final")["matches"]], winners()) == ([second.id], ["Ben"])
    assert [results(match)["event"]["replaced"] for match in (first, second)] == [True, False]
    event.remove(ben)
    assert winners() == ["Aoi"]
    assert [(one["name"], one["place"]) for one in results(second)["entries"]] == [("Aoi", 1), ("Ben", 2)]
    event.remove(ben, removed=False)
    assert winners() == ["Ben"]


def test_a_finalist_is_disqualified_by_removal_or_leaving_but_not_by_a_merge(site):
    event = make_event(site.player())
    _, removed, left, guest = finalists = [event.join(site.player()) for _ in range(4)]
    event.remove(removed)
    left.send("DELETE", f"/api/me/events/{event.id}").raise_for_status()
    guest.recover(site.player().recovery_code())
    assert finals.disqualified(site.db, event.id, [one.id for one in finalists]) == {removed.id, left.id}


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"title": " "}, "title_empty"),
        ({"courses": []}, "event_courses"),
        ({"courses": ["5" * length for length in range(1, 12)]}, "event_courses"),
        ({"courses": ["55", "５ ５"]}, "event_course_twice"),
        ({"courses": ["55", "50"]}, "course_character"),
        ({"opens": 2 * HOUR}, "event_backwards"),
        ({"closes": -60}, "event_in_past"),
        ({"opens_at": "2027-01-08T20:00"}, "event_time_zone"),
        ({"closes_at": "9999-12-31T23:59:59-12:00"}, "event_year"),
        ({"closes_at": "Friday"}, "field_invalid"),
    ],
)
def test_a_bad_event_is_refused_by_name(any_site, fields, code):
    assert refusal(any_site.player().send("POST", "/api/events", event_body(**fields))) == (422, code)


def test_who_may_join(site, monkeypatch):
    event, aoi = make_event(site.player()), site.player("Aoi")
    assert refusal(event.ask_to_join(aoi, "招待")) == (403, "event_invite")
    expect(event.ask_to_join(aoi, f"Come! {event.url}?invite={event.invite}."), 201)
    invite = expect(event.organiser.send("POST", f"{event.path}/invite"), 201)["invite"]
    assert refusal(event.ask_to_join(site.player())) == (403, "event_invite")
    event.join(aoi, 200)
    event.invite = invite
    for typed in (f" {invite}\n", "".join(chr(ord(letter) + 0xFEE0) for letter in invite)):  # at full width
        expect(event.ask_to_join(site.player(), typed), 201)
    event.remove(aoi)
    aoi.run(lap())
    aoi.send("DELETE", f"/api/me/events/{event.id}")
    assert (refusal(event.ask_to_join(aoi)), event.times()) == ((403, "event_removed"), {})
    event.remove(aoi, removed=False)
    assert list(event.times()) == ["Aoi"]
    listed = expect(event.organiser.send("GET", f"{event.path}/members"))["members"]
    assert next(one for one in listed if one["player_id"] == aoi.id)["removed"] is False  # and not SQLite's 0
    open_event = make_event(site.player(), members_only=False)
    expect(site.player().send("POST", f"{open_event.path}/members"), 201)
    monkeypatch.setattr(membership, "MAX_UNFINISHED", 1)
    assert refusal(open_event.ask_to_join(aoi)) == (409, "event_too_many")
    monkeypatch.setattr(membership, "MAX_MEMBERS", 1)
    assert refusal(event.ask_to_join(site.player())) == (409, "event_full")


def test_times_may_be_typed_at_full_width(any_site):
    event = make_event(any_site.player(), closes_at=" ２０９９－０１－０９Ｔ２０：００＋０９：００\n")
    assert any_site.read(event.path)["closes_at"] == "2099-01-09T11:00:00Z"


def test_next_weeks_event_keeps_the_members_and_the_removals(site, monkeypatch):
    last = make_event(site.player())
    aoi, ben, cho, busy = (last.join(site.player(name)) for name in ("Aoi", "Ben", "Cho", "Busy"))
    last.remove(ben)
    make_event(site.player()).join(busy)
    monkeypatch.setattr(membership, "MAX_UNFINISHED_TO_CARRY", 2)
    aoi.run(lap()), ben.run(lap())
    event = make_event(last.organiser, members_from=last.id)
    cho.run(lap(1))
    wait_for(lambda: list(event.times()) == ["Aoi", "Cho"])
    assert refusal(event.ask_to_join(ben)) == (403, "event_removed")
    event.join(busy, 201)
    theirs = aoi.send("POST", "/api/events", event_body(members_from=last.id))
    assert refusal(theirs) == (403, "event_not_yours")


def test_only_the_organiser_organises(any_site):
    event = make_event(any_site.player())
    aoi = event.join(any_site.player())
    strike = f"/strikes/{aoi.run(lap())['id']}"
    for method, part in (
        *(
            ("DELETE", ""),
            ("POST", "/invite"),
            ("PATCH", ""),
            ("POST", "/watch"),
            ("GET", "/members"),
            ("PATCH", f"/members/{aoi.id}"),
        ),
        *(("PUT", strike), ("DELETE", strike)),
    ):
        reply = aoi.send(method, event.path + part, {"reason": "Mine", "removed": True})
        assert refusal(reply) == (403, "event_not_yours")
    assert refusal(event.organiser.send("PUT", event.path + strike, {"reason": " "})) == (422, "reason_empty")


def test_an_event_follows_its_organiser_and_outlives_them_if_it_has_members(site):
    guest, owner = site.player(), site.player("Owner")
    event, empty = make_event(guest), make_event(guest)
    aoi = event.join(site.player("Aoi"))
    event.strike(aoi.run(lap())["id"], "Cut the corner")
    aoi.run(lap(1))
    expect(aoi.send("POST", "/api/reports", {"kind": "event", "id": event.id}), 201)
    guest.recover(owner.recovery_code())
    assert expect(owner.send("GET", event.path))["is_organiser"]
    owner.send("DELETE", "/api/me").raise_for_status()
    assert (site.read(event.path)["organiser"], list(event.times())) == (None, ["Aoi"])
    assert [words for words in ("Friday Cup", "Cut the corner") if words in repr(site.dump())] == []
    assert (event.read()["title"], len(event.read()["strikes"])) == (event.read()["opens_at"][:10], 1)
    assert refusal(site.get(empty.path)) == (404, "event_unknown")
    loops.run(lambda: clean_up(site.db, keep_days=30))
    assert site.sql("SELECT id FROM events") == [(event.id,)]


def test_a_reported_event_can_be_hidden_and_shown_with_nothing_lost(site, lockline):
    event = make_event(site.player())
    aoi = event.join(site.player("Aoi"))
    expect(aoi.send("POST", "/api/reports", {"kind": "event", "id": event.id}), 201)
    assert [case.description for case in moderation.open_cases(site.db)] == ["“Friday Cup”"]
    assert lockline("moderate", "hide", "event", event.url, "--database", site.database).status == 0
    assert (site.get(event.url).status_code, aoi.run(lap())["events"]) == (404, [])
    moderation.set_hidden(site.db, "event", event.id, False)
    assert list(event.times()) == ["Aoi"]
    expect(aoi.send("POST", "/api/reports", {"kind": "event", "id": event.id}), 201)
    event.organiser.send("DELETE", event.path).raise_for_status()
    assert moderation.open_cases(site.db) == []


def test_laps_that_a_crash_left_unentered_are_entered_by_the_clean_up(site, monkeypatch):
    earlier = make_event(site.player())
    time_ms = earlier.join(site.player("Aoi")).run(lap())["time_ms"]
    with monkeypatch.context() as crash:
        crash.setattr(counting, "catch_up", lambda *_: None)
        event = make_event(earlier.organiser, members_from=earlier.id)
    assert event.times() == {}
    loops.run(lambda: clean_up(site.db, keep_days=30))
    assert event.times() == {"Aoi": [time_ms]}


def test_an_upgrade_erases_the_words_of_organisers_who_deleted_their_data(tmp_path):
    with closing(new_backup(tmp_path / "old.db", "0008")) as old, old.write() as tx:
        execute(tx, "INSERT INTO players (id, name, hidden, created_at) VALUES ('aoi', 'Aoi', FALSE, 0)")
        execute(tx, "INSERT INTO boards (course, mode, rules, players) VALUES ('5', 'time-attack', 1, 0)")
        execute(
            tx,
            """INSERT INTO runs (id, player_id, board, time_ms, digest, copied, hidden, kept, created_at,
               inputs) VALUES ('lap', 'aoi', 1, 1, x'', FALSE, FALSE, TRUE, 0, x'')""",
        )
        execute(
            tx,
            """INSERT INTO events (id, organiser_id, title, opens_at, closes_at, members_only, invite, hidden,
               cancelled, created_at) SELECT column1, column2, 'Cup', 86400, 90000, TRUE, '', FALSE, FALSE, 0
               FROM (VALUES ('orphan', NULL), ('kept', 'aoi'))""",
        )
        execute(
            tx, "INSERT INTO event_laps (event, run, position, struck) SELECT number, 1, 0, 'Cut' FROM events"
        )
        migrate(tx, REVISION)
        words = execute(
            tx, "SELECT title, struck FROM events JOIN event_laps ON event = number ORDER BY number"
        ).all()
    assert words == [("1970-01-02", ""), ("Cup", "Cut")]
