"""One race from a shared start: whose inputs are replayed, how far, and when it ends."""

from dataclasses import dataclass
from typing import NamedTuple

from game_core.formats.inputs import pack_inputs
from game_core.formats.run_file import Run
from game_core.sim.course import Course
from game_core.sim.modes import race_type
from game_core.sim.race import MAX_TICKS, TICKS_PER_SECOND
from server.errors import Refusal
from server.rooms.messages import Inputs
from server.rooms.racer import Racer

IDLE_MS = 10_000  # to run one digit; that takes 0.6 s flat out, and 4 s off the road
MS_PER_DIGIT, SPARE_MS = 4_000, 20_000  # a round's time limit
LONGEST_MS = MAX_TICKS * 1000 // TICKS_PER_SECOND
LEAST_GRACE_MS = 15_000  # after the first finish the rest have half that lap's time, or at least this
LAST_LOOK_MS = 1_500  # for spectators, who are a little behind, to see the last finish
EARLY_TICKS = 120  # a page's idea of the server's clock may be this far ahead


class Stretch(NamedTuple):
    """Some of a racer's inputs, for everyone else's page to replay."""

    number: int
    first: int
    buttons: str


@dataclass
class Round:
    number: int  # in its match, from 1
    course: str
    mode: str
    rules: int
    starts_at: int  # it also tells one round from another
    racers: list[Racer]
    closes_at: int = 0
    over: bool = False

    def line_up(self, now: int) -> None:
        """Get ready to replay, in a new round or a restored one."""
        start = race_type(self.mode, self.rules)(Course(self.course))
        for racer in self.racers:
            racer.line_up(start.copy(), max(now, self.starts_at))
        self._still_since: int | None = None  # since when nobody has been running
        limit = min(LONGEST_MS, SPARE_MS + MS_PER_DIGIT * len(self.course))
        self.closes_at = max(self.closes_at, now + IDLE_MS) if self.closes_at else self.starts_at + limit

    def racer(self, number: int) -> Racer | None:
        return next((racer for racer in self.racers if racer.number == number), None)

    def receive(self, number: int, inputs: Inputs, now: int) -> None:
        """Inputs that come too late are no fault: they were on their way."""
        racer = self.racer(number)
        if racer and racer.driving and inputs.round == self.starts_at and not self._time_is_up(now):
            if inputs.first + len(inputs.buttons) > min(MAX_TICKS, self._due(now) + EARLY_TICKS):
                raise Refusal("room_too_fast")
            racer.receive(inputs.first, inputs.buttons)
            racer.practice |= inputs.practice

    def retire(self, number: int) -> None:
        """What they have sent still counts, as it may reach the finish."""
        if (racer := self.racer(number)) and racer.driving:
            racer.retiring = True

    def advance(self, now: int) -> tuple[list[Stretch], list[Racer]]:
        """Replay what has come, never past the clock. Returns that, and who finished in it."""
        stretches, finishers = [], []
        for racer in [racer for racer in self.racers if racer.driving]:
            first = racer.race.tick
            if buttons := racer.replay(max(0, self._due(now)), now):
                stretches.append(Stretch(racer.number, first, buttons))
            if racer.time_ms is not None:
                finishers.append(racer)
                self.closes_at = min(self.closes_at, now + max(LEAST_GRACE_MS, racer.time_ms // 2))
            elif racer.retiring and not racer.waiting:
                racer.status = "retired"
            elif now - racer.progressed_at > IDLE_MS:
                racer.status = "idle"
        still = all(racer.status != "running" for racer in self.racers)
        self._still_since = (self._still_since or now) if still else None
        self.over = self._time_is_up(now) and not any(racer.waiting for racer in self.racers)
        return stretches, finishers

    def run_of(self, racer: Racer) -> Run:
        return Run(self.rules, self.mode, self.course, pack_inputs(int(held, 16) for held in racer.replayed))

    def so_far(self, reader: int) -> list[Stretch]:
        """The round for someone who has just connected. Of their own lap they get all that they sent."""
        return [
            Stretch(racer.number, 0, racer.buttons if racer.number == reader else racer.replayed)
            for racer in self.racers
            if not self.over
        ]

    def _time_is_up(self, now: int) -> bool:
        return now >= self.closes_at or now - (self._still_since or now) >= LAST_LOOK_MS

    def _due(self, now: int) -> int:
        return (now - self.starts_at) * TICKS_PER_SECOND // 1000
