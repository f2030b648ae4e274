"""A room as a state machine: connections and messages go in, with the time; messages and laps come out.

It reads no clock and waits for nothing. Its owner calls `update` ten times a second, and empties `outbox`,
`laps` and `reports`. However many changes there were, an update sends the room's state once.
"""

from dataclasses import dataclass, field
from typing import Literal

from game_core.formats.errors import NamedError
from game_core.formats.run_file import Run
from server.errors import RequestError
from server.rooms import client_messages as client
from server.rooms import endings, hosting, outgoing, results
from server.rooms.describe import live_standings, room_state
from server.rooms.match import Match
from server.rooms.member import Member, PlayerName
from server.rooms.nearby import NearbyRelay
from server.rooms.racer import Racer
from server.rooms.roster import SEATS
from server.rooms.round import Round
from server.rooms.server_messages import Ping, ReplayedInputs, RoomChanged, ServerMessage, Welcome
from server.services.laps.checking import digest_of
from server.services.matches.recording import MatchReport

PING_MS = 1_000
STANDINGS_MS = 500  # they change no faster than they can be read
LARGE_STATE_MS = 500  # between states of a large knockout, each of which lists everyone for everyone
NAMES_MS = 10_000  # how soon a name that a moderator hides is gone from a room
EMPTY_MS = 600_000  # long enough to go to another app and send the link
UNUSED_MS = 3_600_000  # a room closes after this long with no arrival and no round
RESTART_HOLD_MS = 45_000  # after a restart, places are held this much longer than for a dropped connection


