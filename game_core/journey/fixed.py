"""The Journey that ships with the game."""

from game_core.journey.journey import FORK, ROWS, Journey, JourneyStage
from game_core.journey.places import OPENINGS

PLACES = (
    ("harbour",),
    ("shrine", "dunes"),
    ("dunes", "foundry", "glacier"),
    ("foundry", "glacier", "shrine", "foundry"),
    ("harbour", "dunes", "foundry", "glacier", "orbit"),
)
ROAD = "5 66666 6dl6dl6pl6 5 44444 4dr4dr4pr4 5 6776 5 4334 5xl55pr5"


def _stage(row: int, column: int, place: str) -> JourneyStage:
    road = f"{OPENINGS[place]}{ROAD[:1]}{'gvkzq'[column] * (row == ROWS - 1)}{ROAD[1:]}5665{FORK}"
    return JourneyStage("".join(road.split()), place, 40_000)


FIXED = Journey(
    "fixed",
    tuple(tuple(_stage(row, *stage) for stage in enumerate(places)) for row, places in enumerate(PLACES)),
)
