"""What happens around every request: checks before it, and headers, log and metrics after it."""

import logging
from time import perf_counter

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from server.assets.sandbox import FRAME_SCRIPT_HASH
from server.metrics import REQUEST_SECONDS, REQUESTS
from server.routes.faults import MAX_BODY_BYTES, fault_reply, too_large
from server.settings import Settings
from server.text.json_items import count_items

CONTENT_SECURITY_POLICY = "; ".join(
    (
        "default-src 'self'",
        f"script-src 'self' 'wasm-unsafe-eval' {FRAME_SCRIPT_HASH}",
        "worker-src 'self' blob:",  # a clip's sound encoder, and the sandbox
        "img-src 'self' data: blob:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
    )
)
SECURITY_HEADERS = {
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-opener-policy": "same-origin",
    "permissions-policy": "camera=(), microphone=(), geolocation=()",
}
HTTPS_HEADERS = {"strict-transport-security": "max-age=31536000"}
KNOWN_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")  # any other would add metrics

log = logging.getLogger("server.requests")


class RequestMiddleware:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app = app
        framers = " ".join(settings.allowed_origins) or "'none'"
        policy = {"content-security-policy": f"{CONTENT_SECURITY_POLICY}; frame-ancestors {framers}"}
        https = (settings.public_url or "").startswith("https:")
        self.headers = Headers(policy | SECURITY_HEADERS | (HTTPS_HEADERS if https else {})).raw

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        began, status = perf_counter(), 500
        # A parameter with no value, as in `?mode=&limit=`, means its default.
        scope["query_string"] = b"&".join(
            pair for pair in scope["query_string"].split(b"&") if pair.partition(b"=")[2]
        )

        async def send_with_headers(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message.get("headers", ()), *self.headers]
                MutableHeaders(scope=message).setdefault("cache-control", "no-store")
            await send(message)

        # A body of unstated length is counted as it arrives, by the app's `max_body_size`.
        declared = int(Headers(scope=scope).get("content-length", 0))
        answer = fault_reply(too_large()) if declared > MAX_BODY_BYTES else self.app
        try:
            await answer(scope, _counting_items(scope, receive), send_with_headers)
        finally:
            _record_request(scope, status, perf_counter() - began)


def _counting_items(scope: Scope, receive: Receive) -> Receive:
    """Bounds each body that FastAPI parses. A run file is read by a worker, within limits of its own."""
    items = 0

    async def receive_counted() -> Message:
        nonlocal items
        message = await receive()
        if getattr(scope.get("route"), "body_field", None):
            items = count_items(message.get("body", b""), items)
        return message

    return receive_counted


def _record_request(scope: Scope, status: int, seconds: float) -> None:
    method = scope["method"] if scope["method"] in KNOWN_METHODS else "OTHER"
    route = getattr(scope.get("route"), "path", "none")
    REQUESTS.labels(method, route, status).inc()
    REQUEST_SECONDS.labels(route).observe(seconds)
    log.info(
        "request", extra={"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
    )
