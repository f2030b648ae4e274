"""Adds each day's Journey, and the routes of runs."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "journeys",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("contents", sa.Text(), nullable=False),
    )
    number = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
    op.create_table(
        "journey_runs",
        sa.Column("run", number, sa.ForeignKey("runs.number", ondelete="CASCADE"), primary_key=True),
        sa.Column("ways", sa.Text(), nullable=False),
        sa.Column("lap", sa.BigInteger()),
    )
    op.create_index("journey_runs_by_lap", "journey_runs", ["lap"])
