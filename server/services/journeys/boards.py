"""A Journey's board: each player's best run, by distance and then by time left."""

from datetime import datetime

from pydantic import BaseModel, Field

from server.services.journeys.daily import require
from server.services.journeys.scores import board_key, result_of
from server.services.laps.leaderboards import Entry, leaderboard, own_assisted
from server.store import journeys
from server.store.database import Database


class JourneyEntry(BaseModel):
    rank: int
    name: str
    player_id: str
    metres: int
    time_left_ms: int
    ways: str = Field(description="`l` or `r` for each fork that the run came to")
    run_id: str = Field(description="For a report")
    lap_id: str | None = Field(
        description="If it finished, the same run as an ordinary lap, to watch or race"
    )
    posted_at: datetime


class JourneyBoard(BaseModel):
    total: int
    entries: list[JourneyEntry]
    own: JourneyEntry | None
    above: JourneyEntry | None
    own_assisted: JourneyEntry | None = Field(
        description="The player's best with assists, which is in no row"
    )


def journey_board(
    db: Database, journey_id: str, limit: int, offset: int, player_id: str, programs: bool
) -> JourneyBoard:
    with db.read() as tx:
        require(tx, journey_id)
    board = leaderboard(db, board_key(journey_id), limit, offset, player_id, programs, "all")
    with db.read() as tx:
        assisted = own_assisted(tx, board_key(journey_id), player_id)
        shown = (*board.entries, board.own, board.above, assisted)
        routes = journeys.routes(tx, [one.run_id for one in shown if one])

    def with_route(entry: Entry | None) -> JourneyEntry | None:
        """None too for a run that was deleted between the two reads."""
        if entry is None or entry.run_id not in routes:
            return None
        return JourneyEntry(
            **vars(entry) | routes[entry.run_id]._asdict() | result_of(entry.time_ms)._asdict()
        )

    entries = list(filter(None, map(with_route, board.entries)))
    own, above, assisted_best = map(with_route, (board.own, board.above, assisted))
    return JourneyBoard(total=board.total, entries=entries, own=own, above=above, own_assisted=assisted_best)
