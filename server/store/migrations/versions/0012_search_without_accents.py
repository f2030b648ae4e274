"""Folds stored titles and names again, so that a search ignores their accents and apostrophes."""

import re
import unicodedata

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

BATCH_ROWS = 2000
# As in `server/text/user_text.py` at this revision.
NOT_SEARCHED = re.compile("['\u2018\u2019\u02bc\u0300-\u036f]")
PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})


def upgrade() -> None:
    for name in ("titles", "players"):
        _fold_again(sa.table(name, sa.column("id"), sa.column("folded")))


def _fold_again(table: sa.TableClause) -> None:
    connection, update = op.get_bind(), sa.update(table).where(table.c.id == sa.bindparam("row"))
    query = first = sa.select(table.c.id, table.c.folded).order_by(table.c.id).limit(BATCH_ROWS)
    while batch := connection.execute(query).all():
        if changed := [{"row": row, "folded": new} for row, old in batch if (new := _plain(old)) != old]:
            connection.execute(update, changed)
        query = first.where(table.c.id > batch[-1].id)


def _plain(folded: str) -> str:
    apart = unicodedata.normalize("NFD", folded)
    return unicodedata.normalize("NFC", NOT_SEARCHED.sub("", apart).translate(PLAIN_LETTERS))
