"""Real processes, stopped and killed while laps arrive. `benchmarks.crashes` does the same at length."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from threading import Event

import httpx
import pytest
from sqlalchemy import event

from harness.services import PATIENCE_SECONDS, Lockline, PostgreSQL, Redis, free_port, wait_for
from server.errors import RequestError
from server.routes import concurrency
from server.services.laps.checking import check_lap
from server.services.players import accounts
from server.store import engines
from server.store.migrations import open_database
from tests.server.laps import lap
from tests.server.visitors import Site, refusal, serving


@contextmanager
def laps_arriving(site):
    """Three players post as the page does, resending a lap until it is taken. Yields the ids acknowledged."""
    acknowledged, done = [], Event()

    def post(player):
        for late in count():
            while not done.is_set():
                with suppress(httpx.TransportError):
                    reply = player.send("POST", "/api/runs", lap(late))
                    assert reply.status_code in (200, 201, 429, 503), reply.text
                    if reply.is_success:
                        acknowledged.append(reply.json()["id"])
                        break
                done.wait(0.05)
            if done.wait(0.01):
                return

    with ThreadPoolExecutor(3) as pool:
        posting = [pool.submit(post, site.player()) for _ in range(3)]
        try:
            yield acknowledged
        finally:
            done.set()
    for poster in posting:
        poster.result()
    stored = site.sql("SELECT id, player_id, digest FROM runs")
    assert set(acknowledged) <= {row.id for row in stored}
    assert len({(row.player_id, row.digest) for row in stored}) == len(stored)


def wait_for_more(acknowledged):
    target = len(acknowledged) + 6
    wait_for(lambda: len(acknowledged) >= target)


def test_every_acknowledged_lap_survives_a_kill():
    with Lockline("--no-rate-limit") as server, Site(server.url, server.database) as site:
        with laps_arriving(site) as acknowledged:
            wait_for_more(acknowledged)
            server.kill()
            server.start()
            wait_for_more(acknowledged)
        assert site.board()["total"] == 3


def test_workers_say_what_is_away_serve_the_game_meanwhile_and_recover():
    with PostgreSQL() as postgresql, Redis() as redis:
        server = Lockline("--workers", "2", "--redis", redis.url, database=postgresql.new_database())
        with server, Site(server.url, server.database) as site, laps_arriving(site) as acknowledged:
            for service, code in ((postgresql, "database_away"), (redis, "redis_away")):
                wait_for_more(acknowledged)
                service.stop()
                for reply in (site.post("/api/players"), site.get("/healthz")):
                    assert (*refusal(reply), reply.headers["Retry-After"]) == (503, code, "5")
                assert site.get("/").status_code == site.get("/c/5555").status_code == 200
                service.start()
            wait_for_more(acknowledged)
            assert site.get("/healthz").is_success


def test_pages_and_boards_are_served_while_writers_wait_for_a_locked_file(any_site, monkeypatch):
    monkeypatch.setattr(engines, "WAIT_SECONDS", PATIENCE_SECONDS)
    monkeypatch.setattr(concurrency, "WAIT_SECONDS", PATIENCE_SECONDS)
    with ThreadPoolExecutor(45) as pool, any_site.db.write():
        writes = [pool.submit(any_site.post, "/api/players") for _ in range(45)]
        for _ in range(5):
            assert any_site.get("/").is_success
            assert any_site.board()["total"] == 0
        assert not all(write.done() for write in writes)
    assert {write.result().status_code for write in writes} <= {201, 503}


def test_a_writer_gives_up_on_a_lock_that_is_not_let_go(tmp_path, monkeypatch):
    monkeypatch.setattr(engines, "WAIT_SECONDS", 0.01)
    ours, theirs = (open_database(str(tmp_path / "lockline.db")) for _ in range(2))
    for holder, reason in ((ours, "busy"), (theirs, "locked")):
        with holder.write(), pytest.raises(RequestError, match=reason):
            accounts.register(ours, None)
        holder.close()


def test_a_full_disk_is_named_and_writing_goes_on_once_there_is_room(tmp_path):
    db = open_database(str(tmp_path / "lockline.db"))
    pages = 1  # SQLite raises this to the file's present size
    event.listen(
        db.engine, "checkout", lambda connection, *_: connection.execute(f"PRAGMA max_page_count = {pages}")
    )
    with pytest.raises(RequestError) as refused:
        for _ in range(1000):
            accounts.register(db, None)
    assert (refused.value.status, refused.value.code) == (503, "disk_full")
    pages = 10_000
    assert accounts.find_by_tokens(db, [accounts.register(db, "After").token])[0].name == "After"
    db.close()


def test_a_hosted_server_logs_no_secret_keeps_metrics_apart_and_stops_gracefully():
    metrics_port = free_port()
    flags = ("--public-url", "https://play.example", "--metrics-port", str(metrics_port))
    with Lockline(*flags) as server, Site(server.url, server.database) as site:
        player = site.player()
        code = player.recovery_code()
        site.player().recover(code)
        player.run(lap())
        site.get(f"/api/me?token={player.token}")
        assert player.share("5", "Five")["url"].startswith("https://play.example/c/5?t=")
        assert 'content="https://play.example/pictures/' in site.get("/").text
        assert '<link rel="canonical" href="https://play.example/lab">' in site.get("/lab").text
        assert site.get("/metrics").status_code == 404
        metrics = site.get(f"http://127.0.0.1:{metrics_port}/metrics").text
        assert 'lockline_laps_total{mode="time-attack",standing="ranked"} 1.0' in metrics

        assert b" 201 " in post_across_a_stop(server, player, json.dumps(lap(1)).encode())
        assert server.process.wait() == 0
        lines = [json.loads(line) for line in server.log().splitlines()[1:]]
        assert ("/api/runs", 201) in [(line.get("route"), line.get("status")) for line in lines]
        assert player.token not in server.log()
        assert code not in server.log()


def post_across_a_stop(server, player, body):
    """Begin a request, tell the server to stop, and only then send the body."""
    headers = player.headers | {"Host": "x", "Content-Length": len(body), "Expect": "100-continue"}
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(f"POST /api/runs HTTP/1.1\r\n{head}\r\n".encode())
        assert b" 100 " in connection.recv(1024)
        server.process.terminate()
        wait_for(lambda: not server.answers())
        connection.sendall(body)
        return connection.recv(1024)


def test_a_replay_worker_whose_connection_was_lost_connects_again(postgresql):
    with serving(postgresql.new_database()) as site:
        check = partial(check_lap, site.database, "", json.dumps(lap()).encode())
        before = check()
        site.sql(
            """SELECT pg_terminate_backend(pid, 900) FROM pg_stat_activity
               WHERE datname = current_database() AND query LIKE '%fingerprints%'
               AND pid != pg_backend_pid()"""
        )
        assert check() == before
