"""Making a room, finding one, and the WebSocket that everything else goes over."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from anyio.to_thread import run_sync
from fastapi import APIRouter, FastAPI, Query, Request, WebSocket
from fastapi.requests import HTTPConnection
from pydantic import BaseModel

from game_core.formats.links import Link
from server.errors import RequestError
from server.rooms import metrics
from server.rooms.client_messages import Hello, malformed, parse_message
from server.rooms.codes import read_code
from server.rooms.connection import Connection
from server.rooms.dispatcher import Dispatcher
from server.rooms.match import Match
from server.rooms.names import arriving
from server.routes.access import address_of, authenticate, backend_of, origin_of, rate_limit, signed_in
from server.services.limits.rate_limits import Limit, network_of

NEW_ROOMS = Limit("new rooms", "10/10 minutes", "600/10 minutes")
JOINS = Limit("room joins", "30/minute", "3000/minute", needs_redis=False)
MAX_CONNECTIONS = 800  # for one process; with its other files, that fits the usual limit of 1,024
MAX_CONNECTIONS_AN_ADDRESS = 600  # a school of 300, each with a dead connection not yet noticed
HELLO_SECONDS = 10


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.dispatcher = dispatcher = Dispatcher(app.state.backend)
    async with dispatcher.running():
        yield


router = APIRouter(tags=["rooms"], lifespan=_lifespan)


class NewRoom(BaseModel):
    course: str | None = None
    mode: str | None = None


class Invitation(BaseModel):
    code: str
    url: str


@router.post("/api/rooms", status_code=201, dependencies=[signed_in(NEW_ROOMS)])
async def make_room(request: Request, body: NewRoom | None = None) -> Invitation:
    """The first to join it, over the WebSocket at `/api/rooms/socket`, is its host."""
    match = Match()
    if body:
        match.choose(body.course, body.mode, None)
    return invitation(request, await dispatcher_of(request).make_room(match))


@router.get("/api/rooms", dependencies=[rate_limit(JOINS)])
async def find_room(
    request: Request, code: Annotated[str, Query(description="A room's code or link, as typed or pasted")]
) -> Invitation:
    """404 unless the room is open."""
    code = read_code(code)
    await dispatcher_of(request).find_owner(code)
    return invitation(request, code)


@router.websocket("/api/rooms/socket")
async def room_socket(socket: WebSocket) -> None:
    await socket.accept()
    dispatcher = dispatcher_of(socket)
    connection = Connection(socket, dispatcher.new_connection_id(), network_of(address_of(socket)))
    dispatcher.connections[connection.id] = connection
    try:
        with metrics.CONNECTIONS.track_inprogress():
            await connection.serve(lambda: _listen(socket, connection))
    finally:
        del dispatcher.connections[connection.id]
    await connection.close()


async def _listen(socket: WebSocket, connection: Connection) -> None:
    backend, dispatcher = backend_of(socket), dispatcher_of(socket)
    if len(dispatcher.connections) > MAX_CONNECTIONS:
        raise RequestError("rooms_busy")
    from_address = sum(other.address == connection.address for other in dispatcher.connections.values())
    allowed = backend.settings.for_address(MAX_CONNECTIONS_AN_ADDRESS)
    if from_address > allowed and not backend.settings.no_rate_limit:
        raise RequestError("room_crowded", {"limit": allowed})
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            hello = parse_message(await connection.read())
    except TimeoutError:
        raise RequestError("room_silent") from None
    if not isinstance(hello, Hello):
        raise malformed("type")
    player = await authenticate(socket, hello.token, JOINS)
    name = await run_sync(arriving, backend.db, player.id, abandon_on_cancel=True)
    await dispatcher.forward(connection, read_code(hello.room), name)


def dispatcher_of(connection: HTTPConnection) -> Dispatcher:
    dispatcher: Dispatcher = connection.app.state.dispatcher
    return dispatcher


def invitation(request: Request, code: str) -> Invitation:
    return Invitation(code=code, url=origin_of(request) + Link("room", code).path)
