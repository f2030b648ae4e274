"""Making a player, their public page, and everything a player can do about themselves."""

from typing import Annotated

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from server.routes.access import (
    DEFAULT_PAGE,
    READ_LIMIT,
    Bearer,
    Editor,
    Id,
    Offset,
    PageSize,
    Reader,
    backend_of,
    rate_limit,
    sender_of,
    signed_in,
)
from server.routes.concurrency import LONG_READ, OWN_THREADS
from server.services.limits.rate_limits import EXPORTS, NEW_PLAYERS, RECOVERIES
from server.services.players import accounts, deletion, profiles, recovery, wardrobe
from server.services.players.accounts import Account, Player, SignedIn
from server.services.players.export import export
from server.services.players.profiles import OwnBests, PlayerProfile
from server.services.players.recovery import Recovered
from server.services.players.wardrobe import PlayerWardrobe

router = APIRouter(tags=["players"], dependencies=OWN_THREADS)


class NewPlayer(BaseModel):
    name: str | None = None
    language: str | None = None


class NewName(BaseModel):
    name: str


class Carried(BaseModel):
    token: str


class RecoveryCode(BaseModel):
    code: str


@router.post("/api/players", status_code=201, dependencies=[rate_limit(NEW_PLAYERS)])
def make_player(request: Request, body: NewPlayer | None = None) -> SignedIn:
    """With no name, the player gets a guest's in `language`, or English. The token is shown this once."""
    body = body or NewPlayer()
    return accounts.register(backend_of(request).db, body.name, body.language)


@router.get("/api/me")
def who_am_i(request: Request, player: Reader) -> Account:
    """A 401 has `values.deleted`, which is true if the token's player asked to be deleted."""
    return accounts.account(backend_of(request).db, player)


@router.get("/api/me/bests", dependencies=[LONG_READ])
def my_bests(request: Request, player: Reader) -> OwnBests:
    """The player's best on every board, newest first."""
    return profiles.own_bests(backend_of(request).db, player)


@router.get("/api/me/wardrobe")
def my_wardrobe(request: Request, player: Reader) -> PlayerWardrobe:
    """How the player's runner looks, and what they have earned for it."""
    return wardrobe.fetch(backend_of(request).db, player)


@router.put("/api/me/wardrobe")
def update_wardrobe(request: Request, player: Editor, body: PlayerWardrobe) -> PlayerWardrobe:
    """The look that was chosen later is kept, and nothing earned is taken away."""
    return wardrobe.update(backend_of(request).db, player, body)


@router.delete("/api/me/token", status_code=204)
def sign_out(request: Request, player: Editor, bearer: Bearer) -> None:
    """This token stops working. The player and their other tokens stay."""
    assert bearer, "the player was authenticated"
    accounts.sign_out(backend_of(request).db, bearer.credentials)


@router.patch("/api/me")
def rename(request: Request, player: Editor, body: NewName) -> Player:
    return accounts.rename(backend_of(request).db, player, body.name)


@router.delete("/api/me", status_code=204)
def delete_my_data(request: Request, player: Editor) -> None:
    """The player goes for good, with their laps, courses and reports."""
    deletion.delete(backend_of(request).db, player)


@router.get("/api/me/export")
async def export_my_data(
    request: Request, player: Annotated[Player, signed_in(EXPORTS)]
) -> StreamingResponse:
    """`{version, player, courses, favourites, wardrobe, reports, runs}`, where each run is a run file."""
    return StreamingResponse(
        await export(backend_of(request), sender_of(request, player.id)),
        media_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="lockline-data.json"'},
    )


@router.post("/api/me/recovery-code", status_code=201)
def make_recovery_code(request: Request, player: Editor) -> RecoveryCode:
    """It replaces any earlier code."""
    return RecoveryCode(code=recovery.new_code(backend_of(request).db, player))


@router.post("/api/recover")
def recover(
    request: Request, guest: Annotated[Player, signed_in(RECOVERIES)], body: RecoveryCode
) -> Recovered:
    """Become the code's player. The caller's laps and courses join them, unless the caller has a code too."""
    return recovery.recover(backend_of(request).db, guest, body.code)


@router.post("/api/me/take-in", status_code=204)
def take_in(request: Request, player: Editor, bearer: Bearer, body: Carried) -> None:
    """The caller and the player of another token become one, and that token stops working."""
    assert bearer, "the player was authenticated"
    if body.token != bearer.credentials:
        recovery.take_in(backend_of(request).db, player, body.token)


@router.get("/api/players/{player_id}", dependencies=[READ_LIMIT, LONG_READ])
def get_player(
    request: Request, player_id: Id, limit: PageSize = DEFAULT_PAGE, offset: Offset = 0
) -> PlayerProfile:
    """Their medals, and their best on each board, newest first."""
    return profiles.profile(backend_of(request).db, player_id, limit, offset)
