"""Requests about the Journey. Once a run is lined up, those about any lap start and pause it."""

from typing import NamedTuple, TypedDict

from game_core.client.journey_scene import JourneyScene
from game_core.client.seat import Seat
from game_core.journey.fixed import FIXED
from game_core.journey.journey import WHOLE_WAY, Journey, JourneyStage, column_of, journey_from_json
from game_core.journey.progress import Progress, Reach, merged, progress_to


class JourneyJson(TypedDict):
    id: str
    rows: list[list[JourneyStage]]


class JourneyResult(NamedTuple):
    journey: JourneyJson
    reach: Reach
    whole_way: int  # in metres
    row: int  # of the stage that it ended in
    column: int
    finished: bool
    progress: Progress  # to join to the player's


class ShownProgress(TypedDict):
    both: Progress  # but its best is the one with no assists
    assisted_endings: list[int]  # reached only with assists
    assisted_best: Reach | None


def fixed() -> JourneyJson:
    return _as_json(FIXED)


def line_up(seat: Seat, journey: JourneyJson) -> None:
    seat.scene = JourneyScene(seat, journey_from_json(dict(journey)))


def result(seat: Seat, counts: bool) -> JourneyResult:
    """Of the run that has just ended. One that does not count, such as practice, has only seen its stages."""
    race = seat.showing(JourneyScene).race
    assert race.outcome
    made = progress_to(reach := Reach(*race.outcome[:3]))
    return JourneyResult(
        journey=_as_json(race.journey),
        reach=reach,
        whole_way=WHOLE_WAY,
        row=race.row,
        column=column_of(race.ways[: race.row]),
        finished=race.outcome.time_ms is not None,
        progress=made if counts else Progress(made.seen, []),
    )


def progress(best: Reach) -> Progress:
    """What the player's row on the board shows that they have seen and won, on whichever device."""
    return progress_to(best)


def shown(unassisted: Progress | None, assisted: Progress | None) -> ShownProgress:
    unassisted, assisted = unassisted or Progress([], []), assisted or Progress([], [])
    return {
        "both": merged(unassisted, assisted._replace(best=None)),
        "assisted_endings": [ending for ending in assisted.endings if ending not in unassisted.endings],
        "assisted_best": assisted.best,
    }


def _as_json(journey: Journey) -> JourneyJson:
    return {"id": journey.id, "rows": [list(row) for row in journey.rows]}
