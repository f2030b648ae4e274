"""Decides which lap counts for a member on each of an event's courses.

`enter` is told of every posted lap. `recount` starts again from a member's entered laps, after anything else
has changed them. Both need the player to be locked.
"""

from typing import Literal

from pydantic import BaseModel, Field

from game_core.formats.run_file import Run
from game_core.play.copies import (
    TELLING_CHANGES,
    anyone_can_repeat,
    button_changes,
    is_copy,
    probes,
    steering_changes,
)
from server.services.events.window import state_of
from server.services.laps.checking import salted
from server.store import event_laps, event_members, events, players, runs
from server.store.boards import BoardKey, LapKind
from server.store.database import Database
from server.store.days import DAY_SECONDS
from server.store.event_laps import Barred, Candidate
from server.store.event_members import CountedLap, Entry, Member
from server.store.events import EventRow
from server.store.packing import unpack
from server.store.runs import RunRow
from server.store.transaction import Transaction

LATE_SECONDS = 30 * DAY_SECONDS  # after the close, for which a lap is still told that it was late
MOST_TRIED = 20  # of a member's fastest laps on a course; if all are repeats, they have no time there
# The kinds of lap that count, by an event's entrants.
COUNTED: dict[LapKind, tuple[LapKind, ...]] = {
    "people": ("people",),
    "assisted": ("people", "assisted"),
    "programs": ("programs",),
}

Outcome = Literal["best", "slower", "late", "repeat", "struck", "unranked"]


class EventOutcome(BaseModel):
    id: str
    title: str
    entrants: LapKind
    position: int = Field(description="Of the course in the event, from 0")
    seconds_left: int = Field(description="From the lap's arrival to the close, so negative after it")
    outcome: Outcome = Field(description="`best` if this lap is the one that counts for the player there")


def enter(tx: Transaction, player_id: str, key: BoardKey, run_id: str, arrived: int) -> list[EventOutcome]:
    """Enter a stored lap in its player's events. For a lap that was sent before, this changes nothing."""
    entries = event_members.entries(tx, player_id, key, arrived, arrived - LATE_SECONDS)
    lap = runs.find(tx, run_id) if entries else None
    if lap is None:
        return []
    outcomes = [(entry, _enter_in(tx, entry, key, lap, arrived)) for entry in entries]
    return [
        EventOutcome(seconds_left=entry.closes_at - arrived, outcome=outcome, **entry._asdict())
        for entry, outcome in outcomes
        if not entry.hidden
    ]


def _enter_in(tx: Transaction, entry: Entry, key: BoardKey, lap: RunRow, arrived: int) -> Outcome:
    struck = event_laps.is_struck(tx, entry.event, lap.number)
    if struck:
        return "struck"
    if struck is None and arrived >= entry.closes_at:
        return "late"
    candidate = Candidate(lap.number, lap.time_ms, lap.inputs, lap.created_at, lap.kind)
    if _is_repeat(tx, entry.event, entry.opens_at, key, lap.player_id, candidate):
        return "repeat"
    event_laps.add(tx, entry.event, entry.position, lap.number)  # a moderator may yet rank what is unranked
    member = event_members.find(tx, entry.event, lap.player_id)
    if member is None or lap.copied or lap.hidden or lap.kind not in COUNTED[entry.entrants]:
        return "unranked"
    best = member.bests[entry.position]
    if best is None or lap.time_ms < best.time_ms:
        best = member.bests[entry.position] = CountedLap(lap.number, lap.time_ms, lap.kind == "assisted")
        runs.keep(tx, lap.number)
        event_members.save(tx, entry.event, lap.player_id, member)
    return "unranked" if lap.player_hidden else "best" if best.number == lap.number else "slower"


def _is_repeat(
    tx: Transaction, event: int, opens_at: int, key: BoardKey, player_id: str, lap: Candidate
) -> bool:
    """Whether it is the player's own lap from before the window, or a struck one, sent again or altered.

    Another player's lap is already marked as a copy. A program or an assist honestly drives an earlier lap
    again, so only a strike bars theirs.
    """
    ours, opens_at = _run(key, lap), opens_at if lap.kind == "people" else 0
    if lap.created_at < opens_at and not anyone_can_repeat(ours):
        return True
    prints = salted(key.course, probes(ours))
    alike = event_laps.earlier_or_struck_like(tx, event, opens_at, key, player_id, lap, prints)
    return any(_repeats(ours, lap.time_ms, _run(key, earlier), earlier) for earlier in alike)


