"""Every mode and rules version that was ever released. A released one is never edited or removed."""

from game_core.sim.laser_race import LaserRace
from game_core.sim.race import Race

TIME_ATTACK = Race.mode
LASER_RUN = LaserRace.mode

RACES: dict[str, dict[int, type[Race]]] = {
    TIME_ATTACK: {Race.rules: Race},
    LASER_RUN: {LaserRace.rules: LaserRace},
}


def newest_rules(mode: str) -> int:
    return max(RACES[mode])


def race_type(mode: str, rules: int | None = None) -> type[Race]:
    """The race class for a known mode, under its newest rules unless told otherwise."""
    return RACES[mode][newest_rules(mode) if rules is None else rules]
