"""Composes a day's Journey. The same seed always gives the same one."""

from random import Random

from game_core.formats.scenery import SCENERIES
from game_core.journey.journey import FORK, ROWS, Journey, JourneyStage
from game_core.journey.places import OPENINGS
from game_core.sim.pieces import SHIP_KINDS
from server.solver.generator import joined
from server.solver.journey_clocks import with_clocks
from server.solver.journey_phrases import BENDS, FIGHT_ROADS, FORK_APPROACHES, PLACE_PHRASES, RUN_INS

# For each column, how hard a stage's phrases are: its place's, a bend, its place's and a bend.
LEVELS = ((0, 0, 0, 0), (1, 0, 0, 1), (1, 1, 2, 1), (2, 1, 2, 2), (2, 2, 2, 2))


def daily_journey(journey_id: str, seed: bytes | int) -> Journey:
    """Its clocks take seconds to work out, so a server does this in a worker."""
    return with_clocks(composed(journey_id, seed))


def composed(journey_id: str, seed: bytes | int) -> Journey:
    """The roads and places, with no time on the clock."""
    random = Random(seed)
    rows = (
        tuple(
            JourneyStage(_road(random, row, column, place), place, 0) for column, place in enumerate(places)
        )
        for row, places in enumerate(_places(random))
    )
    return Journey(journey_id, tuple(rows))


def _places(random: Random) -> list[list[str]]:
    """No place comes twice in a row of stages, and none follows itself on a route."""
    rows = [[random.choice(SCENERIES)]]
    while len(rows) < ROWS:
        row = random.sample(SCENERIES, len(rows) + 1)
        if not any(place in row[column : column + 2] for column, place in enumerate(rows[-1])):
            rows.append(row)
    return rows


def _road(random: Random, row: int, column: int, place: str) -> str:
    phrases: list[str] = []
    for table, level in zip((PLACE_PHRASES[place], BENDS) * 2, LEVELS[column], strict=True):
        phrases.append(random.choice([phrase for phrase in table[level] if phrase not in phrases]))
    if row < ROWS - 1:
        phrases += [random.choice(FORK_APPROACHES), FORK]
    else:
        first, *rest = random.sample(FIGHT_ROADS[column // 2], 3)
        phrases[2:] = [first[0] + SHIP_KINDS[column].letter + first[1:], *rest, random.choice(RUN_INS)]
    return joined(OPENINGS[place], phrases, random)
