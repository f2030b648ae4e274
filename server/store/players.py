"""Players, and the hashes of the tokens and recovery codes that prove who they are."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, and_, bindparam, delete, exists, func, insert, select, update

from server.store.expressions import Bytewise
from server.store.schema import (
    AwaitedLaps,
    DeletedTokens,
    EventMembers,
    Events,
    Favourites,
    MatchPlayers,
    MergedGuests,
    Players,
    Reports,
    Runs,
    Titles,
    Tokens,
)
from server.store.transaction import Transaction


class PlayerRow(NamedTuple):
    id: str
    name: str
    hidden: bool
    recovery_hash: bytes | None
    created_at: int


class TokenHolder(NamedTuple):
    hash: bytes
    id: str
    name: str


_PLAYERS = select(Players.id, Players.name, Players.hidden, Players.recovery_hash, Players.created_at)
_MERGED_INTO = select(MergedGuests.player_id).where(MergedGuests.id == bindparam("id")).scalar_subquery()
_FIND = _PLAYERS.where(Players.id == func.coalesce(_MERGED_INTO, bindparam("id")))
_WITH_TOKENS = (
    select(Tokens.hash, Players.id, Players.name)
    .join(Players.table)
    .where(Tokens.hash.in_(bindparam("hashes")))
)
_LOCK = _PLAYERS.where(Players.id.in_(bindparam("ids"))).order_by(Bytewise(Players.id)).with_for_update()


def add(tx: Transaction, player_id: str, name: str, folded: str, now: int) -> None:
    tx.run(insert(Players.table).values(id=player_id, name=name, folded=folded, hidden=False, created_at=now))


def add_token(tx: Transaction, player_id: str, token_hash: bytes) -> None:
    tx.run(insert(Tokens.table).values(hash=token_hash, player_id=player_id))


def remove_token(tx: Transaction, token_hash: bytes) -> None:
    tx.run(delete(Tokens.table).where(Tokens.hash == token_hash))


def remove_tokens_of(tx: Transaction, player_id: str) -> None:
    tx.run(delete(Tokens.table).where(Tokens.player_id == player_id))


def mark_tokens_deleted(tx: Transaction, player_id: str) -> None:
    hashes = select(Tokens.hash).where(Tokens.player_id == player_id)
    tx.run(insert(DeletedTokens.table).from_select([DeletedTokens.hash], hashes))


def is_deleted_token(tx: Transaction, token_hash: bytes) -> bool:
    return bool(tx.column(select(DeletedTokens.hash).where(DeletedTokens.hash == token_hash)))


def find(tx: Transaction, player_id: str) -> PlayerRow | None:
    """The id of a merged guest finds the player whom they joined."""
    return tx.row(PlayerRow, _FIND, id=player_id)


def former_ids(tx: Transaction, player_id: str) -> list[str]:
    """Those of the guests who have joined a player."""
    return tx.column(select(MergedGuests.id).where(MergedGuests.player_id == player_id))


def lock(tx: Transaction, player_id: str) -> PlayerRow | None:
    """Find a player and hold off other writes of theirs. Lock players first, then boards, each in order."""
    return lock_all(tx, {player_id}).get(player_id)


def lock_all(tx: Transaction, player_ids: set[str]) -> dict[str, PlayerRow]:
    """Those who are gone are left out."""
    return {row.id: row for row in tx.rows(PlayerRow, _LOCK, ids=list(player_ids))}


def with_tokens(tx: Transaction, hashes: list[bytes]) -> dict[bytes, TokenHolder]:
    return {row.hash: row for row in tx.rows(TokenHolder, _WITH_TOKENS, hashes=hashes)}


def with_recovery_code(tx: Transaction, code_hash: bytes) -> PlayerRow | None:
    return tx.row(PlayerRow, _PLAYERS.where(Players.recovery_hash == code_hash))


def rename(tx: Transaction, player_id: str, name: str, folded: str) -> None:
    tx.run(update(Players.table).where(Players.id == player_id).values(name=name, folded=folded))


def set_recovery_code(tx: Transaction, player_id: str, code_hash: bytes) -> None:
    tx.run(update(Players.table).where(Players.id == player_id).values(recovery_hash=code_hash))


def set_hidden(tx: Transaction, player_id: str, hidden: bool) -> None:
    tx.run(update(Players.table).where(Players.id == player_id).values(hidden=hidden))


def merge(tx: Transaction, guest_id: str, owner_id: str) -> None:
    """Give a guest's laps, courses, results, tokens and ids to another player."""
    tx.run(insert(MergedGuests.table).values(id=guest_id, player_id=owner_id))
    for owned in (Runs, Titles, Tokens, MatchPlayers, AwaitedLaps, MergedGuests):
        tx.run(update(owned.table).where(owned.player_id == guest_id).values(player_id=owner_id))


def remove(tx: Transaction, player_id: str) -> None:
    """Delete a player and all that belongs to them. Take them off their boards first."""
    tx.run(delete(Players.table).where(Players.id == player_id))


def _nothing_to_lose() -> ColumnElement[bool]:
    owners = (Runs.player_id, Titles.player_id, Reports.player_id, Favourites.player_id)
    in_events = (EventMembers.player_id, Events.organiser_id, MatchPlayers.player_id)
    owns_nothing = (~exists().where(owner == Players.id) for owner in (*owners, *in_events))
    return and_(Players.recovery_hash.is_(None), ~Players.hidden, *owns_nothing)


def has_nothing_to_lose(tx: Transaction, player_id: str) -> bool:
    return bool(tx.column(select(Players.id).where(Players.id == player_id, _nothing_to_lose())))


def _is_idle(before: int) -> ColumnElement[bool]:
    return and_(Players.created_at < before, _nothing_to_lose())


def idle_guests(tx: Transaction, before: int) -> list[str]:
    return tx.column(select(Players.id).where(_is_idle(before)).order_by(Players.id))


def delete_if_idle(tx: Transaction, player_id: str, before: int) -> None:
    lock(tx, player_id)  # so that a lap which is arriving is seen
    tx.run(delete(Players.table).where(Players.id == player_id, _is_idle(before)))
