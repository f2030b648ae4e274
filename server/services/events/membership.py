"""Joining and leaving an event, and the organiser's removal of a member."""

import secrets
import unicodedata

from pydantic import BaseModel

from game_core.formats.links import MAX_TEXT_LENGTH, find_link
from server.errors import RequestError
from server.services.events import window
from server.services.events.counting import enter_sent, recount
from server.services.limits.quotas import Quotas, count_text
from server.services.players.accounts import Player, lock
from server.store import event_laps, event_members, events, players
from server.store.database import Database
from server.store.event_members import Member
from server.store.events import EventRow
from server.store.transaction import Transaction
from server.text.ids import read_id

MAX_MEMBERS = 2000
MAX_UNFINISHED = 20  # events that one player is in; each adds to the work of storing their laps
MAX_UNFINISHED_TO_CARRY = 10  # so that an organiser cannot use up a player's room for events


class ListedMember(BaseModel):
    player_id: str
    name: str
    removed: bool


class Members(BaseModel):
    members: list[ListedMember]


def join(db: Database, player: Player, event_id: str, invite: str, quotas: Quotas) -> bool:
    """Returns whether the player is new. The laps that they have sent since it opened count at once."""
    with db.write() as tx:
        lock(tx, player)
        event = window.find_shown(tx, event_id)
        if member := event_members.find(tx, event.number, player.id):
            if member.removed:
                raise RequestError("event_removed")
            return False
        _admit(tx, event, player, invite)
        enter_sent(tx, event, player.id, Member(removed=False, created_at=window.now(), bests=[]))
        count_text(tx, quotas, "")
    return True


def _admit(tx: Transaction, event: EventRow, player: Player, invite: str) -> None:
    window.require_unclosed(event)
    needs_invite = event.members_only and player.id != event.organiser_id
    if needs_invite and not secrets.compare_digest(_read_invite(invite), event.invite):
        raise RequestError("event_invite")
    if event_members.count(tx, event.number) >= MAX_MEMBERS:
        raise RequestError("event_full", {"limit": MAX_MEMBERS})
    if event_members.count_unfinished(tx, player.id, window.now()) >= MAX_UNFINISHED:
        raise RequestError("event_too_many", {"limit": MAX_UNFINISHED})


def carry_over(tx: Transaction, earlier: EventRow, event: EventRow) -> int:
    """Put an earlier event's locked members in a new one, and return how many. The removed stay removed."""
    courses = len(events.courses_of(tx, event.number))
    return event_members.copy_all(
        tx, earlier.number, event.number, courses, window.now(), MAX_UNFINISHED_TO_CARRY
    )


def _read_invite(typed: str) -> str:
    """The invite itself, or a link that has it."""
    link = find_link(typed)
    return read_id(link.value("invite") if link else unicodedata.normalize("NFKC", typed[:MAX_TEXT_LENGTH]))


def leave(db: Database, player: Player, event_id: str) -> None:
    with db.write() as tx:
        lock(tx, player)
        event = window.find_shown(tx, event_id)
        window.require_unclosed(event)
        member = event_members.find(tx, event.number, player.id)
        if member and not member.removed:
            event_laps.withdraw(tx, event.number, player.id)
            event_members.leave(tx, event.number, player.id)


def set_removed(db: Database, organiser: Player, event_id: str, player_id: str, removed: bool) -> None:
    """A removed member is off the standings, and cannot join again until the organiser lets them back."""
    with db.write() as tx:
        event = window.find_own(tx, event_id, organiser.id)
        window.require_unsettled(event)
        found = players.find(tx, player_id)  # who they are now, if they have merged since
        player = players.lock(tx, found.id) if found else None
        member = event_members.find(tx, event.number, player.id) if player else None
        if player is None or member is None:
            raise RequestError("player_unknown")
        if member.removed and not removed:
            event_laps.add_all_sent(tx, event, player.id)
        recount(tx, event, player.id, member._replace(removed=removed))


def members_of(db: Database, organiser: Player, event_id: str) -> Members:
    with db.read() as tx:
        rows = event_members.listed(tx, window.find_own(tx, event_id, organiser.id).number)
    return Members(members=[ListedMember(**row._asdict()) for row in rows])
