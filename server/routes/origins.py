"""Where the server stands on the web: which other sites may call it, and the sub-path that it is under."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from game_core.formats.errors import quoted
from server.errors import RequestError
from server.routes.faults import fault_reply
from server.settings import Settings, origin_in

PREFLIGHT_SECONDS = 7200  # the longest that Chrome remembers an answer


def with_cors(app: ASGIApp, settings: Settings) -> ASGIApp:
    """Lets the allowed origins' pages read replies."""
    if not settings.allowed_origins:
        return app
    return CORSMiddleware(
        app,
        allow_origins=settings.allowed_origins,
        allow_methods=["*"],
        allow_headers=["Authorization"],
        allow_private_network=True,
        expose_headers=["Retry-After"],
        max_age=PREFLIGHT_SECONDS,
    )


def is_own_page(headers: Headers, settings: Settings) -> bool:
    """Whether the game's own page is calling. A browser does not let a page choose any of these headers."""
    origin = headers.get("origin")
    if origin is None:
        return False
    return (
        headers.get("sec-fetch-site") == "same-origin"
        or origin.partition("://")[2] in headers.getlist("host") + headers.getlist("x-forwarded-host")
        or (settings.public_url is not None and origin == origin_in(settings.public_url))
    )


class OriginMiddleware:
    """Refuses other sites' pages. CORS alone would let them write blindly, and does not cover WebSockets."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app = app
        self.settings = settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or self._may_call(headers := Headers(scope=scope)):
            answer = self.app
        elif scope["type"] == "http":
            answer = fault_reply(RequestError("origin_refused", {"origin": quoted(headers["origin"])}))
        else:
            answer = WebSocketClose()
        await answer(scope, receive, send)

    def _may_call(self, headers: Headers) -> bool:
        """A program sends no origin."""
        origin = headers.get("origin")
        return origin in (None, *self.settings.allowed_origins) or is_own_page(headers, self.settings)


class SubPathMiddleware:
    """Serves under the public URL's path, whether the proxy passes that on or takes it off."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app = app
        self.sub_path = sub_path_of(settings)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self.sub_path and scope["type"] != "lifespan":
            scope["root_path"] = self.sub_path
            scope["path"] = self._whole(scope["path"])
            scope["raw_path"] = self._whole(scope["raw_path"].decode("latin-1")).encode("latin-1")
        await self.app(scope, receive, send)

    def _whole(self, path: str) -> str:
        if path == self.sub_path:
            return f"{path}/"
        return path if path.startswith(f"{self.sub_path}/") else self.sub_path + path


def sub_path_of(settings: Settings) -> str:
    """Such as `/games/lockline`, or empty at the root of a host."""
    return urlsplit(settings.public_url or "").path
