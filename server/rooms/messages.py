"""What a client may say. Each message is one JSON object with a `type`; docs/live-races.md lists them."""

from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from game_core.formats.errors import quoted
from game_core.sim.race import MAX_TICKS
from server.errors import Refusal

MAX_ROUNDS = 9

Read = TypeVar("Read")


class Strict(BaseModel):
    model_config = ConfigDict(strict=True)


class Hello(Strict):
    """The first message. The token travels here, because a URL would be written to proxies' logs."""

    type: Literal["hello"]
    room: str
    token: str = Field(repr=False)


class Pong(Strict):
    type: Literal["pong"]
    now: int  # as in the ping that it answers


class Switch(Strict):
    type: Literal["ready", "watch"]
    on: bool


class Choose(Strict):
    type: Literal["choose"]
    course: str | None = None
    mode: str | None = None
    rounds: int | None = Field(default=None, ge=1, le=MAX_ROUNDS)


class Inputs(Strict):
    type: Literal["inputs"]
    round: int  # its `starts_at`
    first: int = Field(ge=0)  # the tick of the first of `buttons`
    buttons: str = Field(pattern="^[0-9a-f]*$", max_length=MAX_TICKS)  # a hex digit a tick
    practice: bool = False


class Act(Strict):
    type: Literal["start", "retire", "leave", "renamed"]


Message = Pong | Switch | Choose | Inputs | Act

HELLO = TypeAdapter(Hello)
MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def read(kind: TypeAdapter[Read], text: str) -> Read:
    """A refusal names the field at fault and never its value, which may be a token."""
    try:
        return kind.validate_json(text)
    except ValidationError as error:
        place = error.errors()[0]["loc"]
        raise Refusal("room_malformed", {"field": quoted(place[-1]) if place else "type"}) from None
