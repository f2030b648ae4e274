"""Learns a gold lap of the default course from rewards alone, with the cross-entropy method.

A policy is a few weights. Each generation drives a lap with each of many policies, drawn at random round a
mean, and then moves the mean to those that earned most.

python examples/learn_gold.py [SEED]
"""

import sys
from collections.abc import Iterator
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from game_core.campaign.cups import shipped_solution
from game_core.medals.medals import medal_for
from game_core.sim.buttons import ACCELERATE, LEFT, RIGHT
from game_core.sim.course import DEFAULT_COURSE

GENERATIONS, POLICIES, BEST = 50, 60, 10
EXTRA_SPREAD = 0.05  # keeps the policies from becoming all alike too soon
PATIENCE = 1800  # ticks, after which a lap is given up
SEEN = np.array([0, 1, 9, 11, 13, 17, 21])  # in an observation: the offset, the speed, and five bends ahead

Weights = NDArray[np.float64]


def act(weights: Weights, observation: NDArray[np.float32]) -> int:
    """One weighted sum steers, and another lets go of the accelerator."""
    steer, brake = (weights @ observation[SEEN]).tolist()
    return (RIGHT if steer > 1 else LEFT if steer < -1 else 0) | (ACCELERATE if abs(brake) < 4 else 0)


def drive(env: gymnasium.Env[Any, int], weights: Weights) -> tuple[float, dict[str, Any]]:
    """A lap's total reward, and its last `info`, which has the time if it finished."""
    observation, info = env.reset()
    total, finished, given_up = 0.0, False, False
    while not (finished or given_up):
        observation, reward, finished, given_up, info = env.step(act(weights, observation))
        total += float(reward)
    return total, info


def learn(course: str, seed: int) -> Iterator[dict[str, Any]]:
    """The `info` of each generation's best lap."""
    env = gymnasium.make("server.gym:LocklineFlat-v0", course=course, max_episode_steps=PATIENCE)
    random = np.random.default_rng(seed)
    mean, spread = np.zeros((2, len(SEEN))), np.ones((2, len(SEEN)))
    for _ in range(GENERATIONS):
        policies = random.normal(mean, spread, (POLICIES, *mean.shape))
        totals, infos = zip(*(drive(env, weights) for weights in policies), strict=True)
        best = np.argsort(totals)[-BEST:]
        mean, spread = policies[best].mean(axis=0), policies[best].std(axis=0) + EXTRA_SPREAD
        yield infos[best[-1]]


def main(seed: int = 0) -> None:
    solution = shipped_solution(DEFAULT_COURSE, "time-attack")
    assert solution, "the default course's medals ship with the game"
    for generation, info in enumerate(learn(DEFAULT_COURSE, seed), start=1):
        if time_ms := info.get("time_ms"):
            medal = medal_for(time_ms, solution.medals)
            print(f"Generation {generation}: {time_ms / 1000:.3f} s, {medal or 'no medal'}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
