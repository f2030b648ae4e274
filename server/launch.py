"""Starts serving. Whatever cannot work is refused here, with what to do, before any worker starts."""

import gc
import os
import signal
import socket
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

import redis
import uvicorn
from starlette.types import ASGIApp
from uvicorn.supervisors import Multiprocess

from server.assets import BuildError, prepare
from server.errors import SetupError
from server.logs import log_config
from server.settings import Settings
from server.store.migrations import open_database

YOUNG_OBJECTS = 20_000  # made between garbage collections
BACKLOG = 2048  # connections that may wait to be accepted
GRACE_SECONDS = 8  # for requests to finish on a stop; Docker kills after 10
KEEP_ALIVE_SECONDS = 75  # longer than a lap, and than the 60 s for which proxies keep an idle connection
MAX_SOCKET_MESSAGE_BYTES = 40_000  # the longest lap's inputs, sent again after a dropped connection
EVERY_ADDRESS = ("0.0.0.0", "::")


def launch(settings: Settings) -> None:
    with _listen(settings.host, settings.port) as listener, _metrics_served(settings):
        _check_redis(settings.redis)
        db = open_database(settings.database)
        db.close()
        try:
            prepare()
        except BuildError as error:
            raise SetupError(str(error)) from error
        url = _local_url(listener)
        print(f"Lockline is at {url} and keeps its data in {db}", flush=True)
        if sys.stdout.isatty() and not settings.no_open:
            # The browser's request waits in the backlog until the app is up.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        _run(settings, listener)


def _run(settings: Settings, listener: socket.socket) -> None:
    config = uvicorn.Config(
        partial(_load_app, settings),
        factory=True,
        lifespan="on",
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
        Multiprocess(config, sockets=[listener]).run()
        return
    # Once it has stopped, uvicorn raises the signal again. As an exception, it lets `launch` clean up.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    server = uvicorn.Server(config)
    with suppress(KeyboardInterrupt):
        server.run(sockets=[listener])
    if not server.started and not server.should_exit:
        raise SetupError("The server did not start; the log above says why.")


def _load_app(settings: Settings) -> ASGIApp:
    # Imported late, because prometheus_client looks for its shared folder as it is imported.
    from server.app import create_app

    app = create_app(settings)
    # What is loaded by now lives for good, and most of a request's objects die before a rarer collection.
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    return app


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        raise SetupError(
            f"Cannot listen on {host} port {port}: {error.strerror}. Choose another --port or --host."
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _local_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = "localhost" if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
    return f"http://{host}:{port}/"


def _check_redis(url: str | None) -> None:
    if url is None:
        return
    try:
        with redis.Redis.from_url(url, socket_connect_timeout=5, socket_timeout=5) as client:
            client.ping()
    except (redis.RedisError, ValueError) as error:
        raise SetupError(f"Cannot reach Redis: {error} Start it, or correct --redis.") from error


@contextmanager
def _metrics_served(settings: Settings) -> Iterator[None]:
    """Every worker writes its figures to a shared folder, and this process serves their sum."""
    if settings.metrics_port is None:
        yield
        return
    with tempfile.TemporaryDirectory(prefix="lockline-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        from prometheus_client import CollectorRegistry, multiprocess, start_http_server

        registry = CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        try:
            start_http_server(settings.metrics_port, settings.metrics_host, registry)
        except OSError as error:
            raise SetupError(
                f"Cannot serve metrics: {error.strerror}. Choose another --metrics-port."
            ) from error
        yield
