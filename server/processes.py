"""Runs the web processes under uvicorn: one, or several with a supervisor. A stop ends them in time."""

import logging
import os
import signal
import socket
import sys
import threading
import time
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from types import FrameType
from typing import Any

import uvicorn
from starlette.types import ASGIApp
from uvicorn.supervisors import Multiprocess

from server.errors import SetupError
from server.logs import log_config
from server.settings import Settings

BACKLOG = 2048  # connections that may wait to be accepted
GRACE_SECONDS = 8  # for requests to finish on a stop
STOP_SECONDS = 9.5  # for all of a stop; Docker kills after 10
KEEP_ALIVE_SECONDS = 75  # longer than a lap, and than the 60 s for which proxies keep an idle connection
MAX_SOCKET_MESSAGE_BYTES = 40_000  # the longest lap's inputs, sent again after a dropped connection

log = logging.getLogger(__name__)


def serve(settings: Settings, listener: socket.socket) -> None:
    # Modules with metrics are imported late: prometheus_client looks for its shared folder on import.
    from server.connections import BoundedHttp, raise_file_limit

    raise_file_limit()
    config = uvicorn.Config(
        partial(_load_app, settings),
        factory=True,
        lifespan="on",
        http=BoundedHttp,
        workers=settings.workers,
        log_config=log_config(settings.log_level or ("warning" if sys.stderr.isatty() else "info")),
        access_log=False,
        proxy_headers=False,  # the app reads them itself, and only from --trusted-proxies
        server_header=False,
        backlog=BACKLOG,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=GRACE_SECONDS,
        ws_max_size=MAX_SOCKET_MESSAGE_BYTES,
        ws_per_message_deflate=False,  # messages are small, and each connection would compress its own copy
    )
    if settings.workers > 1:
        supervisor = Multiprocess if settings.metrics_port is None else _GaugeClearingSupervisor
        supervisor(config, sockets=[listener]).run()
        return
    # Once it has stopped, uvicorn raises the signal again. As an exception, it lets the caller clean up.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    server = uvicorn.Server(config)
    with suppress(KeyboardInterrupt):
        server.run(sockets=[listener])
    if not server.started and not server.should_exit:
        raise SetupError("The server did not start; the log above says why.")


class _GaugeClearingSupervisor(Multiprocess):
    """Without this, a dead worker's rooms and connections would be counted for good."""

    _counted: frozenset[int | None] = frozenset()

    def keep_subprocess_alive(self) -> None:
        from prometheus_client.multiprocess import mark_process_dead

        before = self._counted | {process.pid for process in self.processes}
        super().keep_subprocess_alive()
        self._counted = frozenset(process.pid for process in self.processes)
        for pid in before - self._counted:
            mark_process_dead(pid)  # type: ignore[no-untyped-call]


def _load_app(settings: Settings) -> ASGIApp:
    """Runs in each web process, once uvicorn has taken the signals."""
    from server.app import create_app

    _exit_if_stop_hangs()
    return create_app(settings)


def _exit_if_stop_hangs() -> None:
    """A thread that waits on a disk or a service cannot be cancelled. Exiting loses nothing acknowledged."""
    stops: SimpleQueue[int] = SimpleQueue()  # unlike an Event, it is safe in a signal handler
    handlers: dict[int, Any] = {stop: signal.getsignal(stop) for stop in (signal.SIGINT, signal.SIGTERM)}

    def on_signal(stop: int, frame: FrameType | None) -> None:
        stops.put(stop)
        handlers[stop](stop, frame)

    def exit_when_overdue() -> None:
        stops.get()
        time.sleep(STOP_SECONDS)
        log.error("stopped without waiting any longer", extra={"seconds": STOP_SECONDS})
        os._exit(1)

    threading.Thread(target=exit_when_overdue, daemon=True).start()
    for stop in handlers:
        signal.signal(stop, on_signal)
