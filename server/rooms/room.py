"""A room as a state machine: connections and messages go in, with the time; letters and laps come out.

It reads no clock and waits for nothing. Whoever keeps it calls `beat` ten times a second, and empties
`letters` and `laps`. News of any number of changes goes out once a beat.
"""

from dataclasses import dataclass, field
from typing import Literal

from game_core.formats.errors import FormatError
from game_core.formats.run_file import Run
from server.errors import Refusal
from server.rooms import news
from server.rooms.match import Match
from server.rooms.messages import MESSAGE, Act, Choose, Inputs, Message, Pong, Switch, read
from server.rooms.roster import Member, Profile
from server.rooms.round import Round
from server.rooms.standings import standings

PING_MS = 1_000
STANDINGS_MS = 500  # they change no faster than they can be read
NAMES_MS = 10_000  # how soon a name that a moderator hides is gone from a room
EMPTY_MS = 600_000  # long enough to go to another app and send the link
UNUSED_MS = 3_600_000  # a room closes after this long with no arrival and no round


@dataclass
class Room:
    """The fields are what is saved, for another process to carry on from."""

    code: str
    used_at: int
    match: Match = field(default_factory=Match)
    version: Literal[1] = 1

    def __post_init__(self) -> None:
        self.roster = self.match.roster
        self.letters: list[news.Letter] = []
        self.laps: list[tuple[str, Run]] = []  # for the boards, each with its player's id
        self.visited_at = self.used_at  # when anyone was last connected
        self.names_due = self._ping_due = self._standings_due = 0
        self._changed = False

    def resume(self, now: int) -> None:
        """Carry on from a saved state. Everyone gets the usual time to come back."""
        self.visited_at = now
        for member in self.roster.members:
            member.away_since = now
        if self.match.round:
            self.match.round.line_up(now)

    def expired(self, now: int) -> bool:
        return now - self.visited_at > EMPTY_MS or now - self.used_at > UNUSED_MS

    def join(self, line: str, profile: Profile, now: int) -> None:
        if (known := self.roster.find(profile.player_id)) and known.pulse:
            self.drop(known.pulse.line, Refusal("room_replaced"), now)
        try:
            member = self.roster.connect(line, profile, now)
        except Refusal as refusal:
            self.letters.append(news.dropped([line], refusal))
            return
        self.used_at, self._changed = now, True
        self._tidy(now)
        latest = self.match.round
        inputs = latest.so_far(member.number) if latest else []
        room = news.describe(self.match)
        self._send([line], "welcome", now=now, code=self.code, you=member.number, room=room, inputs=inputs)

    def part(self, line: str, now: int) -> None:
        """A connection has ended. Its member may well be back."""
        if line in self.roster.by_line:
            self.roster.disconnect(line, now)
            self._changed = True

    def drop(self, line: str, reason: Refusal, now: int) -> None:
        self.letters.append(news.dropped([line], reason))
        self.part(line, now)

    def hear(self, line: str, text: str, now: int) -> None:
        """A message that makes no sense ends its connection. One that is only out of turn is refused."""
        member = self.roster.by_line.get(line)
        if member is None or member.pulse is None:
            return self.drop(line, Refusal("room_moved"), now)
        member.pulse.heard_at = now
        try:
            match message := read(MESSAGE, text):
                case Inputs() if running := self.match.running:
                    running.receive(member.number, message, now)
                case Pong():
                    member.pulse.answer(message.now, now)
                case Switch() | Choose() | Act():
                    self._consider(line, member, message, now)
        except Refusal as refusal:
            self.drop(line, refusal, now)

    def rename(self, profiles: list[Profile]) -> None:
        for player_id, name in profiles:
            if (member := self.roster.find(player_id)) and member.name != name:
                member.name, self._changed = name, True

    def beat(self, now: int) -> None:
        if self.roster.by_line:
            self.visited_at = now
        if now >= self._ping_due:
            self._ping(now)
        self._tidy(now)
        if running := self.match.running:
            self._advance(running, now)
        else:
            self._changed |= self.match.start_when_ready(now)
        if self._changed:
            self._changed = False
            self._send(list(self.roster.by_line), "room", now=now, room=news.describe(self.match))

    def _consider(self, line: str, member: Member, message: Message, now: int) -> None:
        try:
            self._carry_out(line, member, message, now)
            self._changed = True
        except (Refusal, FormatError) as error:
            self.letters.append(news.refused(line, error))

    def _carry_out(self, line: str, member: Member, message: Message, now: int) -> None:
        running = self.match.running
        if message.type in ("choose", "start") and member.number != self.roster.host:
            raise Refusal("room_not_host")
        match message:
            case Choose():
                self.match.choose(message.course, message.mode, message.rounds)
            case Act(type="start") if not running:
                self.match.start(now)
            case Switch(type="ready") if not running:
                self.roster.set_watching(member, False)
                member.ready = message.on
            case Switch(type="watch"):
                self.roster.set_watching(member, message.on)
            case Act(type="renamed"):
                self.names_due = now
            case Act(type="retire" | "leave") if running:
                running.retire(member.number)
        if message.type == "leave":
            member.gone, member.ready = True, False
            self.drop(line, Refusal("room_left"), now)

    def _ping(self, now: int) -> None:
        """Pings find dead connections, and tell each page the time and how old that news is."""
        self._ping_due = now + PING_MS
        for pulse in [member.pulse for member in self.roster.members if member.pulse]:
            if fault := pulse.fault(now):
                self.drop(pulse.line, fault, now)
            else:
                self._send([pulse.line], "ping", now=now, delay=(pulse.round_trip or 0) // 2)

    def _tidy(self, now: int) -> None:
        racers = self.match.round.racers if self.match.round else []
        self._changed |= self.roster.tidy(now, {racer.number for racer in racers})

    def _advance(self, running: Round, now: int) -> None:
        self.used_at, everyone = now, list(self.roster.by_line)
        stretches, finishers = running.advance(now)
        if stretches:
            self._send(everyone, "inputs", round=running.starts_at, inputs=stretches)
        for racer in finishers:
            if not racer.practice:
                self.laps.append((self.roster.numbered(racer.number).player_id, running.run_of(racer)))
        if running.over:
            self.match.score(running)
        if finishers or running.over:
            self._changed = True
        elif now >= max(self._standings_due, running.starts_at):
            self._standings_due = now + STANDINGS_MS
            self._send(everyone, "standings", standings=standings(running.racers, final=False))

    def _send(self, lines: list[str], kind: str, **fields: object) -> None:
        if lines:
            self.letters.append(news.letter(lines, kind, **fields))
