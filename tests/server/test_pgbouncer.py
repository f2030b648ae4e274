"""Behind PgBouncer in transaction mode, where one client's transactions run in different sessions."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import psycopg
import pytest

from harness.raw_sql import execute
from harness.services import Lockline, Service, program
from server.store.database import Database
from server.store.engines import MAINTENANCE
from server.store.migrations.upgrading import migrate
from tests.server.laps import lap
from tests.server.test_backups import dump
from tests.server.visitors import Site


class PgBouncer(Service):
    def __init__(self, postgresql):
        pgbouncer = program("pgbouncer", "pgbouncer")
        super().__init__()
        name = postgresql.new_database().rpartition("/")[2]
        self.url = f"postgresql://lockline@127.0.0.1:{self.port}/{name}"
        (self.folder / "pgbouncer.ini").write_text(f"""[databases]
{name} = host=127.0.0.1 port={postgresql.port} user=lockline
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {self.port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 2
server_round_robin = 1
""")
        self.command = [pgbouncer, "pgbouncer.ini"]
        if os.geteuid() == 0:  # it refuses to run as root
            self.folder.chmod(0o755)
            self.options["user"] = "nobody"

    def answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url):
            return True
        return False


@pytest.fixture
def pooled(postgresql):
    with PgBouncer(postgresql) as pgbouncer:
        yield pgbouncer.url


def test_it_upgrades_serves_a_crowd_backs_up_and_restores(pooled, lockline, tmp_path):
    with closing(Database(pooled, MAINTENANCE)) as db, db.write() as tx:
        migrate(tx, "0001")
    flags = ("--no-rate-limit", "--solve-seconds", "0.1", "--backup-folder", str(tmp_path))
    with Lockline(*flags, database=pooled) as server, Site(server.url, pooled) as site:
        with ThreadPoolExecutor(3) as pool:
            list(pool.map(lambda late: (site.player().run(lap(late)), site.board()), range(30)))
        assert [entry["rank"] for entry in site.board(limit=30)["entries"]] == list(range(1, 31))
    for command in ("backup", "restore"):
        assert lockline(command, tmp_path / "b.db", "--overwrite", "--database", pooled).status == 0
    assert dump(pooled) == dump(tmp_path / "b.db")


def test_each_transaction_has_its_own_timeouts_and_leaves_none_behind(pooled):
    with closing(Database(pooled)) as requests, closing(Database(pooled, MAINTENANCE)) as maintenance:
        for begin in (Database.autocommit, Database.read, Database.write):
            for db, timeout in ((requests, "4s"), (maintenance, "1min")):
                with begin(db) as tx:
                    assert execute(tx, "SHOW statement_timeout").scalar() == timeout
    with psycopg.connect(pooled) as other_program:
        assert other_program.execute("SHOW statement_timeout").fetchone() == ("0",)
