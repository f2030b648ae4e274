"""A cookie holds a copy of the browser's token, for when the browser clears what scripts have stored.

No other route reads it, so a request that only carries the cookie can change nothing.
"""

from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from server.errors import RequestError
from server.routes.access import READ_LIMIT, Bearer, Reader, backend_of, sender_of
from server.routes.origins import is_own_page, sub_path_of
from server.services.players.accounts import SignedIn

COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; each visit starts it again

router = APIRouter(tags=["players"])


class Cookie(NamedTuple):
    name: str
    path: str
    secure: bool


def _cookie_for(request: Request) -> Cookie | None:
    """None for any caller but the game's own page, whose origin tells how the browser reaches the server."""
    if not is_own_page(request.headers, backend_of(request).settings):
        return None
    scheme, _, host = request.headers["origin"].partition("://")
    port = host.rpartition(":")[2]
    # Browsers share cookies between the ports of a host.
    name = f"lockline-{port}" if port.isascii() and port.isdigit() else "lockline"
    sub_path = sub_path_of(backend_of(request).settings)
    if scheme == "https" and not sub_path:
        return Cookie(f"__Host-{name}", "/", secure=True)  # which no other host of the domain can set
    return Cookie(name, f"{sub_path}/api/session", secure=scheme == "https")


@router.put("/api/session", status_code=204)
async def keep_session(request: Request, response: Response, _player: Reader, bearer: Bearer) -> None:
    """Puts the token in a cookie. Only the game's own page gets one."""
    assert bearer, "the player was authenticated"
    if cookie := _cookie_for(request):
        response.set_cookie(
            cookie.name,
            bearer.credentials,
            max_age=COOKIE_SECONDS,
            path=cookie.path,
            secure=cookie.secure,
            httponly=True,
            samesite="strict",
        )


@router.post(
    "/api/session",
    dependencies=[READ_LIMIT],
    response_model=SignedIn,
    responses={204: {"description": "There is no cookie, or its token has stopped working"}},
)
async def resume_session(request: Request) -> SignedIn | Response:
    """The player and token in the cookie. Only the game's own page is told."""
    cookie = _cookie_for(request)
    if cookie and (token := request.cookies.get(cookie.name)):
        try:
            player = await backend_of(request).token_reader.submit(token, sender_of(request))
            return SignedIn(id=player.id, name=player.name, token=token)
        except RequestError as error:
            if error.code != "token_unknown":
                raise
    return Response(status_code=204)
