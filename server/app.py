"""Puts one server process together: its backend, its background work, its routes and its middleware."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from importlib.metadata import version

import anyio
from fastapi import FastAPI
from starlette.types import ASGIApp

from server.assets.errors import BuildError
from server.rooms import match_routes
from server.rooms import routes as rooms
from server.routes import (
    api_docs,
    campaign,
    courses,
    daily,
    events,
    hosting,
    journey,
    laps,
    pages,
    pictures,
    players,
    session,
)
from server.routes.assets import Assets, show_build_error
from server.routes.concurrency import ConcurrencyLimits
from server.routes.faults import FAULT_REPLIES, MAX_BODY_BYTES, add_error_handlers
from server.routes.middleware import RequestMiddleware
from server.routes.origins import OriginMiddleware, SubPathMiddleware, sub_path_of, with_cors
from server.routes.proxies import ProxyMiddleware
from server.services.backend import Backend
from server.services.hosting.cleanup import clean_up_hourly
from server.settings import Settings
from server.store.database import Database
from server.store.engines import MAINTENANCE


def create_api() -> FastAPI:
    """The routes alone, which is enough for their schema."""
    app = FastAPI(
        title="Lockline",
        version=version("lockline"),
        summary="Players, verified laps, boards, courses and medals.",
        lifespan=_lifespan,
        responses=FAULT_REPLIES,
        max_body_size=MAX_BODY_BYTES,
        strict_content_type=False,  # no route that writes accepts a cookie, so a form cannot act as a player
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    api = (laps, players, session, courses, campaign, daily, journey, events, rooms, match_routes, hosting)
    for module in (*api, pages, pictures, api_docs):
        app.include_router(module.router)
    return app


def create_app(settings: Settings) -> ASGIApp:
    app = create_api()
    app.state.settings = settings
    app.state.assets = Assets(root=f"{sub_path_of(settings)}/")
    add_error_handlers(app, pages.page)
    app.add_exception_handler(BuildError, show_build_error)
    app.include_router(app.state.assets.router)
    guarded = RequestMiddleware(OriginMiddleware(app, settings), settings)
    wrapped = SubPathMiddleware(with_cors(guarded, settings), settings)
    return ProxyMiddleware(wrapped, settings.trusted_proxies)


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    """A router's own lifespan runs inside this one, so it can use `app.state.backend`."""
    settings: Settings = app.state.settings
    app.state.backend = backend = Backend(settings)
    with closing(backend.db), closing(Database(settings.database, MAINTENANCE)) as maintenance_db:
        app.state.concurrency = ConcurrencyLimits()
        async with anyio.create_task_group() as background:
            background.start_soon(clean_up_hourly, maintenance_db, settings.keep_days)
            background.start_soon(backend.solver.work)
            background.start_soon(backend.warm_up)
            yield
            background.cancel_scope.cancel()
