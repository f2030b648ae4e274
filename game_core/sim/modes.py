"""The modes and their races. What more a mode draws or solves is in the view's and the solver's own tables.

Every rules version that was ever released is here. A released one is never edited or removed.
"""

from game_core.sim.laser_race import LaserRace
from game_core.sim.race import Race

TIME_ATTACK = Race.mode
LASER_RUN = LaserRace.mode

MODES: dict[str, tuple[type[Race], ...]] = {  # a race for each rules version
    TIME_ATTACK: (Race,),
    LASER_RUN: (LaserRace,),
}
RACES = {mode: {race.rules: race for race in races} for mode, races in MODES.items()}


def newest_rules(mode: str) -> int:
    return max(RACES[mode])


def race_type(mode: str, rules: int | None = None) -> type[Race]:
    """The race class for a known mode, under its newest rules unless told otherwise."""
    return RACES[mode][newest_rules(mode) if rules is None else rules]
