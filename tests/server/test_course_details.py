"""What a published course carries besides its title, as its author, its source and its lap change."""

import json

import pytest

from server.services.hosting import moderation
from server.services.hosting.cleanup import clean_up
from tests import loops
from tests.server.laps import TWISTY, lap, steered, time_of
from tests.server.visitors import expect


def details(site, shared):
    """As the course's screen gets them, once they have proved to be the same as a list's."""
    stored = site.read("/api/course-name", course=shared["course"], t=shared["id"])["stored"]
    assert stored.items() <= site.read(f"/api/courses/{shared['id']}").items()
    return stored


def test_details_stay_until_they_are_changed_or_cleared(site):
    author, run_file = site.player(), lap(3, "55pc5", "laser-run")
    run_id = author.run(run_file)["id"]
    given = {"description": " <b>Hit</b>\r\nthe pad ", "scenery": "Glacier", "source": {"course": "５５５"}}
    shared = author.share("55PC5", "Pad", run_id=run_id, **given)
    assert shared["url"] == f"{site.url}/c/55pc5?mode=laser-run&t={shared['id']}&scenery=glacier"
    assert author.share("55pc5", "Renamed", status=200)["url"] == shared["url"]
    assert details(site, shared) == {
        **{"id": shared["id"], "title": "Renamed", "author": author.name, "player_id": author.id},
        **{"description": "<b>Hit</b> the pad", "mode": "laser-run", "scenery": "glacier", "first": None},
        **{"length": 3, "difficulty": "easy", "pieces": ["pad"], "source": {"course": "555", "id": ""}},
        "author_lap": {"run_id": run_id, "time_ms": time_of(run_file), "rules": 1},
    }
    assert "&lt;b&gt;Hit&lt;/b&gt; the pad" in site.get(shared["url"]).text
    (exported,) = expect(author.send("GET", "/api/me/export"))["courses"]
    assert [exported[name] for name in ("description", "run_id", "source_course")] == [
        "<b>Hit</b> the pad",
        run_id,
        "555",
    ]

    author.share("55pc5", "Pad", status=200, mode="time-attack", description=None, source={"course": "55pc5"})
    now = details(site, shared)
    assert [now[name] for name in ("author_lap", "description", "source", "scenery")] == [
        None,
        "",
        None,
        "glacier",
    ]


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ({"description": "長" * 281}, "description_too_long"),
        ({"description": "a\0"}, "text_character"),
        ({"scenery": "moon"}, "scenery_unknown"),
        ({"run_id": "nonsense"}, "author_lap_unknown"),
        ({"source": {"course": "50"}}, "course_character"),
    ],
)
def test_a_bad_detail_is_named(any_site, given, code):
    assert any_site.player().share("55", "Bad", status=422, **given)["code"] == code


def test_an_authors_lap_is_their_own_ranked_lap_of_that_road_and_mode(site):
    author, theirs = site.player(), steered(1)
    unfit = [
        site.player().run(theirs),
        author.run(lap()),
        author.run(steered(2, mode="laser-run")),
        author.run(theirs),
    ]
    codes = [author.share(TWISTY, "No", 422, mode="time-attack", run_id=run["id"])["code"] for run in unfit]
    assert codes == ["author_lap_unknown"] * 3 + ["author_lap_unranked"]
    assert site.read("/api/courses")["total"] == 0


def test_an_authors_lap_outlasts_cleanup_and_a_merge_and_follows_hiding(site):
    guest, owner = site.player(), site.player("Owner")
    guest.run(lap())
    slower = guest.run(lap(9))["id"]
    shared = guest.share("5555", "Mine", run_id=slower)
    guest.recover(owner.recovery_code())
    site.sql("UPDATE runs SET created_at = 0")
    loops.run(lambda: clean_up(site.db, keep_days=1))
    for hidden in (True, False):
        moderation.set_hidden(site.db, "run", slower, hidden)
        assert (details(site, shared)["author_lap"] is None) == hidden
    assert site.read(f"/api/runs/{slower}")["name"] == details(site, shared)["author"] == "Owner"


def test_the_earliest_title_that_is_shown_is_credited(site):
    players = [site.player(name) for name in ("First", "Second", "Third")]
    first, _, third = (player.share("5577", f"{player.name}'s") for player in players)

    def credited():
        return (details(site, third)["first"] or {}).get("author")

    players[0].share("5577", "Retitled", status=200)
    assert (details(site, first)["first"], credited()) == (None, "First")
    moderation.set_hidden(site.db, "player", players[0].id, True)
    assert credited() == "Second"
    players[1].send("DELETE", "/api/me").raise_for_status()
    assert credited() is None
    moderation.set_hidden(site.db, "player", players[0].id, False)
    assert credited() == "First"


