"""What only a room's host may do: choose how it races, start, end or restart, remove, and hand over."""

from server.errors import RequestError
from server.rooms import client_messages as client
from server.rooms import endings
from server.rooms.match import Match
from server.rooms.member import Member
from server.rooms.playlist import read_entry


def run_command(match: Match, host: Member, command: client.HostCommand, now: int) -> Member | None:
    """Returns the member whom it removed, if any."""
    if host.number != match.roster.host:
        raise RequestError("room_not_host")
    if match.roster.final and match.decided and not isinstance(command, client.MemberCommand):
        raise RequestError("room_final_over")
    match command:
        case client.Choose():
            _choose(match, command)
        case client.MatchCommand(type="start") if not match.running:
            match.start(now)
        case client.MatchCommand(type="end"):
            endings.end(match)
        case client.MatchCommand(type="restart"):
            endings.restart(match)
        case client.MemberCommand(type="hand_over"):
            if not (heir := _other(match, host, command.number)).heartbeat:
                raise RequestError("room_no_member")
            match.roster.hand_over(heir)
        case client.MemberCommand(type="remove"):
            match.roster.remove(removed := _other(match, host, command.number))
            endings.disqualify(match, removed)
            return removed
    return None


def _choose(match: Match, chosen: client.Choose) -> None:
    playlist = [read_entry(one.course, one.mode, one.scenery) for one in chosen.playlist or []]
    if chosen.format:
        match.set_format(chosen.format)
    if playlist:
        match.set_playlist(playlist)
    match.choose(chosen.course, chosen.mode, chosen.rounds, chosen.scenery)
    if chosen.medal_runners is not None:
        match.medal_runners = chosen.medal_runners
    if chosen.assists is not None:
        match.assists = chosen.assists
    if chosen.locked is not None:
        match.roster.locked = chosen.locked


def _other(match: Match, host: Member, number: int) -> Member:
    found = next((member for member in match.roster.members if member.number == number), None)
    if found is None or found is host:
        raise RequestError("room_no_member")
    return found
