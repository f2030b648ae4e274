"""Requests about medals. Those of the game's own courses ship with it, so they need no server."""

from typing import TypedDict, cast

from game_core.campaign.cups import shipped_solution
from game_core.client.field import field_times
from game_core.formats.run_file import Run, read_run
from game_core.medals.medals import Medals, medal_for, next_medal
from game_core.medals.runners import medal_run, paced_run
from game_core.play.recording import record
from game_core.saved.bests import BestRow


class ShippedMedals(TypedDict):
    bronze: int
    silver: int
    gold: int
    ace: int
    time_ms: int
    run: Run  # the pace ghost's lap


class MedalRunner(TypedDict):
    time_ms: int
    run: Run


def runner(best: object, time_ms: int) -> MedalRunner:
    """The lap that finishes in a medal's time, made from the solver's."""
    run = medal_run(read_run(best), time_ms)
    return {"time_ms": record(run).time_ms, "run": run}


def field(medals: Medals, best_ms: int | None, elsewhere: list[BestRow], others: int) -> list[int]:
    return field_times(medals, best_ms, elsewhere, others)


def field_runner(best: object, time_ms: int) -> MedalRunner:
    """The lap for one of the times that `field` gives."""
    run = paced_run(read_run(best), time_ms)
    return {"time_ms": record(run).time_ms, "run": run}


won = medal_for
next_up = next_medal


def shipped(course: str, mode: str, rules: int) -> ShippedMedals | None:
    """What `GET /api/medals` would answer."""
    solution = shipped_solution(course, mode, rules)
    if solution is None:
        return None
    return cast(
        ShippedMedals, {**solution.medals._asdict(), "time_ms": solution.time_ms, "run": solution.run}
    )
