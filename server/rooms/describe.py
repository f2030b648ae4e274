"""A match as its members are told of it, with the order of the lobby's list and the winners."""

import math

from game_core.sim.modes import newest_rules
from server.rooms.match import Match
from server.rooms.member import Member
from server.rooms.results import places, winners
from server.rooms.roster import Roster
from server.rooms.round import Round
from server.rooms.server_messages import (
    ListedCourse,
    LiveStandings,
    MemberState,
    Rank,
    Role,
    RoomState,
    RoundState,
    Standing,
)
from server.rooms.standings import standings


def room_state(match: Match) -> RoomState:
    roster = match.roster
    seated = {member.number for member in roster.seated()}
    latest = _round_state(match.round) if match.round else None
    return RoomState(
        host=match.roster.host,
        members=[_member_state(member, _role(roster, member, seated)) for member in match.roster.members],
        course=match.course,
        scenery=match.scenery,
        mode=match.mode,
        rules=newest_rules(match.mode),
        rounds=match.length,
        fewest_rounds=match.fewest_rounds,
        medal_runners=match.medal_runners,
        assists=match.assists,
        raced=match.raced,
        under_way=roster.under_way,
        decided=match.decided,
        notice=match.notice,
        starts_by=match.starts_by,
        round=latest,
        ranking=_ranking(match, latest.standings if latest and not latest.warm_up else []),
        winners=winners(match),
        format=match.format,
        seats=roster.seats,
        playlist=[ListedCourse(**entry._asdict()) for entry in match.playlist],
        playlist_next=match.playlist_next,
        locked=roster.locked,
        closed=roster.closed,
        host_starts=match.host_starts,
        event=roster.final.event_id if roster.final else None,
        results=match.id if match.history else None,
    )


def live_standings(match: Match, running: Round) -> LiveStandings:
    order = standings(running)
    return LiveStandings(standings=order, ranking=_ranking(match, [] if running.warm_up else order))


def _ranking(match: Match, latest: list[Standing]) -> list[Rank]:
    """Competitors first: by place while a round is being run, and otherwise in the match. Then the others.

    Those who share a place are listed in the order of the latest round.
    """
    last = {standing.number: standing.place for standing in latest}
    placed = places(match)
    if match.running and latest:
        out = {member.number for member in match.roster.members if member.out_in}
        placed = last | {number: place for number, place in placed.items() if number in out}
    order = sorted(placed, key=lambda number: (placed[number], last.get(number, math.inf)))
    others = [member for member in match.roster.members if member.number not in placed and not member.gone]
    others.sort(key=lambda member: member.seed or math.inf)
    return [Rank(number=number, place=placed.get(number)) for number in [*order, *(m.number for m in others)]]


def _role(roster: Roster, member: Member, seated: set[int]) -> Role:
    if member.gone:
        return "gone"
    if not roster.may_race(member):
        return "out" if member.out_in else "spectator"
    return "racer" if member.number in seated else "watcher" if member.watching else "queued"


def _member_state(member: Member, role: Role) -> MemberState:
    return MemberState(
        number=member.number,
        name=member.name,
        player_id=member.name and member.player_id,
        look=member.look,
        points=member.points,
        ready=member.ready,
        role=role,
        seed=None if member.barred else member.seed,
        out_in=member.out_in,
        assisted=bool(member.assisted),
        away=member.heartbeat is None or member.elsewhere,
    )


def _round_state(latest: Round) -> RoundState:
    """The model takes the fields that it names, and no others."""
    return RoundState(**vars(latest), warm_up=latest.warm_up, standings=standings(latest))
