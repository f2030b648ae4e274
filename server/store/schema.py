"""The tables as they are today. `migrations/` builds them, and a test holds the two together.

Times of day are Unix seconds. Ids that players see are random strings; `number` columns stay inside.
"""

from typing import Any, ClassVar, Literal, TypeVar, cast

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnClause,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    text,
)
from sqlalchemy.types import TypeEngine

T = TypeVar("T")
# Why a lap is on a programs' board: it said so, no hand could press it, or a moderator moved it.
ProgramReason = Literal["declared", "presses", "moderator"]
# Who drove a lap. Each kind has boards of its own, and nobody is shown the assisted ones.
LapKind = Literal["people", "assisted", "programs"]

metadata = MetaData()

Serial = BigInteger().with_variant(Integer, "sqlite")  # SQLite numbers only an INTEGER key by itself


class Columns:
    """A table's columns as attributes, whose names and types mypy checks. It would accept `table.c.typo`."""

    table: ClassVar[Table]
    indexes: ClassVar[tuple[Index, ...]] = ()

    def __init_subclass__(cls, table: str, rowid: bool = True) -> None:
        columns = {name: value for name, value in vars(cls).items() if isinstance(value, Column)}
        for name, column in columns.items():
            column.name = column.key = name
        cls.table = Table(table, metadata, *columns.values(), *cls.indexes, sqlite_with_rowid=rowid)


# These give a `ColumnClause` because SQLAlchemy types a `Column` that is read from a class as `Never`.
def _column(kind: type[TypeEngine[T]] | TypeEngine[T], **options: Any) -> ColumnClause[T]:
    return Column(kind, nullable=False, **options)


def _optional(kind: type[TypeEngine[T]]) -> ColumnClause[T | None]:
    return Column(kind)


def _belongs_to(owner: ColumnClause[T], *, primary_key: bool = False) -> ColumnClause[T]:
    """A row is deleted with its owner."""
    return Column(owner.type, ForeignKey(owner, ondelete="CASCADE"), nullable=False, primary_key=primary_key)


def _index_where(name: str, column: str, condition: str) -> Index:
    return Index(name, column, sqlite_where=text(condition), postgresql_where=text(condition))


class Players(Columns, table="players"):
    id = _column(Text, primary_key=True)
    name = _column(Text)
    hidden = _column(Boolean)
    recovery_hash = _optional(LargeBinary)
    created_at = _column(BigInteger)
    folded = _column(Text, server_default="")  # the name as searches compare it
    indexes = (
        Index("players_by_recovery", "recovery_hash", unique=True),
        _index_where("players_hidden", "id", "hidden"),
    )


class Tokens(Columns, table="tokens"):
    hash = _column(LargeBinary, primary_key=True)
    player_id = _belongs_to(Players.id)
    indexes = (Index("tokens_by_player", "player_id"),)


class Wardrobes(Columns, table="wardrobes"):
    player_id = _belongs_to(Players.id, primary_key=True)
    contents = _column(Text)  # JSON: the look, when it was chosen, and what has been earned


class DeletedTokens(Columns, table="deleted_tokens"):
    """All that is left of a deleted player. It tells their other devices not to send the data again."""

    hash = _column(LargeBinary, primary_key=True)


class MergedGuests(Columns, table="merged_guests"):
    """Guests who joined another player by a recovery code, so that links to them still open."""

    id = _column(Text, primary_key=True)
    player_id = _belongs_to(Players.id)
    indexes = (Index("merged_guests_by_player", "player_id"),)


class Boards(Columns, table="boards"):
    """A lap belongs to an all-time board. A week's board has only `bests` and `tallies`."""

    number = _column(Serial, primary_key=True)
    course = _column(Text)
    mode = _column(Text)
    rules = _column(Integer)
    players = _column(Integer)
    kind = cast("ColumnClause[LapKind]", _column(Text, server_default="people"))
    week = _column(Integer, server_default="0")  # see `store/weeks.py`; 0 is all time
    indexes = (Index("boards_by_course", "course", "mode", "rules", "week", "kind", unique=True),)


class Runs(Columns, table="runs"):
    number = _column(Serial, primary_key=True)  # the order of arrival
    id = _column(Text)
    player_id = _belongs_to(Players.id)
    board = _belongs_to(Boards.number)
    time_ms = _column(Integer)
    medal = _optional(Text)  # the best that the player had won here on arrival, or by provisional times
    digest = _column(LargeBinary)
    copied = _column(Boolean)
    hidden = _column(Boolean)
    kept = _column(Boolean)
    created_at = _column(BigInteger)
    inputs = _column(LargeBinary)
    program = cast("ColumnClause[ProgramReason | None]", _optional(Text))
    resent_at = _optional(BigInteger)  # when the very same lap last arrived again
    indexes = (
        Index("runs_by_id", "id", unique=True),
        Index("runs_by_player", "player_id", "board", "digest"),
        _index_where("runs_to_expire", "created_at", "NOT kept"),
    )


