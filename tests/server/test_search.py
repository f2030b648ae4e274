"""A search finds titles and authors by their words, as people type them."""

from contextlib import closing

import pytest

from harness.raw_sql import execute
from server.store.database import Database
from server.store.migrations import open_database
from server.store.migrations.upgrading import migrate
from tests.server.visitors import serving

NAMES = [
    "Glacier Grand Tour",
    "Café Crème",
    "Devil\u2019s Łódź Fjørd",
    "バス停の坂",
    "パスの練習",
    "ハスの池",
    "한강 길",
]
FOUND = {
    "glacier tour": [0],
    "TOUR,  glac": [0],
    "grand-tour": [0],
    "glacier cafe": [],
    "cafe": [1],
    "CRÈME cafe\u0301": [1],
    "devils lodz": [2],
    "devil's fjord": [2],
    "バス": [3],
    "ﾊﾞｽ": [3],
    "ハ\u3099ス": [3],
    "坂\u3000バス": [3],
    "パス・練習": [4],
    "ハス": [5],
    "한강": [6],
    "하": [],
    "_": [],
}


def found(site, parameter):
    def places(text):
        entries = site.read("/api/courses", **{parameter: text})["entries"]
        return [NAMES.index(entry["title"]) for entry in entries]

    return {text: places(text) for text in FOUND}


def test_words_match_in_any_order_without_accents_and_with_voiced_marks(site):
    for length, name in enumerate(NAMES, start=1):
        site.player(name).share("5" * length, name)
    assert found(site, "q") == found(site, "by") == FOUND


def test_the_longest_search_is_answered(site):
    site.player("Aoi").share("5", "Short")
    words = " ".join(chr(0x4E00 + number) for number in range(256))
    assert site.read("/api/courses", q=words, by=words)["total"] == 0


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_what_an_earlier_release_stored_is_found_too(kind, tmp_path, request):
    database = str(tmp_path / "old.db") if kind == "sqlite" else request.getfixturevalue(kind).new_database()
    with closing(Database(database)) as db, db.write() as tx:
        migrate(tx, "0008")
        for length, name in enumerate(NAMES, start=1):
            row = {"id": f"{length:012}", "name": name, "folded": name.casefold(), "course": "5" * length}
            for statement in (
                "players (id, name, folded, hidden, created_at) VALUES (:id, :name, :folded, FALSE, 0)",
                """titles (id, player_id, course, title, folded, hidden, created_at)
                   VALUES (:id, :id, :course, :name, :folded, FALSE, 0)""",
            ):
                execute(tx, f"INSERT INTO {statement}", **row)
    open_database(database, backup=False).close()
    with serving(database) as site:
        assert found(site, "q") == found(site, "by") == FOUND
