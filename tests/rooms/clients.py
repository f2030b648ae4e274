"""Real WebSocket clients of a real server, and a room clock that a test can move."""

import json
import threading
from collections import defaultdict
from contextlib import contextmanager, suppress

import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from harness.services import PATIENCE_SECONDS, wait_for
from server.rooms import dispatcher, room
from tests.rooms.simulation import hex_of
from tests.server.visitors import expect


class RoomClock:
    def __init__(self):
        self.now = 1_800_000_000_000


@contextmanager
def held_clock():
    """Rooms in this process see time pass only when the test says so, and ping on every update."""
    clock = RoomClock()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(dispatcher, "wall_ms", lambda: clock.now)
        patch.setattr(room, "PING_MS", 0)
        yield clock


def make_room(player, course="5555", mode="time-attack"):
    return expect(player.send("POST", "/api/rooms", {"course": course, "mode": mode}), 201)["code"]


def open_socket(url, **options):
    address = f"{url.replace('http', 'ws', 1)}/api/rooms/socket"
    return connect(address, proxy=None, open_timeout=PATIENCE_SECONDS, close_timeout=1, **options)


class Client:
    """It listens and answers pings on a thread of its own."""

    def __init__(self, url, code=None, token=None):
        self.heard = defaultdict(list)
        self.room = self.pinged_at = None
        self.socket = open_socket(url).__enter__()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()
        if code is not None:
            self.say("hello", room=code, token=token)
            wait_for(lambda: self.room or not self._listener.is_alive())

    def _listen(self):
        with suppress(ConnectionClosed):
            for text in self.socket:
                message = json.loads(text)
                self.heard[message["type"]].append(message)
                self.room = message.get("room", self.room)
                if message["type"] == "ping":
                    self.say("pong", now=message["now"])
                    self.pinged_at = message["now"]

    def say(self, kind, **fields):
        with suppress(ConnectionClosed):
            self.socket.send(json.dumps({"type": kind, **fields}))

    def send_lap(self, run_file):
        self.say("inputs", round=self.room["round"]["starts_at"], first=0, buttons=hex_of(run_file))

    def ending(self):
        """The error code that the connection was closed with."""
        self._listener.join(PATIENCE_SECONDS)
        (dropped,) = self.heard["dropped"]
        assert (self.socket.close_code, self.socket.close_reason) == (1008, dropped["code"])
        return dropped["code"]

    def names(self):
        return [member["name"] for member in self.room["members"]]

    def times(self):
        return [row["time_ms"] for row in self.room["round"]["standings"]]


def pass_time(clock, ms, *clients):
    """Let time pass, in steps short enough that these clients' connections stay good."""
    for step in [2000] * (ms // 2000) + [ms % 2000]:
        clock.now += step
        wait_for(lambda: all(client.pinged_at == clock.now for client in clients))
