"""The hints of a gunship fight: what a ship is, then its own idea, its strikes, and the moment to fire."""

from collections.abc import Collection, Iterator
from typing import Literal

from game_core.sim import events
from game_core.sim.course import lane_at
from game_core.sim.fight import FIRST_MARK, Fight
from game_core.sim.fight_advice import is_good_moment, is_good_place, is_loaded, should_fire
from game_core.sim.laser_race import LaserRace

ShipHint = Literal["ship", "dodge", "hatches", "shield", "follow", "lead", "now"]

GOOD_LASERS = 14  # fired from the right place at the right moment: two volleys
# The practice that learns each: ships destroyed, strikes dodged, or good lasers. "now" goes with the others.
SHIP_PRACTICE: dict[ShipHint, int] = {
    "ship": 1,
    "dodge": 2,
    "hatches": GOOD_LASERS,
    "shield": GOOD_LASERS,
    "follow": GOOD_LASERS,
    "lead": GOOD_LASERS,
}
IDEAS: dict[str, tuple[ShipHint, ...]] = {
    "picket": ("hatches",),
    "bulwark": ("shield",),
    "skimmer": ("follow",),
    "shutter": ("lead",),
    "flagship": ("shield", "lead"),
}
APPROACH_DIGITS = 1.5  # before a ship's letter, from where it is announced
BEFORE_MARK = 30  # ticks before the first mark, from when strikes are explained
REACTION_TICKS = 21  # 350 ms


def ship_practice(race: LaserRace) -> Iterator[tuple[ShipHint, int]]:
    """What the latest tick did towards each lesson. A badly placed or timed volley takes practice away."""
    for event in race.events:
        if event.kind == events.SHIP_DESTROYED:
            yield "ship", 1
        elif event.kind in (events.DODGED, events.STRUCK):
            yield "dodge", 1 if event.kind == events.DODGED else -1
        elif event.kind == events.FIRE and (fight := race.fight):
            good = is_good_place(fight, race.runner.offset) and is_good_moment(fight)
            for idea in IDEAS[fight.ship.name]:
                yield idea, event.number if good else -event.number


def ship_hint(race: LaserRace, unlearnt: Collection[str], showing: str | None) -> ShipHint | None:
    fight, runner = race.fight, race.runner
    if fight is None:
        coming = race.ships[race.ships_met : race.ships_met + 1]
        near = any(ship.digit - runner.distance < APPROACH_DIGITS for ship in coming)
        return "ship" if near and "ship" in unlearnt else None
    in_danger = lane_at(runner.offset, race.course.edge(runner.distance)) in fight.marked
    if "dodge" in unlearnt and (in_danger or 0 < FIRST_MARK - fight.age <= BEFORE_MARK):
        return "dodge"
    ideas = IDEAS[fight.ship.name]
    was_read = fight.age > FIRST_MARK  # until then its idea stays up, whatever locks the runner came with
    if was_read and is_good_place(fight, runner.offset) and is_loaded(race, fight):  # only the moment is left
        ideas = ideas[::-1]
    in_turn: tuple[ShipHint, ...] = ("ship", *ideas) if fight.age < 0 else (*ideas, "ship")
    lesson = next((hint for hint in in_turn if hint in unlearnt), None)
    return "now" if lesson and was_read and _is_time_to_fire(race, fight, showing == "now") else lesson


def _is_time_to_fire(race: LaserRace, fight: Fight, already_said: bool) -> bool:
    """It is right both for a quick hand and for a slow one, and then holds for as long as it is true."""
    offset = race.runner.offset
    if not (race.locks and is_good_place(fight, offset) and is_good_moment(fight)):
        return False
    return already_said or should_fire(race, fight, offset, REACTION_TICKS)
