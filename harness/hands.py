"""Seeded models of people's presses, and a program's, for the rule that tells them apart."""

import math
from collections.abc import Callable
from random import Random

from game_core import start_race
from game_core.formats.inputs import Inputs, pack_inputs
from game_core.sim.buttons import ACCELERATE, FIRE, LEFT, RIGHT
from game_core.sim.race import TICKS_PER_SECOND


def tapping(random: Random, ticks: int, buttons: list[int], bounce: float) -> list[int]:
    """Up to 14 taps a second with no rest, each about 40 to 90 ms. A share of their edges bounce."""
    pressed, now = [0] * ticks, 0.0
    period, length = TICKS_PER_SECOND / random.uniform(3, 14), random.uniform(2.4, 5.4)
    button = random.choice(buttons)
    while now < ticks:
        button = random.choice(buttons) if random.random() < 0.3 else button
        down, up = int(now), int(now + length * random.lognormvariate(0, 0.25))
        bounces = [edge for edge in (down - 2, up + random.randint(1, 2)) if random.random() < bounce]
        for tick in (*range(down, max(up, down + 1)), *bounces):
            pressed[tick % ticks] |= button
        now += period * random.lognormvariate(0, 0.2)
    return pressed


def trembling(random: Random, ticks: int) -> list[int]:
    """A thumb that shakes at 6 to 12 Hz, and in half of all bends holds the stick at its dead zone's edge.

    It is read with no hysteresis, which is worse than the game reads it.
    """
    pressed: list[int] = []
    step = math.tau * random.uniform(6, 12) / TICKS_PER_SECOND
    while len(pressed) < ticks:
        button = random.choice([LEFT, RIGHT, LEFT, RIGHT, 0])
        beyond_edge = random.choice([random.uniform(-1, 1), 9])  # in shakes
        pressed += [
            button * (beyond_edge + math.sin(tick * step) + random.gauss(0, 0.3) > 0)
            for tick in range(random.randint(20, 150))
        ]
    return pressed[:ticks]


def worn_stick(random: Random, ticks: int) -> list[int]:
    """Pure noise across one edge of the dead zone, all lap long, except while the player steers."""
    button, share = random.choice([LEFT, RIGHT]), random.uniform(0.05, 0.6)
    pressed: list[int] = []
    while len(pressed) < ticks:
        pressed += [button * (random.random() < share) for _ in range(random.randint(10, 200))]
        pressed += [random.choice([LEFT, RIGHT])] * random.randint(3, 40)
    return pressed[:ticks]


HANDS: dict[str, Callable[[Random, int], list[int]]] = {
    "fast tapping": lambda random, ticks: tapping(random, ticks, [LEFT, RIGHT], bounce=0),
    "bouncing keys": lambda random, ticks: tapping(random, ticks, [LEFT, RIGHT], bounce=random.random()),
    "a trembling stick": trembling,
    "a worn stick": worn_stick,
}


def by_hand(kind: str, seed: int) -> Inputs:
    """The buttons of 20 to 60 s. In every other lap a second finger mashes fire."""
    random = Random(f"{kind} {seed}")
    ticks = random.randint(20, 60) * TICKS_PER_SECOND
    firing = tapping(random, ticks, [FIRE], bounce=0.1) if seed % 2 else [0] * ticks
    steering = HANDS[kind](random, ticks)
    return pack_inputs(ACCELERATE | steer | fire for steer, fire in zip(steering, firing, strict=True))


def by_search(course: str, look_ahead: int = 12) -> Inputs:
    """The driver of docs/bots.md, which chooses afresh on every tick."""
    race, pressed = start_race(course), []

    def off_centre(buttons: int) -> float:
        ahead = race.runner.copy()
        for _ in range(look_ahead):
            ahead.move(buttons, race.course, race.physics)
        return abs(ahead.offset)

    while race.time_ms is None:
        pressed.append(min((ACCELERATE, ACCELERATE | LEFT, ACCELERATE | RIGHT), key=off_centre))
        race.step(pressed[-1])
    return pack_inputs(pressed)
