"""Filters on the list of shared courses, and favourites."""

from game_core.courses.difficulty import time_lost
from server.services.courses import starring
from server.services.hosting import moderation
from server.services.hosting.cleanup import clean_up
from tests import loops
from tests.server.laps import lap
from tests.server.test_courses import titles
from tests.server.visitors import expect, refusal


def favourites(player, **query):
    return [
        entry["title"] for entry in expect(player.send("GET", "/api/me/favourites", params=query))["entries"]
    ]


def test_difficulty_rises_with_bends_and_obstacles_and_pads_do_not_hide_it():
    assert time_lost("5" * 12) == 0 < time_lost("557777333355") < time_lost("559999111155")
    assert time_lost("555xl55") == 0 < time_lost("555xc55") == time_lost("5pc5pc5xc5pc5")
    assert time_lost("55i7i7i3i3i55") > time_lost("55773355")


def test_courses_are_filtered_by_difficulty_and_pieces_and_sorted_by_digits(site):
    author = site.player()
    for course, title in (
        ("5555", "Plain"),
        ("5pl5xl5i", "Mixed"),
        ("55pc5wl55", "Drones"),
        ("9" * 30, "Spiral"),
    ):
        author.share(course, title)
    assert titles(site, sort="length") == ["Mixed", "Plain", "Drones", "Spiral"]
    assert titles(site, difficulty="Expert, hard") == ["Spiral"]
    assert titles(site, difficulty="easy", pieces="plain") == titles(site, course="55 55") == ["Plain"]
    found = [titles(site, pieces=pieces) for pieces in ("pad", "pad,ice", "drones", "ramp")]
    assert found == [["Drones", "Mixed"], ["Mixed"], ["Drones"], []]
    assert refusal(site.get("/api/courses?pieces=lava")) == (422, "filter_unknown")


def test_an_author_is_found_by_their_present_name(site):
    guest, owner = site.player("Große 100%"), site.player("ネオン")
    guest.share("55", "Guest's")
    site.player("Other").share("555", "Other's")
    assert titles(site, by=" ＧＲＯＳＳＥ") == titles(site, by="%") == ["Guest's"]
    guest.recover(owner.recovery_code())
    assert (titles(site, by="große"), titles(site, by="ﾈｵﾝ"), titles(site, author=guest.id)) == (
        [],
        *[["Guest's"]] * 2,
    )
    expect(owner.send("PATCH", "/api/me", {"name": "Renamed"}))
    assert (titles(site, by="ネオン"), titles(site, by="named")) == ([], ["Guest's"])


def test_figures_can_follow_each_courses_own_mode(site):
    author = site.player()
    author.share("555", "Lasers", mode="laser-run")
    author.share("55", "Any")
    author.run(lap(0, "555", "laser-run"))
    assert titles(site, sort="popular") == ["Any", "Lasers"]
    entries = site.read("/api/courses", sort="popular", own_mode=True)["entries"]
    assert [(entry["title"], entry["players"]) for entry in entries] == [("Lasers", 1), ("Any", 0)]


def test_favourites_are_private_and_follow_their_player(site):
    author, guest, owner = site.player(), site.player(), site.player()
    for course in ("51", "52", "53"):
        author.share(course, f"Road {course}")
    for player, course in ((guest, "51"), (guest, "51"), (guest, "52"), (owner, "52"), (owner, "53")):
        player.star(course)
    site.sql("UPDATE players SET created_at = 0")
    loops.run(lambda: clean_up(site.db, keep_days=1))
    assert (favourites(guest), favourites(author)) == (["Road 52", "Road 51"], [])
    assert refusal(site.get("/api/me/favourites")) == (401, "token_missing")
    guest.recover(owner.recovery_code()).send("DELETE", "/api/me/favourite-roads/53").raise_for_status()
    assert expect(owner.send("GET", "/api/me/favourite-roads")) == {"courses": ["51", "52"]}
    assert favourites(owner, q="51") == ["Road 51"]
    assert {row["course"] for row in expect(owner.send("GET", "/api/me/export"))["favourites"]} == {
        "51",
        "52",
    }
    owner.send("DELETE", "/api/me").raise_for_status()
    assert site.dump()["favourites"] == []


def test_a_favourite_is_listed_whenever_its_road_is_and_only_those_count(site, monkeypatch):
    monkeypatch.setattr(starring, "MAX_FAVOURITES", 1)
    author, fan = site.player(), site.player()
    shared, other = author.share("55", "Loved"), author.share("56", "Other")
    fan.star("55")
    assert refusal(fan.send("PUT", "/api/me/favourite-roads/56")) == (422, "favourites_full")
    author.send("DELETE", f"/api/courses/{shared['id']}").raise_for_status()
    assert refusal(fan.send("PUT", "/api/me/favourite-roads/55")) == (404, "title_unknown")
    fan.star("56")
    moderation.set_hidden(site.db, "course", other["id"], True)
    assert favourites(fan) == []
    author.share("55", "Back again")
    assert favourites(fan) == ["Back again"]
