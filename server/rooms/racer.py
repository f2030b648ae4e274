"""One player's lap in a round, as the server replays it from their inputs while they drive."""

from dataclasses import dataclass
from typing import Literal

from game_core.sim.race import TICKS_PER_SECOND, Race, passing_ms
from server.errors import Refusal

# Inputs that arrive in a heap are replayed at ten times the clock, so no beat holds the event loop up.
MOST_TICKS_A_BEAT = 60

# An idle racer is not waited for, but runs again if they move before the round is over.
Status = Literal["running", "idle", "finished", "retired"]


@dataclass
class Racer:
    """The fields are what is saved. After a move to another process, the player sends their inputs again."""

    number: int  # the member's
    status: Status = "running"
    time_ms: int | None = None
    practice: bool = False  # the player's page says that this lap is not for the boards

    def line_up(self, race: Race, now: int) -> None:
        self.race = race
        self.buttons = ""  # a hex digit a tick, as received
        self.passings: list[int] = []  # the lap's time at the end of each digit so far
        self.progressed_at = now
        self.retiring = False

    @property
    def driving(self) -> bool:
        return self.status in ("running", "idle")

    @property
    def waiting(self) -> bool:
        """Whether there are inputs still to replay."""
        return self.driving and self.race.tick < len(self.buttons)

    @property
    def replayed(self) -> str:
        return self.buttons[: self.race.tick]

    @property
    def replayed_ms(self) -> int:
        return self.race.tick * 1000 // TICKS_PER_SECOND

    def receive(self, first: int, buttons: str) -> None:
        """Ticks may be sent again, but not skipped or changed."""
        known = self.buttons[first : first + len(buttons)]
        if first > len(self.buttons) or not buttons.startswith(known):
            raise Refusal("room_inputs")
        self.buttons += buttons[len(known) :]

    def replay(self, due: int, now: int) -> str:
        """Run the ticks that have come, up to tick `due` or the finish. Returns their buttons."""
        race, first = self.race, self.race.tick
        for digit in self.buttons[first : min(due, first + MOST_TICKS_A_BEAT)]:
            before = race.runner.distance
            race.step(int(digit, 16))
            if race.runner.distance >= (mark := len(self.passings) + 1):
                self.passings.append(passing_ms(race.tick - 1, before, race.runner.distance, mark))
                self.status, self.progressed_at = "running", now
            if race.time_ms is not None:
                self.status, self.time_ms = "finished", race.time_ms
                break
        return self.buttons[first : race.tick]
