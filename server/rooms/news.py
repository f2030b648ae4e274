"""What a room tells its members. Each letter is written once, however many it goes to."""

from typing import Any, NamedTuple

from pydantic_core import to_json

from game_core.formats.errors import FormatError
from game_core.sim.modes import newest_rules
from server.errors import Refusal
from server.rooms.match import Match
from server.rooms.roster import Member
from server.rooms.round import Round
from server.rooms.standings import standings

PASSING_TROUBLE = ("room_moved", "room_silent", "room_slow", "rate_limited")  # as is every 503


class Letter(NamedTuple):
    lines: list[str]
    text: str
    closing: str | None = None  # an error code, if the connection ends with this letter


def letter(lines: list[str], kind: str, **fields: object) -> Letter:
    return Letter(lines, to_json({"type": kind, **fields}).decode())


def refused(line: str, error: Refusal | FormatError) -> Letter:
    return letter([line], "refused", detail=str(error), code=error.code, values=error.values)


def dropped(lines: list[str], error: Refusal) -> Letter:
    """`retry` says whether connecting again can help."""
    retry = error.code in PASSING_TROUBLE or error.status == 503
    last = letter(lines, "dropped", detail=str(error), code=error.code, values=error.values, retry=retry)
    return last._replace(closing=error.code)


def describe(match: Match) -> dict[str, Any]:
    seated = {member.number for member in match.roster.seated()}
    return {
        "host": match.roster.host,
        "members": [_member(member, member.number in seated) for member in match.roster.members],
        "course": match.course,
        "mode": match.mode,
        "rules": newest_rules(match.mode),
        "rounds": match.rounds,
        "raced": match.raced,
        "decided": match.decided,
        "starts_by": match.starts_by,
        "round": match.round and _round(match.round),
    }


def _member(member: Member, seated: bool) -> dict[str, Any]:
    return {
        "number": member.number,
        "name": member.name,
        "player_id": member.name and member.player_id,
        "points": member.points,
        "ready": member.ready,
        "role": "gone" if member.gone else "racer" if seated else "watcher" if member.watching else "queued",
        "away": member.pulse is None,
    }


def _round(latest: Round) -> dict[str, Any]:
    fields = ("number", "course", "mode", "rules", "starts_at", "closes_at", "over")
    return {
        **{name: getattr(latest, name) for name in fields},
        "standings": standings(latest.racers, latest.over),
    }
