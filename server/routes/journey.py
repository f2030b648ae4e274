"""Today's Journey, posting a run of any Journey, and their boards."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from server.routes.access import READ_LIMIT, BoardPage, RunInBody, backend_of
from server.routes.concurrency import OWN_THREADS
from server.services.journeys import daily
from server.services.journeys.boards import JourneyBoard, journey_board
from server.services.journeys.daily import TodaysJourney
from server.services.journeys.posting import PostedJourney, post_journey
from server.services.laps.replays import PostedRunFile

router = APIRouter(tags=["journey"])

WHICH_JOURNEY = "`fixed`, or a day such as `2026-12-31`"


class JourneyRunFile(PostedRunFile):
    journey: str = Field(description=WHICH_JOURNEY)


# The body goes to a worker unread, so the route declares its shape by hand.
BODY = {"required": True, "content": {"application/json": {"schema": JourneyRunFile.model_json_schema()}}}


@router.get("/api/journey", dependencies=[READ_LIMIT, *OWN_THREADS])
async def get_journey(request: Request) -> TodaysJourney:
    """The Journey for the UTC day. The day's first request takes a few seconds, to set the clocks."""
    return await daily.today(backend_of(request))


@router.post(
    "/api/journey/runs",
    status_code=201,
    responses={200: {"model": PostedJourney, "description": "The player had sent this run before."}},
    openapi_extra={"requestBody": BODY},
)
async def post_journey_run(request: Request, response: Response, sent: RunInBody) -> PostedJourney:
    """The server replays the inputs, through the forks and against the clock, to find how far they go."""
    posted = await post_journey(backend_of(request), *sent)
    response.status_code = 201 if posted.new else 200
    return posted


@router.get("/api/journey/board", dependencies=[READ_LIMIT, *OWN_THREADS])
def get_journey_board(
    request: Request,
    page: BoardPage,
    journey: Annotated[str, Query(description=WHICH_JOURNEY)] = "fixed",
    programs: Annotated[bool, Query(description="The programs' board, not the people's")] = False,
) -> JourneyBoard:
    """Each player's best, by distance and then by time left. `player` fills `own` and `above`."""
    return journey_board(backend_of(request).db, journey, *page, programs)
