"""A player's personal bests: what a lap adds to one, and how a browser's are squared with the server's."""

from collections.abc import Iterable, Mapping
from typing import Annotated, NamedTuple, TypedDict

from game_core.formats.inputs import Inputs
from game_core.formats.run_file import Run
from game_core.medals.medals import Medals, best_medal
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


class BestRow(TypedDict):
    course: str
    mode: str
    rules: int
    time_ms: int
    medal: MedalName | None


class ServerBest(BestRow):
    run_id: str


class BoardKey(NamedTuple):
    course: str
    mode: str
    rules: int


class BestTime(NamedTuple):
    """A best without its lap."""

    time_ms: int
    medal: str | None
    unconfirmed: bool = False


class Differences(NamedTuple):
    resend: list[BoardKey]  # the server has lost these laps
    download: list[BoardKey]  # these were beaten on another device
    confirm: list[BoardKey]  # the server has the same time, and vouches for it or holds a better medal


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


def compare(here: Mapping[BoardKey, BestTime], server: Mapping[BoardKey, BestTime]) -> Differences:
    found = Differences([], [], [])
    for board in {**server, **here}:
        ours, theirs = here.get(board), server.get(board)
        if ours is None or (theirs and theirs.time_ms < ours.time_ms):
            found.download.append(board)
        elif theirs is None or ours.time_ms < theirs.time_ms:
            if not ours.unconfirmed:
                found.resend.append(board)
        elif ours.unconfirmed or best_medal(ours.medal, theirs.medal) != ours.medal:
            found.confirm.append(board)
    return found


def fastest(times: Iterable[tuple[BoardKey, BestTime]]) -> dict[BoardKey, BestTime]:
    """Each board's best time and best medal, in the order in which the boards first come."""
    found: dict[BoardKey, BestTime] = {}
    for board, time in times:
        held = found.get(board, time)
        found[board] = BestTime(min(held.time_ms, time.time_ms), best_medal(held.medal, time.medal))
    return found
