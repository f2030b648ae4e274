"""Shared courses, each player's favourites among them, and any course's name and medals."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from game_core.courses.difficulty import DIFFICULTIES, difficulty_of
from game_core.courses.features import LETTERS, PLAIN
from game_core.formats.course_text import read_course
from server.routes.access import (
    DEFAULT_PAGE,
    MAX_PAGE,
    READ_LIMIT,
    CourseText,
    Editor,
    Id,
    NamedBoard,
    NamedViewer,
    Offset,
    PageSize,
    Reader,
    address_of,
    backend_of,
    count_request,
    origin_of,
    quotas_of,
    sender_of,
    sent_run,
)
from server.routes.concurrency import LONG_READ, OWN_THREADS
from server.services.courses import browsing, course_names, sharing, starring
from server.services.courses.browsing import HiddenCourses, Listed, Listing, ListRequest
from server.services.courses.course_names import CourseName
from server.services.courses.medals import MedalTimes, Waiting, medal_times
from server.services.courses.sharing import NewCourse, Publication, Shared
from server.services.courses.starring import FavouriteRoads
from server.services.laps.posting import checked
from server.services.limits.rate_limits import LAPS, SOLVES
from server.store.title_search import Sort, View

TICKS_PER_CHARACTER = 50  # about what measuring a course costs a worker

router = APIRouter(tags=["courses"], dependencies=OWN_THREADS)


async def _measured(request: Request, player: Editor, body: NewCourse) -> tuple[Publication, int]:
    """The body, with any lap checked, and its road's difficulty. A replay process does the work of both."""
    publication = sharing.read_publication(body)
    backend, sender = backend_of(request), sender_of(request, player.id)
    if body.run_file:
        await count_request(request, LAPS, player.id)
        sent = await sent_run(request, player, body.run_file.encode(errors="replace"))
        publication = publication._replace(lap=await checked(backend, sent))
    job, cost = partial(difficulty_of, publication.course), len(publication.course) * TICKS_PER_CHARACTER
    return publication, await backend.replay_workers.run(job, sender, cost)


async def _view(
    viewer: NamedViewer,
    own_mode: Annotated[bool, Query(description="Use each course's own mode, if it has one")] = False,
) -> View:
    return View(viewer, own_mode)


NamedView = Annotated[View, Depends(_view)]


async def _list_request(
    view: NamedView,
    q: Annotated[str, Query(description="Part of a title or of a course")] = "",
    course: Annotated[str, Query(description="A whole course")] = "",
    author: Annotated[Id, Query(description="A player's id")] = "",
    by: Annotated[str, Query(description="Part of the author's name")] = "",
    difficulty: Annotated[str, Query(description=f"Any of {', '.join(DIFFICULTIES)}")] = "",
    pieces: Annotated[
        str, Query(description=f"All of those named from {', '.join(LETTERS)}; or {PLAIN}")
    ] = "",
    sort: Sort = "new",
    limit: PageSize = DEFAULT_PAGE,
    offset: Offset = 0,
) -> ListRequest:
    return ListRequest(
        browsing.read_search(q, course, author, by, difficulty, pieces), sort, view, limit, offset
    )


WantedList = Annotated[ListRequest, Depends(_list_request)]


@router.post(
    "/api/courses",
    status_code=201,
    responses={200: {"model": Shared, "description": "The player had stored it; it has the new details."}},
)
def share_course(
    request: Request,
    response: Response,
    player: Editor,
    measured: Annotated[tuple[Publication, int], Depends(_measured)],
) -> Shared:
    """A title belongs to its player, and `url` selects it, in the author's mode and scenery."""
    db, quotas = backend_of(request).db, quotas_of(request, player)
    shared, new = sharing.share(db, player, *measured, origin_of(request), quotas)
    response.status_code = 201 if new else 200
    return shared


@router.get("/api/courses", dependencies=[READ_LIMIT, LONG_READ])
def browse_courses(request: Request, wanted: WantedList) -> Listing:
    """Each course once, under its first title that fits. `length` puts the shortest first."""
    return browsing.browse(backend_of(request).db, wanted, origin_of(request))


@router.get("/api/courses/{course_id}", dependencies=[READ_LIMIT])
def get_course(request: Request, course_id: Id, view: NamedView) -> Listed:
    return browsing.fetch(backend_of(request).db, course_id, view, origin_of(request))


@router.delete("/api/courses/{course_id}", status_code=204)
def take_down_course(request: Request, player: Editor, course_id: Id) -> None:
    """Only its author can. The title goes; the road, its boards and its links go on working."""
    sharing.take_down(backend_of(request).db, player, course_id)


@router.get("/api/me/hidden-courses")
def hidden_courses(request: Request, player: Reader) -> HiddenCourses:
    """The player's courses that a moderator has hidden, which no list shows. At most the first 100."""
    return browsing.hidden_courses(backend_of(request).db, player.id, MAX_PAGE)


@router.get("/api/me/favourites", dependencies=[LONG_READ])
def browse_favourites(request: Request, player: Reader, wanted: WantedList) -> Listing:
    """As `GET /api/courses`, among the player's favourites."""
    wanted = wanted._replace(search=wanted.search._replace(favourite_of=player.id))
    return browsing.browse(backend_of(request).db, wanted, origin_of(request))


@router.get("/api/me/favourite-roads")
def favourite_roads(request: Request, player: Reader) -> FavouriteRoads:
    return starring.roads_of(backend_of(request).db, player)


@router.put("/api/me/favourite-roads/{course}", status_code=204)
def add_favourite(request: Request, player: Editor, course: str) -> None:
    """Somebody must have published the road."""
    starring.star(backend_of(request).db, player, read_course(course), quotas_of(request, player))


@router.delete("/api/me/favourite-roads/{course}", status_code=204)
def remove_favourite(request: Request, player: Editor, course: str) -> None:
    starring.unstar(backend_of(request).db, player, read_course(course))


@router.get(
    "/api/medals",
    dependencies=[READ_LIMIT],
    responses={202: {"model": Waiting, "description": "Being worked out; ask again."}},
)
def get_medals(request: Request, response: Response, board: NamedBoard) -> MedalTimes | Waiting:
    """Medal times in milliseconds, and the lap that proves them. `provisional` ones will be replaced."""
    backend, address = backend_of(request), address_of(request)
    if solution := backend.solver.ask(board, address, lambda: backend.limits.count(SOLVES, address)):
        return medal_times(solution)
    response.status_code = 202
    response.headers["Retry-After"] = "1"
    return Waiting()


@router.get("/api/course-name", dependencies=[READ_LIMIT])
def get_course_name(request: Request, course: CourseText, t: Id = "") -> CourseName:
    """The stored title `t`; failing that, a daily course's date, or else the first title for these digits."""
    return course_names.find(backend_of(request).db, course, t)
