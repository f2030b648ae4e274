"""Adds saved rooms, the laps that results are waiting for, and the order of a match's reports."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "saved_rooms",
        sa.Column("code", sa.Text(), primary_key=True),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("used_at", sa.BigInteger(), nullable=False),
    )
    op.create_table(
        "awaited_laps",
        sa.Column("match_id", sa.Text(), primary_key=True),
        sa.Column("round", sa.Integer(), primary_key=True),
        sa.Column("member", sa.Integer(), primary_key=True),
        sa.Column("player_id", sa.Text(), sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
        sa.Column("course", sa.Text(), nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("rules", sa.Integer(), nullable=False),
        sa.Column("digest", sa.LargeBinary(), nullable=False),
    )
    op.create_index("awaited_laps_by_player", "awaited_laps", ["player_id"])
    op.add_column("matches", sa.Column("revision", sa.Integer(), nullable=False, server_default=sa.text("0")))
