import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from game_core.medals.medals import Medals
from server.services.matches import finals
from server.solver.drivers import EXPERT
from server.store import transfer
from server.store.database import Database
from server.store.migrations import open_database
from server.store.schema import metadata
from tests.server.events import make_event
from tests.server.laps import journey_run, lap, steered
from tests.server.matches import record
from tests.server.test_medals import NEVER, queue, store_solution
from tests.server.visitors import Site


def fill(site):
    """Something in every table."""
    player = site.player("葵 🏃")
    site.player().recover(player.recovery_code())
    site.player().send("DELETE", "/api/me")
    for run_file in (lap(4), lap(), lap(9), steered(1)):
        player.run(run_file)
    player.share("5555", "まっすぐ")
    player.star("5555")
    player.send("PUT", "/api/me/wardrobe", {"look": {"hair": "bob"}, "chosen_at": 1, "earned": []})
    player.send("POST", "/api/reports", {"kind": "player", "id": player.id})
    player.star("5555")
    site.read("/api/daily")
    player.journey(journey_run("lrlr", EXPERT, seed=0))  # a run and its lap
    site.sql("INSERT INTO journeys (id, contents) VALUES ('2001-01-01', '{}')")
    player.run(lap(77) | {"assisted": True})
    event = make_event(player, entrants="assisted")
    event.join(player)
    finals.set_room(site.db, event.id, "BCDFGH")
    record(site, [(player, lap())], event.id)
    record(site, [(player, lap(2))], posted=False)
    site.sql("INSERT INTO saved_rooms (code, state, used_at) VALUES ('BCDFGH', '{}', 4000000000)")
    store_solution(site, lap(), Medals(4200, 4100, 4070, 4020))
    queue(site, "51", NEVER)
    site.sql("INSERT INTO storage_used (holder, day, bytes) VALUES (1, 1, 600)")  # this site has no quotas
    assert [table for table, rows in site.dump().items() if not rows] == []
    return player


def dump(database):
    with Site("http://unused", str(database)) as site:
        return site.dump()


def test_the_migrations_build_the_schema(site):
    with site.db.read() as tx:
        assert compare_metadata(MigrationContext.configure(tx.connection), metadata) == []


def test_instances_that_start_together_migrate_once(postgresql):
    database = postgresql.new_database()
    with ThreadPoolExecutor(3) as pool:
        for db in pool.map(open_database, [database] * 3):
            db.close()
    assert dump(database)["players"] == []


def test_a_backup_restores_row_for_row_into_either_database(
    site, postgresql, lockline, tmp_path, monkeypatch
):
    monkeypatch.setattr(transfer, "BATCH_ROWS", 3)
    fill(site)
    file = tmp_path / "backup.db"
    assert lockline("backup", file, "--database", site.database).out.startswith("Backed up 1 players, 7 laps")
    assert list(tmp_path.iterdir()) == [file]
    with closing(sqlite3.connect(file)) as saved:  # with a write-ahead log it would need a writable folder
        assert saved.execute("PRAGMA journal_mode").fetchone() == ("delete",)
    for database in (tmp_path / "new" / "restored.db", postgresql.new_database()):
        assert lockline("restore", file, "--database", database).status == 0
        assert dump(database) == site.dump()


def test_after_a_move_to_postgresql_old_tokens_post_new_laps(any_site, postgresql_site, lockline, tmp_path):
    player = fill(any_site)
    lockline("backup", tmp_path / "move.db", "--database", any_site.database)
    postgresql_site.sql("TRUNCATE players, boards RESTART IDENTITY CASCADE")
    assert lockline("restore", tmp_path / "move.db", "--database", postgresql_site.database).status == 0
    player.site = postgresql_site
    assert player.run(lap(0, "55"))["rank"] == 1
    assert player.share("55", "New")["title"] == "New"
    assert postgresql_site.board() == any_site.board()


def test_a_backup_taken_while_laps_arrive_is_of_one_moment(site, lockline, tmp_path):
    first, done = site.player().run(lap()), Event()

    def keep_posting():
        while not done.is_set():
            site.player().run(lap())

    with ThreadPoolExecutor(1) as pool:
        posting = pool.submit(keep_posting)
        try:
            assert lockline("backup", tmp_path / "backup.db", "--database", site.database).status == 0
        finally:
            done.set()
    posting.result()
    rows = dump(tmp_path / "backup.db")
    assert first["id"] in repr(rows["runs"])
    ranked = sum(board[4] for board in rows["boards"])  # each lap is a best for all time, and of its week
    assert 2 * len(rows["runs"]) == len(rows["bests"]) == ranked


def test_nothing_is_overwritten_unasked(site, lockline, tmp_path):
    file, database = tmp_path / "backup.db", ("--database", site.database)
    fill(site)
    lockline("backup", file, *database)
    before = site.dump()
    site.player("Newer")
    for command in ("backup", "restore"):
        outcome = lockline(command, file, *database)
        assert (outcome.status, "--overwrite" in outcome.err) == (1, True)
    assert "Newer" in repr(site.dump())
    assert lockline("restore", file, "--overwrite", *database).status == 0
    assert site.dump() == before


def test_a_backup_needs_a_database_and_is_never_written_over_it(any_site, lockline, tmp_path):
    assert (
        "There is no Lockline database"
        in lockline("backup", tmp_path / "b.db", "--database", tmp_path / "typo.db").err
    )
    assert list(tmp_path.iterdir()) == []
    assert (
        "itself" in lockline("backup", any_site.database, "--overwrite", "--database", any_site.database).err
    )


def test_a_database_from_a_later_release_is_left_alone(lockline, tmp_path):
    file = tmp_path / "later.db"
    open_database(str(file)).close()
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "Upgrade Lockline" in lockline("serve", "--port", 0, "--database", file).err
    assert "Upgrade Lockline" in lockline("moderate", "reports", "--database", file).err


def test_a_database_named_by_mistake_is_untouched_and_spoils_no_backup(postgresql, lockline, tmp_path):
    file, other = tmp_path / "backup.db", postgresql.new_database()
    file.write_text("yesterday's")
    for command in (("backup", file, "--overwrite"), ("moderate", "reports")):
        assert "There is no Lockline database" in lockline(*command, "--database", other).err
    assert file.read_text() == "yesterday's"
    with closing(Database(other)) as db:
        assert inspect(db.engine).get_table_names() == []
