"""One race from a shared start: whose inputs are replayed, how far, and when it ends."""

from dataclasses import dataclass

from game_core.formats.inputs import pack_inputs
from game_core.formats.run_file import Run
from game_core.sim.course import Course
from game_core.sim.modes import race_type
from game_core.sim.race import MAX_TICKS, TICKS_PER_SECOND, Race
from server.errors import RequestError
from server.rooms.client_messages import OwnInputs, malformed
from server.rooms.racer import Racer
from server.rooms.roster import SEATS
from server.rooms.server_messages import InputRange

MS_PER_DIGIT, SPARE_MS = 4_000, 20_000  # a round's time limit
LONGEST_MS = MAX_TICKS * 1000 // TICKS_PER_SECOND
LEAST_GRACE_MS = 15_000  # after the first finish the rest have at least this long
NO_INPUTS_MS = 30_000  # a round waits this long for a racer from whom no inputs arrive
RESEND_MS = 10_000  # a restored round stays open at least this long, for pages to send their laps again
END_DELAY_MS = 1_500  # for spectators, who are a little behind, to see the last finish
EARLY_TICKS = 120  # a page's idea of the server's clock may be this far ahead


def _grace_ms(race: Race, time_ms: int) -> int:
    """Half the finisher's time, or all of it with gunships, which can cost a newcomer more than half."""
    return max(LEAST_GRACE_MS, time_ms if race.ships else time_ms // 2)


@dataclass
class Round:
    number: int  # in its match, from 1
    course: str
    mode: str
    rules: int
    starts_at: int  # it also tells one round from another
    racers: list[Racer]
    scenery: str | None = None
    closes_at: int = 0
    over: bool = False
    medal_runners: bool = False
    assists: bool = False
    through: int | None = None  # how many places go through, in a knockout

    @property
    def warm_up(self) -> bool:
        """A round with one racer gives no points, and is no part of the match."""
        return len(self.racers) == 1

    @property
    def large(self) -> bool:
        """Whether it has more racers than a page can replay."""
        return len(self.racers) > SEATS

    def prepare(self, now: int) -> None:
        """Get ready to replay, in a new round or a restored one."""
        start = race_type(self.mode, self.rules)(Course(self.course))
        for racer in self.racers:
            racer.prepare(start.copy(), max(now, self.starts_at))
        self._nobody_awaited_since: int | None = None
        limit = min(LONGEST_MS, SPARE_MS + MS_PER_DIGIT * start.course.length)
        self.closes_at = max(self.closes_at, now + RESEND_MS) if self.closes_at else self.starts_at + limit

    def racer(self, number: int) -> Racer | None:
        return next((racer for racer in self.racers if racer.number == number), None)

    def reconnect(self, number: int, now: int) -> None:
        """A page that was loaded again pressed nothing meanwhile, and those ticks are not idleness."""
        if racer := self.racer(number):
            racer.active_tick = max(0, self._due(now))

    def receive(self, number: int, inputs: OwnInputs, now: int) -> None:
        """Inputs that come too late are ignored without an error: they may have been sent in time."""
        racer = self.racer(number)
        if racer and racer.driving and inputs.round == self.starts_at and not self._time_is_up(now):
            if inputs.first + len(inputs.buttons) > min(MAX_TICKS, self._due(now) + EARLY_TICKS):
                raise RequestError("room_too_fast")
            if inputs.assisted and not self.assists:
                raise malformed("assisted")
            racer.receive(inputs.first, inputs.buttons, now)
            racer.practice |= inputs.practice
            racer.assisted |= inputs.assisted

    def retire(self, number: int) -> None:
        """What they have sent still counts, as it may reach the finish."""
        if (racer := self.racer(number)) and racer.driving:
            racer.retiring = True

    def disqualify(self, number: int) -> None:
        if racer := self.racer(number):
            racer.status, racer.time_ms, racer.digest = "retired", None, None

    def advance(self, now: int) -> tuple[list[InputRange], list[Racer]]:
        """Replay what has arrived, never past the clock. Returns those inputs, and who finished in them."""
        replayed, finishers = [], []
        for racer in [racer for racer in self.racers if racer.driving]:
            first = racer.race.tick
            if buttons := racer.replay(max(0, self._due(now))):
                replayed.append(InputRange(racer.number, first, buttons))
            if racer.time_ms is not None:
                finishers.append(racer)
                self.closes_at = min(self.closes_at, now + _grace_ms(racer.race, racer.time_ms))
            elif racer.retiring and not racer.has_backlog:
                racer.status = "retired"
        awaited = any(r.status == "running" and now - r.received_at <= NO_INPUTS_MS for r in self.racers)
        self._nobody_awaited_since = None if awaited else self._nobody_awaited_since or now
        self.over = self._time_is_up(now) and not any(racer.has_backlog for racer in self.racers)
        return replayed, finishers

    def run_of(self, racer: Racer) -> Run:
        return Run(self.rules, self.mode, self.course, pack_inputs(int(held, 16) for held in racer.replayed))

    def so_far(self, reader: int) -> list[InputRange]:
        """The round for someone who has just connected. Of their own lap they get all that they sent.

        Of a large round they get no more than that, as `nearby.py` sends the rest.
        """
        return [
            InputRange(racer.number, 0, racer.buttons if racer.number == reader else racer.replayed)
            for racer in self.racers
            if not self.over and (racer.number == reader or not self.large)
        ]

    def _time_is_up(self, now: int) -> bool:
        return now >= self.closes_at or now - (self._nobody_awaited_since or now) >= END_DELAY_MS

    def _due(self, now: int) -> int:
        """The tick that the round's clock has reached."""
        return (now - self.starts_at) * TICKS_PER_SECOND // 1000
