"""Steps a second of each Gymnasium environment, against CartPole-v1.

Both come from `gymnasium.make` at its default settings, take actions that were drawn beforehand, and are
reset when an episode ends. They take turns, and are timed by the process's CPU time.

python -m benchmarks.gym
"""

import time
import warnings
from statistics import median
from typing import Any

import gymnasium
import numpy as np

from game_core.campaign.cups import shipped_solution
from game_core.campaign.roads import ROADS
from game_core.formats.inputs import unpack_inputs
from game_core.sim.course import DEFAULT_COURSE
from game_core.sim.modes import MODES

IDS = ("Lockline-v0", "Lockline-v1", "LocklineFlat-v0")
GUNSHIP_COURSE = "".join(ROADS["harbour"]["harbour-patrol"].split())
TARGET = 0.6
ROUNDS, STEPS = 7, 20_000


def steps_per_second(name: str, actions: list[np.int64], **settings: Any) -> float:
    """A new environment each time, so that what it prepares for a course is counted."""
    env = gymnasium.make(name, **settings)
    began = time.process_time()
    env.reset(seed=0)
    for action in actions:
        _, _, terminated, truncated, _ = env.step(action)
        if terminated or truncated:
            env.reset()
    return len(actions) / (time.process_time() - began)


def cases() -> dict[str, tuple[list[np.int64], dict[str, str]]]:
    """Random actions, as when learning starts, and the solver's laps, as when it is done."""
    found = {}
    for label, course in (("default course", DEFAULT_COURSE), ("gunship course", GUNSHIP_COURSE)):
        for mode in MODES:
            solution, settings = shipped_solution(course, mode), {"course": course, "mode": mode}
            assert solution
            laps = np.resize(list(unpack_inputs(solution.run.inputs)), STEPS)
            found[f"{label}, {mode}, random"] = random_actions(16), settings
            found[f"{label}, {mode}, best laps"] = list(laps), settings
    return found


def random_actions(choices: int) -> list[np.int64]:
    return list(np.random.default_rng(0).integers(choices, size=STEPS))


def main() -> None:
    warnings.filterwarnings("ignore", ".*Lockline-v0 is out of date")
    pushes, baselines = random_actions(2), []
    for case, (actions, settings) in cases().items():
        ratios: dict[str, list[float]] = {name: [] for name in IDS}
        for _ in range(ROUNDS):
            baselines.append(steps_per_second("CartPole-v1", pushes))
            for name in IDS:
                ratios[name].append(
                    steps_per_second(f"server.gym:{name}", actions, **settings) / baselines[-1]
                )
        print(f"{case}:", ", ".join(f"{name} {median(ratios[name]):.2f}x" for name in IDS))
    print(f"CartPole-v1 takes {median(baselines):,.0f} steps a second. The target is {TARGET}x.")


if __name__ == "__main__":
    main()
