"""What a route can declare: its rate limit, the player who is calling, and the common parameters."""

from functools import partial
from typing import Annotated

from anyio.to_thread import run_sync
from fastapi import Depends, Query, Request, params
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import AfterValidator

from game_core.formats.run_file import read_mode, read_rules
from game_core.sim.modes import MODES, TIME_ATTACK
from server.errors import RequestError
from server.routes.concurrency import thread_slot
from server.services.backend import Backend
from server.services.laps.leaderboards import read_board_key
from server.services.laps.posting import SentRun, replay_cost
from server.services.limits.quotas import Quotas
from server.services.limits.rate_limits import EDITS, LAP_TICKS, LAPS, READS, Limit, network_of
from server.services.players.accounts import Player
from server.store.boards import BoardKey
from server.store.records import Viewer
from server.text.ids import read_id
from server.workers.fair_queue import Sender

MAX_PAGE = 100  # entries
DEFAULT_PAGE = 20
MAX_OFFSET = 1_000_000_000

Id = Annotated[str, AfterValidator(read_id)]
PageSize = Annotated[int, Query(ge=1, le=MAX_PAGE)]
Offset = Annotated[int, Query(ge=0, le=MAX_OFFSET)]
Mode = Annotated[str, Query(description=f"One of {', '.join(MODES)}", examples=[TIME_ATTACK])]
Rules = Annotated[int | None, Query(description="The newest by default")]
CourseText = Annotated[str, Query(description="Digits and pieces, or a course's link", examples=["5555"])]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def backend_of(connection: HTTPConnection) -> Backend:
    backend: Backend = connection.app.state.backend
    return backend


def address_of(connection: HTTPConnection) -> str:
    """The caller's address. Behind a trusted proxy, it is the one that the proxy forwarded."""
    return connection.client.host if connection.client else ""


def sender_of(connection: HTTPConnection, player_id: str = "") -> Sender:
    return Sender(network_of(address_of(connection)), player_id)


def quotas_of(connection: HTTPConnection, player: Player) -> Quotas:
    return backend_of(connection).quotas_of(sender_of(connection, player.id))


def origin_of(connection: HTTPConnection) -> str:
    """How links to this server begin."""
    return backend_of(connection).settings.public_url or str(connection.base_url).rstrip("/")


async def count_request(connection: HTTPConnection, limit: Limit, player_id: str = "", cost: int = 1) -> None:
    """Count against a rate limit, or raise `rate_limited`. Only a count in Redis needs a thread."""
    backend = backend_of(connection)
    count = partial(backend.limits.count, limit, address_of(connection), player_id, cost)
    if backend.settings.redis:
        async with thread_slot(connection, "rate limits"):
            await run_sync(count, abandon_on_cancel=True)
    else:
        count()


def rate_limit(limit: Limit) -> params.Depends:
    """How a route that needs no player declares its limit, which counts by address."""

    async def count(connection: HTTPConnection) -> None:
        await count_request(connection, limit)

    return params.Depends(count)


def signed_in(limit: Limit) -> params.Depends:
    """How a route declares that it needs a player, and its limit, which counts by player and by address."""

    async def caller(connection: HTTPConnection, bearer: Bearer) -> Player:
        return await authenticate(connection, bearer.credentials if bearer else "", limit)

    return params.Depends(caller)


async def authenticate(connection: HTTPConnection, token: str, limit: Limit) -> Player:
    """The player who holds `token`, counted once against `limit`. A refusal counts as a read."""
    try:
        if not token:
            raise RequestError("token_missing")
        player = await backend_of(connection).token_reader.submit(token, sender_of(connection))
    except RequestError:
        await count_request(connection, READS)
        raise
    await count_request(connection, limit, player.id)
    return player


async def _visitor(connection: HTTPConnection, bearer: Bearer) -> Player | None:
    """For a route that anyone may read, and that tells a player more."""
    if bearer is None:
        await count_request(connection, READS)
        return None
    return await authenticate(connection, bearer.credentials, READS)


async def _board(course: CourseText, mode: Mode = TIME_ATTACK, rules: Rules = None) -> BoardKey:
    return read_board_key(course, mode, rules)


async def _viewer(player: Id = "", mode: Mode = TIME_ATTACK, rules: Rules = None) -> Viewer:
    mode = read_mode(mode)
    return Viewer(player, mode, read_rules(mode, rules))


async def sent_run(request: Request, player: Player, run_file: bytes) -> SentRun:
    """Its ticks are counted against the player's limit."""
    cost = replay_cost(run_file)
    await count_request(request, LAP_TICKS, player.id, cost)
    return SentRun(sender_of(request, player.id), run_file, cost)


async def _run_in_body(request: Request, player: Annotated[Player, signed_in(LAPS)]) -> SentRun:
    return await sent_run(request, player, await request.body())


async def _page(limit: PageSize = DEFAULT_PAGE, offset: Offset = 0, player: Id = "") -> tuple[int, int, str]:
    return limit, offset, player


READ_LIMIT = rate_limit(READS)
Reader = Annotated[Player, signed_in(READS)]
Visitor = Annotated[Player | None, Depends(_visitor)]
Editor = Annotated[Player, signed_in(EDITS)]
NamedBoard = Annotated[BoardKey, Depends(_board)]
NamedViewer = Annotated[Viewer, Depends(_viewer)]
RunInBody = Annotated[SentRun, Depends(_run_in_body)]
BoardPage = Annotated[tuple[int, int, str], Depends(_page)]  # which entries, and whose own goes with them
