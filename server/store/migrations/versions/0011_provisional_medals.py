"""Adds provisional medals, what is kept of them once they are replaced, and when a course was queued."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    for column in (
        sa.Column("provisional", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("replaced_at", sa.BigInteger()),
        sa.Column("replaced_medals", sa.Text()),
        sa.Column("replaced_inputs", sa.LargeBinary()),
    ):
        op.add_column("solutions", column)
    op.add_column("solver_queue", sa.Column("asked_at", sa.BigInteger(), nullable=False, server_default="0"))
