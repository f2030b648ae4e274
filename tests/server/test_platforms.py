"""What differs between the machines that Lockline is started on."""

import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import httpx
import pytest
from filelock import FileLock, Timeout
from sqlalchemy import event
from websockets.sync.client import connect

from harness.raw_sql import execute
from harness.services import ROOT, Lockline, free_port, wait_for
from server.cli.options import read_settings
from server.errors import SetupError
from server.store.migrations import open_database
from tests.server.visitors import Site


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
def test_every_address_means_ipv4_too_and_an_ipv4_proxy_is_still_trusted():
    flags = ("--host", "[::]", "--trusted-proxies", "127.0.0.0/8")
    with Lockline(*flags) as server, httpx.Client(trust_env=False) as client:
        for host, scheme in (("127.0.0.1", "https"), ("[::1]", "http")):
            page = client.get(f"http://{host}:{server.port}/", headers={"X-Forwarded-Proto": "https"})
            assert f'content="{scheme}://{host}:{server.port}/pictures/' in page.text


def test_an_old_sqlite_is_refused_before_a_file_is_made(lockline, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert "needs 3.35 or later" in lockline("serve", "--port", 0, "--database", tmp_path / "x.db").err
    assert list(tmp_path.iterdir()) == []


def test_no_other_process_can_write_until_a_commit_and_its_checkpoint_are_over(tmp_path):
    def try_to_write(*_):
        with pytest.raises(Timeout):
            FileLock(tmp_path / "x.db-lock").acquire(timeout=0)
        tried.append(True)

    with closing(open_database(str(tmp_path / "x.db"))) as db:
        tried = []
        event.listen(db.engine, "checkin", try_to_write)  # which follows the commit
        with db.write() as tx:
            execute(tx, "DELETE FROM players")
    assert tried


def test_several_workers_are_refused_on_windows(monkeypatch):
    monkeypatch.setattr("server.settings.sys", SimpleNamespace(platform="win32"))
    with pytest.raises(SetupError, match=r"--workers .* Windows allows only 1"):
        read_settings({"workers": 2, "redis": "redis://127.0.0.1"})


def test_sqlite_needs_no_psycopg(tmp_path):
    script = """import sys
sys.modules["psycopg"] = None
import server.app, server.cli, server.launch
server.launch.open_database(sys.argv[1]).ping()
server.cli.main(["backup", sys.argv[1] + "2", "--database", "postgresql://127.0.0.1:" + sys.argv[2]])"""
    command = [sys.executable, "-c", script, tmp_path / "x.db", str(free_port())]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.stderr.startswith("lockline: PostgreSQL's client library, libpq, is missing."), done.stderr


def test_a_dead_workers_gauges_are_cleared(redis):
    port = free_port()
    flags = ("--workers", "2", "--redis", redis.url, "--metrics-port", str(port))
    with Lockline(*flags) as server, Site(server.url, server.database) as site:

        def counts(connections):
            return f"lockline_room_connections {connections}.0" in site.get(f"http://127.0.0.1:{port}/").text

        with connect(f"ws://127.0.0.1:{server.port}/api/rooms/socket", proxy=None):
            wait_for(lambda: counts(1))
            for worker in server.children():
                worker.kill()
            wait_for(lambda: counts(0))
