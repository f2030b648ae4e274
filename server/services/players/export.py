"""All of a player's data as one JSON file.

A keen player's laps are large once unpacked, so they are read and sent a few at a time. No transaction
stays open for a slow download, and all exports share one thread, at which their players take turns.
"""

import json
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from functools import partial
from typing import Any

from game_core.sim.modes import LASER_RUN
from server.errors import RequestError
from server.services.backend import Backend
from server.services.events import details
from server.services.journeys.daily import require
from server.services.journeys.scores import result_of
from server.services.matches import results
from server.store import favourites, journeys, players, reports, runs, titles, wardrobes
from server.store.database import Database
from server.store.favourites import FavouriteRow
from server.store.journeys import JOURNEY
from server.store.packing import unpack_json
from server.store.players import PlayerRow
from server.store.reports import ReportRow
from server.store.runs import RunRow
from server.store.titles import TitleRow
from server.store.transaction import Transaction
from server.workers.fair_queue import Sender

EXPORT_VERSION = 1
COURSE_FIELDS = (
    "id",
    "course",
    "title",
    "description",
    "mode",
    "scenery",
    "run_id",
    "source_course",
    "source_id",
)
LAPS_PER_PIECE = 8  # at most 2 MB


async def export(backend: Backend, sender: Sender) -> AsyncIterator[bytes]:
    """Any refusal comes from this call, before the first piece."""
    head, lists = await backend.export_workers.run(partial(_head, backend.db, sender.player_id), sender)

    async def pieces() -> AsyncIterator[bytes]:
        yield head
        for name, numbers in lists.items():
            yield b',"%b":[' % name.encode()
            separator = b"\n"
            for start in range(0, len(numbers), LAPS_PER_PIECE):
                job = partial(_laps, backend.db, sender.player_id, numbers[start : start + LAPS_PER_PIECE])
                if laps := await backend.export_workers.run(job, sender):
                    yield separator + laps
                    separator = b",\n"
            yield b"\n]"
        yield b"}\n"

    return pieces()


def _head(db: Database, player_id: str) -> tuple[bytes, dict[str, list[int]]]:
    """The file up to its lists of runs, and the numbers in each of those."""
    with db.read() as tx:
        row = players.find(tx, player_id)
        if row is None:
            raise RequestError("token_unknown")
        head = {
            "version": EXPORT_VERSION,
            "player": _fields(row, "id", "name"),
            "wardrobe": wardrobes.of_player(tx, row.id)._asdict(),
            "courses": [_fields(title, *COURSE_FIELDS) for title in titles.of_player(tx, row.id)],
            "favourites": [_fields(one, "course") for one in favourites.of_player(tx, row.id)],
            "events": details.exported(tx, row.id),
            "matches": results.exported(tx, row.id),
            "reports": [_fields(one, "kind", "target", "reason") for one in reports.by_player(tx, row.id)],
        }
        of_journeys = journeys.numbers_of(tx, row.id)
        laps = sorted(set(runs.numbers_of(tx, row.id)) - set(of_journeys))
        return _open_object(head), {"journey_runs": of_journeys, "runs": laps}


def _laps(db: Database, player_id: str, numbers: list[int]) -> bytes:
    """Inputs are stored as JSON, so they go out unparsed. A lap that has just expired is left out."""
    with db.read() as tx:
        laps = [lap for lap in runs.numbered(tx, numbers) if lap.player_id == player_id]
        return b",\n".join(
            _open_object(_description(tx, lap) | _declaration(lap))
            + b',"inputs":%b}' % unpack_json(lap.inputs)
            for lap in laps
        )


def _description(tx: Transaction, lap: RunRow) -> dict[str, Any]:
    if lap.mode != JOURNEY:
        return _fields(lap, "id", "time_ms", "rules", "mode", "course")
    ways = journeys.routes(tx, [lap.id])[lap.id].ways
    route = {"journey": lap.course, "ways": ways, "course": require(tx, lap.course).course(ways)}
    return _fields(lap, "id", "rules") | {"mode": LASER_RUN} | route | result_of(lap.time_ms)._asdict()


def _declaration(lap: RunRow) -> dict[str, bool]:
    """An exported lap is a run file, so it gives its kind as a run file does."""
    return {"programs": {"program": True}, "assisted": {"assisted": True}}.get(lap.kind, {})


def _open_object(fields: dict[str, Any]) -> bytes:
    """A JSON object without its closing brace."""
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).removesuffix("}").encode()


def _fields(row: PlayerRow | TitleRow | FavouriteRow | ReportRow | RunRow, *names: str) -> dict[str, Any]:
    created = datetime.fromtimestamp(row.created_at, UTC).isoformat()
    return {**{name: getattr(row, name) for name in names}, "created": created}
