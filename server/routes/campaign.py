"""The campaign's cups, and its overall ranking."""

from fastapi import APIRouter, Request

from game_core.sim.modes import TIME_ATTACK
from server.routes.access import READ_LIMIT, BoardPage, Mode, backend_of
from server.routes.concurrency import LONG_READ, OWN_THREADS
from server.services.courses import campaign, ranking
from server.services.courses.campaign import Campaign
from server.services.courses.ranking import Ranking

router = APIRouter(tags=["campaign"], dependencies=[READ_LIMIT, *OWN_THREADS])


@router.get("/api/campaign")
def get_campaign() -> Campaign:
    """The cups in order, with the classic ones last."""
    return campaign.listing()


@router.get("/api/campaign/ranking", dependencies=[LONG_READ])
def get_ranking(request: Request, page: BoardPage, mode: Mode = TIME_ATTACK) -> Ranking:
    """Points from the places held on the campaign's courses, less the classic ones. `player` fills `own`."""
    return ranking.ranking(backend_of(request).db, mode, *page)
