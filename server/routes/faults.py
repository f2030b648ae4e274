"""Turns whatever went wrong into one shape of reply: `{detail, code, values}`."""

import traceback
from collections.abc import Awaitable, Callable
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from game_core.formats.errors import FormatError, quoted
from server.errors import RequestError
from server.metrics import REFUSALS

MAX_BODY_BYTES = 1_000_000
RETRY_SECONDS = 5  # after a 503
FRAMEWORK_CODES = {400: "body_not_json", 404: "not_found", 405: "method_not_allowed"}


class Fault(BaseModel):
    detail: str = Field(description="What is wrong, in English words that a player can be shown")
    code: str
    values: dict[str, str | int | bool] = Field(
        description="What `detail` mentions, for saying it in another language"
    )


FAULT_REPLIES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Fault, "description": "Refused. A 429 carries `Retry-After`."},
    503: {"model": Fault, "description": "Try again after `Retry-After` seconds."},
}


def fault_reply(error: RequestError | FormatError) -> JSONResponse:
    REFUSALS.labels(error.code).inc()
    status = status_of(error)
    reply = JSONResponse({"detail": str(error), "code": error.code, "values": error.values}, status)
    if status in (429, 503):
        reply.headers["Retry-After"] = str(error.values.get("seconds", RETRY_SECONDS))
    elif status == 401:
        reply.headers["WWW-Authenticate"] = "Bearer"
    return reply


def status_of(error: RequestError | FormatError) -> int:
    return error.status if isinstance(error, RequestError) else 422


def too_large() -> RequestError:
    return RequestError("body_too_large", {"limit": MAX_BODY_BYTES})


def add_error_handlers(app: FastAPI, not_found_page: Callable[[Request], Awaitable[Response]]) -> None:
    @app.exception_handler(RequestError)
    @app.exception_handler(FormatError)
    async def refused(_: Request, error: RequestError | FormatError) -> JSONResponse:
        return fault_reply(error)

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> JSONResponse:
        _free_body(error)
        return fault_reply(_validation_error(error.errors()[0]))

    @app.exception_handler(HTTPException)
    async def unroutable(request: Request, error: HTTPException) -> Response:
        _free_body(error)
        if error.status_code == 404 and "text/html" in request.headers.get("accept", ""):
            return await not_found_page(request)
        reply = fault_reply(_routing_error(error))
        reply.headers.update(error.headers or {})
        return reply

    @app.exception_handler(ClientDisconnect)
    async def cut_short(_: Request, __: ClientDisconnect) -> JSONResponse:
        return fault_reply(RequestError("body_not_json"))


def _free_body(error: Exception) -> None:
    """FastAPI's frame and its error refer to each other, which would keep the body until a collection."""
    traceback.clear_frames(error.__traceback__)


def _routing_error(error: HTTPException) -> RequestError:
    if isinstance(error.__cause__, RequestError):  # raised while FastAPI read the body
        return error.__cause__
    if isinstance(error.__cause__, RecursionError):
        return RequestError("body_too_deep")
    return (
        too_large()
        if error.status_code == 413
        else RequestError(FRAMEWORK_CODES.get(error.status_code, "not_found"))
    )


def _validation_error(problem: dict[str, Any]) -> RequestError:
    """One of Pydantic's findings, in our words. It never repeats the value, which may be anything."""
    kind, context = problem["type"], problem.get("ctx", {})
    if kind == "json_invalid" or tuple(problem["loc"]) == ("body",):
        return RequestError("body_not_json")
    field = quoted(problem["loc"][1])
    match kind:
        case "missing":
            return RequestError("field_missing", {"field": field})
        case "greater_than_equal":
            return RequestError("field_too_small", {"field": field, "limit": context["ge"]})
        case "less_than_equal":
            return RequestError("field_too_large", {"field": field, "limit": context["le"]})
        case "literal_error":
            choices = context["expected"].replace("'", "").replace(" or ", ", ")
            return RequestError("field_choice", {"field": field, "choices": choices})
    return RequestError("field_invalid", {"field": field})