class Fingerprints(Columns, table="fingerprints", rowid=False):
    run = _belongs_to(Runs.number, primary_key=True)
    fingerprint = _column(BigInteger, primary_key=True)
    indexes = (Index("fingerprints_by_value", "fingerprint", "run"),)


class Bests(Columns, table="bests", rowid=False):
    """Each player's best ranked lap on each board. `store/places.py` explains `place` and `tallies`."""

    player_id = _belongs_to(Players.id, primary_key=True)
    board = _belongs_to(Boards.number, primary_key=True)
    place = _column(BigInteger)
    indexes = (Index("bests_in_order", "board", "place", unique=True),)


class Tallies(Columns, table="tallies", rowid=False):
    board = _belongs_to(Boards.number, primary_key=True)
    shift = _column(Integer, primary_key=True)
    bucket = _column(BigInteger, primary_key=True)
    players = _column(Integer)
    indexes = (_index_where("tallies_to_drop", "board", "players = 0"),)


class Titles(Columns, table="titles"):
    """A shared course: one player's title and details for a road."""

    number = _column(Serial, primary_key=True)
    id = _column(Text)
    player_id = _belongs_to(Players.id)
    course = _column(Text)
    title = _column(Text)
    folded = _column(Text)  # the title as searches compare it
    hidden = _column(Boolean)
    created_at = _column(BigInteger)
    description = _column(Text, server_default="")
    source_course = _column(Text, server_default="")  # the road that it is a remix of
    source_id = _column(Text, server_default="")  # that road's title, which may since have gone
    run_id = _column(Text, server_default="")  # the author's lap
    mode = _optional(Text)
    scenery = _optional(Text)
    length = _column(Integer, server_default="0")  # in digits
    difficulty = _column(Integer, server_default="0")
    indexes = (
        Index("titles_by_id", "id", unique=True),
        Index("titles_by_player", "player_id", "course"),
        # All that most lists need to choose their courses.
        Index("titles_by_course", "course", "number", "hidden", "player_id", "length", "difficulty"),
    )


class Favourites(Columns, table="favourites", rowid=False):
    player_id = _belongs_to(Players.id, primary_key=True)
    course = _column(Text, primary_key=True)
    created_at = _column(BigInteger)


class Events(Columns, table="events"):
    number = _column(Serial, primary_key=True)
    id = _column(Text)
    organiser_id = _optional(Text)  # None once they have deleted their data
    title = _column(Text)
    opens_at = _column(BigInteger)
    closes_at = _column(BigInteger)
    members_only = _column(Boolean)
    invite = _column(Text)
    hidden = _column(Boolean)
    cancelled = _column(Boolean)  # the next clean-up deletes it
    created_at = _column(BigInteger)
    watch_key = _optional(Text)  # shows the results to those who are not members; None if they are public
    opens_local = _optional(Text)  # the date and time on the organiser's clock, with no offset
    closes_local = _optional(Text)
    entrants = cast("ColumnClause[LapKind]", _column(Text, server_default="people"))
    indexes = (
        Index("events_by_id", "id", unique=True),
        Index("events_by_organiser", "organiser_id"),
        _index_where("events_to_drop", "number", "cancelled"),
    )


class EventCourses(Columns, table="event_courses", rowid=False):
    event = _belongs_to(Events.number, primary_key=True)
    position = _column(Integer, primary_key=True)  # from 0
    course = _column(Text)
    mode = _column(Text)
    rules = _column(Integer)


class EventMembers(Columns, table="event_members", rowid=False):
    """A member's counted laps are in their one row, so that standings read a row for each member."""

    event = _belongs_to(Events.number, primary_key=True)
    player_id = _belongs_to(Players.id, primary_key=True)
    removed = _column(Boolean)
    times = _column(Text)  # a JSON list, with a time or null for each course
    laps = _column(Text)  # likewise, the numbers of those runs
    created_at = _column(BigInteger)
    assisted = _column(Text, server_default="[]")  # a JSON list of the positions of those that had assists
    indexes = (Index("event_members_by_player", "player_id"),)


class EventLaps(Columns, table="event_laps", rowid=False):
    """The laps that members sent inside an event's window. None is added after it, which freezes results."""

    event = _belongs_to(Events.number, primary_key=True)
    run = _belongs_to(Runs.number, primary_key=True)
    position = _column(Integer)
    struck = _optional(Text)  # the organiser's reason
    indexes = (
        Index("event_laps_by_run", "run"),
        _index_where("event_laps_struck", "event", "struck IS NOT NULL"),
    )


class Finals(Columns, table="finals", rowid=False):
    event = _belongs_to(Events.number, primary_key=True)
    room = _column(Text)  # the code of the latest, which may since have closed


