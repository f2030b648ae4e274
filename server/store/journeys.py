"""Each day's Journey, and what a run of one has that a lap does not.

A run is stored in `runs` like a lap, so it is ranked, hidden, merged and expired like one. Its board has
the Journey's id for a course and `JOURNEY` for a mode. Its time is a score: see
`services/journeys/scores.py`.
"""

from typing import NamedTuple

from sqlalchemy import exists, insert, or_, select

from server.store.expressions import upsert
from server.store.schema import JourneyRuns, Journeys, Runs
from server.store.transaction import Transaction

JOURNEY = "journey"  # as a board's mode


class RouteRow(NamedTuple):
    run_id: str
    ways: str
    lap_id: str | None


def find(tx: Transaction, journey_id: str) -> str | None:
    """Its JSON."""
    return tx.value_or_none(select(Journeys.contents).where(Journeys.id == journey_id))


def add(tx: Transaction, journey_id: str, contents: str) -> None:
    tx.run(upsert(Journeys.table).values(id=journey_id, contents=contents).on_conflict_do_nothing())


def add_route(tx: Transaction, route: RouteRow) -> None:
    run, lap = (select(Runs.number).where(Runs.id == one) for one in (route.run_id, route.lap_id or ""))
    values = {"run": run.scalar_subquery(), "lap": lap.scalar_subquery(), "ways": route.ways}
    tx.run(insert(JourneyRuns.table).values(values))


def routes(tx: Transaction, run_ids: list[str]) -> dict[str, RouteRow]:
    lap = Runs.table.alias("lap")
    query = (
        select(Runs.id, JourneyRuns.ways, lap.c.id)
        .join_from(Runs.table, JourneyRuns.table, JourneyRuns.run == Runs.number)
        .outerjoin(lap, lap.c.number == JourneyRuns.lap)
        .where(Runs.id.in_(run_ids))
    )
    return {row.run_id: row for row in tx.rows(RouteRow, query)}


def numbers_of(tx: Transaction, player_id: str) -> list[int]:
    """A player's runs, in order of arrival."""
    is_run = exists().where(JourneyRuns.run == Runs.number)
    return sorted(tx.column(select(Runs.number).where(Runs.player_id == player_id, is_run)))


def stored_with(tx: Transaction, number: int) -> list[int]:
    """A finished run is stored as a lap too. Either's number gives both, and any other gives itself."""
    pairs = select(JourneyRuns.run, JourneyRuns.lap).where(
        or_(JourneyRuns.run == number, JourneyRuns.lap == number)
    )
    return sorted({number, *(one for pair in tx.rows(lambda *pair: pair, pairs) for one in pair if one)})
