"""Posting laps, fetching them, and the boards they stand on."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from server.routes.access import READ_LIMIT, BoardPage, Id, NamedBoard, RunInBody, backend_of
from server.routes.concurrency import OWN_THREADS
from server.services.laps import leaderboards, replays
from server.services.laps.leaderboards import Leaderboard, Period
from server.services.laps.posting import post_lap
from server.services.laps.replays import Lap, PostedRunFile
from server.services.laps.storing import Posted

router = APIRouter(tags=["laps"])

# The body goes to a worker unread, so the route declares its shape by hand.
RUN_FILE = {
    "schema": PostedRunFile.model_json_schema(),
    "example": {"rules": 1, "mode": "time-attack", "course": "5555", "inputs": [[4, 242]]},
}


@router.post(
    "/api/runs",
    status_code=201,
    responses={200: {"model": Posted, "description": "The player had sent this lap before."}},
    openapi_extra={"requestBody": {"required": True, "content": {"application/json": RUN_FILE}}},
)
async def post_run(request: Request, response: Response, sent: RunInBody) -> Posted:
    """The server replays the run file's inputs to find its time."""
    posted = await post_lap(backend_of(request), sent)
    response.status_code = 201 if posted.new else 200
    return posted


@router.get("/api/runs/{run_id}", dependencies=[READ_LIMIT, *OWN_THREADS])
def get_run(request: Request, run_id: Id, keep: bool = False) -> Lap:
    """`keep` says that the lap's link was copied or opened, so the lap is kept for good."""
    return replays.fetch(backend_of(request).db, run_id, keep)


@router.get("/api/leaderboard", dependencies=[READ_LIMIT, *OWN_THREADS])
def get_leaderboard(
    request: Request,
    board: NamedBoard,
    page: BoardPage,
    programs: Annotated[bool, Query(description="The programs' board, not the people's")] = False,
    period: Annotated[Period, Query(description="A week begins on Monday at 00:00 UTC")] = "all",
) -> Leaderboard:
    """Each player's best; a tie goes to the earlier lap. `player` fills `own` and the entry `above` it."""
    return leaderboards.leaderboard(backend_of(request).db, board, *page, programs, period)
