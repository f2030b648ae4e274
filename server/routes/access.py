"""What a route can ask for: the backend, who is calling and from where, and the common parameters."""

from collections.abc import Awaitable, Callable
from typing import Annotated

from anyio.to_thread import run_sync
from fastapi import Depends, Query
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import AfterValidator

from game_core.sim.modes import TIME_ATTACK
from server.services.backend import Backend
from server.services.boards import read_board_key
from server.services.courses import read_viewer
from server.services.ids import read_id
from server.services.players import Player
from server.services.rate_limits import EDITS, READS, Limit
from server.store.boards import BoardKey
from server.store.titles import Viewer

MAX_PAGE = 100  # entries
DEFAULT_PAGE = 20
MAX_OFFSET = 1_000_000_000

Id = Annotated[str, AfterValidator(read_id)]
PageSize = Annotated[int, Query(ge=1, le=MAX_PAGE)]
Offset = Annotated[int, Query(ge=0, le=MAX_OFFSET)]
Mode = Annotated[str, Query(description="`time-attack` or `laser-run`", examples=[TIME_ATTACK])]
Rules = Annotated[int | None, Query(description="The newest by default")]
CourseText = Annotated[str, Query(description="Digits 1 to 9, or a course's link", examples=["5555"])]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def backend_of(connection: HTTPConnection) -> Backend:
    backend: Backend = connection.app.state.backend
    return backend


def address_of(connection: HTTPConnection) -> str:
    """The caller's address. Behind a trusted proxy, it is the one that the proxy forwarded."""
    return connection.client.host if connection.client else ""


def origin_of(connection: HTTPConnection) -> str:
    """How links to this server begin."""
    return backend_of(connection).settings.public_url or str(connection.base_url).rstrip("/")


def admitted(limit: Limit) -> Callable[..., Awaitable[Player]]:
    """A dependency that gives the calling player, and charges them one use of `limit`."""

    async def admit(connection: HTTPConnection, bearer: Bearer) -> Player:
        token = bearer.credentials if bearer else None
        async with connection.app.state.bulkheads.turn("admission"):
            return await run_sync(backend_of(connection).admit, token, address_of(connection), limit)

    return admit


def charged(connection: HTTPConnection, limit: Limit = READS) -> Backend:
    """The backend, for a request that needs no player: its address is charged one use of `limit`."""
    backend = backend_of(connection)
    backend.limits.charge(limit, address_of(connection))
    return backend


async def _board(course: CourseText, mode: Mode = TIME_ATTACK, rules: Rules = None) -> BoardKey:
    return read_board_key(course, mode, rules)


async def _viewer(player: Id = "", mode: Mode = TIME_ATTACK, rules: Rules = None) -> Viewer:
    return read_viewer(player, mode, rules)


Reader = Annotated[Player, Depends(admitted(READS))]
Editor = Annotated[Player, Depends(admitted(EDITS))]
NamedBoard = Annotated[BoardKey, Depends(_board)]
NamedViewer = Annotated[Viewer, Depends(_viewer)]
