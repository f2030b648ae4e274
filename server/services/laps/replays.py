"""Fetching a stored lap, to watch it or race it."""

from datetime import UTC, datetime

from pydantic import BaseModel, Field

from game_core.formats.inputs import Inputs
from game_core.formats.look import Look
from game_core.formats.run_file import Run
from server.errors import RequestError
from server.store import runs, wardrobes
from server.store.database import Database
from server.store.journeys import JOURNEY
from server.store.packing import unpack
from server.store.runs import RunRow


class RunFile(BaseModel):
    rules: int
    mode: str
    course: str
    inputs: Inputs


class PostedRunFile(RunFile):
    program: bool = Field(False, description="Whether a program drove it, which puts it on their board")
    assisted: bool = Field(False, description="Whether it had assists, which keeps it off the boards")


class Lap(PostedRunFile):
    id: str
    time_ms: int
    name: str
    player_id: str
    look: Look = Field(description="How the player's runner looks now")
    posted_at: datetime = Field(description="When the lap reached the server")


def find_shown(db: Database, run_id: str, keep: bool) -> RunRow:
    """A lap that anyone may see. `keep` says that its link has been shared, so it must never expire."""
    with db.read() as tx:
        row = runs.find(tx, run_id)
    if row is None or row.mode == JOURNEY or row.hidden or row.player_hidden:
        raise RequestError("run_unknown")
    if keep and not row.kept:
        with db.write() as tx:
            runs.keep(tx, row.number)
    return row


def fetch(db: Database, run_id: str, keep: bool) -> Lap:
    row = find_shown(db, run_id, keep)
    with db.autocommit() as tx:
        look = wardrobes.of_player(tx, row.player_id).look
    return Lap(
        look=look,
        id=row.id,
        time_ms=row.time_ms,
        name=row.name,
        player_id=row.player_id,
        posted_at=datetime.fromtimestamp(row.created_at, UTC),
        program=row.kind == "programs",
        assisted=row.kind == "assisted",
        **Run(row.rules, row.mode, row.course, unpack(row.inputs))._asdict(),
    )
