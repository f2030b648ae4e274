"""What players have reported. A report stays until a moderator deals with its target."""

from typing import NamedTuple

from sqlalchemy import delete, exists, select, union_all

from server.store.expressions import upsert
from server.store.schema import Events, Players, Reports, Runs, Titles
from server.store.titles import IS_TAKEN_DOWN
from server.store.transaction import Transaction


class ReportRow(NamedTuple):
    player_id: str
    kind: str
    target: str
    reason: str
    names: str
    created_at: int


_REPORTS = select(
    Reports.player_id, Reports.kind, Reports.target, Reports.reason, Reports.names, Reports.created_at
)


def save(tx: Transaction, report: ReportRow) -> None:
    changes = {Reports.reason: report.reason, Reports.names: report.names}
    new = upsert(Reports.table).values(report._asdict())
    tx.run(new.on_conflict_do_update(index_elements=Reports.table.primary_key, set_=changes))


def names_in(tx: Transaction, player_id: str, kind: str, target: str) -> str:
    query = select(Reports.names).where(
        Reports.player_id == player_id, Reports.kind == kind, Reports.target == target
    )
    return tx.value_or_none(query) or ""


def every(tx: Transaction) -> list[ReportRow]:
    return tx.rows(
        ReportRow, _REPORTS.order_by(Reports.kind, Reports.target, Reports.created_at, Reports.player_id)
    )


def by_player(tx: Transaction, player_id: str) -> list[ReportRow]:
    return tx.rows(ReportRow, _REPORTS.where(Reports.player_id == player_id).order_by(Reports.created_at))


def merge(tx: Transaction, guest_id: str, owner_id: str) -> None:
    """Reports by a guest, and about them, become another player's, unless the like is there already."""
    add = upsert(Reports.table).on_conflict_do_nothing()
    for report in by_player(tx, guest_id):
        tx.run(add.values(report._replace(player_id=owner_id)._asdict()))
    for report in tx.rows(ReportRow, _REPORTS.where(Reports.kind == "player", Reports.target == guest_id)):
        tx.run(add.values(report._replace(target=owner_id)._asdict()))
    close(tx, "player", guest_id)


def close(tx: Transaction, kind: str, target: str) -> None:
    tx.run(delete(Reports.table).where(Reports.kind == kind, Reports.target == target))


def close_all_about(tx: Transaction, player_id: str) -> None:
    """Drop the reports of a player, and of their courses, laps and events."""
    targets = union_all(
        select(Players.id).where(Players.id == player_id),
        select(Titles.id).where(Titles.player_id == player_id),
        select(Runs.id).where(Runs.player_id == player_id),
        select(Events.id).where(Events.organiser_id == player_id),
    )
    tx.run(delete(Reports.table).where(Reports.target.in_(targets)))


def close_orphans(tx: Transaction) -> None:
    """Drop reports of things that their owners have since deleted."""
    tx.run(delete(Reports.table).where(exists().where(Events.id == Reports.target, Events.cancelled)))
    tx.run(delete(Reports.table).where(exists().where(Titles.id == Reports.target, IS_TAKEN_DOWN)))
    ids = {"player": Players.id, "course": Titles.id, "run": Runs.id, "event": Events.id}
    for kind, target_id in ids.items():
        tx.run(
            delete(Reports.table).where(Reports.kind == kind, ~exists().where(target_id == Reports.target))
        )
