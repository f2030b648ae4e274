"""The kinds of piece that a list of courses shows, and is filtered by."""

from game_core.sim.pieces import DRONE_KINDS, ROAD_KINDS, SHIP_KINDS

PLAIN = "plain"  # as a filter: no pieces at all
# Each name's letters, any of which a course's spelling may hold. No lane's letter is also a piece's.
LETTERS = {kind.name: kind.letter for kind in ROAD_KINDS} | {
    "drones": "".join(kind.letter for kind in DRONE_KINDS),
    "gunships": "".join(kind.letter for kind in SHIP_KINDS),
}


def features_of(course: str) -> list[str]:
    return [name for name, letters in LETTERS.items() if any(letter in course for letter in letters)]
