"""Starts serving. Whatever cannot work is refused here, with what to do, before any worker starts."""

import os
import socket
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager

import redis
import segno

from server.addresses import EVERY_ADDRESS, network_origins, origin_at
from server.assets.source import build_before_serving
from server.errors import SetupError
from server.processes import BACKLOG, serve
from server.settings import Settings
from server.store.migrations import open_database, refuse_damaged

CHECK_SECONDS = 10  # spent looking for damage in a SQLite file, so that a large one still starts soon


def launch(settings: Settings) -> None:
    with _listen(settings.host, settings.port) as listener, _metrics_served(settings):
        _check_redis(settings.redis)
        refuse_damaged(settings.database, CHECK_SECONDS)
        db = open_database(
            settings.database, backup=not settings.no_backup and (settings.backup_folder or True)
        )
        db.close()
        build_before_serving()
        url = _local_url(listener)
        print(f"Lockline is at {url} and keeps its data in {db}", flush=True)
        if not settings.public_url:
            _invite_others(network_origins(*listener.getsockname()[:2]))
        if sys.stdout.isatty() and not settings.no_open:
            # The browser's request waits in the backlog until the app is up.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        serve(settings, listener)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server((host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both)
    except OSError as error:
        raise SetupError(
            f"Cannot listen on {host} port {port}: {error.strerror}. Choose another --port or --host."
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _local_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return origin_at("localhost" if host in EVERY_ADDRESS else host, port) + "/"


def _invite_others(origins: list[str]) -> None:
    """The QR code is for a person at a terminal, and is kept out of logs."""
    if not origins:
        return
    print("Others on this network can open", " or ".join(f"{origin}/" for origin in origins), flush=True)
    if sys.stdout.isatty():
        segno.make_qr(f"{origins[0]}/").terminal()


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
