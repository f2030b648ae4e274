"""`site` is the running app with empty tables. A test that takes it runs on SQLite and on PostgreSQL."""

import os
from typing import NamedTuple

import pytest

from harness.services import postgresql, redis  # noqa: F401
from server.cli import main
from tests.server.visitors import serving

SETTINGS = {"no_rate_limit": True, "solve_seconds": 1}


@pytest.fixture(scope="session", autouse=True)
def _no_settings_from_outside():
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("LOCKLINE_")]:
            patch.delenv(name)
        yield


@pytest.fixture(scope="session")
def sqlite_site(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("site") / "lockline.db", **SETTINGS) as site:
        yield site


@pytest.fixture(scope="session")
def postgresql_site(postgresql):  # noqa: F811
    with serving(postgresql.new_database(), **SETTINGS) as site:
        yield site


@pytest.fixture(params=["sqlite", "postgresql"])
def site(request):
    site = request.getfixturevalue(f"{request.param}_site")
    site.wipe()
    return site


@pytest.fixture
def any_site(sqlite_site):
    """For what is settled before the database is reached."""
    sqlite_site.wipe()
    return sqlite_site


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def lockline(capsys):
    """Runs the command."""

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return Outcome(stopped.value.code, *capsys.readouterr())

    return run
