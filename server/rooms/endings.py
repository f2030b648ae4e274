"""How a match, or one racer's part in it, ends early."""

from server.errors import RequestError
from server.rooms import knockout
from server.rooms.match import Match
from server.rooms.member import Member
from server.rooms.roster import HOLD_MS


def disqualify(match: Match, member: Member) -> None:
    """They lose their lap and their points, so they cannot win. A match that is decided stands."""
    if match.running:
        match.running.disqualify(member.number)
    if match.roster.under_way and member.times:
        member.points = 0
        if match.roster.knockout and member.out_in is None:
            member.out_in = match.raced + 1
        match.revision += 1


def end(match: Match) -> None:
    """The standings after the last whole round become final, if they have a leader."""
    _require_under_way(match)
    members = match.roster.members
    contested = knockout.still_in(members) if match.roster.knockout else any(one.points for one in members)
    if match.raced and contested:
        match.call_off_round()
        match.decide()
    else:
        match.abandon()
    match.notice = "ended"


def restart(match: Match) -> None:
    _require_under_way(match)
    match.abandon()
    match.notice = "restarted"


def settle_knockout(match: Match, now: int) -> bool:
    """Between rounds, one who has left for good is out, and the last one in wins. True if anything changed.

    A lost connection puts nobody out, as it may be the whole room's.
    """
    if not match.roster.closed:
        return False
    still_in = knockout.still_in(match.roster.members)
    if all(member.left for member in still_in):
        match.abandon()
        match.notice = "abandoned"
        return True
    left_for_good = [member for member in still_in if member.left and now - member.away_since > HOLD_MS]
    for member in left_for_good:
        member.out_in = match.raced + 1
        match.revision += 1
    if len(still_in) - len(left_for_good) == 1:
        match.decide()
    return bool(left_for_good) or match.decided


def _require_under_way(match: Match) -> None:
    if not match.roster.under_way:
        raise RequestError("room_no_match")
