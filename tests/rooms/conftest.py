import pytest

from tests.rooms.guests import Guest, held_clock
from tests.services import postgresql, redis  # noqa: F401


@pytest.fixture(scope="module")
def clock():
    with held_clock() as clock:
        yield clock


@pytest.fixture
def join():
    """Connects guests, and hangs them all up afterwards."""
    guests = []

    def connect(site, code=None, player=None):
        guests.append(Guest(site.url, code, player and player.token))
        return guests[-1]

    yield connect
    for guest in guests:
        guest.socket.close()
