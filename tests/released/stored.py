"""What each release wrote while a few players used it. Never rewrite these files.

0.1.0 is commit 90910c1, and 0.2.0 is 963d3d9.

| file in a release's folder | holds |
|---|---|
| lockline.db.gz, and any lockline.db-wal.gz | the SQLite database, as the server left it when it stopped |
| lockline.backup.gz | `lockline backup` of that database |
| postgresql.sql.gz | `pg_dump` of a PostgreSQL database that the backup was restored into |
| browser-storage.json | one player's localStorage, with bests, a draft, a setting and a waiting lap |
| browser-storage-by-server.json | from 0.2.0: the keys of a server under a sub-path, and of an export |
| replies.json | what that release answered, by path, less what depends on the time of asking |
| facts.json | what no reply shows, such as the player's recovery code |
"""

import gzip
import json
from pathlib import Path


class Release:
    def __init__(self, version, revision, laps):
        """`laps` is how many the server has of the player whose storage it is."""
        self.version, self.revision, self.laps = version, revision, laps
        self.folder = Path(__file__).with_name(version)
        self.storage, self.replies, self.facts = map(self.read, ("browser-storage", "replies", "facts"))
        self.player = json.loads(self.storage["lockline.1.player"])

    def __str__(self):
        return self.version

    def read(self, name):
        return json.loads((self.folder / f"{name}.json").read_bytes())

    def unpacked(self, name, folder):
        (folder / name).write_bytes(gzip.decompress((self.folder / f"{name}.gz").read_bytes()))
        return folder / name

    def sqlite_database(self, folder):
        for file in self.folder.glob("lockline.db*.gz"):
            self.unpacked(file.stem, folder)
        return folder / "lockline.db"


RELEASES = (Release("0.1.0", "0001", laps=3), Release("0.2.0", "0008", laps=7))
