"""What a player and an address may store in a day, and how much replaying they may ask for."""

import json
import time
from types import SimpleNamespace

import pytest

from game_core.sim.race import MAX_TICKS
from server.services.hosting.cleanup import clean_up
from server.services.laps.posting import MIN_COST, replay_cost
from server.services.limits import quotas
from server.store.days import DAY_SECONDS
from tests import loops
from tests.server.laps import lap, steered
from tests.server.visitors import expect, refusal, serving

OVER_QUOTA = (429, "storage_quota")


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def proxied(request, tmp_path_factory):
    on_sqlite = request.param == "sqlite"
    file = tmp_path_factory.mktemp("quotas") / "lockline.db"
    database = file if on_sqlite else request.getfixturevalue("postgresql").new_database()
    with serving(database, trusted_proxies="127.0.0.1") as site:
        yield site


@pytest.fixture
def clock(monkeypatch):
    """The quotas' own clock, stopped at 22:30 UTC."""
    clock = SimpleNamespace(now=(time.time() // DAY_SECONDS + 1) * DAY_SECONDS - 5400, time=lambda: clock.now)
    monkeypatch.setattr(quotas, "time", clock)
    return clock


@pytest.fixture
def small(proxied, monkeypatch, clock):
    """A player may store two rows a day, and an address three."""
    monkeypatch.setattr(quotas, "PLAYER_BYTES", 2 * quotas.ROW_BYTES)
    monkeypatch.setattr(quotas, "ADDRESS_BYTES", 3 * quotas.ROW_BYTES)
    proxied.wipe()
    proxied.headers["X-Forwarded-For"] = "203.0.113.1"
    return proxied


def test_past_the_quota_nothing_is_added_or_lost_and_tomorrow_the_lap_is_taken(small, clock):
    player = small.player()
    first, shared = player.run(lap(1)), player.share("5555", "Mine")
    before = small.dump()
    replies = [
        player.send("POST", "/api/runs", lap()),
        player.send("POST", "/api/runs", lap(course="55")),
        player.send("POST", "/api/courses", {"course": "55", "title": "More"}),
        player.send("POST", "/api/reports", {"kind": "course", "id": shared["id"]}),
    ]
    assert [refusal(reply) for reply in replies] == [OVER_QUOTA] * 4
    assert (replies[0].headers["Retry-After"], replies[0].json()["values"]["hours"]) == ("5400", 2)
    assert small.dump() == before
    assert player.run(lap(1), status=200)["id"] == first["id"]
    player.share("5555", "Retitled", status=200)
    clock.now += 5400
    assert player.run(lap())["rank"] == 1
    loops.run(lambda: clean_up(small.db, keep_days=30))
    assert {row.day for row in small.sql("SELECT day FROM storage_used")} == {clock.now // DAY_SECONDS}


def test_new_players_do_not_renew_an_address_quota_and_no_address_is_stored(small):
    for _ in range(3):
        small.player().run(lap())
    last = small.player()
    assert refusal(last.send("POST", "/api/runs", lap())) == OVER_QUOTA
    expect(last.send("POST", "/api/runs", lap(), headers={"X-Forwarded-For": "203.0.113.2"}), 201)
    assert "203.0.113" not in repr(small.dump())
    holders = [row.holder for row in small.sql("SELECT holder FROM storage_used")]
    assert sum(holder < 1 << 20 for holder in holders) == 2


def test_long_laps_use_up_a_players_minute_sooner_and_nobody_elses(proxied):
    proxied.headers["X-Forwarded-For"] = "203.0.113.3"
    player, longest = proxied.player(), lap(MAX_TICKS - 242)
    replies = [player.send("POST", "/api/runs", longest) for _ in range(7)]
    assert [reply.status_code for reply in replies] == [201, *[200] * 5, 429]
    proxied.player().run(longest)


def test_an_export_has_every_lap_in_order_however_many_pieces_it_takes(site):
    player, laps = site.player("名前"), [steered(1), *map(lap, range(17))]
    ids = [player.run(run_file)["id"] for run_file in laps]
    site.player().run(lap())
    exported = expect(player.send("GET", "/api/me/export"))
    assert [run["id"] for run in exported["runs"]] == ids
    assert [{key: run[key] for key in laps[0]} for run in exported["runs"]] == laps
    assert expect(site.player().send("GET", "/api/me/export"))["runs"] == []


@pytest.mark.parametrize(
    ("body", "cost"),
    [
        (json.dumps(lap(1000)).encode("utf-16"), 1242),
        (b'{"inputs": [[4, 99999999999]]}', MAX_TICKS),
        (b" " * 30_000, 5000),
        (b" " * 40_000, MAX_TICKS),
        *((body, MIN_COST) for body in (b"", b"[]", b"{}", b"[" * 3000, b'{"inputs": [[4, 1e999]]}')),
        *((b'{"inputs": %b}' % bad, MIN_COST) for bad in (b"7", b"[[4]]", b'[[4, "x"]]', b"[[4, NaN]]")),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_any_body_has_a_cost(body, cost):
    assert replay_cost(body) == cost


def test_a_full_quota_refuses_more_text_and_stars_but_not_a_new_title(small):
    author = small.player()
    author.share("55", "Short")
    author.share("55", "Short", status=200, description="Some")
    author.share("55", "Other", status=200, description="Less")
    assert author.share("55", "Other", status=429, description="Some more")["code"] == "storage_quota"
    assert refusal(author.send("PUT", "/api/me/favourite-roads/55")) == OVER_QUOTA
