"""Rooms shared between instances, over real PostgreSQL and Redis."""

import signal
from contextlib import ExitStack

import pytest
from redis import Redis as RedisClient

from harness.services import Lockline, Redis, wait_for
from server.rooms import redis_broker
from server.rooms.match import COUNTDOWN_MS
from server.rooms.room import EMPTY_MS
from server.rooms.round import END_DELAY_MS
from tests.rooms.clients import make_room, pass_time
from tests.server.laps import STRAIGHT_MS, lap
from tests.server.visitors import Site, refusal, serving


@pytest.fixture
def shared(postgresql, redis):
    return {"database": postgresql.new_database(), "redis": redis.url}


def start(host, *others):
    host.say("start")
    wait_for(lambda: all(guest.room["round"] for guest in (host, *others)))


def rejoin(join, site, code, player):
    """As a page does: again and again, for as long as the server says that it can help."""
    while not (guest := join(site, code, player)).room:
        assert guest.heard["dropped"][0]["retry"], guest.heard["dropped"]
    return guest


def test_a_race_has_its_players_on_two_instances_and_outlives_a_stop(shared, clock, join):
    with serving(**shared) as second, ExitStack() as stoppable:
        first = stoppable.enter_context(serving(**shared))
        ann, bo = first.player("Ann"), second.player("Bo")
        code = make_room(ann)
        host, guest = join(first, code, ann), join(second, code, bo)
        start(host, guest)
        pass_time(clock, COUNTDOWN_MS + 5000, host, guest)
        host.send_lap(lap(6))
        guest.send_lap(lap())
        wait_for(lambda: second.names() == ["Bo", "Ann"] and None not in guest.times())
        pass_time(clock, END_DELAY_MS, host, guest)
        wait_for(lambda: host.room["round"]["over"] and guest.room["round"]["over"])
        assert host.times() == guest.times() == [STRAIGHT_MS, STRAIGHT_MS + 100]
        assert host.heard["inputs"] == guest.heard["inputs"]

        stoppable.close()
        assert guest.ending() == "room_moved"
        host = rejoin(join, second, code, ann)
        assert [member["points"] for member in host.room["members"]] == [1, 3]
        assert host.room["host"] == host.heard["welcome"][0]["you"]

        clock.now += EMPTY_MS
        assert host.ending() == "room_silent"
        clock.now += EMPTY_MS + 1
        wait_for(lambda: second.get("/api/rooms", params={"code": code}).status_code == 404)


def test_a_round_outlives_a_killed_instance(shared, redis, clock, join):
    flags = ("--redis", shared["redis"])
    with Lockline(*flags, database=shared["database"]) as doomed, serving(**shared) as survivor:
        with Site(doomed.url, doomed.database) as first:
            ann = first.player("Ann")
            code = make_room(ann)
        host, bo = join(doomed, code, ann), survivor.player("Bo")
        start(host)
        starts_at = host.room["round"]["starts_at"]
        with RedisClient.from_url(redis.url) as saved:
            wait_for(lambda: str(starts_at).encode() in saved.get(f"lockline:room:{code}"))
            clock.now = starts_at
            watcher = join(survivor, code, bo)
            doomed.kill()
            wait_for(lambda: not saved.exists(f"lockline:room:{code}:keeper"))
        clock.now += redis_broker.LEASE_MS + 1
        assert watcher.ending() == "room_moved"
        host = rejoin(join, survivor, code, ann)
        host.send_lap(lap())
        wait_for(lambda: host.times() == [STRAIGHT_MS] and survivor.names() == ["Ann"])
        assert ann.token not in doomed.log()


def test_redis_going_away_is_named_and_mends_by_itself(postgresql, clock, join):
    with Redis() as redis, ExitStack() as both:
        settings = {"database": postgresql.new_database(), "redis": redis.url}
        first, second = (both.enter_context(serving(**settings)) for _ in range(2))
        ann, bo = first.player("Ann"), second.player("Bo")
        code = make_room(ann)
        host, guest = join(first, code, ann), join(second, code, bo)
        start(host, guest)

        redis.kill()
        assert guest.ending() == join(second, code, bo).ending() == "redis_away"
        assert refusal(ann.send("POST", "/api/rooms")) == (503, "redis_away")
        pass_time(clock, COUNTDOWN_MS + 5000, host)
        host.send_lap(lap(6))
        wait_for(lambda: first.names() == ["Ann"])

        redis.start()  # empty
        guest = rejoin(join, second, code, bo)
        guest.send_lap(lap())
        wait_for(lambda: host.times() == [STRAIGHT_MS, STRAIGHT_MS + 100] and first.names() == ["Bo", "Ann"])
        assert not host.heard["dropped"]


def test_a_frozen_redis_hangs_nothing_and_costs_no_round(postgresql, clock, join, monkeypatch):
    monkeypatch.setattr(redis_broker, "LEASE_MS", 2000)  # shorter than the freeze
    with Redis() as redis, ExitStack() as cleanup:
        cleanup.callback(redis.process.send_signal, signal.SIGCONT)
        settings = {"database": postgresql.new_database(), "redis": redis.url, "no_rate_limit": True}
        first, second = (cleanup.enter_context(serving(**settings)) for _ in range(2))
        ann, bo = first.player("Ann"), second.player("Bo")
        code = make_room(ann)
        host, guest = join(first, code, ann), join(second, code, bo)

        redis.process.send_signal(signal.SIGSTOP)
        assert guest.ending() == join(second, code, bo).ending() == "redis_away"
        assert refusal(ann.send("POST", "/api/rooms")) == (503, "redis_away")
        start(host)
        pass_time(clock, COUNTDOWN_MS + 5000, host)
        host.send_lap(lap(6))
        wait_for(lambda: STRAIGHT_MS + 100 in host.times())

        redis.process.send_signal(signal.SIGCONT)
        guest = rejoin(join, second, code, bo)
        guest.send_lap(lap())
        wait_for(lambda: host.times() == [STRAIGHT_MS, STRAIGHT_MS + 100])
        assert not host.heard["dropped"]
        redis.process.send_signal(signal.SIGSTOP)  # both servers must still stop