def test_a_take_down_gives_a_later_publisher_neither_the_links_nor_the_credit(site):
    author, copier = site.player("Author"), site.player("Copier")
    original = author.share("5577", "Original", description="Regretted", scenery="orbit")
    copy = copier.share("5577", "Copy")
    expect(copier.send("POST", "/api/reports", {"kind": "course", "id": original["id"]}), 201)
    author.send("DELETE", f"/api/courses/{original['id']}").raise_for_status()

    for title_id in (original["id"], ""):
        assert site.read("/api/course-name", course="5577", t=title_id)["stored"] is None
    assert details(site, copy)["first"].items() >= {"title": "", "author": "Author"}.items()
    assert (moderation.open_cases(site.db), moderation.titles_of(site.db, "5577")) == ([], [copy["id"]])
    assert expect(author.send("GET", "/api/me/hidden-courses")) == {"entries": []}
    assert "Regretted" not in repr(site.dump())

    assert author.share("5577", "Back")["id"] == original["id"]
    now = details(site, original)
    assert [now[name] for name in ("title", "description", "scenery", "first")] == ["Back", "", None, None]
    assert details(site, copy)["first"]["title"] == "Back"


def test_a_lap_that_comes_with_a_course_is_stored_with_it_or_not_at_all(site):
    author, theirs, own = site.player(), steered(1), steered(2)
    site.player().run(theirs)
    moderation.set_hidden(site.db, "course", author.share("5555", "Rude")["id"], True)
    before = site.dump()
    refused = [
        author.share(TWISTY, "長" * 81, 422, run_file=json.dumps(own)),
        author.share("5555", "Polite", 403, run_file=json.dumps(lap())),
        author.share("55", "Another road", 422, run_file=json.dumps(own)),
        author.share(TWISTY, "Another mode", 422, mode="laser-run", run_file=json.dumps(own)),
        author.share(TWISTY, "Copied", 422, run_file=json.dumps(theirs)),
    ]
    codes = ["title_too_long", "title_hidden", *["author_lap_unknown"] * 2, "author_lap_unranked"]
    assert [reply["code"] for reply in refused] == codes
    assert site.dump() == before

    shared = author.share(TWISTY, "Fine", run_file=json.dumps(own))
    assert details(site, shared)["author_lap"]["time_ms"] == time_of(own)
    assert author.name in site.names(TWISTY)


def test_an_author_alone_is_told_what_a_moderator_has_hidden(site):
    author, other = site.player(), site.player()
    rude, _ = author.share("55", "Rude"), author.share("56", "Fine")

    def hidden(player):
        return [entry["title"] for entry in expect(player.send("GET", "/api/me/hidden-courses"))["entries"]]

    moderation.set_hidden(site.db, "course", rude["id"], True)
    assert (hidden(author), hidden(other)) == (["Rude"], [])
    moderation.set_hidden(site.db, "player", author.id, True)
    assert hidden(author) == ["Rude", "Fine"]


def test_a_remix_keeps_its_sources_road_and_none_of_its_words(site):
    author = site.player()
    original = author.share("5577", "Original")
    remix = site.player().share("55773", "Remix", source={"course": original["url"], "id": original["id"]})

    def source_title():
        source = details(site, remix)["source"]
        assert source == {"course": "5577", "id": original["id"]}
        return (site.read("/api/course-name", course="5577", t=source["id"])["stored"] or {}).get("title")

    author.share("5577", "Renamed", status=200)
    for hidden, title in ((True, None), (False, "Renamed")):
        moderation.set_hidden(site.db, "course", original["id"], hidden)
        assert source_title() == title
    author.send("DELETE", "/api/me").raise_for_status()
    assert source_title() is None


def test_a_moderator_sees_the_description_that_was_reported(site):
    author = site.player()
    shared = author.share("55", "Polite", description="Rude")
    expect(site.player().send("POST", "/api/reports", {"kind": "course", "id": shared["id"]}), 201)
    author.share("55", "Polite", status=200, description="Kind")
    (case,) = moderation.open_cases(site.db)
    assert (case.description, case.former_names) == ("“Polite: Kind” (55)", ["Polite: Rude"])
