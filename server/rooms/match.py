"""A match is a few rounds, for points or a knockout: when each starts, and what follows from its end."""

from dataclasses import dataclass, field

from game_core.formats.course_text import read_course
from game_core.formats.run_file import read_mode
from game_core.formats.scenery import read_scenery
from game_core.sim.course import DEFAULT_COURSE
from game_core.sim.modes import TIME_ATTACK, newest_rules
from server.errors import RequestError
from server.rooms import knockout
from server.rooms.client_messages import MAX_ROUNDS
from server.rooms.playlist import PlaylistEntry, turns
from server.rooms.racer import Racer
from server.rooms.roster import Roster
from server.rooms.round import Round
from server.rooms.server_messages import Notice
from server.rooms.standings import points
from server.services.matches.recording import Format, RacedCourse
from server.text.ids import derived_id, new_id

COUNTDOWN_MS = 4_000  # time for the start to reach everyone, and then three counts
READY_WAIT_MS = 30_000  # how long those who are ready wait for the rest, once they fill half of the seats


@dataclass
class Match:
    roster: Roster = field(default_factory=Roster)
    course: str = DEFAULT_COURSE  # of the next round
    mode: str = TIME_ATTACK
    scenery: str | None = None
    rounds: int = 3
    medal_runners: bool = False  # pages add the four to each round; they take no seats and no points
    assists: bool = False  # whether racers may use them
    raced: int = 0  # rounds so far; a warm-up does not count, nor does one that nobody finished
    decided: bool = False  # the next round begins a rematch
    round: Round | None = None  # the one that is being run, or else the latest
    starts_by: int | None = None  # when the next round begins without waiting any longer
    playlist: list[PlaylistEntry] = field(default_factory=list)  # empty unless it has two courses or more
    history: list[RacedCourse] = field(default_factory=list)  # of the rounds that `raced` counts
    began_at: int = 0
    key: str = field(default_factory=new_id)  # from which each of the room's matches gets its id
    revision: int = 0  # it grows whenever the results change
    notice: Notice | None = None

    @property
    def id(self) -> str:
        """Of its results."""
        return derived_id(f"{self.key} {self.began_at}")

    @property
    def format(self) -> Format:
        return "knockout" if self.roster.knockout else "points"

    @property
    def length(self) -> int:
        """In rounds. A knockout's follows from how many are in it."""
        if not self.roster.knockout:
            return self.rounds
        if self.roster.under_way:
            return self.raced + knockout.rounds_needed(len(knockout.still_in(self.roster.members)))
        return knockout.rounds_needed(len(self.roster.seated()))

    @property
    def playlist_next(self) -> int:
        waiting, done = turns(self.playlist, self._courses_raced)
        return next(iter(waiting + done), 0)

    @property
    def _courses_raced(self) -> list[tuple[str, str]]:
        return [] if self.decided else [(raced.course, raced.mode) for raced in self.history]

    @property
    def host_starts(self) -> bool:
        """A final never begins just because those who came early are ready."""
        return self.roster.final is not None and not self.roster.under_way

    @property
    def running(self) -> Round | None:
        return self.round if self.round and not self.round.over else None

    @property
    def fewest_rounds(self) -> int:
        """The host may shorten a match only to a length that leaves a round still to start."""
        begun = self.raced + bool(self.running and not self.running.warm_up)
        return 1 if self.decided else min(self.rounds, begun + 1)

    def choose(
        self, course: str | None, mode: str | None, rounds: int | None, scenery: str | None = None
    ) -> None:
        """A new course or mode clears the ready marks, which were given for the old one.

        Scenery comes with a course, so a course that names none has its own.
        """
        chosen = (
            self.course if course is None else read_course(course),
            self.mode if mode is None else read_mode(mode),
        )
        if rounds and rounds < self.fewest_rounds:
            raise RequestError("room_too_few_rounds", {"limit": self.fewest_rounds})
        if course is not None:
            self.playlist = []
        elif mode is not None:
            self.playlist = [entry._replace(mode=chosen[1]) for entry in self.playlist]
        if chosen != (self.course, self.mode):
            self.course, self.mode = chosen
            self._clear_ready()
        if course is not None or scenery is not None:
            self.scenery = read_scenery(scenery)
        self.rounds = rounds or self.rounds

    def set_playlist(self, entries: list[PlaylistEntry]) -> None:
        """A match for points gets a round for each course. One under way may grow, but never shrinks."""
        if self.roster.under_way:
            begun = [*self._courses_raced, *([(run.course, run.mode)] if (run := self.running) else [])]
            waiting, _ = turns(entries, begun)
            self.rounds = min(MAX_ROUNDS, max(self.rounds, len(begun) + len(waiting)))
        elif len(entries) != max(1, len(self.playlist)):
            self.rounds = len(entries)
        self.playlist = entries if len(entries) > 1 else []
        self._line_up(entries[self.playlist_next])

    def set_format(self, chosen: Format) -> None:
        """A match under way keeps its format, unless everyone who could race on has gone."""
        if chosen != self.format:
            if self.running or (self.roster.under_way and self.roster.seated()):
                raise RequestError("room_match_under_way")
            self.roster.knockout = chosen == "knockout"
            self.abandon()

    def call_off_round(self) -> None:
        """The round that is being run, if one is, counts for nothing."""
        self._clear_ready()
        if running := self.running:
            self.round = None
            if not running.warm_up:
                for member in self.roster.members:
                    member.times.pop(running.number, None)
        self.roster.under_way = self.raced > 0 and not self.decided

    def decide(self) -> None:
        """The places as they stand are final."""
        self.decided, self.roster.under_way = True, False
        self.revision += 1
        self._clear_ready()
        self._line_up_playlist()

    def abandon(self) -> None:
        """The next round begins a new match. This one's results keep its rounds, and name no winner."""
        self.roster.under_way, self.round = False, None
        self._reset()
        self._clear_ready()
        self._line_up_playlist()

    def update_roster(self, now: int) -> bool:
        """A racer keeps their seat, and stays host, until their round is over. True if anything changed."""
        roster, racers = self.roster, {racer.number for racer in self.round.racers} if self.round else set()
        released = roster.release_seats(now, keep=racers if self.running else set())
        competitors = {member.number for member in roster.members if member.times and self.history}
        return released | roster.forget_gone(now, keep=racers | competitors) | roster.ensure_host()

    def start_when_ready(self, now: int) -> bool:
        """Start a round if it is time to. True if anything changed."""
        seated = self.roster.seated()
        ready = sum(member.ready for member in seated)
        alone = sum(not member.gone for member in self.roster.members) <= 1 and not self.roster.closed
        before = self.starts_by
        if alone or self.host_starts or not ready or 2 * ready < len(seated):
            self.starts_by = None
        elif ready == len(seated) or (before is not None and now >= before):
            self.start(now)
            return True
        elif before is None:
            self.starts_by = now + READY_WAIT_MS
        return self.starts_by != before

    def start(self, now: int) -> None:
        """With nobody here to race on in a knockout, this begins another."""
        if self.roster.closed and not self.roster.seated():
            self.abandon()
        racers, rules, self.notice = self._starters(), newest_rules(self.mode), None
        self._clear_ready()
        number = 1 if self.decided else self.raced + 1
        self.round = Round(number, self.course, self.mode, rules, now + COUNTDOWN_MS, racers, self.scenery)
        self.round.medal_runners, self.round.assists = self.medal_runners, self.assists
        self.round.prepare(now)
        if self.round.warm_up:
            return
        if number == 1:
            self._reset()
            self.began_at, self.roster.under_way = self.round.starts_at, True
        if self.roster.knockout:
            self.round.through = knockout.places_through(len(racers))
        for racer in racers:
            self.roster.numbered(racer.number).times[number] = None

    def score(self, ended: Round) -> None:
        """A round that nobody finished is run again."""
        if not ended.warm_up and any(racer.status == "finished" for racer in ended.racers):
            self._count(ended)
        self.roster.under_way = self.raced > 0 and not self.decided
        self._demote_idle(ended)

    def _starters(self) -> list[Racer]:
        """A knockout's round has everyone who is still in, so one who is away may yet come back."""
        seated = self.roster.seated()
        if not seated:
            raise RequestError("room_no_racers")
        if self.host_starts and len(seated) == 1:
            raise RequestError("room_too_few_finalists")
        starters = knockout.still_in(self.roster.members) if self.roster.closed else seated
        return [Racer(one.number, "retired" if one.watching else "running") for one in starters]

    def _count(self, ended: Round) -> None:
        members = [self.roster.numbered(racer.number) for racer in ended.racers]
        for member, racer in zip(members, ended.racers, strict=True):
            member.points += points(racer, ended)
            member.times[ended.number] = racer.time_ms
            if racer.assisted:
                member.assisted.append(ended.number)
            if racer.digest:
                member.digests[ended.number] = racer.digest
        self.history.append(RacedCourse(ended.course, ended.mode, ended.rules, ended.scenery))
        self.raced += 1
        self.revision += 1
        if self.roster.knockout:
            knockout.eliminate(members, ended.number)
            self.decided = len(knockout.still_in(members)) <= 1 or self.raced >= knockout.MAX_ROUNDS
        else:
            self.decided = self.raced >= self.rounds
        self._line_up_playlist()

    def _reset(self) -> None:
        self.raced, self.decided, self.history = 0, False, []
        for member in self.roster.members:
            member.points, member.times, member.digests, member.out_in = 0, {}, {}, None
            member.assisted = []

    def _line_up_playlist(self) -> None:
        if self.playlist:
            self._line_up(self.playlist[self.playlist_next])

    def _line_up(self, entry: PlaylistEntry) -> None:
        if (entry.course, entry.mode) != (self.course, self.mode):
            self._clear_ready()
        self.course, self.mode, self.scenery = entry

    def _demote_idle(self, ended: Round) -> None:
        """An idle host is replaced, and whoever idled on the start line, or never came to it, now watches.

        A host who was on another page stays host, as looking away costs nothing but the round.
        """
        active = []
        for racer in ended.racers:
            member = self.roster.numbered(racer.number)
            if racer.status != "idle" and not (member.elsewhere and racer.driving):
                active.append(member)
            elif not racer.digit_times:
                self.roster.set_watching(member, True)
        if (host := ended.racer(self.roster.host or 0)) and host.status == "idle":
            self.roster.choose_host(active)

    def _clear_ready(self) -> None:
        self.starts_by = None
        for member in self.roster.members:
            member.ready = False
