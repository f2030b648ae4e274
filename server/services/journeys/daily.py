"""A new Journey each UTC day. It is stored when first asked for, so no later generator can change it."""

import datetime
import json
import time
from functools import partial

from anyio.to_thread import run_sync
from pydantic import BaseModel, Field

from game_core.formats.errors import quoted
from game_core.journey.fixed import FIXED
from game_core.journey.journey import CHECKPOINTS, ROUTES, Journey, journey_from_json
from game_core.sim.race import MAX_TICKS
from server.errors import RequestError
from server.services.backend import Backend
from server.services.courses.daily import current_day, date_of
from server.solver.journey_generator import daily_journey
from server.store import days, journeys
from server.store.database import Database
from server.store.days import DAY_SECONDS
from server.store.transaction import Transaction
from server.workers.fair_queue import Sender


class Checkpoint(BaseModel):
    distance: int = Field(description="In digits")
    deadline_ms: int = Field(description="From the start of the lap")


class Route(BaseModel):
    ways: str = Field(description="`l` or `r` for each fork")
    course: str
    checkpoints: list[Checkpoint]


class JourneyStageJson(BaseModel):
    road: str
    place: str
    time_ms: int


class TodaysJourney(BaseModel):
    id: str
    date: datetime.date
    seconds_left: float = Field(description="Until the next Journey, by the server's clock")
    rows: list[list[JourneyStageJson]]
    routes: list[Route]


def find(tx: Transaction, journey_id: str) -> Journey | None:
    if journey_id == FIXED.id:
        return FIXED
    contents = journeys.find(tx, journey_id) if journey_id.isascii() and journey_id.isprintable() else None
    return journey_from_json(json.loads(contents)) if contents else None


def require(tx: Transaction, journey_id: str) -> Journey:
    if journey := find(tx, journey_id):
        return journey
    raise RequestError("journey_unknown", {"journey": quoted(journey_id)})


async def today(backend: Backend) -> TodaysJourney:
    day = current_day()
    journey = await run_sync(_stored, backend.db, day) or await _make(backend, day)
    seconds_left = max(0, round((day + 1) * DAY_SECONDS - time.time(), 3))
    routes = [_route(journey, ways) for ways in ROUTES]
    return TodaysJourney(**journey.as_json(), date=date_of(day), seconds_left=seconds_left, routes=routes)


async def _make(backend: Backend, day: int) -> Journey:
    """Those who ask meanwhile wait for the same one. Another instance would make it just the same."""
    async with backend.making_journey:
        while (journey := await run_sync(_stored, backend.db, day)) is None:
            job = partial(daily_journey, str(date_of(day)), await run_sync(_seed, backend.db, day))
            await run_sync(_store, backend.db, await backend.replay_workers.run(job, Sender(), MAX_TICKS))
    return journey


def _stored(db: Database, day: int) -> Journey | None:
    with db.read() as tx:
        return find(tx, str(date_of(day)))


def _seed(db: Database, day: int) -> bytes:
    with db.write() as tx:
        return days.seed(tx, "journey", day)


def _store(db: Database, journey: Journey) -> None:
    with db.write() as tx:
        journeys.add(tx, journey.id, json.dumps(journey.as_json()))


def _route(journey: Journey, ways: str) -> Route:
    checkpoints = [
        Checkpoint(distance=distance, deadline_ms=deadline_ms)
        for distance, deadline_ms in zip(CHECKPOINTS, journey.deadlines(ways), strict=True)
    ]
    return Route(ways=ways, course=journey.course(ways), checkpoints=checkpoints)
