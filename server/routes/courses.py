"""Shared courses."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from server.routes.access import (
    DEFAULT_PAGE,
    Editor,
    Id,
    NamedViewer,
    Offset,
    PageSize,
    backend_of,
    charged,
    origin_of,
)
from server.routes.bulkheads import OWN_THREADS
from server.services import courses
from server.services.courses import Listed, Listing, Shared
from server.store.titles import Sort

router = APIRouter(tags=["courses"], dependencies=OWN_THREADS)


class NewCourse(BaseModel):
    course: str = Field(examples=["5577 3355"])
    title: str = Field(examples=["Harbour esses"])


@router.post(
    "/api/courses",
    status_code=201,
    responses={200: {"model": Shared, "description": "The player had stored it; it has the new title."}},
)
def share_course(request: Request, response: Response, player: Editor, body: NewCourse) -> Shared:
    """A title belongs to its player, and `url` selects it."""
    shared, new = courses.share(backend_of(request).db, player, body.course, body.title, origin_of(request))
    response.status_code = 201 if new else 200
    return shared


@router.get("/api/courses")
def browse_courses(
    request: Request,
    viewer: NamedViewer,
    q: str = "",
    sort: Sort = "new",
    limit: PageSize = DEFAULT_PAGE,
    offset: Offset = 0,
) -> Listing:
    """`q` is part of a title or of a course. `length` puts the shortest first."""
    return courses.browse(charged(request).db, q, sort, viewer, limit, offset, origin_of(request))


@router.get("/api/courses/{course_id}")
def get_course(request: Request, course_id: Id, viewer: NamedViewer) -> Listed:
    return courses.fetch(charged(request).db, course_id, viewer, origin_of(request))
