"""Real PostgreSQL, Redis and Lockline processes on free loopback ports, for tests and benchmarks.

Each is a context manager that can also be stopped, killed and started again on the same port and data.
Import the `postgresql` and `redis` fixtures into a `conftest.py` to use them.
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self, TypeVar

import httpx
import psutil
import psycopg
import pytest
from redis import Redis as RedisClient
from redis import RedisError

ROOT = Path(__file__).parents[1]
PATIENCE_SECONDS = 180  # a first start may build the game's assets on a busy machine

Found = TypeVar("Found")


def wait_for(condition: Callable[[], Found], seconds: float = PATIENCE_SECONDS) -> Found:
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {condition}"
        time.sleep(0.02)
    return found


def free_port() -> int:
    """A port below the range that clients are given, so that it is still free after a restart."""
    while True:
        with (
            suppress(OSError),
            socket.create_server(("127.0.0.1", 10_000 + secrets.randbelow(20_000))) as probe,
        ):
            return int(probe.getsockname()[1])


def program(name: str, package: str) -> str:
    """Debian keeps PostgreSQL's programs off the PATH."""
    if found := shutil.which(name) or max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default=None):
        return str(found)
    reason = f"{name} is not installed (Debian's package {package})"
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def _signal_each(processes: list[psutil.Process], send: Callable[[psutil.Process], None]) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            send(process)


class Service:
    """A process with a port, a scratch folder and a log."""

    stop_signal = signal.SIGTERM

    def __init__(self) -> None:
        self.port = free_port()
        self._scratch = tempfile.TemporaryDirectory(prefix="lockline-test-", ignore_cleanup_errors=True)
        self.folder = Path(self._scratch.name)
        self.command: list[str] = []
        self.options: dict[str, Any] = {"cwd": self.folder}

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._scratch.cleanup()

    def start(self) -> None:
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(self.command, stdout=log, stderr=log, **self.options)
        wait_for(lambda: self.process.poll() is not None or self.answers())
        assert self.process.poll() is None, self.log()

    def stop(self) -> int:
        """Returns the exit status."""
        self.process.send_signal(self.stop_signal)
        return self.process.wait(PATIENCE_SECONDS)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def children(self) -> list[psutil.Process]:
        return psutil.Process(self.process.pid).children()

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """It and its children keep their sockets open and answer nothing, as on a stalled machine."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            with self.children_frozen():
                yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    @contextmanager
    def children_frozen(self) -> Iterator[None]:
        children = self.children()
        try:
            _signal_each(children, psutil.Process.suspend)
            yield
        finally:
            _signal_each(children, psutil.Process.resume)

    def log(self) -> str:
        return (self.folder / "log").read_text(encoding="utf-8")

    def answers(self) -> bool:
        raise NotImplementedError


class PostgreSQL(Service):
    """`durable=False` skips the waits for the disk, which only matter if the whole machine stops."""

    stop_signal = signal.SIGINT  # its "fast" shutdown, which does not wait for clients

    def __init__(self, durable: bool = False) -> None:
        initdb, postgres = program("initdb", "postgresql"), program("postgres", "postgresql")
        super().__init__()
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(self.folder, "nobody")
            self.options["user"] = "nobody"
        layout = ["-D", "data", "-U", "lockline", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run([initdb, *layout], check=True, capture_output=True, **self.options)
        self.command = [postgres, "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.command += [] if durable else ["-F"]

    def url(self, database: str) -> str:
        return f"postgresql://lockline@127.0.0.1:{self.port}/{database}"

    def new_database(self, encoding: str = "UTF8") -> str:
        """The URL of an empty database."""
        name = f"test_{secrets.token_hex(6)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} ENCODING {encoding} TEMPLATE template0")
        return self.url(name)

    def answers(self) -> bool:
        with suppress(psycopg.OperationalError), psycopg.connect(self.url("postgres")):
            return True
        return False


class Redis(Service):
    """It saves nothing, so a restart loses all that it held."""

    def __init__(self) -> None:
        redis_server = program("redis-server", "redis-server")
        super().__init__()
        self.command = [redis_server, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.url = f"redis://127.0.0.1:{self.port}"

    def flush(self) -> None:
        with RedisClient.from_url(self.url) as client:
            client.flushall()

    def answers(self) -> bool:
        with suppress(RedisError), RedisClient.from_url(self.url) as client:
            return bool(client.ping())
        return False


class Lockline(Service):
    """`lockline serve` with some flags, on its own SQLite file unless given a database."""

    def __init__(self, *flags: str, database: str | Path | None = None) -> None:
        super().__init__()
        self.url = f"http://127.0.0.1:{self.port}"
        self.database = str(database or self.folder / "lockline.db")
        self.command = [sys.executable, "-m", "server", "serve", "--no-open", "--port", str(self.port)]
        self.command += ["--database", self.database, *flags]
        own = {name: value for name, value in os.environ.items() if not name.startswith("LOCKLINE_")}
        self.options = {"cwd": ROOT, "env": own}

    def limit_files(self, soft: int, hard: int) -> Self:
        """Start it as a shell with these limits on open files would."""
        self.command = [
            "sh",
            "-c",
            f'ulimit -Sn {soft} && ulimit -Hn {hard} && exec "$@"',
            "sh",
            *self.command,
        ]
        return self

    def answers(self) -> bool:
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).is_success
        return False


@pytest.fixture(scope="session")
def postgresql() -> Iterator[PostgreSQL]:
    with PostgreSQL() as service:
        yield service


@pytest.fixture(scope="session")
def redis() -> Iterator[Redis]:
    with Redis() as service:
        yield service
