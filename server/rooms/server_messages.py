"""What the server may send. Each message is one JSON object with a `type`; docs/live-races.md lists them."""

from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from server.services.matches.recording import Format

# A spectator can have no seat in this match. One who is out has been knocked out of it.
Role = Literal["racer", "queued", "watcher", "spectator", "out", "gone"]
# An idle racer is not waited for, but runs again if they move before the round is over.
Status = Literal["running", "idle", "finished", "retired"]
# Why a match did not go on as planned: its round was called off by a restart of the server, the host ended
# or restarted it, or everyone who was still in has left.
Notice = Literal["resumed", "ended", "restarted", "abandoned"]


class Model(BaseModel):
    # A field with a default, such as `type`, is always sent, and the schema must say so.
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class InputRange(NamedTuple):
    """Consecutive ticks of one racer's lap."""

    number: int  # the racer's
    first: int  # the tick of the first of `buttons`
    buttons: str  # a hex digit a tick


class MemberState(Model):
    number: int
    name: str | None  # None, like `player_id` and `look`, for a player who is hidden or deleted
    player_id: str | None
    look: dict[str, str] | None
    points: int
    ready: bool
    role: Role
    away: bool  # not connected, or on another of the game's pages
    seed: int | None  # their place in a final's order
    out_in: int | None  # the round of a knockout in which they went out
    assisted: bool  # whether any of their laps in this match was


class Standing(Model):
    """A racer's position in one round."""

    number: int
    place: int
    status: Status
    time_ms: int | None
    gap_ms: int
    points: int | None  # None until the round is over
    assisted: bool


class Rank(Model):
    """A member's position in the match."""

    number: int
    place: int | None  # None for a member who has not competed


class RoundState(Model):
    number: int
    course: str
    scenery: str | None
    mode: str
    rules: int
    starts_at: int
    closes_at: int
    over: bool
    warm_up: bool
    medal_runners: bool
    assists: bool
    through: int | None  # how many places go through, in a knockout
    standings: list[Standing]


class ListedCourse(Model):
    course: str
    mode: str
    scenery: str | None


class RoomState(Model):
    host: int | None
    members: list[MemberState]
    course: str
    scenery: str | None
    mode: str
    rules: int
    rounds: int
    fewest_rounds: int
    medal_runners: bool  # whether pages add the four to the next round
    assists: bool  # whether the next round allows them
    raced: int
    under_way: bool
    decided: bool
    notice: Notice | None  # until the next round starts
    starts_by: int | None
    round: RoundState | None
    ranking: list[Rank]
    winners: list[int]
    format: Format
    seats: int
    playlist: list[ListedCourse]
    playlist_next: int  # the index of the next round's course
    locked: bool
    closed: bool  # a knockout is under way, so nobody else can take a seat
    host_starts: bool  # ready marks do not start the next round
    event: str | None  # the id of the event whose final this is
    results: str | None  # the id of the match's results, once a round has counted


class Welcome(Model):
    type: Literal["welcome"] = "welcome"
    now: int
    code: str
    you: int
    room: RoomState
    inputs: list[InputRange]


class RoomChanged(Model):
    type: Literal["room"] = "room"
    now: int
    room: RoomState


class ReplayedInputs(Model):
    type: Literal["inputs"] = "inputs"
    round: int  # its `starts_at`
    inputs: list[InputRange]


class Nearby(Model):
    """In a large round, the only racers whose inputs this connection is being sent."""

    type: Literal["nearby"] = "nearby"
    round: int  # its `starts_at`
    racers: list[int]


class LiveStandings(Model):
    type: Literal["standings"] = "standings"
    standings: list[Standing]
    ranking: list[Rank]


class Ping(Model):
    type: Literal["ping"] = "ping"
    now: int
    delay: int  # half the quickest round trip


class ErrorFields(Model):
    detail: str
    code: str
    values: dict[str, str | int]


class Refused(ErrorFields):
    """A command was not carried out. The connection stays open."""

    type: Literal["refused"] = "refused"


class Dropped(ErrorFields):
    """The last message of a connection that the server closes."""

    type: Literal["dropped"] = "dropped"
    retry: bool  # whether connecting again can help


ServerMessage = Annotated[
    Welcome | RoomChanged | ReplayedInputs | Nearby | LiveStandings | Ping | Refused | Dropped,
    Field(discriminator="type"),
]
