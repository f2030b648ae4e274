"""The search imagines no gunship. A fight is driven for real, several times, and the best one is kept."""

from game_core.sim.race import Race
from game_core.sim.runner import SPEED_PER_DIGIT
from server.solver.budget import Budget
from server.solver.drivers import Driver, Skill
from server.solver.model import prices_for

QUICK = Skill(delay=2, beat=5, jitter=0.5, misjudgement=3.0, margin=16.0, attention=1.0, daring=3)
TRIES = 10
CRUISE = 36 / SPEED_PER_DIGIT  # digits a tick, on a road with no gunship
LASTING_TICKS = 100  # speed or surge goes on to give about this many ticks' worth of itself


def drive_fight(race: Race, budget: Budget) -> list[int]:
    """Drive `race` until its gunship is destroyed, and return the buttons of each tick."""
    tries = []
    for seed in range(race.tick, race.tick + TRIES):
        tried = race.copy()
        lap = Driver(QUICK, seed).drive(tried, as_long_as=lambda race: race.fight)
        budget.spend(len(lap) * prices_for(race).driven)
        tries.append((_ticks_behind(tried), lap))
        if budget.exhausted:
            break
    _, lap = min(tries)
    for buttons in lap:
        race.step(buttons)
    return lap


def _ticks_behind(race: Race) -> float:
    """Behind a runner who has cruised all the way."""
    runner = race.runner
    to_come = (runner.speed + runner.surge + race.charge) * LASTING_TICKS / SPEED_PER_DIGIT
    return race.tick - (runner.distance + to_come * (race.time_ms is None)) / CRUISE
