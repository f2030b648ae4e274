"""The daily course, and those of past days."""

from fastapi import APIRouter, Request

from server.routes.access import DEFAULT_PAGE, READ_LIMIT, NamedViewer, Offset, PageSize, backend_of
from server.routes.concurrency import OWN_THREADS
from server.services.courses import daily
from server.services.courses.daily import Days, Today

router = APIRouter(tags=["daily"], dependencies=[READ_LIMIT, *OWN_THREADS])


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
