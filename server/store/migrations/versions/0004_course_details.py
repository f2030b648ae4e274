"""Adds a shared course's details, favourites, and players' names as searches compare them.

Courses that are already there are measured, which takes about a millisecond each.
"""

import unicodedata
from collections.abc import Callable

import sqlalchemy as sa
from alembic import op

from game_core.courses.difficulty import difficulty_of
from game_core.sim.course import Course

revision = "0004"
down_revision = "0003"

BATCH_ROWS = 2000


def upgrade() -> None:
    for name in ("description", "source_course", "source_id", "run_id"):
        op.add_column("titles", sa.Column(name, sa.Text(), nullable=False, server_default=""))
    for name in ("mode", "scenery"):
        op.add_column("titles", sa.Column(name, sa.Text()))
    for name in ("length", "difficulty"):
        op.add_column("titles", sa.Column(name, sa.Integer(), nullable=False, server_default="0"))
    op.add_column("players", sa.Column("folded", sa.Text(), nullable=False, server_default=""))
    _fill("titles", "course", length=lambda course: Course(course).length, difficulty=difficulty_of)
    _fill("players", "name", folded=lambda name: unicodedata.normalize("NFKC", name).casefold())

    op.drop_index("titles_by_course", "titles")
    op.create_index(
        "titles_by_course", "titles", ["course", "number", "hidden", "player_id", "length", "difficulty"]
    )
    op.create_table(
        "favourites",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("course", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player_id", "course"),
        sqlite_with_rowid=False,
    )


def _fill(name: str, source: str, **derived: Callable[[str], object]) -> None:
    """Works out each new column from the column `source`, a batch of rows at a time."""
    connection, table = op.get_bind(), sa.table(name, *map(sa.column, ("id", source, *derived)))
    update = sa.update(table).where(table.c.id == sa.bindparam("row"))
    query = first = sa.select(table.c.id, table.c[source]).order_by(table.c.id).limit(BATCH_ROWS)
    while batch := connection.execute(query).all():
        values = [{"row": row, **{new: work(text) for new, work in derived.items()}} for row, text in batch]
        connection.execute(update, values)
        query = first.where(table.c.id > batch[-1].id)
