"""A loopback relay in front of a server: it notes what a browser really asks for, and can pull the plug.

Playwright's own offline switch and request events miss some of what a service worker does.
"""

import re
import select
import socket
import threading
from contextlib import suppress
from typing import Self

REQUEST_LINE = re.compile(rb"^(?:GET|HEAD) (\S+) HTTP/1\.1")


class Relay:
    def __init__(self, port: int) -> None:
        self.port = port  # of the server behind
        self.plugged_in = True
        self.paths: list[str] = []
        self.received = 0  # bytes that reached the browser
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._closed = False
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def __enter__(self) -> Self:
        self._thread = threading.Thread(target=self._accept)
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closed = True
        socket.create_connection(self._listener.getsockname()).close()  # wakes `accept`
        self._thread.join()
        self._listener.close()

    def _accept(self) -> None:
        while not self._closed:
            browser, _ = self._listener.accept()
            threading.Thread(target=self._carry, args=(browser,), daemon=True).start()

    def _carry(self, browser: socket.socket) -> None:
        with suppress(OSError), browser, socket.create_connection(("127.0.0.1", self.port)) as server:
            browser.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            while True:
                sender = select.select([browser, server], [], [])[0][0]
                data = sender.recv(1 << 16)
                if not data or not self.plugged_in:
                    return
                if sender is browser:
                    self.to_server(server, data)
                else:
                    self.to_browser(browser, data)

    def to_server(self, server: socket.socket, data: bytes) -> None:
        self.paths += [path.decode() for path in REQUEST_LINE.findall(data)]
        server.sendall(data)

    def to_browser(self, browser: socket.socket, data: bytes) -> None:
        self.received += len(data)
        browser.sendall(data)
