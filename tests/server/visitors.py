"""The real app, served by uvicorn on a thread so that a test can reach its database too, and its players."""

import socket
import threading
from contextlib import contextmanager

import httpx
import uvicorn

from harness.raw_sql import execute
from harness.services import PATIENCE_SECONDS, wait_for
from server.app import create_app
from server.connections import BoundedHttp
from server.settings import Settings
from server.store.database import Database
from server.store.schema import metadata


class Site(httpx.Client):
    """A visitor with no token."""

    def __init__(self, url, database, **options):
        super().__init__(base_url=url, timeout=PATIENCE_SECONDS, trust_env=False, verify=False, **options)
        self.url, self.database, self.db = url, database, Database(database)

    def __exit__(self, *error):
        self.db.close()
        super().__exit__(*error)

    def player(self, name=None):
        return Player(self, expect(self.post("/api/players", json={"name": name}), 201))

    def read(self, path, **query):
        return expect(self.get(path, params=query))

    def board(self, course="5555", **query):
        return self.read("/api/leaderboard", course=course, **query)

    def names(self, course="5555", **query):
        return [entry["name"] for entry in self.board(course, **query)["entries"]]

    def sql(self, statement, **values):
        with self.db.write() as tx:
            result = execute(tx, statement, **values)
            return result.all() if result.returns_rows else result.rowcount

    def dump(self):
        """Every row of every table."""
        with self.db.read() as tx:
            return {
                table.name: sorted(map(tuple, tx.connection.execute(table.select())), key=repr)
                for table in metadata.sorted_tables
            }

    def wipe(self):
        for table in reversed(metadata.sorted_tables):
            self.sql(f"DELETE FROM {table.name}")


class Player:
    def __init__(self, site, signed_in):
        self.site, self.id, self.name, self.token = (
            site,
            signed_in["id"],
            signed_in["name"],
            signed_in["token"],
        )
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def send(self, method, path, json=None, **options):
        headers = self.headers | options.pop("headers", {})
        return self.site.request(method, path, json=json, headers=headers, **options)

    def run(self, run_file, status=201):
        return expect(self.send("POST", "/api/runs", run_file), status)

    def journey(self, run_file, status=201):
        return expect(self.send("POST", "/api/journey/runs", run_file), status)

    def share(self, course, title, status=201, **details):
        return expect(
            self.send("POST", "/api/courses", {"course": course, "title": title, **details}), status
        )

    def star(self, course):
        self.send("PUT", f"/api/me/favourite-roads/{course}").raise_for_status()

    def recovery_code(self):
        return expect(self.send("POST", "/api/me/recovery-code"), 201)["code"]

    def recover(self, code):
        return Player(self.site, expect(self.send("POST", "/api/recover", {"code": code})))


def expect(reply, status=200):
    assert reply.status_code == status, reply.text
    return reply.json()


def refusal(reply):
    """A refused request's status and code, once its body has proved to have the one shape."""
    fault = reply.json()
    assert fault.keys() == {"detail", "code", "values"}
    assert isinstance(fault["detail"], str)
    return reply.status_code, fault["code"]


@contextmanager
def serving(database, **settings):
    app = create_app(Settings(database=str(database), **settings))
    server = uvicorn.Server(
        uvicorn.Config(app, http=BoundedHttp, log_config=None, proxy_headers=False, timeout_keep_alive=600)
    )
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            wait_for(lambda: server.started or not thread.is_alive())
            with Site(f"http://127.0.0.1:{listener.getsockname()[1]}", str(database)) as site:
                yield site
        finally:
            server.should_exit = True
            thread.join()
