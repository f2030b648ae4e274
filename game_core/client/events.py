"""What the game tells the page with `Seat.notify`, and the page hears with `onGame`.

These are only types, so they are imported under `TYPE_CHECKING` and a browser never builds them.
"""

from typing import Literal, TypedDict

from game_core.client.hints import Hint
from game_core.formats.run_file import Run

Practice = Literal["paused", "slow", "part_lap", "joined_late"]  # why a lap does not count


class Countdown(TypedDict):
    event: Literal["countdown"]


class Racing(TypedDict):
    event: Literal["racing"]


class Paused(TypedDict):
    event: Literal["paused"]
    practice: Practice | None


class Finished(TypedDict):
    event: Literal["finished"]
    time_ms: int
    gap_ms: int | None  # to the first ghost
    practice: Practice | None
    run: Run | None  # None unless it was a whole lap
    program: bool  # no hand could press it, so it goes to the programs' board and is no best


class TimedOut(TypedDict):
    event: Literal["timed_out"]


class HintChanged(TypedDict):
    event: Literal["hint"]
    hint: Hint | None  # to show now
    learnt: list[Hint]  # in this attempt


class LiveInputs(TypedDict):
    """The player's latest buttons, to send to the room."""

    event: Literal["inputs"]
    first: int  # the tick of the first of `buttons`
    buttons: str  # a hex digit a tick
    practice: bool


class ReplayPosition(TypedDict):
    event: Literal["position"]
    tick: int


class LabScore(TypedDict):
    ticks: int
    lasers: int
    flying: int
    hits: int
    quickest: int | None  # the tick of the first hit
    slowest: int | None


class LabReport(TypedDict):
    event: Literal["lab"]
    scores: list[LabScore]  # for each rule
    target: tuple[float, float]


class DetailChanged(TypedDict):
    event: Literal["detail"]
    level: int


PhaseEvent = Countdown | Racing | Paused | Finished
Event = PhaseEvent | TimedOut | HintChanged | LiveInputs | ReplayPosition | LabReport | DetailChanged
