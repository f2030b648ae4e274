"""A match is a few rounds for points. This says when each round starts, and what follows from its end."""

from dataclasses import dataclass, field

from game_core.formats.course_text import read_course
from game_core.formats.run_file import read_mode
from game_core.sim.course import DEFAULT_COURSE
from game_core.sim.modes import TIME_ATTACK, newest_rules
from server.errors import Refusal
from server.rooms.racer import Racer
from server.rooms.roster import Roster
from server.rooms.round import Round
from server.rooms.standings import points

COUNTDOWN_MS = 4_000  # from the word to the start: time for it to reach everyone, and then three counts
PATIENCE_MS = 30_000  # how long those who are ready wait for the rest, once they are half of the field


@dataclass
class Match:
    roster: Roster = field(default_factory=Roster)
    course: str = DEFAULT_COURSE  # of the next round
    mode: str = TIME_ATTACK
    rounds: int = 3
    raced: int = 0  # rounds so far; one that nobody finished does not count
    decided: bool = False  # the next round begins a rematch
    round: Round | None = None  # the one that is being run, or else the latest
    starts_by: int | None = None  # when the next round begins without waiting any longer

    @property
    def running(self) -> Round | None:
        return self.round if self.round and not self.round.over else None

    def choose(self, course: str | None, mode: str | None, rounds: int | None) -> None:
        """Nobody is taken to be ready for a race that they have not seen."""
        chosen = (
            self.course if course is None else read_course(course),
            self.mode if mode is None else read_mode(mode),
        )
        if chosen != (self.course, self.mode):
            self.course, self.mode = chosen
            self._unready()
        self.rounds = rounds or self.rounds
        if not self.running:
            self.decided |= self.raced >= self.rounds

    def start_when_ready(self, now: int) -> bool:
        """Start a round if it is time to. True if anything changed."""
        seated = self.roster.seated()
        ready = sum(member.ready for member in seated)
        company = sum(not member.gone for member in self.roster.members) > 1
        before = self.starts_by
        if not (ready and company and 2 * ready >= len(seated)):
            self.starts_by = None
        elif ready == len(seated) or (before is not None and now >= before):
            self.start(now)
            return True
        elif before is None:
            self.starts_by = now + PATIENCE_MS
        return self.starts_by != before

    def start(self, now: int) -> None:
        racers = [Racer(member.number) for member in self.roster.seated()]
        if not racers:
            raise Refusal("room_no_racers")
        if self.decided:
            self.raced, self.decided = 0, False
            for member in self.roster.members:
                member.points = 0
        self._unready()
        rules = newest_rules(self.mode)
        self.round = Round(self.raced + 1, self.course, self.mode, rules, now + COUNTDOWN_MS, racers)
        self.round.line_up(now)

    def score(self, ended: Round) -> None:
        """Give out the points. Whoever sat on the line now watches, and is no longer host."""
        active = []
        for racer in ended.racers:
            member = self.roster.numbered(racer.number)
            member.points += points(racer, ended.racers)
            if racer.status == "idle" and member.pulse and not racer.passings:
                self.roster.set_watching(member, True)
            elif racer.status != "idle":
                active.append(member)
        if (host := ended.racer(self.roster.host or 0)) and host.status == "idle":
            self.roster.hand_over(active)
        if any(racer.status == "finished" for racer in ended.racers):
            self.raced += 1
        self.decided = self.raced >= self.rounds

    def _unready(self) -> None:
        self.starts_by = None
        for member in self.roster.members:
            member.ready = False
