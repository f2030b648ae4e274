"""Who is in a room: who is connected, who has a seat, and who is host."""

from dataclasses import dataclass, field

from server.errors import RequestError
from server.rooms.heartbeat import Heartbeat
from server.rooms.member import Final, Member, PlayerName

SEATS = 16
KNOCKOUT_SEATS = 64
MAX_MEMBERS = 96  # those without a seat watch
MAX_STRANGERS = 32  # in a final, who are not in its event's standings
MAX_REMOVED = 1_000  # players whom a room remembers to keep out
HOLD_MS = 15_000  # a seat, and being host, are kept this long after a connection drops
FORGET_MS = 600_000  # one who has gone is listed this long, and to the end of any match that they raced in


@dataclass
class Roster:
    members: list[Member] = field(default_factory=list)  # in the order in which they get seats
    host: int | None = None
    arrivals: int = 0
    knockout: bool = False
    under_way: bool = False  # a match is
    final: Final | None = None
    locked: bool = False  # to newcomers
    removed_ids: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.connected: dict[str, Member] = {}  # by connection id

    @property
    def seats(self) -> int:
        most = KNOCKOUT_SEATS if self.knockout else SEATS
        return min(most, self.final.seats) if self.final else most

    @property
    def closed(self) -> bool:
        """Nobody can join a knockout that has begun."""
        return self.knockout and self.under_way

    def find(self, player_id: str) -> Member | None:
        return next((member for member in self.members if member.player_id == player_id), None)

    def numbered(self, number: int) -> Member:
        return next(member for member in self.members if member.number == number)

    def may_race(self, member: Member) -> bool:
        if member.barred:
            return False
        if self.closed:
            return bool(member.times) and member.out_in is None
        return self.final is None or member.seed is not None

    def seated(self) -> list[Member]:
        """Who would race if a round began now. In a final, nobody loses a seat that they have raced in."""
        willing = [m for m in self.members if self.may_race(m) and not (m.gone or m.watching)]
        if self.final:
            willing.sort(key=lambda member: (not (self.under_way and member.times), member.seed))
        return willing[: self.seats]

    def connect(self, connection_id: str, player: PlayerName, address: str, now: int) -> Member:
        member = self._admit(player)
        member.name, member.gone, member.heartbeat = player.name, False, Heartbeat(connection_id, now)
        member.address, member.look, member.left, member.elsewhere = address, player.look, False, False
        self.connected[connection_id] = member
        return member

    def disconnect(self, connection_id: str, now: int) -> None:
        member = self.connected.pop(connection_id)
        member.heartbeat, member.away_since = None, now

    def set_watching(self, member: Member, watching: bool) -> None:
        if member.watching != watching:
            member.watching, member.ready = watching, False
            self._move_to_back(member)

    def leave(self, member: Member) -> None:
        member.gone, member.left, member.ready = True, True, False

    def remove(self, member: Member) -> None:
        self.leave(member)
        self.removed_ids = [*self.removed_ids, member.player_id][-MAX_REMOVED:]

    def hand_over(self, member: Member) -> None:
        self.host = member.number
        if self.final:
            self.final.host_ids[1:] = [member.player_id]

    def release_seats(self, now: int, keep: set[int]) -> bool:
        """Mark as gone those who have been away too long, except `keep`. True if there were any."""
        away = [m for m in self.members if not (m.heartbeat or m.gone or m.number in keep)]
        released = [member for member in away if now - member.away_since > HOLD_MS]
        for member in released:
            member.gone, member.ready = True, False
        return bool(released)

    def forget_gone(self, now: int, keep: set[int]) -> bool:
        """Remove those who are long gone, or too many, except `keep`. True if there were any."""
        gone = [member for member in self.members if member.gone and member.number not in keep]
        forgotten = gone[:-MAX_MEMBERS] or [m for m in gone if now - m.away_since > FORGET_MS]
        for member in forgotten:
            self.members.remove(member)
        return bool(forgotten)

    def ensure_host(self) -> bool:
        """True if a new host was chosen."""
        hosted = any(member.number == self.host and not member.gone for member in self.members)
        return not hosted and self.choose_host(self.seated() + self.members)

    def choose_host(self, candidates: list[Member]) -> bool:
        """Make the first candidate who is connected the host. False if none is."""
        allowed = [one for one in candidates if self.final is None or one.player_id in self.final.host_ids]
        chosen = next((member for member in allowed if member.heartbeat), None)
        if chosen:
            self.host = chosen.number
        return chosen is not None

    def _admit(self, player: PlayerName) -> Member:
        ids = {player.player_id, *player.former_ids}
        if not ids.isdisjoint(self.removed_ids):
            raise RequestError("room_removed")
        if self.final:
            self.final.host_ids = [player.player_id if one in ids else one for one in self.final.host_ids]
        former = (member for member in self.members if member.player_id in ids and not member.heartbeat)
        member = self.find(player.player_id) or next(former, None)
        seed = self.final.seed(ids) if self.final else None
        if member is None or member.gone:
            self._check_space(player.player_id, seed, member)
            self.arrivals += 1
            member = member or Member(self.arrivals, player.player_id)
            self._move_to_back(member)
        member.player_id, member.seed = player.player_id, seed
        return member

    def _check_space(self, player_id: str, seed: int | None, known: Member | None) -> None:
        """There is always space for a final's host and top seeds, and for a racer who comes back."""
        invited = self.final and (player_id in self.final.host_ids or (seed and seed <= self.seats))
        if invited or (known and known.times and self.under_way):
            return
        if self.locked and known is None:
            raise RequestError("room_locked")
        here = [member for member in self.members if not member.gone]
        strangers = sum(member.seed is None for member in here) if self.final and seed is None else 0
        if len(here) >= MAX_MEMBERS or strangers >= MAX_STRANGERS:
            raise RequestError("room_full", {"limit": min(len(here), MAX_MEMBERS)})

    def _move_to_back(self, member: Member) -> None:
        """So that nobody who has a seat loses it."""
        self.members = [*(other for other in self.members if other is not member), member]
