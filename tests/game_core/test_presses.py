"""Which presses are beyond a hand. `benchmarks/hands.py` tries many more seeds."""

from random import Random

import pytest

from game_core.formats.inputs import pack_inputs
from game_core.play.presses import pressed_by_program
from game_core.sim.buttons import ACCELERATE, FIRE, LEFT, RIGHT
from harness.hands import HANDS, by_hand, by_search


def repeated(pattern, seconds):
    return pack_inputs(ACCELERATE | pattern[tick % len(pattern)] for tick in range(seconds * 60))


@pytest.mark.parametrize("kind", HANDS)
def test_no_hand_is_accused(kind):
    assert [seed for seed in range(500) if pressed_by_program(by_hand(kind, seed))] == []


@pytest.mark.parametrize("seed", range(20))
def test_200_presses_of_one_tick_in_34_seconds_are_a_programs(seed):
    random, pressed = Random(seed), [ACCELERATE] * 34 * 60
    for tick in random.sample(range(0, len(pressed), 2), 200):
        pressed[tick] |= random.choice([LEFT, RIGHT])
    assert pressed_by_program(pack_inputs(pressed))


def test_keys_that_bounce_three_times_at_each_edge_are_a_hands():
    presses = [[*[key, 0] * 3, *[key] * 5, *[0, key] * 3, *[0] * 5] for key in (LEFT, RIGHT)]
    assert not pressed_by_program(repeated(presses[0] + presses[1], 60))


def test_a_search_on_every_tick_is_a_programs():
    assert pressed_by_program(by_search("5667766554433445" * 3))


def test_it_has_to_be_kept_up():
    assert pressed_by_program(repeated([LEFT, RIGHT], 8))
    assert not pressed_by_program(repeated([LEFT, RIGHT], 7))


def test_one_button_has_to_be_more_regular_than_noise():
    flick = [FIRE, *[0] * 9]
    assert pressed_by_program(repeated(flick, 34))
    assert not pressed_by_program(repeated([*flick * 19, FIRE, *flick], 60))
