"""What happened in each gunship fight of a recorded lap, for the coach and for clips."""

from collections import Counter

from game_core.sim import events
from game_core.sim.laser_race import LaserRace


class FightLog:
    def __init__(self, digit: int, first_tick: int) -> None:
        self.digit = digit  # of the ship's letter
        self.ticks = range(first_tick, first_tick)  # up to its destruction, or the finish
        self.destroyed = False
        self.pull: dict[int, float] = {}  # by tick: the share of the runner's speed that it took
        self.strikes: list[int] = []  # the ticks on which it hit the runner
        self.lasers_lost: Counter[str] = Counter()  # by the event that ended them


def log_tick(logs: list[FightLog], race: LaserRace) -> None:
    """Call after each step of a race that has ships."""
    tick = race.tick - 1
    if race.ships_met > len(logs):
        logs.append(FightLog(race.ships[len(logs)].digit, tick))
    if not logs or (log := logs[-1]).destroyed:
        return
    log.ticks = range(log.ticks.start, tick + 1)
    if race.fight:
        log.pull[tick] = 1 - race.fight.speed_kept
    for event in race.events:
        if event.kind == events.STRUCK:
            log.strikes.append(tick)
        elif event.kind in (events.SHIELDED, events.SHUT_OUT):
            log.lasers_lost[event.kind] += 1
        elif event.kind == events.SHIP_DESTROYED:
            log.destroyed = True
