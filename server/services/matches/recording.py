"""Stores what a room reports of a match. A report may come twice, or after a later one."""

import json
from typing import Literal, NamedTuple

from server.services.limits.quotas import Quotas, counting_usage, over_quota
from server.store import awaited_laps, matches, players
from server.store.awaited_laps import AwaitedLap
from server.store.database import Database
from server.store.matches import EntrantRow, MatchRow

Format = Literal["points", "knockout"]


class RacedCourse(NamedTuple):
    course: str
    mode: str
    rules: int
    scenery: str | None


class RoundResult(NamedTuple):
    round: int
    place: int | None  # None, like the time, for one who did not finish
    time_ms: int | None
    assisted: bool = False


class Entrant(NamedTuple):
    member: int  # their number in the room
    player_id: str
    place: int
    points: int
    out_in: int | None
    laps: list[RoundResult]  # of the rounds that they started
    digests: dict[int, str]  # by round, in hex, of their laps that are to have a replay


class MatchReport(NamedTuple):
    """A match so far. It is sent as it changes, so one that is abandoned keeps what was raced."""

    id: str
    event_id: str | None
    format: Format
    decided: bool
    began_at: int  # in Unix seconds
    courses: list[RacedCourse]
    entrants: list[Entrant]
    revision: int  # a later report has a higher one


def record_match(db: Database, report: MatchReport, quotas: dict[int, Quotas]) -> None:
    """It counts against each entrant's `quotas`, and is refused only if none of them has any left."""
    courses = json.dumps([course._asdict() for course in report.courses])
    match = MatchRow(
        report.id,
        report.event_id,
        report.format,
        len(report.courses),
        report.decided,
        courses,
        report.began_at,
    )
    with db.write() as tx:
        players.lock_all(tx, {one.player_id for one in report.entrants})
        rows = [
            EntrantRow(one.member, player.id, one.place, one.points, one.out_in, json.dumps(one.laps))
            for one in report.entrants
            if (player := players.find(tx, one.player_id))  # who they are now, unless they are deleted
        ]
        before = matches.find(tx, report.id)
        if not rows or not matches.save(tx, match, rows, report.revision):
            return
        awaited_laps.add(tx, _laps_of(report, rows))
        awaited_laps.link_arrived(tx, [row.player_id for row in rows])
        if before and before.raced == match.raced:
            return  # only a new round counts against the quotas
        with counting_usage(tx, {quota for own in quotas.values() for quota in own}) as usage:
            if all(usage.is_full(quotas[row.member]) for row in rows):
                raise over_quota()
            for row in rows:
                usage.add_row(quotas[row.member], len(row.laps) + len(report.courses[-1].course))


def _laps_of(report: MatchReport, rows: list[EntrantRow]) -> list[AwaitedLap]:
    digests = {one.member: one.digests for one in report.entrants}
    return [
        AwaitedLap(report.id, at, row.member, row.player_id, course, mode, rules, bytes.fromhex(digest))
        for at, (course, mode, rules, _) in enumerate(report.courses, start=1)
        for row in rows
        if (digest := digests[row.member].get(at))
    ]
