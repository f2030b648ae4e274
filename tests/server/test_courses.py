import pytest

from tests.server.laps import lap, time_of
from tests.server.visitors import expect, refusal


def titles(site, **query):
    listing = site.read("/api/courses", **query)
    assert listing["total"] == len(listing["entries"]) or "limit" in query
    return [entry["title"] for entry in listing["entries"]]


def test_a_title_belongs_to_its_player_and_its_link_selects_it(site):
    first, second = site.player("First"), site.player("Second")
    mine, theirs = first.share("５５ ７７\n", "Mine"), second.share("5577", "Theirs")
    assert mine == {
        "id": mine["id"],
        "course": "5577",
        "title": "Mine",
        "url": f"{site.url}/c/5577?t={mine['id']}",
    }
    assert first.share(mine["url"], "Renamed", status=200)["url"] == mine["url"]
    shown = [site.read(f"/api/courses/{course['id']}") for course in (mine, theirs)]
    assert [(course["title"], course["author"]) for course in shown] == [
        ("Renamed", "First"),
        ("Theirs", "Second"),
    ]


def test_a_wrong_character_is_named_with_its_position(any_site):
    reply = any_site.player().send("POST", "/api/courses", {"course": "55 0", "title": "Zero"})
    assert expect(reply, 422)["detail"] == "“0” at position 4 is not a digit from 1 to 9 or a piece."


@pytest.mark.parametrize(("title", "code"), [(" ", "title_empty"), ("長" * 81, "title_too_long")])
def test_a_bad_title_is_refused(any_site, title, code):
    assert refusal(any_site.player().send("POST", "/api/courses", {"course": "5", "title": title})) == (
        422,
        code,
    )


def test_courses_sort_by_new_popular_and_length_with_their_records(site):
    author = site.player()
    for course, title in (("555", "Middle"), ("55", "Short"), ("5555", "Long")):
        author.share(course, title)
    for player, run_file in ((author, lap(0, "555")), (site.player(), lap(6, "555")), (author, lap(0, "55"))):
        player.run(run_file)
    assert titles(site) == ["Long", "Short", "Middle"]
    assert titles(site, sort="length") == ["Short", "Middle", "Long"]
    assert titles(site, sort="popular", limit=1, offset=1) == ["Short"]
    figures = [
        (entry["players"], entry["record_ms"])
        for entry in site.read("/api/courses", sort="popular")["entries"]
    ]
    assert figures == [(2, time_of(lap(0, "555"))), (1, time_of(lap(0, "55"))), (0, None)]
    assert titles(site, sort="popular", mode="laser-run") == ["Long", "Short", "Middle"]


def test_a_search_ignores_case_and_width_and_has_no_wildcards(site):
    author = site.player()
    for course, title in (
        ("51", "100% flat"),
        ("52", "a_b\\c"),
        ("5377", "Große Straße"),
        ("54", "ネオン街"),
    ):
        author.share(course, title)
    searches = {
        "%": ["100% flat"],
        "_": ["a_b\\c"],
        "\\": ["a_b\\c"],
        " GROSSE  str": ["Große Straße"],
        "ＦＬＡＴ": ["100% flat"],
        "ﾈｵﾝ": ["ネオン街"],
        "3-77": ["Große Straße"],
        f"{site.url}/c/54": ["ネオン街"],
        "' OR 1=1 --": [],
    }
    assert {search: titles(site, q=search) for search in searches} == searches


@pytest.mark.parametrize("sort", ["new", "popular", "length"])
def test_a_course_is_listed_once_under_its_first_title_that_fits(site, sort):
    first, second = site.player(), site.player()
    first.share("55", "Original")
    first.share("555", "Other")
    for guest in (second, site.player(), site.player()):
        guest.share("55", "Mine too")
    assert sorted(titles(site, sort=sort)) == ["Original", "Other"]
    assert titles(site) == ["Other", "Original"]
    assert titles(site, sort=sort, q="mine") == titles(site, sort=sort, author=second.id) == ["Mine too"]


def test_only_its_author_takes_a_course_down_and_its_road_stays(site):
    author, other = site.player(), site.player()
    shared, _ = author.share("5555", "Regretted"), other.share("5555", "Next")
    other.run(lap())
    path = f"/api/courses/{shared['id']}"
    assert refusal(site.delete(path)) == (401, "token_missing")
    assert refusal(other.send("DELETE", path)) == (403, "title_not_yours")
    assert author.send("DELETE", path).status_code == 204
    assert refusal(site.get(path)) == refusal(author.send("DELETE", path)) == (404, "title_unknown")
    assert (titles(site), site.board()["total"]) == (["Next"], 1)
    page = site.get(shared["url"])
    assert (page.status_code, "Regretted" in page.text) == (200, False)
    assert author.share("5555", "Again")["id"] == shared["id"]


def test_taking_a_course_down_does_not_undo_a_moderator(site, lockline):
    author = site.player()
    shared = author.share("5555", "Rude")
    assert not lockline("moderate", "hide", "course", shared["id"], "--database", site.database).status
    assert author.send("DELETE", f"/api/courses/{shared['id']}").status_code == 204
    assert author.share("5555", "Rude", status=403)["code"] == "title_hidden"
