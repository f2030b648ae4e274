"""Services that neither answer nor refuse: locked rows, and processes stopped with SIGSTOP.

A wait that had no bound would hang these tests, so they need no stopwatch.
"""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import psycopg
import pytest

from harness.raw_sql import execute
from harness.services import Lockline, wait_for
from server.errors import RequestError
from server.services.laps.checking import check_lap
from server.services.laps.storing import Submission, store_all
from server.services.limits.rate_limits import NEW_PLAYERS, READS, RateLimits
from server.settings import Settings
from server.store.database import Database
from server.store.engines import Waits
from tests.server.laps import lap
from tests.server.visitors import Site, refusal, serving


def test_a_locked_row_fails_only_the_laps_that_need_it_and_health_says_so(postgresql):
    with serving(postgresql.new_database(), no_rate_limit=True) as site:
        blocked, free = site.player(), site.player()
        site.player().run(lap(9))
        with psycopg.connect(site.database) as other_program:
            other_program.execute("SELECT * FROM boards FOR NO KEY UPDATE")
            assert refusal(blocked.send("POST", "/api/runs", lap())) == (503, "database_locked")
            assert refusal(site.get("/healthz")) == (503, "database_locked")
            assert free.run(lap(0, "55"))["rank"] == site.board()["total"] == 1
            batch = [
                Submission(
                    check_lap(site.database, player.id, json.dumps(run).encode()), (), int(time.time())
                )
                for player, run in ((blocked, lap()), (free, lap(0, "555")))
            ]
            refused, posted = store_all(site.db, batch)
            assert (refused.code, posted.rank) == ("database_locked", 1)
        assert blocked.run(lap())["rank"] == 1


def test_a_slow_statement_is_given_up(postgresql):
    with closing(Database(postgresql.url("postgres"), Waits(lock=1, statement=1))) as db:
        with pytest.raises(RequestError, match="busy"), db.autocommit() as tx:
            execute(tx, "SELECT pg_sleep(600)")
        with db.autocommit() as tx:
            assert execute(tx, "SHOW idle_in_transaction_session_timeout").scalar() == "5s"


def test_frozen_postgresql_is_named_recovered_from_and_does_not_hang_a_stop(postgresql):
    with Lockline(database=postgresql.new_database()) as server, Site(server.url, server.database) as site:
        player = site.player()
        player.run(lap(2))
        with postgresql.frozen(), ThreadPoolExecutor() as pool:
            asking = [pool.submit(site.get, path) for path in ("/healthz", "/api/leaderboard?course=5555")]
            asking.append(pool.submit(player.send, "POST", "/api/runs", lap(1)))
            assert {refusal(asked.result()) for asked in asking} == {(503, "database_away")}
            assert site.get("/").status_code == site.get("/c/5555").status_code == 200
        wait_for(lambda: player.send("POST", "/api/runs", lap(1)).is_success)
        assert site.get("/healthz").is_success
        with postgresql.frozen():
            with suppress(httpx.TimeoutException):
                site.get("/healthz", timeout=0.2)
            server.stop()
        assert "Traceback" not in server.log()


def test_frozen_redis_is_waited_for_once_and_reads_go_on(redis, caplog):
    limits = RateLimits(Settings(redis=redis.url))
    limits.ping()
    with redis.frozen():
        for _ in range(20):
            limits.count(READS, "127.0.0.1")
        for needs_redis in (limits.ping, lambda: limits.count(NEW_PLAYERS, "127.0.0.1")):
            with pytest.raises(RequestError, match="Redis"):
                needs_redis()
        assert caplog.messages.count("Redis unavailable") == 1

    def is_back():
        with suppress(RequestError):
            limits.ping()
            return True

    wait_for(is_back)


def test_a_stop_does_not_wait_for_a_frozen_redis_or_frozen_replay_processes(redis):
    with Lockline("--redis", redis.url) as server, Site(server.url, server.database) as site:
        player = site.player()
        player.run(lap())
        with server.children_frozen():
            with suppress(httpx.TimeoutException):
                player.send("POST", "/api/runs", lap(1), timeout=0.5)
            with redis.frozen():
                assert site.board()["total"] == 1
                assert refusal(site.get("/healthz")) == (503, "redis_away")
                server.stop()
