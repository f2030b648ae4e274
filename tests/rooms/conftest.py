import pytest

from harness.services import postgresql, redis  # noqa: F401
from tests.rooms.clients import Client, held_clock


@pytest.fixture(scope="module")
def clock():
    with held_clock() as clock:
        yield clock


@pytest.fixture
def join():
    """Connects clients, and hangs them all up afterwards."""
    clients = []

    def connect(site, code=None, player=None):
        clients.append(Client(site.url, code, player and player.token))
        return clients[-1]

    yield connect
    for client in clients:
        client.socket.close()
