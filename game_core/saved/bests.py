"""A player's personal bests: what a lap adds to one, and how a browser's are squared with the server's."""

from typing import Annotated, NamedTuple, NotRequired, TypedDict

from game_core.campaign.cups import shipped_solution
from game_core.formats.inputs import Inputs
from game_core.formats.run_file import Run
from game_core.medals.medals import Medals, best_medal, medal_for
from game_core.play.recording import record
from game_core.play.splits import sector_times

MedalName = Annotated[str, Medals._fields.__contains__]


class Best(NamedTuple):
    """What a browser keeps for one board."""

    time_ms: int
    inputs: Inputs
    sectors: list[int] = []  # noqa: RUF012  # the best time through each sector, from any lap
    medal: MedalName | None = None  # the best ever won here
    # The server lacks this lap, and is not to be sent it: it has refused it, or it may be another player's.
    unconfirmed: bool = False


class DeclaredRun(TypedDict):
    """A `Run` as it leaves the page, in a post, a file or a link."""

    rules: int
    mode: str
    course: str
    inputs: Inputs
    assisted: NotRequired[bool]


def declared(run: Run, assisted: bool) -> DeclaredRun:
    lap = DeclaredRun(rules=run.rules, mode=run.mode, course=run.course, inputs=run.inputs)
    return {**lap, "assisted": True} if assisted else lap


class BestRow(TypedDict):
    """A best without its lap."""

    course: str
    mode: str
    rules: int
    time_ms: int
    medal: MedalName | None
    assisted: NotRequired[bool]


class ServerBest(BestRow):
    run_id: str


class StoredRow(BestRow):
    unconfirmed: bool


class Differences(NamedTuple):
    resend: list[StoredRow]  # the server has lost these laps
    download: list[ServerBest]  # these were beaten on another device
    confirm: list[ServerBest]  # the server has the same time, and vouches for it or holds a better medal


def best_of(run: Run) -> Best:
    lap = record(run)
    return Best(lap.time_ms, run.inputs, sector_times(lap))


def merge(held: Best | None, other: Best) -> Best:
    """The faster lap, with the best sectors and medal of both. A tie goes to the one that was held."""
    if held is None:
        return other
    faster = other if other.time_ms < held.time_ms else held
    if len(held.sectors) == len(other.sectors):
        sectors = list(map(min, held.sectors, other.sectors))
    else:
        sectors = other.sectors or held.sectors  # a downloaded lap has none until it is replayed
    return faster._replace(sectors=sectors, medal=best_medal(held.medal, other.medal))


def compare(here: list[StoredRow], server: list[ServerBest]) -> Differences:
    found = Differences([], [], [])
    servers = {(_board(row), row.get("assisted", False)): row for row in server}
    for ours in here:
        theirs = servers.pop((_board(ours), ours.get("assisted", False)), None)
        if theirs is None or ours["time_ms"] < theirs["time_ms"]:
            if not ours["unconfirmed"]:
                found.resend.append(ours)
        elif theirs["time_ms"] < ours["time_ms"]:
            found.download.append(theirs)
        elif ours["unconfirmed"] or best_medal(ours["medal"], theirs["medal"]) != ours["medal"]:
            found.confirm.append(theirs)
    found.download.extend(servers.values())
    return found


def fastest(rows: list[BestRow]) -> list[BestRow]:
    """Each board's best time and best medal, in the order in which the boards first come."""
    found: dict[tuple[str, str, int], BestRow] = {}
    for row in rows:
        course, mode, rules = board = _board(row)
        held, shipped = found.get(board, row), shipped_solution(*board)
        time_ms = min(held["time_ms"], row["time_ms"])
        won = medal_for(time_ms, shipped.medals) if shipped else None
        medal = best_medal(held["medal"], row["medal"], won)
        found[board] = BestRow(course=course, mode=mode, rules=rules, time_ms=time_ms, medal=medal)
    return list(found.values())


def with_assisted(unassisted: list[BestRow], assisted: list[BestRow]) -> list[BestRow]:
    """One row a board. An assisted best stands there until one with no assists has as good a medal."""
    found = {_board(row): row for row in unassisted}
    for row in assisted:
        held = found.get(_board(row))
        if held is None or best_medal(held["medal"], row["medal"]) != held["medal"]:
            found[_board(row)] = {**row, "assisted": True}
    return list(found.values())


def _board(row: BestRow) -> tuple[str, str, int]:
    return row["course"], row["mode"], row["rules"]
