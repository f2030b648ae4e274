"""Adds assisted laps beside people's and programs', and says which kinds each event takes."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("boards", sa.Column("kind", sa.Text(), nullable=False, server_default="people"))
    op.execute("UPDATE boards SET kind = 'programs' WHERE programs")
    op.drop_index("boards_by_course", "boards")
    op.drop_column("boards", "programs")
    op.create_index("boards_by_course", "boards", ["course", "mode", "rules", "week", "kind"], unique=True)
    op.add_column("events", sa.Column("entrants", sa.Text(), nullable=False, server_default="people"))
    op.add_column("event_members", sa.Column("assisted", sa.Text(), nullable=False, server_default="[]"))
