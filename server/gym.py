"""Lockline as a Gymnasium environment, from the `gym` extra. docs/gymnasium.md describes what it observes.

It is here because `game_core` goes to the browser whole, and uses only the standard library.
"""

from collections.abc import Mapping
from math import floor
from typing import Any, cast

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from numpy.typing import NDArray

from game_core import start_race
from game_core.formats.inputs import pack_inputs
from game_core.formats.run_file import Run
from game_core.sim.buttons import ALL_BUTTONS
from game_core.sim.course import DEFAULT_COURSE
from game_core.sim.fight import WARNING_TICKS, Fight
from game_core.sim.laser_race import LaserRace
from game_core.sim.modes import TIME_ATTACK
from game_core.sim.pieces import LANES, ROAD_KINDS, SHIP_KINDS
from game_core.sim.race import MAX_TICKS, TICKS_PER_SECOND, Race
from game_core.sim.runner import OUTER_LIMIT
from game_core.sim.sight import leaves_sight
from game_core.sim.targets import MAX_LOCKS

DIGITS_AHEAD = 4
ROAD_SAMPLES = 16
DRONES_SEEN = 8
HATCH_SAMPLES, HATCH_STEP = 16, 6  # the next second and a half, in steps of this many ticks
# What is scaled to 1, so that every observation lies between -1 and 1.
FULL_SPEED = 64.0
FULL_DRIFT = 16.0
SHARPEST_BEND = 4.0
MOST_ARMOUR = 4

SHAPES = {
    "runner": (9,),
    "road": (ROAD_SAMPLES, 2),
    "pieces": (DIGITS_AHEAD, len(ROAD_KINDS), len(LANES)),
    "drones": (DRONES_SEEN, 3),
}
FIGHT_SHAPES = {"ship": (len(SHIP_KINDS) + 4,), "strikes": (len(LANES),), "hatches": (HATCH_SAMPLES,)}

Observation = dict[str, NDArray[np.float32]]


