import json
import socket

import pytest

from harness.services import free_port
from server.cli.options import read_settings
from tests.server.laps import lap, time_of


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_verify_prints_a_laps_time(lockline, tmp_path, encoding):
    (tmp_path / "lap.json").write_text(json.dumps(lap(), indent=2), encoding=encoding)
    assert lockline("verify", tmp_path / "lap.json") == (0, "4.020\n", "")


def test_verify_says_why_a_file_is_not_a_lap(lockline, tmp_path):
    (tmp_path / "short.json").write_text(json.dumps(lap() | {"inputs": [[4, 9]]}))
    for name, reason in (("short.json", "unfinished"), ("missing.json", "No such file")):
        status, out, err = lockline("verify", tmp_path / name)
        assert (status, out, reason in err) == (1, "", True)


def test_solve_prints_a_run_file(lockline):
    status, out, err = lockline("solve", "55", "５５")
    assert (status, time_of(json.loads(out)), err[:5]) == (0, 4020, "4.020")
    assert "position 2" in lockline("solve", "505").err


def test_a_flag_wins_over_its_variable(monkeypatch):
    variables = {
        "PORT": "1",
        "HOST": "::1",
        "NO_OPEN": "yes",
        "REDIS": "",
        "TRUSTED_PROXIES": "10.0.0.0/8, ::1",
    }
    for name, value in variables.items():
        monkeypatch.setenv(f"LOCKLINE_{name}", value)
    settings = read_settings(
        {"port": 0, "host": None, "no_open": False, "public_url": " HTTPS://Play.Example/ "}
    )
    assert (settings.port, settings.host, settings.no_open, settings.redis) == (0, "::1", True, None)
    assert (settings.trusted_proxies, settings.public_url) == (
        ["10.0.0.0/8", "::1/128"],
        "https://play.example",
    )


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        ("--workers 2", "add --redis redis://HOST:PORT"),
        ("--redis localhost", "--redis (LOCKLINE_REDIS): write it as redis://"),
        ("--redis redis://:hunter2@127.0.0.1:{closed}", "Cannot reach Redis"),
        (
            "--database postgresql://me:hunter2@127.0.0.1:{closed}/x",
            "Cannot open the database postgresql://me:***@",
        ),
        ("--database mysql://me:hunter2@127.0.0.1:{closed}/x", "--database takes a file path"),
        ("--database {folder}", "Cannot open the database"),
        ("--public-url play.example", "with its scheme"),
        ("--public-url https://play.example/game?a=1", "give only scheme"),
        ("--allowed-origins https://*.example", "no wildcard"),
        ("--allowed-origins *", "with its scheme"),
        ("--trusted-proxies everyone", "--trusted-proxies"),
        ("--port {taken}", "Choose another --port"),
    ],
)
def test_a_set_up_that_cannot_work_is_refused_with_what_to_do(lockline, tmp_path, flags, advice):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        places = {"closed": free_port(), "taken": taken.getsockname()[1], "folder": tmp_path}
        flags = [flag.format_map(places) for flag in flags.split()]
        outcome = lockline("--port", 0, "--database", tmp_path / "x.db", *flags)
    assert (outcome.status, advice in outcome.err, "hunter2" in outcome.err) == (1, True, False), outcome.err
