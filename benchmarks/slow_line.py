"""A relay that stands for a visitor's line: 9 Mbit/s shared by all its connections, and 60 ms there and back.

Chromium's own throttle stops the line whenever the browser is busy, as it is while it decodes Brotli. A real
line goes on filling the system's buffers, and so does this one. It leaves out TCP's slow start.
"""

import socket
import threading
import time

from harness.relay import Relay

BYTES_A_SECOND = 9e6 / 8
ROUND_TRIP_SECONDS = 0.06
PACKET_BYTES = 8192  # connections take turns at this grain


class SlowLine(Relay):
    def __init__(self, port: int) -> None:
        super().__init__(port)
        self.slow = False
        self._lock = threading.Lock()
        self._free_at = 0.0  # when the line has carried all that it was given
        self._connection = threading.local()  # each has a thread

    def to_server(self, server: socket.socket, data: bytes) -> None:
        """A request pays for the whole round trip, and a connection's first for its handshake too."""
        if self.slow:
            time.sleep(ROUND_TRIP_SECONDS * (1 if hasattr(self._connection, "answered_at") else 2))
        self._connection.answered_at = None
        super().to_server(server, data)

    def to_browser(self, browser: socket.socket, data: bytes) -> None:
        if not self.slow:
            super().to_browser(browser, data)
            return
        self._connection.answered_at = self._connection.answered_at or time.monotonic()
        for start in range(0, len(data), PACKET_BYTES):
            packet = data[start : start + PACKET_BYTES]
            with self._lock:
                leaves = max(self._free_at, self._connection.answered_at)
                self._free_at = arrives = leaves + len(packet) / BYTES_A_SECOND
            time.sleep(max(0.0, arrives - time.monotonic()))
            super().to_browser(browser, packet)
