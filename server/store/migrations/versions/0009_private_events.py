"""Adds events' links for watching and their times as typed, and when a lap was last sent again.

Every event and match that exists stays public. What an organiser wrote goes if they have deleted their data.
"""

import time

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    for name in ("watch_key", "opens_local", "closes_local"):
        op.add_column("events", sa.Column(name, sa.Text()))
    op.add_column("matches", sa.Column("private", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("runs", sa.Column("resent_at", sa.BigInteger()))
    orphans = "FROM events WHERE organiser_id IS NULL"
    op.execute(f"UPDATE event_laps SET struck = '' WHERE struck <> '' AND event IN (SELECT number {orphans})")
    for number, opens_at in op.get_bind().execute(sa.text(f"SELECT number, opens_at {orphans}")).all():
        date = time.strftime("%Y-%m-%d", time.gmtime(opens_at))
        op.execute(f"UPDATE events SET title = '{date}' WHERE number = {number}")