@dataclass
class Room:
    """The fields are what is saved, for another process to carry on from."""

    code: str
    used_at: int
    match: Match = field(default_factory=Match)
    version: Literal[1] = 1

    def __post_init__(self) -> None:
        self.roster = self.match.roster
        self.outbox: list[outgoing.Outgoing] = []
        self.laps: list[tuple[str, Run, bool]] = []  # to post: the player's id, the lap, and if assisted
        self.reports: list[MatchReport] = []  # for the results page
        self._relay: NearbyRelay | None = None
        self._announced: Round | None = None  # the latest that pages have been told of
        self.occupied_at = self.used_at  # when anyone was last connected
        self.names_due = self._ping_due = self._standings_due = self._state_due = 0
        self._changed = False
        self._reported = 0  # the match's revision
        self.changes, self.saved_changes = 1, 0  # they differ while there is something to save

    def resume(self, now: int) -> None:
        """Carry on from a saved state. Everyone gets the usual time to come back."""
        self.occupied_at = now
        for member in self.roster.members:
            member.away_since = now
        if self.match.round:
            self.match.round.prepare(now)
        self._reported = -1  # the last owner may not have stored the results
        self._report()

    def resume_after_restart(self, now: int) -> None:
        """Carry on from the last whole round, since nobody can tell who was able to race on meanwhile."""
        if self.match.running:
            self.match.notice = "resumed"
        self.match.call_off_round()
        self.resume(now)
        self.used_at = now
        for member in self.roster.members:
            member.away_since += RESTART_HOLD_MS

    def expired(self, now: int) -> bool:
        return now - self.occupied_at > EMPTY_MS or now - self.used_at > UNUSED_MS

    def connect(self, connection_id: str, player: PlayerName, address: str, now: int) -> None:
        if (known := self.roster.find(player.player_id)) and known.heartbeat:
            self._drop(known.heartbeat.connection_id, RequestError("room_replaced"), now)
        try:
            you = self.roster.connect(connection_id, player, address, now).number
        except RequestError as refusal:
            self._drop(connection_id, refusal, now)
            return
        self.used_at, self._changed = now, True
        self.match.update_roster(now)
        if running := self.match.running:
            running.reconnect(you, now)
        inputs = running.so_far(you) if running else []
        welcome = Welcome(now=now, code=self.code, you=you, room=room_state(self.match), inputs=inputs)
        self.outbox.append(outgoing.addressed([connection_id], welcome))

    def disconnect(self, connection_id: str, now: int) -> None:
        """The member stays in the room, as they may connect again."""
        if connection_id in self.roster.connected:
            self.roster.disconnect(connection_id, now)
            self._changed = True

    def receive(self, connection_id: str, text: str, now: int) -> None:
        """A malformed message closes its connection. A command that is not allowed is only refused."""
        member = self.roster.connected.get(connection_id)
        if member is None or member.heartbeat is None:
            return self._drop(connection_id, RequestError("room_moved"), now)
        member.heartbeat.received_at = now
        try:
            match message := client.parse_message(text):
                case client.OwnInputs():
                    if running := self.match.running:
                        running.receive(member.number, message, now)
                case client.Follow():
                    self._follow(connection_id, message)
                case client.Pong():
                    member.heartbeat.record_pong(message.now, now)
                case client.Hello():
                    raise client.malformed("type")
                case _:
                    self._try_command(connection_id, member, message, now)
        except RequestError as refusal:
            self._drop(connection_id, refusal, now)

    def rename(self, players: list[PlayerName]) -> None:
        for player_id, name, look, _ in players:
            if (member := self.roster.find(player_id)) and (member.name, member.look) != (name, look):
                member.name, member.look, self._changed = name, look, True

    def bar(self, player_ids: set[str]) -> None:
        """These finalists are no longer in the event, and can only watch. The others are, or are again."""
        for member in self.roster.members:
            if member.barred != (member.player_id in player_ids):
                member.barred, member.ready, self._changed = not member.barred, False, True
                if member.barred:
                    endings.disqualify(self.match, member)

    def update(self, now: int) -> None:
        if self.roster.connected:
            self.occupied_at = now
        if now >= self._ping_due:
            self._ping(now)
        self._changed |= self.match.update_roster(now)
        if running := self.match.running:
            self._advance(running, now)
        else:
            self._changed |= endings.settle_knockout(self.match, now)
            self._report()
            self._changed |= self.match.start_when_ready(now)
        self.changes += self._changed
        large = self.roster.knockout and len(self.roster.members) > SEATS
        if self._changed and now >= self._state_due:
            self._changed, self._state_due = False, now + LARGE_STATE_MS * large
            self._announced = self.match.round
            self._broadcast(RoomChanged(now=now, room=room_state(self.match)))

    def _try_command(self, connection_id: str, member: Member, command: client.Command, now: int) -> None:
        try:
            self._run_command(connection_id, member, command, now)
            self._report()
            self._changed = True
        except NamedError as error:
            self.outbox.append(outgoing.refused(connection_id, error))

    def _run_command(self, connection_id: str, member: Member, command: client.Command, now: int) -> None:
        running = self.match.running
        match command:
            case _ if isinstance(command, client.HostCommand):
                removed = hosting.run_command(self.match, member, command, now)
                if removed and removed.heartbeat:
                    self._drop(removed.heartbeat.connection_id, RequestError("room_removed"), now)
            case client.Switch(type="ready") if not running:
                self.roster.set_watching(member, False)
                member.ready = command.on
            case client.Switch(type="watch"):
                self.roster.set_watching(member, command.on)
            case client.Switch(type="elsewhere"):
                member.elsewhere, member.ready = command.on, member.ready and not command.on
            case client.OwnCommand(type="renamed"):
                self.names_due = now
            case client.OwnCommand(type="retire" | "leave") if running:
                running.retire(member.number)
        if command.type == "leave":
            self.roster.leave(member)
            self._drop(connection_id, RequestError("room_left"), now)

    def _ping(self, now: int) -> None:
        """Pings find dead connections, and let each page set its clock."""
        self._ping_due = now + PING_MS
        for heartbeat in [member.heartbeat for member in self.roster.members if member.heartbeat]:
            if failure := heartbeat.failure(now):
                self._drop(heartbeat.connection_id, failure, now)
            else:
                ping = Ping(now=now, delay=(heartbeat.round_trip or 0) // 2)
                self.outbox.append(outgoing.addressed([heartbeat.connection_id], ping))

    def _advance(self, running: Round, now: int) -> None:
        self.used_at = now
        replayed, finishers = running.advance(now)
        if running.large and self._announced is running:
            self.outbox += self._relay_of(running).messages(self.roster.connected, now)
        elif replayed and not running.large:
            self._broadcast(ReplayedInputs(round=running.starts_at, inputs=replayed))
        for racer in finishers:
            if not racer.practice:
                self._post(racer, running.run_of(racer))
        if running.over:
            self.match.score(running)
            self._report()
        if finishers or running.over:
            self._changed = True
        elif now >= max(self._standings_due, running.starts_at):
            self._standings_due = now + STANDINGS_MS
            self._broadcast(live_standings(self.match, running))

    def _post(self, racer: Racer, run: Run) -> None:
        racer.digest = digest_of(run).hex()
        self.laps.append((self.roster.numbered(racer.number).player_id, run, racer.assisted))

    def _report(self) -> None:
        """Put out the match's results, if they have changed."""
        if self.match.history and self.match.revision != self._reported:
            self.reports.append(results.report(self.match))
            self.changes += 1
        self._reported = self.match.revision

    def _follow(self, connection_id: str, camera: client.Follow) -> None:
        running = self.match.running
        if running and running.large and running.starts_at == camera.round and running.racer(camera.number):
            self._relay_of(running).follow(connection_id, camera.number)

    def _relay_of(self, running: Round) -> NearbyRelay:
        if self._relay is None or self._relay.round is not running:
            self._relay = NearbyRelay(running)
        return self._relay

    def _broadcast(self, message: ServerMessage) -> None:
        if self.roster.connected:
            self.outbox.append(outgoing.addressed(list(self.roster.connected), message))

    def _drop(self, connection_id: str, reason: RequestError, now: int) -> None:
        self.outbox.append(outgoing.dropped([connection_id], reason))
        self.disconnect(connection_id, now)
