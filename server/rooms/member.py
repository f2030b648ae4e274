"""What a room knows of one person, and of the event whose final it is."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game_core.formats.look import Look
from server.rooms.heartbeat import Heartbeat


class PlayerName(NamedTuple):
    player_id: str
    name: str | None  # None for a player who is hidden or deleted
    look: Look | None = None
    former_ids: Sequence[str] = ()  # of guests who have joined them, whose seat or removal is theirs


@dataclass
class Final:
    """What makes a room an event's final."""

    event_id: str
    host_ids: list[str]  # the organiser, then any heir; nobody else is ever host
    order: list[str]  # player ids, by the event's standings
    seats: int

    def seed(self, ids: set[str]) -> int | None:
        return next((seed for seed, player_id in enumerate(self.order, start=1) if player_id in ids), None)


@dataclass
class Member:
    number: int  # how others know them, since a hidden player's id is not given out
    player_id: str
    name: str | None = None
    look: Look | None = None
    points: int = 0
    ready: bool = False
    watching: bool = False  # by choice, or for having stayed on the start line
    gone: bool = False  # they left, or were away too long to keep their seat
    left: bool = False  # they chose to, or were removed
    elsewhere: bool = False  # they are connected, but on another of the game's pages
    seed: int | None = None  # their place in a final's order
    barred: bool = False  # from racing in a final, since they are no longer in its event
    times: dict[int, int | None] = field(default_factory=dict)  # by the match's rounds that they started
    digests: dict[int, str] = field(default_factory=dict)  # by round, of their laps that were not practice
    assisted: list[int] = field(default_factory=list)  # the rounds in which they had assists
    out_in: int | None = None  # the round of a knockout in which they went out

    def __post_init__(self) -> None:
        self.heartbeat: Heartbeat | None = None  # None while they are away
        self.away_since = 0
        self.address = ""  # whose quota their laps count against; it is not saved with the room
