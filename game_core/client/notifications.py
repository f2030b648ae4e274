"""What the game tells the page with `Seat.notify`, and the page hears with `onGame`.

These are only types, so they are imported under `TYPE_CHECKING` and a browser never builds them.
"""

from typing import Literal, TypedDict

from game_core.client.hints import Hint
from game_core.formats.run_file import Run

Practice = Literal["paused", "slow", "part_lap", "joined_late"]  # why a lap does not count


class Countdown(TypedDict):
    type: Literal["countdown"]


class Racing(TypedDict):
    type: Literal["racing"]


class Paused(TypedDict):
    type: Literal["paused"]
    practice: Practice | None


class Place(TypedDict):
    place: int  # among the player and the ghosts, from 1
    of: int


class PlaceChanged(Place):
    type: Literal["place"]


class Finished(TypedDict):
    type: Literal["finished"]
    time_ms: int
    gap_ms: int | None  # to the first ghost
    place: Place | None  # None without ghosts, and in practice of a corner
    practice: Practice | None
    run: Run | None  # None unless it was a whole lap
    program: bool  # no hand could press it, so it goes to the programs' board and is no best
    assisted: bool  # an assist was at work in some of it


class TimedOut(TypedDict):
    type: Literal["timed_out"]


class HintChanged(TypedDict):
    type: Literal["hint"]
    hint: Hint | None  # to show now
    learnt: list[Hint]  # in this attempt


class LiveInputs(TypedDict):
    """The player's latest buttons, to send to the room."""

    type: Literal["inputs"]
    first: int  # the tick of the first of `buttons`
    buttons: str  # a hex digit a tick
    practice: bool
    assisted: bool


class ReplayPosition(TypedDict):
    type: Literal["position"]
    tick: int


class LabScore(TypedDict):
    ticks: int
    lasers: int
    flying: int
    hits: int
    quickest: int | None  # the tick of the first hit
    slowest: int | None


class LabReport(TypedDict):
    type: Literal["lab"]
    scores: list[LabScore]  # for each rule
    target: tuple[float, float]


class DetailChanged(TypedDict):
    type: Literal["detail"]
    level: int


class VersusLapState(TypedDict):
    time_ms: int | None  # once it is finished; it includes the wait
    wait_ms: int  # for the other's head start
    starts_in: int | None  # seconds, during that wait
    seconds_left: int | None  # once the lap is about to be ended


class VersusChanged(TypedDict):
    type: Literal["versus"]
    phase: str  # as for one lap: "countdown", "racing", "paused" or "finished"
    laps: list[VersusLapState]


PhaseChanged = Countdown | Racing | Paused | Finished
Notification = (
    PhaseChanged
    | PlaceChanged
    | TimedOut
    | HintChanged
    | LiveInputs
    | ReplayPosition
    | LabReport
    | DetailChanged
    | VersusChanged
)
