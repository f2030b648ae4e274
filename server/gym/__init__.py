"""Lockline as a Gymnasium environment, from the `gym` extra. docs/gymnasium.md is its manual.

It is here because `game_core` goes to the browser whole, and uses only the standard library.
"""

from operator import index
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Dict, Discrete

from game_core import start_race
from game_core.formats.inputs import pack_inputs
from game_core.formats.run_file import Run
from game_core.sim.buttons import ALL_BUTTONS
from game_core.sim.course import DEFAULT_COURSE
from game_core.sim.modes import TIME_ATTACK
from game_core.sim.race import MAX_TICKS, TICKS_PER_SECOND
from server.gym.observer import SHAPES, Floats, Observer
from server.gym.picture import Picture

Observation = Floats | dict[str, Floats]
# Seen as this type, the flat array gives its parts by name.
PARTS = np.dtype([(name, np.float32, shape) for name, shape in SHAPES.items()])


class LocklineEnv(gymnasium.Env[Observation, np.int64]):
    """An action is one tick's buttons. A lap's rewards add up to about its digits less its seconds."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": TICKS_PER_SECOND}  # noqa: RUF012
    parts: tuple[str, ...] = ("runner", "road", "pieces", "drones")

    def __init__(
        self, course: str = DEFAULT_COURSE, mode: str = TIME_ATTACK, render_mode: str | None = None
    ) -> None:
        if render_mode not in (None, "rgb_array"):
            raise ValueError(f'render_mode is "rgb_array" or None, not {render_mode!r}.')
        self.render_mode = render_mode
        self.race = start_race(course, mode)
        self._observer = Observer()
        self._picture = Picture()
        self._pressed: list[int] = []
        self.action_space = Discrete(ALL_BUTTONS + 1)
        self.observation_space = _space_of(self._observe())

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`options` may name another `course` or `mode`. The rules use no chance and need no seed."""
        super().reset(seed=seed)
        present = {"course": self.race.course.text, "mode": self.race.mode}
        if unknown := (options or {}).keys() - present.keys():
            raise ValueError(f"The options are course and mode, not {', '.join(sorted(unknown))}.")
        self.race = start_race(**present | (options or {}))
        self._picture = Picture()
        self._pressed = []
        return self._observe(), {}

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        try:
            buttons = index(action)  # far quicker than the action space's own check
        except TypeError:
            buttons = -1
        if not 0 <= buttons <= ALL_BUTTONS:
            raise ValueError(f"An action is a whole number from 0 to {ALL_BUTTONS}, not {action!r}.")
        race, before = self.race, self.race.runner.distance
        if race.time_ms is None:
            self._pressed.append(buttons)
        race.step(buttons)
        reward = race.runner.distance - before - 1 / TICKS_PER_SECOND
        if race.time_ms is None:
            return self._observe(), reward, False, race.tick >= MAX_TICKS, {}
        run = Run(race.rules, race.mode, race.course.text, pack_inputs(self._pressed))
        info = {"time_ms": race.time_ms, "run_file": run.as_json() | {"program": True}}
        return self._observe(), reward, True, False, info

    def render(self) -> Any:
        return self._picture.draw(self.race) if self.render_mode else None

    def _observe(self) -> Observation:
        record = np.ndarray((), PARTS, self._observer.observe(self.race))
        return {name: record[name] for name in self.parts}


class LocklineEnvV1(LocklineEnv):
    """It observes a gunship fight too."""

    parts = tuple(SHAPES)


class LocklineEnvFlat(LocklineEnv):
    """It observes what version 1 does, as one vector."""

    def _observe(self) -> Observation:
        return self._observer.observe(self.race)


def _space_of(seen: Observation) -> gymnasium.Space[Any]:
    if isinstance(seen, dict):
        return Dict({name: _space_of(part) for name, part in seen.items()})
    return Box(-1.0, 1.0, seen.shape)


gymnasium.register("Lockline-v0", entry_point=f"{__name__}:LocklineEnv", max_episode_steps=MAX_TICKS)
gymnasium.register("Lockline-v1", entry_point=f"{__name__}:LocklineEnvV1", max_episode_steps=MAX_TICKS)
gymnasium.register("LocklineFlat-v0", entry_point=f"{__name__}:LocklineEnvFlat", max_episode_steps=MAX_TICKS)
