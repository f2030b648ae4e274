"""Players report a name, course, lap or event; a moderator hides it, or lets it be.

Hiding deletes nothing, so unhiding brings everything back as it was.
"""

import time
from itertools import groupby
from typing import Literal, NamedTuple

from game_core.formats.times import write_time
from server.errors import RequestError
from server.services.events.counting import follow_lap
from server.services.journeys.scores import result_of
from server.services.laps.leaderboards import move_lap, recompute_best
from server.services.limits.quotas import Quotas, count_text
from server.services.players.accounts import Player, lock
from server.store import event_laps, events, journeys, players, reports, runs, titles
from server.store.database import Database
from server.store.events import EventRow
from server.store.journeys import JOURNEY
from server.store.reports import ReportRow
from server.store.runs import RunRow
from server.store.transaction import Transaction
from server.text.user_text import read_line

Kind = Literal["player", "course", "run", "event"]

MOST_NAMES = 5  # that one player's report keeps, of a target that is renamed and reported again


class Target(NamedTuple):
    """A player, a course, a lap or an event, as a moderator sees it."""

    id: str
    name: str
    description: str


class Case(NamedTuple):
    """A target and all its reports."""

    kind: str
    id: str
    description: str
    reasons: list[str]
    former_names: list[str]  # what it was called when reported, if that has changed


def report(db: Database, reporter: Player, kind: Kind, target_id: str, reason: str, quotas: Quotas) -> None:
    reason = read_line(reason, "reason")
    with db.write() as tx:
        lock(tx, reporter)
        target = _find(tx, kind, target_id)
        if kind == "run":
            runs.keep(tx, _find_run(tx, target.id).number)  # so that it is still there for the moderator
        names = [*reports.names_in(tx, reporter.id, kind, target.id).splitlines(), target.name]
        kept = "\n".join(list(dict.fromkeys(names))[:MOST_NAMES])
        reports.save(tx, ReportRow(reporter.id, kind, target.id, reason, kept, int(time.time())))
        count_text(tx, quotas, reason + kept)


def open_cases(db: Database) -> list[Case]:
    """What has been reported, the most reported first."""
    with db.write() as tx:
        reports.close_orphans(tx)
        cases = [
            _case(kind, _find(tx, kind, target), list(rows))
            for (kind, target), rows in groupby(reports.every(tx), key=lambda row: (row.kind, row.target))
        ]
    return sorted(cases, key=lambda case: -len(case.reasons))


def _case(kind: str, target: Target, rows: list[ReportRow]) -> Case:
    names = {name for row in rows for name in row.names.splitlines()} - {target.name}
    return Case(kind, target.id, target.description, [row.reason for row in rows], sorted(names))


def titles_of(db: Database, course: str) -> list[str]:
    with db.read() as tx:
        return titles.ids_for(tx, course)


def set_hidden(db: Database, kind: Kind, target_id: str, hidden: bool) -> str:
    """Hide or unhide, and close the reports. Like `rank` and `dismiss`, it describes what it acted on."""
    with db.write() as tx:
        target = _find(tx, kind, target_id)
        if kind == "player":
            _set_player_hidden(tx, target.id, hidden)
        elif kind == "run":
            for run in _judged_rows(tx, target.id):
                runs.set_hidden(tx, run.number, hidden)
                recompute_best(tx, run.board, run.player_id)
                follow_lap(tx, run)
        elif kind == "event":
            events.change(tx, _find_event(tx, target.id).number, hidden=hidden)
        else:
            titles.set_hidden(tx, target_id, hidden)
        reports.close(tx, kind, target.id)
    return target.description


def rank(db: Database, run_id: str) -> str:
    """Let a lap count that was wrongly taken for a copy."""
    with db.write() as tx:
        target = _find(tx, "run", run_id)
        for run in _judged_rows(tx, run_id):
            runs.clear_copied(tx, run.number)
            recompute_best(tx, run.board, run.player_id)
            follow_lap(tx, run)
    return target.description


def set_program(db: Database, run_id: str, program: bool) -> str:
    """Move a lap to the programs' board, or to the people's."""
    with db.write() as tx:
        for run in _judged_rows(tx, run_id):
            move_lap(tx, run, program)
            follow_lap(tx, _find_run(tx, run.id))
        return _find(tx, "run", run_id).description


def dismiss(db: Database, kind: Kind, target_id: str) -> str:
    with db.write() as tx:
        target = _find(tx, kind, target_id)
        reports.close(tx, kind, target.id)
    return target.description


def _set_player_hidden(tx: Transaction, player_id: str, hidden: bool) -> None:
    players.lock(tx, player_id)
    players.set_hidden(tx, player_id, hidden)
    for board in runs.boards_of(tx, player_id):
        recompute_best(tx, board, player_id)


def _find_run(tx: Transaction, run_id: str) -> RunRow:
    if run := runs.find(tx, run_id):
        return run
    raise RequestError("run_unknown")


def _judged_rows(tx: Transaction, run_id: str) -> list[RunRow]:
    """Lock a lap's player and close its reports. A finished Journey is two rows, judged as one."""
    run = _find_run(tx, run_id)
    players.lock(tx, run.player_id)
    rows = runs.numbered(tx, journeys.stored_with(tx, run.number))
    for row in rows:
        reports.close(tx, "run", row.id)
    return sorted(rows, key=lambda row: row.course)  # the order in which boards are locked


def _describe_result(run: RunRow) -> str:
    if run.mode != JOURNEY:
        return write_time(run.time_ms)
    metres, time_left_ms = result_of(run.time_ms)
    return f"{metres} m with {write_time(time_left_ms)} left"


def _find(tx: Transaction, kind: str, target_id: str) -> Target:
    if kind == "run":
        run = _find_run(tx, target_id)
        lap = f"{_describe_result(run)} by “{run.name}” on {run.course}, {run.mode}"
        lap += {"programs": ", on the programs' board", "assisted": ", with assists"}.get(run.kind, "")
        return Target(run.id, run.name, f"{lap}, taken for a copy" if run.copied else lap)
    if kind == "course":
        if title := titles.find(tx, target_id):
            words = f"{title.title}: {title.description}" if title.description else title.title
            return Target(title.id, words, f"“{words}” ({title.course})")
        raise RequestError("title_unknown")
    if kind == "event":
        event = _find_event(tx, target_id)
        reasons = (f", striking a lap for “{lap.reason}”" for lap in event_laps.struck(tx, event.number))
        return Target(event.id, event.title, f"“{event.title}”{''.join(reasons)}")
    if player := players.find(tx, target_id):
        return Target(player.id, player.name, f"“{player.name}”")
    raise RequestError("player_unknown")


def _find_event(tx: Transaction, event_id: str) -> EventRow:
    if event := events.find(tx, event_id):
        return event
    raise RequestError("event_unknown")
