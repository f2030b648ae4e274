"""What a client may send. Each message is one JSON object with a `type`; docs/live-races.md lists them."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from game_core.formats.errors import quoted
from game_core.sim.race import MAX_TICKS
from server.errors import RequestError
from server.rooms.playlist import MAX_COURSES
from server.services.matches.recording import Format
from server.text.json_items import count_items

MAX_ROUNDS = MAX_COURSES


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


class OwnInputs(Strict):
    type: Literal["inputs"]
    round: int  # its `starts_at`
    first: int = Field(ge=0)  # the tick of the first of `buttons`
    buttons: str = Field(pattern="^[0-9a-f]*$", max_length=MAX_TICKS)  # a hex digit a tick
    practice: bool = False
    assisted: bool = False  # only in a round that allows assists


class Switch(Strict):
    """`elsewhere` is whether the player is on another of the game's pages."""

    type: Literal["ready", "watch", "elsewhere"]
    on: bool


class ChosenCourse(Strict):
    course: str
    mode: str
    scenery: str | None = None


class Choose(Strict):
    type: Literal["choose"]
    course: str | None = None
    mode: str | None = None
    scenery: str | None = None
    rounds: int | None = Field(default=None, ge=1, le=MAX_ROUNDS)
    medal_runners: bool | None = None
    assists: bool | None = None
    playlist: list[ChosenCourse] | None = Field(default=None, min_length=1, max_length=MAX_COURSES)
    format: Format | None = None
    locked: bool | None = None


class MemberCommand(Strict):
    type: Literal["remove", "hand_over"]
    number: int


class Follow(Strict):
    """Whom a spectator's camera is behind."""

    type: Literal["follow"]
    round: int  # its `starts_at`
    number: int


class MatchCommand(Strict):
    type: Literal["start", "end", "restart"]


class OwnCommand(Strict):
    type: Literal["retire", "leave", "renamed"]


HostCommand = Choose | MatchCommand | MemberCommand
Command = HostCommand | Switch | OwnCommand
ClientMessage = Annotated[Hello | Pong | OwnInputs | Follow | Command, Field(discriminator="type")]
CLIENT_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)


def parse_message(text: str) -> ClientMessage:
    """An error names the field at fault and never its value, which may be a token."""
    count_items(text.encode())
    try:
        return CLIENT_MESSAGE.validate_json(text)
    except ValidationError as error:
        place = error.errors()[0]["loc"]
        raise malformed(quoted(place[-1]) if place else "type") from None


def malformed(field: str) -> RequestError:
    return RequestError("room_malformed", {"field": field})
