"""What a connection may hold."""

import gc
import socket
import sys
import tracemalloc
from contextlib import ExitStack, suppress

import psutil
import pytest

from harness.services import PATIENCE_SECONDS, Lockline, wait_for
from server import connections
from tests.server.laps import lap
from tests.server.visitors import Site

UPLOAD = b"POST /api/players HTTP/1.1\r\nHost: x\r\nContent-Length: 900000\r\n\r\n"
READ = b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has 127.0.0.2 with no set-up")


def connect(site, sending=b"", source="127.0.0.1"):
    connection = socket.create_connection(("127.0.0.1", site.base_url.port), PATIENCE_SECONDS, (source, 0))
    with suppress(ConnectionError):
        connection.sendall(sending)
    return connection


def read_until_cut(connection):
    with suppress(ConnectionError):
        while connection.recv(65536):
            pass


@pytest.mark.parametrize(
    ("sending", "deadline"),
    [
        (b"", "HEAD_SECONDS"),
        (READ[:-2], "HEAD_SECONDS"),
        (UPLOAD + b"{", "BODY_SECONDS"),
        (READ, "REPLY_SECONDS"),
    ],
)
def test_each_stage_of_a_request_has_a_deadline(any_site, monkeypatch, caplog, sending, deadline):
    for stage in ("HEAD_SECONDS", "BODY_SECONDS", "REPLY_SECONDS"):
        monkeypatch.setattr(connections, stage, 0.2 if stage == deadline else 10_000)
    with connect(any_site, sending) as connection:
        read_until_cut(connection)
    assert any_site.get("/healthz").is_success
    assert not [record for record in caplog.records if record.exc_info]


@on_linux
def test_stalled_uploads_share_a_bound_and_the_address_that_holds_most_pays(any_site, monkeypatch):
    monkeypatch.setattr(connections, "MAX_ARRIVING_BYTES", 2_000_000)
    with ExitStack() as opened:
        slow = opened.enter_context(connect(any_site, UPLOAD + b"{"))
        stalled = [
            opened.enter_context(connect(any_site, UPLOAD + b" " * 800_000, "127.0.0.2")) for _ in range(8)
        ]
        read_until_cut(stalled[0])
        assert connections.BoundedHttp.arriving.total < 2_500_000
        slow.sendall(b"}".rjust(899_999))
        assert b" 201 " in slow.recv(1024)
    wait_for(lambda: connections.BoundedHttp.arriving.total == 0)


@pytest.mark.parametrize("length", [800_000, 900_000], ids=["cut short", "not JSON"])
def test_a_refused_body_is_freed_without_waiting_for_a_collection(any_site, length):
    gc.disable()
    tracemalloc.start()
    try:
        for _ in range(10):
            with connect(any_site, UPLOAD + b"x" * length) as connection:
                connection.shutdown(socket.SHUT_WR)
                read_until_cut(connection)
        wait_for(lambda: tracemalloc.get_traced_memory()[0] < 3_000_000, seconds=10)
    finally:
        tracemalloc.stop()
        gc.enable()


@on_linux
def test_the_file_limit_is_raised_and_silent_sockets_past_it_shut_nobody_out():
    with Lockline().limit_files(256, 400) as server, Site(server.url, server.database) as site:
        assert psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_NOFILE) == (400, 400)
        with ExitStack() as opened:
            early = opened.enter_context(connect(site, READ))
            assert b" 200 " in early.recv(1024)
            for _ in range(500):
                opened.enter_context(connect(site, source="127.0.0.2"))
            assert site.player().run(lap())["rank"] == 1
            early.sendall(READ)
            assert early.recv(1024)
