"""The campaign, medals for any course, the daily course, and a player's page."""

from fastapi import APIRouter, Request, Response

from game_core.sim.modes import TIME_ATTACK
from server.routes.access import (
    DEFAULT_PAGE,
    READ_LIMIT,
    CourseText,
    Id,
    Mode,
    NamedBoard,
    NamedViewer,
    Offset,
    PageSize,
    address_of,
    backend_of,
)
from server.routes.concurrency import LONG_READ, OWN_THREADS
from server.services.courses import campaign, course_names, daily, ranking
from server.services.courses.campaign import Campaign
from server.services.courses.course_names import CourseName
from server.services.courses.daily import Days, Today
from server.services.courses.medals import MedalTimes, Waiting, medal_times
from server.services.courses.ranking import Ranking
from server.services.limits.rate_limits import SOLVES
from server.services.players import profiles
from server.services.players.profiles import PlayerProfile

router = APIRouter(tags=["challenges"], dependencies=[READ_LIMIT, *OWN_THREADS])


@router.get("/api/campaign")
def get_campaign() -> Campaign:
    """The cups in order, with the classic ones last."""
    return campaign.listing()


@router.get("/api/campaign/ranking", dependencies=[LONG_READ])
def get_ranking(
    request: Request,
    mode: Mode = TIME_ATTACK,
    limit: PageSize = DEFAULT_PAGE,
    offset: Offset = 0,
    player: Id = "",
) -> Ranking:
    """Points from the places held on the campaign's courses, less the classic ones. `player` fills `own`."""
    return ranking.ranking(backend_of(request).db, mode, limit, offset, player)


@router.get("/api/medals", responses={202: {"model": Waiting, "description": "Being worked out; ask again."}})
def get_medals(request: Request, response: Response, board: NamedBoard) -> MedalTimes | Waiting:
    """Medal times in milliseconds, and the lap that proves them. `provisional` ones will be replaced."""
    backend, address = backend_of(request), address_of(request)
    if solution := backend.solver.ask(board, address, lambda: backend.limits.count(SOLVES, address)):
        return medal_times(solution)
    response.status_code = 202
    response.headers["Retry-After"] = "1"
    return Waiting()


@router.get("/api/course-name")
def get_course_name(request: Request, course: CourseText, t: Id = "") -> CourseName:
    """The stored title `t`; failing that, a daily course's date, or else the first title for these digits."""
    return course_names.find(backend_of(request).db, course, t)


@router.get("/api/daily")
def get_daily(request: Request) -> Today:
    """The course for the UTC day."""
    return daily.today(backend_of(request).db)


@router.get("/api/daily/days")
def get_days(
    request: Request, viewer: NamedViewer, limit: PageSize = DEFAULT_PAGE, offset: Offset = 0
) -> Days:
    """Daily courses, newest first, with `player`'s streak, times and medals."""
    return daily.past_days(backend_of(request).db, viewer, limit, offset)


@router.get("/api/players/{player_id}", dependencies=[LONG_READ])
def get_player(
    request: Request, player_id: Id, limit: PageSize = DEFAULT_PAGE, offset: Offset = 0
) -> PlayerProfile:
    """Their medals, and their best on each board, newest first."""
    return profiles.profile(backend_of(request).db, player_id, limit, offset)
