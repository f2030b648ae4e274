"""Laps for browser tests to press, and rivals for them to race."""

from game_core.formats.inputs import pack_inputs
from game_core.formats.run_file import Run
from game_core.sim.buttons import ACCELERATE
from game_core.sim.course import Course
from game_core.sim.modes import race_type


def lap(digits, buttons=lambda race: ACCELERATE, mode="time-attack"):
    """The run and the time of a driver who picks each tick's buttons from the race so far."""
    race, pressed = race_type(mode)(Course(digits)), []
    while race.time_ms is None:
        pressed.append(buttons(race))
        race.step(pressed[-1])
    return Run(race.rules, mode, digits, pack_inputs(pressed)), race.time_ms


def late_start(digits, ticks):
    return lap(digits, lambda race: ACCELERATE if race.tick >= ticks else 0)


def post_rival(api, name, run):
    """Returns the new player, and the server's receipt for their lap."""
    rival = api.post("/players", json={"name": name}).raise_for_status().json()
    receipt = api.post("/runs", json=run.as_json(), headers={"Authorization": f"Bearer {rival['token']}"})
    return rival, receipt.raise_for_status().json()
