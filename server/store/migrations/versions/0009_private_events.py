"""Adds events' links for watching and their times as typed, and when a lap was last sent again.

Every event and match that exists stays public.
"""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    for name in ("watch_key", "opens_local", "closes_local"):
        op.add_column("events", sa.Column(name, sa.Text()))
    op.add_column("matches", sa.Column("private", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("runs", sa.Column("resent_at", sa.BigInteger()))
