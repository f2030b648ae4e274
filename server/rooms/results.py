"""The places of a match, and the report from which its results page is made."""

from server.rooms import knockout
from server.rooms.match import Match
from server.rooms.member import Member
from server.services.matches.recording import Entrant, MatchReport, RoundResult


def places(match: Match) -> dict[int, int]:
    """Of everyone who has started a round, by their numbers. Those who are level share a place."""

    def merit(member: Member) -> tuple[int, ...]:
        return knockout.merit(member, match.raced) if match.roster.knockout else (-member.points,)

    competitors = sorted(
        (member for member in match.roster.members if member.times or member.points), key=merit
    )
    merits = [merit(member) for member in competitors]
    return {member.number: merits.index(merit(member)) + 1 for member in competitors}


def winners(match: Match) -> list[int]:
    return [number for number, place in places(match).items() if match.decided and place == 1]


def report(match: Match) -> MatchReport:
    final = match.roster.final
    entrants = [_entrant(match, number, place) for number, place in places(match).items()]
    return MatchReport(
        id=match.id,
        event_id=final.event_id if final else None,
        format=match.format,
        decided=match.decided,
        began_at=match.began_at // 1000,
        courses=list(match.history),
        entrants=entrants,
        revision=match.revision,
    )


def _entrant(match: Match, number: int, place: int) -> Entrant:
    member = match.roster.numbered(number)
    laps = []
    for at, time_ms in member.times.items():
        rivals = sorted(filter(None, (other.times.get(at) for other in match.roster.members)))
        if at <= match.raced:
            in_round = rivals.index(time_ms) + 1 if time_ms else None
            laps.append(RoundResult(at, in_round, time_ms, at in member.assisted))
    return Entrant(number, member.player_id, place, member.points, member.out_in, laps, dict(member.digests))