def _repeats(ours: Run, time_ms: int, theirs: Run, earlier: Barred) -> bool:
    """A lap with too little steering for `is_copy` is a repeat only if that is the same to the tick.

    With hardly any, and few other presses, anyone can drive it again. Only a strike bars it then.
    """
    steering = steering_changes(ours)
    if steering != steering_changes(theirs):
        return is_copy(ours, theirs)
    if len(steering) >= TELLING_CHANGES:
        return True
    presses = button_changes(theirs)
    same_presses = len(presses) >= TELLING_CHANGES and presses <= button_changes(ours)
    return time_ms == earlier.time_ms and (earlier.struck or same_presses)


def _run(key: BoardKey, lap: Candidate | Barred) -> Run:
    return Run(key.rules, key.mode, key.course, unpack(lap.inputs))


def recount(tx: Transaction, event: EventRow, player_id: str, member: Member) -> None:
    """Saves the member with their best laps."""
    bests = [_best(tx, event, key, player_id) for key in events.courses_of(tx, event.number)]
    event_members.save(tx, event.number, player_id, member._replace(bests=bests))


def enter_sent(tx: Transaction, event: EventRow, player_id: str, member: Member) -> None:
    """Enter the laps that they sent inside the window before they were a member, and recount."""
    event_laps.add_all_sent(tx, event, player_id)
    recount(tx, event, player_id, member)


def _best(tx: Transaction, event: EventRow, key: BoardKey, player_id: str) -> CountedLap | None:
    kinds = COUNTED[event.entrants]
    laps = [
        lap
        for kind in kinds
        for lap in event_laps.fastest(tx, event.number, key, kind, player_id, MOST_TRIED)
    ]
    for lap in sorted(laps, key=lambda lap: (lap.time_ms, lap.number)):
        if not _is_repeat(tx, event.number, event.opens_at, key, player_id, lap):
            runs.keep(tx, lap.number)
            return CountedLap(lap.number, lap.time_ms, lap.kind == "assisted")
    return None


def catch_up(db: Database, event_id: str) -> None:
    """Enter the laps that were sent before their players were carried over, or before the close was moved."""
    with db.read() as tx:
        event = events.find(tx, event_id)
        if event is None or state_of(event) != "open":
            return
        player_ids = event_laps.members_with_unentered(tx, event)
    for player_id in player_ids:
        with db.write() as tx:  # a short one for each, so that a new lap never waits long
            if players.lock(tx, player_id) and (member := event_members.find(tx, event.number, player_id)):
                enter_sent(tx, event, player_id, member)


def follow_lap(tx: Transaction, run: RunRow) -> None:
    """After a moderator has hidden, ranked or moved a lap."""
    for event in events.of_player(tx, run.player_id):
        member = event_members.find(tx, event.number, run.player_id)
        if member and event_laps.is_struck(tx, event.number, run.number) is not None:
            recount(tx, event, run.player_id, member)


def follow_merge(tx: Transaction, guest_id: str, owner_id: str) -> None:
    """After a guest's laps have become another player's, and before the guest is deleted."""
    events.hand_over(tx, guest_id, owner_id)
    for event in {*events.of_player(tx, guest_id), *events.of_player(tx, owner_id)}:
        found = (event_members.find(tx, event.number, one) for one in (owner_id, guest_id))
        if members := [member for member in found if member]:
            if state_of(event) == "closed":
                event_members.save(tx, event.number, owner_id, _frozen_together(members))
            else:
                removed = any(member.removed for member in members)
                enter_sent(tx, event, owner_id, members[0]._replace(removed=removed))


def _frozen_together(members: list[Member]) -> Member:
    """The better of their results on each course. No lap that was not counting begins to."""
    ranked = [member for member in members if not member.removed] or members
    bests = [
        min(filter(None, laps), key=lambda lap: (lap.time_ms, lap.number), default=None)
        for laps in zip(*(member.bests for member in ranked), strict=True)
    ]
    return ranked[0]._replace(bests=bests)
