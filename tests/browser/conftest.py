import httpx
import pytest

from harness.services import Lockline
from tests.browser.player import Player


@pytest.fixture(scope="session")
def site():
    """One real server for all browser tests. Each test races digits of its own, so boards do not mix."""
    with Lockline("--no-rate-limit", "--solve-seconds", "0.5") as server:
        yield server


@pytest.fixture
def api(site):
    with httpx.Client(base_url=f"{site.url}/api", trust_env=False, timeout=60) as client:
        yield client


@pytest.fixture
def new_player(browser, site):
    """Makes people with browsers of their own. The test fails if a page of theirs logs an error."""
    players = []

    def make(**options):
        players.append(Player(browser, site.url, **options))
        return players[-1]

    yield make
    for player in players:
        player.context.close()
    assert [fault for player in players for fault in player.faults] == []


@pytest.fixture
def player(new_player):
    return new_player()