class LocklineEnv(gymnasium.Env[Observation, np.int64]):
    """An action is one tick's buttons. A lap's rewards add up to about its digits less its seconds."""

    shapes: Mapping[str, tuple[int, ...]] = SHAPES

    def __init__(
        self, course: str = DEFAULT_COURSE, mode: str = TIME_ATTACK, render_mode: str | None = None
    ) -> None:
        if render_mode is not None:
            raise ValueError(f"Lockline draws nothing here, so render_mode cannot be {render_mode!r}.")
        self.race = start_race(course, mode)
        self._pressed: list[int] = []
        self.action_space = Discrete(ALL_BUTTONS + 1)
        spaces: Any = Dict({name: Box(-1.0, 1.0, shape) for name, shape in self.shapes.items()})
        self.observation_space = spaces

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`options` may name another `course` or `mode`. The rules use no chance and need no seed."""
        super().reset(seed=seed)
        present = {"course": self.race.course.text, "mode": self.race.mode}
        if unknown := (options or {}).keys() - present.keys():
            raise ValueError(f"The options are course and mode, not {', '.join(sorted(unknown))}.")
        self.race = start_race(**present | (options or {}))
        self._pressed = []
        return self._observe(), {}

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self.action_space.contains(action):
            raise ValueError(f"An action is a whole number from 0 to {ALL_BUTTONS}, not {action!r}.")
        race, before = self.race, self.race.runner.distance
        if race.time_ms is None:
            self._pressed.append(int(action))
        race.step(int(action))
        reward = race.runner.distance - before - 1 / TICKS_PER_SECOND
        if race.time_ms is None:
            return self._observe(), reward, False, race.tick >= MAX_TICKS, {}
        run = Run(race.rules, race.mode, race.course.text, pack_inputs(self._pressed))
        info = {"time_ms": race.time_ms, "run_file": run.as_json() | {"program": True}}
        return self._observe(), reward, True, False, info

    def _observe(self) -> Observation:
        return observe(self.race)


class LocklineEnvV1(LocklineEnv):
    """It observes a gunship fight too."""

    shapes = SHAPES | FIGHT_SHAPES

    def _observe(self) -> Observation:
        return observe(self.race) | _observe_fight(self.race.fight)


def observe(race: Race) -> Observation:
    parts = {"runner": _runner(race), "road": _road(race), "pieces": _pieces(race), "drones": _drones(race)}
    return {name: np.clip(np.asarray(part, np.float32), -1, 1) for name, part in parts.items()}


def _observe_fight(fight: Fight | None) -> Observation:
    seen = {name: np.zeros(shape, np.float32) for name, shape in FIGHT_SHAPES.items()}
    if fight:
        shield = fight.shield_offset
        seen["ship"][:] = (
            *(kind.name == fight.ship.name for kind in SHIP_KINDS),
            len(fight.standing) / len(fight.ship.points),
            fight.age >= 0,
            shield is not None,
            (shield or 0) / OUTER_LIMIT,
        )
        for lane in fight.marked:
            seen["strikes"][lane + 1] = (fight.strikes_at - fight.age) / WARNING_TICKS
        seen["hatches"][:] = [fight.is_open(sample * HATCH_STEP) for sample in range(HATCH_SAMPLES)]
    return seen


def _shooting(race: Race) -> LaserRace | None:
    """The race with its locks and drones, in any mode that fires."""
    return cast(LaserRace, race) if race.fires else None


def _runner(race: Race) -> list[float]:
    runner, laser = race.runner, _shooting(race)
    return [
        runner.offset / OUTER_LIMIT,
        runner.speed / FULL_SPEED,
        runner.surge / race.physics.max_surge,
        runner.drift / FULL_DRIFT,
        runner.airborne / TICKS_PER_SECOND,
        runner.distance % 1,
        (race.course.length - runner.distance) / DIGITS_AHEAD,
        len(laser.locks) / MAX_LOCKS if laser else 0,
        bool(laser and laser.fire_held),
    ]


def _road(race: Race) -> list[tuple[float, float]]:
    ahead = (race.runner.distance + step * DIGITS_AHEAD / ROAD_SAMPLES for step in range(ROAD_SAMPLES))
    return [(race.course.curvature(at) / SHARPEST_BEND, race.course.edge(at) / OUTER_LIMIT) for at in ahead]


def _pieces(race: Race) -> NDArray[np.float32]:
    grid, first = np.zeros(SHAPES["pieces"], np.float32), floor(race.runner.distance)
    for ahead in range(DIGITS_AHEAD):
        for piece in race.course.pieces_on.get(first + ahead, ()):
            if piece.kind in ROAD_KINDS and piece not in race.runner.cleared:
                lanes = piece.lane + 1 if piece.kind.has_lane else slice(None)
                grid[ahead, ROAD_KINDS.index(piece.kind), lanes] = 1
    return grid


def _drones(race: Race) -> NDArray[np.float32]:
    """The next that can still be locked. Barriers are among the pieces."""
    rows, distance = np.zeros(SHAPES["drones"], np.float32), race.runner.distance
    if laser := _shooting(race):
        coming = (
            drone
            for drone in laser.drones
            if distance < leaves_sight(drone) and drone.distance < distance + DIGITS_AHEAD
            if not (drone.barrier or drone.id in laser.targets or drone.id in laser.gone)
        )
        for row, drone in zip(rows, coming, strict=False):
            ahead = (drone.distance - distance) / DIGITS_AHEAD
            row[:] = ahead, drone.offset(distance) / OUTER_LIMIT, drone.kind.armour / MOST_ARMOUR
    return rows


gymnasium.register("Lockline-v0", entry_point=f"{__name__}:LocklineEnv", max_episode_steps=MAX_TICKS)
gymnasium.register("Lockline-v1", entry_point=f"{__name__}:LocklineEnvV1", max_episode_steps=MAX_TICKS)
