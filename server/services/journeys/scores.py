"""A board puts the lowest number first, so a run's distance and time left are stored as one such number."""

from typing import NamedTuple

from game_core.journey.journey import WHOLE_WAY
from game_core.journey.race import JourneyRace
from server.store.boards import BoardKey
from server.store.journeys import JOURNEY

NO_TIME_LEFT = 600_000  # ms; more than any clock gives. Stored scores depend on it


class Result(NamedTuple):
    metres: int
    time_left_ms: int


def board_key(journey_id: str) -> BoardKey:
    return BoardKey(journey_id, JOURNEY, JourneyRace.rules)


def score_of(result: Result) -> int:
    """Only a run that went the whole way has time left."""
    return NO_TIME_LEFT + WHOLE_WAY - result.metres - result.time_left_ms


def result_of(score: int) -> Result:
    return Result(WHOLE_WAY - max(0, score - NO_TIME_LEFT), max(0, NO_TIME_LEFT - score))
