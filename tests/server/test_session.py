"""A cookie brings a browser's player back, and a player who is carried from another page is taken in."""

from http.cookies import SimpleCookie

import pytest

from tests.server.laps import lap
from tests.server.visitors import expect, refusal, serving

FRIEND = "https://friend.example"


def at(origin):
    return {"origin": origin, "host": origin.partition("://")[2]}


def cookie_of(player, origin):
    reply = player.send("PUT", "/api/session", headers=at(origin)).raise_for_status()
    player.site.cookies.clear()
    [cookie] = SimpleCookie(reply.headers["set-cookie"]).values()
    return cookie


def resume(site, cookie, headers):
    return site.post("/api/session", headers={"cookie": f"{cookie.key}={cookie.value}", **headers})


@pytest.mark.parametrize(
    ("origin", "name", "path", "secure"),
    [
        ("https://play.example", "__Host-lockline", "/", True),
        ("http://192.168.1.5:8000", "lockline-8000", "/api/session", False),
        ("http://[fd00::1]", "lockline", "/api/session", False),
    ],
)
def test_the_cookie_gives_the_player_back_and_does_nothing_else(any_site, origin, name, path, secure):
    player = any_site.player("Aoi")
    cookie = cookie_of(player, origin)
    assert (cookie.key, cookie["path"], bool(cookie["secure"])) == (name, path, secure)
    assert (cookie["httponly"], cookie["samesite"], cookie["max-age"]) == (True, "strict", "34560000")
    resumed = expect(resume(any_site, cookie, at(origin)))
    assert resumed == {"id": player.id, "name": "Aoi", "token": player.token}
    deleting = any_site.delete("/api/me", headers={"cookie": f"{name}={cookie.value}", **at(origin)})
    assert refusal(deleting) == (401, "token_missing")


def test_under_a_sub_path_it_is_the_games_alone_and_no_allowed_origin_gets_it(tmp_path):
    own = "https://school.example"
    with serving(tmp_path / "lockline.db", public_url=f"{own}/games/ours", allowed_origins=FRIEND) as site:
        player = site.player()
        cookie = cookie_of(player, own)
        assert (cookie["path"], cookie["secure"]) == ("/games/ours/api/session", True)
        asked = [resume(site, cookie, {"origin": each}) for each in (own, FRIEND, "https://else.example")]
        assert [reply.status_code for reply in (*asked, resume(site, cookie, {}))] == [200, 204, 403, 204]
        assert "access-control-allow-credentials" not in asked[1].headers
        assert "set-cookie" not in player.send("PUT", "/api/session", headers={"origin": FRIEND}).headers


@pytest.mark.parametrize("ending", ["/api/me/token", "/api/me"])
def test_signing_out_or_deleting_ends_it(any_site, ending):
    player = any_site.player()
    cookie = cookie_of(player, any_site.url)
    player.send("DELETE", ending).raise_for_status()
    assert resume(any_site, cookie, at(any_site.url)).status_code == 204


def take_in(player, carried):
    return player.send("POST", "/api/me/take-in", {"token": carried.token})


def test_a_new_guest_becomes_the_carried_player_whose_token_ends(site):
    here, carried = site.player(), site.player("Aoi")
    other_device = site.player().recover(carried.recovery_code())
    take_in(here, carried).raise_for_status()
    assert [expect(one.send("GET", "/api/me"))["id"] for one in (here, other_device)] == [carried.id] * 2
    assert refusal(carried.send("GET", "/api/me")) == (401, "token_unknown")
    assert refusal(take_in(here, carried)) == (404, "carried_unknown")
    take_in(here, here).raise_for_status()
    assert expect(here.send("GET", "/api/me"))["name"] == "Aoi"


def test_whoever_hands_over_a_guest_gains_no_way_into_the_player_here(site):
    here, carried, accomplice = site.player("Aoi"), site.player(), site.player()
    here.run(lap(9))
    carried.run(lap(0, "55"))
    spare = site.player()
    take_in(accomplice, carried).raise_for_status()
    site.sql("UPDATE tokens SET player_id = :id WHERE player_id = :spare", id=carried.id, spare=spare.id)
    take_in(here, accomplice).raise_for_status()
    assert (site.names(), site.names("55")) == (["Aoi"], ["Aoi"])
    assert [one.send("GET", "/api/me").status_code for one in (here, accomplice, spare)] == [200, 401, 401]


def test_two_players_who_each_have_something_to_lose_are_left_as_they_are(site):
    here, carried = site.player(), site.player("Aoi")
    here.run(lap(9))
    carried.recovery_code()
    before = site.dump()
    assert refusal(take_in(here, carried)) == (422, "carried_separate")
    assert site.dump() == before


def test_a_carried_guests_link_outlasts_a_second_merge(site):
    here, carried, owner = site.player(), site.player(), site.player("Aoi")
    here.share("5555", "Straight")
    take_in(here, carried).raise_for_status()
    here.recover(owner.recovery_code())
    assert [site.read(f"/api/players/{one.id}")["name"] for one in (here, carried)] == ["Aoi", "Aoi"]
