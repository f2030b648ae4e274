"""The pictures that link previews point to."""

from functools import partial

from anyio.to_thread import run_sync
from fastapi import APIRouter, Request, Response

from game_core.campaign.cups import cup_scenery
from game_core.formats.course_text import read_course
from game_core.formats.run_file import read_mode
from game_core.formats.scenery import read_scenery
from game_core.sim.modes import TIME_ATTACK
from server.preview_picture import Caption, draw_picture
from server.routes.access import Id, backend_of, rate_limit, sender_of
from server.routes.concurrency import OWN_THREADS
from server.routes.pages import METHODS
from server.services import previews
from server.services.limits.rate_limits import PICTURES

CACHED = {"Cache-Control": "public, max-age=3600"}  # no longer, since a lap may be hidden or deleted

router = APIRouter(include_in_schema=False, dependencies=[rate_limit(PICTURES), *OWN_THREADS])


@router.api_route("/pictures/c/{digits}.png", methods=METHODS)
async def course_picture(request: Request, digits: str, mode: str = TIME_ATTACK) -> Response:
    course = read_course(digits)
    return await _picture(request, course, previews.course_caption(course, read_mode(mode)))


@router.api_route("/pictures/r/{run_id}.png", methods=METHODS)
async def lap_picture(request: Request, run_id: Id) -> Response:
    return await _picture(request, *await run_sync(previews.lap_caption, backend_of(request).db, run_id))


async def _picture(request: Request, course: str, caption: Caption) -> Response:
    typeface = await run_sync(request.app.state.assets.typeface)
    scenery = read_scenery(request.query_params.get("scenery")) or cup_scenery(course)
    job = partial(draw_picture, course, caption, typeface, scenery)
    png = await backend_of(request).picture_workers.run(job, sender_of(request))
    return Response(png, media_type="image/png", headers=CACHED)