class Matches(Columns, table="matches"):
    """The results of a live match. They outlast their event."""

    id = _column(Text, primary_key=True)
    event_id = _optional(Text)
    format = _column(Text)
    raced = _column(Integer)  # rounds
    decided = _column(Boolean)
    courses = _column(Text)  # a JSON list, with one for each round
    created_at = _column(BigInteger)
    private = _column(Boolean, server_default=false())  # the final of an event whose results are not public
    revision = _column(Integer, server_default=text("0"))  # it grows with each of its room's reports
    indexes = (Index("matches_by_event", "event_id", "created_at"),)


class MatchPlayers(Columns, table="match_players", rowid=False):
    match_id = _belongs_to(Matches.id, primary_key=True)
    member = _column(Integer, primary_key=True)  # their number in the room
    player_id = _belongs_to(Players.id)
    place = _column(Integer)
    points = _column(Integer)
    out_in = _optional(Integer)
    laps = _column(Text)  # a JSON list of [round, place, time, assisted], for the rounds that they started
    indexes = (Index("match_players_by_player", "player_id"),)


class MatchLaps(Columns, table="match_laps", rowid=False):
    match_id = _column(Text, primary_key=True)
    round = _column(Integer, primary_key=True)
    member = _column(Integer, primary_key=True)
    run = _belongs_to(Runs.number)
    indexes = (Index("match_laps_by_run", "run"),)


class AwaitedLaps(Columns, table="awaited_laps"):
    """A lap of a match that has not been posted yet. Its row moves to `match_laps` when it is."""

    match_id = _column(Text, primary_key=True)
    round = _column(Integer, primary_key=True)
    member = _column(Integer, primary_key=True)
    player_id = _belongs_to(Players.id)
    course = _column(Text)
    mode = _column(Text)
    rules = _column(Integer)
    digest = _column(LargeBinary)
    indexes = (Index("awaited_laps_by_player", "player_id"),)


class SavedRooms(Columns, table="saved_rooms"):
    code = _column(Text, primary_key=True)
    state = _column(Text)  # JSON
    used_at = _column(BigInteger)


class Solutions(Columns, table="solutions"):
    number = _column(Serial, primary_key=True)
    course = _column(Text)
    mode = _column(Text)
    rules = _column(Integer)
    time_ms = _column(Integer)
    bronze = _column(Integer)
    silver = _column(Integer)
    gold = _column(Integer)
    ace = _column(Integer)
    raced = _column(Boolean)
    inputs = _column(LargeBinary)
    provisional = _column(Boolean, server_default=false())  # an estimate, until the course is solved in full
    replaced_at = _optional(BigInteger)  # when an estimate gave way to this solution
    replaced_medals = _optional(Text)  # its times, as a JSON list
    replaced_inputs = _optional(LargeBinary)  # its lap
    indexes = (
        _index_where("solutions_to_drop", "number", "NOT raced"),
        Index("solutions_by_course", "course", "mode", "rules", unique=True),
    )


class SolverQueue(Columns, table="solver_queue"):
    number = _column(Serial, primary_key=True)
    course = _column(Text)
    mode = _column(Text)
    rules = _column(Integer)
    asker = _column(Integer)
    turn = _column(BigInteger)
    claimed_until = _column(BigInteger)
    asked_at = _column(BigInteger, server_default="0")
    indexes = (Index("solver_queue_by_course", "course", "mode", "rules", unique=True),)


class Days(Columns, table="days"):
    day = _column(Integer, primary_key=True, autoincrement=False)  # UTC days since 1970
    course = _column(Text)


class Journeys(Columns, table="journeys"):
    id = _column(Text, primary_key=True)  # its day, such as 2026-12-31
    contents = _column(Text)  # JSON


class JourneyRuns(Columns, table="journey_runs"):
    """`store/journeys.py` explains these."""

    run = _belongs_to(Runs.number, primary_key=True)
    ways = _column(Text)
    lap = _optional(BigInteger)  # the number of its ordinary lap, if it finished
    indexes = (Index("journey_runs_by_lap", "lap"),)


class Secrets(Columns, table="secrets"):
    name = _column(Text, primary_key=True)
    secret = _column(LargeBinary)


class Reports(Columns, table="reports"):
    player_id = _belongs_to(Players.id, primary_key=True)
    kind = _column(Text, primary_key=True)
    target = _column(Text, primary_key=True)
    reason = _column(Text)
    created_at = _column(BigInteger)
    names = _column(Text, server_default="")  # as they were when reported, one to a line
    indexes = (Index("reports_by_target", "target", "kind"),)


class StorageUsed(Columns, table="storage_used", rowid=False):
    """`services/limits/quotas.py` explains `holder`."""

    holder = _column(BigInteger, primary_key=True)
    day = _column(Integer, primary_key=True)
    bytes = _column(BigInteger)
