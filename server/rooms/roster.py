"""Who is in a room: who has a seat, who is host, and whose connection is still good."""

from dataclasses import dataclass, field
from typing import NamedTuple

from server.errors import Refusal

SEATS = 16
MAX_MEMBERS = 48  # the rest watch, so a whole class fits in one room
SILENT_MS = 15_000
HOLD_MS = 15_000  # a seat, and being host, wait this long for a dropped connection
FORGET_MS = 600_000  # points wait this long


class Profile(NamedTuple):
    player_id: str
    name: str | None  # None for a player whom a moderator has hidden


class Pulse:
    """The health of a member's connection, from its answers to pings."""

    def __init__(self, line: str, now: int) -> None:
        self.line = line
        self.heard_at = now
        self.read_up_to = now  # when the latest ping that it answered was sent
        self.round_trip: int | None = None  # the quickest yet

    def answer(self, sent_at: int, now: int) -> None:
        if self.read_up_to <= sent_at <= now:
            self.read_up_to = sent_at
            self.round_trip = (
                now - sent_at if self.round_trip is None else min(self.round_trip, now - sent_at)
            )

    def fault(self, now: int) -> Refusal | None:
        if now - self.read_up_to <= SILENT_MS:
            return None
        return Refusal("room_slow" if now - self.heard_at < SILENT_MS / 2 else "room_silent")


@dataclass
class Member:
    number: int  # how others know them, since a hidden player's id is not given out
    player_id: str
    name: str | None = None
    points: int = 0
    ready: bool = False
    watching: bool = False  # by choice, or for having sat a round out
    gone: bool = False  # they left, or were away too long to keep their seat

    def __post_init__(self) -> None:
        self.pulse: Pulse | None = None  # None while they are away
        self.away_since = 0


@dataclass
class Roster:
    members: list[Member] = field(default_factory=list)  # in the order in which they get seats
    host: int | None = None
    arrivals: int = 0

    def __post_init__(self) -> None:
        self.by_line: dict[str, Member] = {}

    def find(self, player_id: str) -> Member | None:
        return next((member for member in self.members if member.player_id == player_id), None)

    def numbered(self, number: int) -> Member:
        return next(member for member in self.members if member.number == number)

    def seated(self) -> list[Member]:
        """Who would race if a round began now."""
        return [member for member in self.members if not (member.gone or member.watching)][:SEATS]

    def connect(self, line: str, profile: Profile, now: int) -> Member:
        member = self.find(profile.player_id)
        if member is None or member.gone:
            if sum(not other.gone for other in self.members) >= MAX_MEMBERS:
                raise Refusal("room_full", {"limit": MAX_MEMBERS})
            self.arrivals += 1
            member = member or Member(self.arrivals, profile.player_id)
            self._queue(member)
        member.name, member.gone, member.pulse = profile.name, False, Pulse(line, now)
        self.by_line[line] = member
        return member

    def disconnect(self, line: str, now: int) -> None:
        member = self.by_line.pop(line)
        member.pulse, member.away_since = None, now

    def set_watching(self, member: Member, watching: bool) -> None:
        if member.watching != watching:
            member.watching, member.ready = watching, False
            self._queue(member)

    def tidy(self, now: int, racers: set[int]) -> bool:
        """Give up on those who are long away, and see that there is a host. True if that changed anything."""
        lapsed = [m for m in self.members if not (m.pulse or m.gone) and now - m.away_since > HOLD_MS]
        for member in lapsed:
            member.gone, member.ready = True, False
        gone = [m for m in self.members if m.gone and m.number not in racers]
        forgotten = gone[:-MAX_MEMBERS] or [m for m in gone if now - m.away_since > FORGET_MS]
        for member in forgotten:
            self.members.remove(member)
        hosted = any(member.number == self.host and not member.gone for member in self.members)
        handed = not hosted and self.hand_over(self.seated() + self.members)
        return bool(lapsed or forgotten or handed)

    def hand_over(self, candidates: list[Member]) -> bool:
        heir = next((member for member in candidates if member.pulse), None)
        if heir:
            self.host = heir.number
        return heir is not None

    def _queue(self, member: Member) -> None:
        """To the back, so that nobody who has a seat loses it."""
        self.members = [*(other for other in self.members if other is not member), member]
