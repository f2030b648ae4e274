"""The default limits, on a server that trusts the proxy on this machine, so each test has its own address."""

import logging
import time
from itertools import count

import pytest

from server.errors import RequestError
from server.rooms.routes import JOINS, NEW_ROOMS
from server.services.limits import quotas, rate_limits
from server.services.limits.rate_limits import Limit, RateLimits
from server.settings import Settings
from server.workers.fair_queue import Sender
from tests.server.laps import lap
from tests.server.visitors import refusal, serving

addresses = (f"203.0.113.{number}" for number in count(1))


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("limited") / "lockline.db", trusted_proxies="127.0.0.1") as site:
        yield site


@pytest.fixture
def limited(proxied):
    proxied.headers["X-Forwarded-For"] = next(addresses)
    return proxied


def first_refusal(send):
    return next(reply for reply in (send() for _ in range(1000)) if reply.is_error)


def test_a_classroom_plays_on_while_one_player_floods(limited):
    flooder, *classroom = [limited.player() for _ in range(41)]
    reply = first_refusal(lambda: flooder.send("POST", "/api/runs", lap()))
    assert refusal(reply) == (429, "rate_limited")
    assert 1 <= int(reply.headers["Retry-After"]) == reply.json()["values"]["seconds"] <= 60
    for player in classroom:
        player.run(lap())
        player.share("5555", "Ours")
        limited.board(player=player.id)


def test_an_address_is_limited_and_cannot_forge_its_way_out(limited):
    assert refusal(first_refusal(lambda: limited.post("/api/players"))) == (429, "rate_limited")
    forged = {"X-Forwarded-For": f"{next(addresses)}, {limited.headers['X-Forwarded-For']}"}
    assert limited.post("/api/players", headers=forged).status_code == 429
    assert limited.post("/api/players", headers={"X-Forwarded-For": next(addresses)}).status_code == 201


def test_links_follow_a_trusted_proxy_and_no_other(limited, any_site):
    forwarded = {"Host": "play.example", "X-Forwarded-Proto": "https"}
    for site, scheme in ((limited, "https"), (any_site, "http")):
        reply = site.player().send("POST", "/api/courses", {"course": "5", "title": "x"}, headers=forwarded)
        assert reply.json()["url"].startswith(f"{scheme}://play.example/c/5?t=")


@pytest.mark.parametrize(
    ("first", "second"), [("2001:db8::1", "2001:db8::ffff:2"), ("198.51.100.7", "::ffff:198.51.100.7")]
)
def test_instances_share_their_counts_and_a_household_is_one_address(redis, first, second):
    one, other = (RateLimits(Settings(redis=redis.url)) for _ in range(2))
    once = Limit(f"once {time.time()}", None, "1/hour")
    one.count(once, first)
    other.count(once, "2001:db8:0:1::1")
    with pytest.raises(RequestError, match="too many"):
        other.count(once, second)


@pytest.mark.parametrize(("players", "scale"), [(30, 0.1), (300, 1), (900, 3)])
def test_one_setting_scales_every_allowance_of_an_address(players, scale):
    settings = Settings(players_per_address=players)
    counts = RateLimits(settings)
    for limit in (NEW_ROOMS, JOINS, *(one for one in vars(rate_limits).values() if isinstance(one, Limit))):
        counts.count(limit, "192.0.2.1", cost=round(int(limit.per_address.partition("/")[0]) * scale))
        with pytest.raises(RequestError, match="too many"):
            counts.count(limit, "192.0.2.1")
    stored = [quota.max_bytes for quota in quotas.quotas_of(Sender("192.0.2.1", "player"), settings)]
    assert stored == [quotas.PLAYER_BYTES, quotas.ADDRESS_BYTES * scale]


def test_an_undeclared_proxy_is_logged_once_and_a_declared_one_never(limited, tmp_path, caplog):
    def warnings():
        return [(one.levelno, one.proxy) for one in caplog.records if "--trusted-proxies" in one.message]

    limited.board()
    with serving(tmp_path / "lockline.db", trusted_proxies="10.0.0.1") as site:
        site.board()
        assert warnings() == []
        site.headers["X-Forwarded-For"] = "203.0.113.200"
        for _ in range(3):
            site.board()
    assert warnings() == [(logging.WARNING, "127.0.0.1")]
