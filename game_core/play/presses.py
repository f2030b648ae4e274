"""Tells presses that no hand could make. Passing proves nothing: a program can press as slowly as a person.

A finger keeps a key down for two ticks or more nearly every time. A *flick* is a press of one tick, and a
program that decides afresh on each tick makes a stream of them. So does worn hardware, and a wrong accusation
is worse than a miss, so whatever a bouncing key or a trembling stick could explain is left out.
"""

from bisect import bisect_left
from itertools import groupby
from typing import NamedTuple

from game_core.formats.inputs import Inputs
from game_core.sim.buttons import ACCELERATE, FIRE, LEFT, RIGHT
from game_core.sim.race import TICKS_PER_SECOND

BOUNCE_GAPS = (1, 2)  # ticks; a flick this close to a longer press of its button is that press's bounce
MOST_BOUNCES = 3  # and so is a flick as close to a bounce, up to this many in a row
WINDOW_SECONDS = 35  # the numbers below are all within one such window of a lap
MIN_SECONDS = 8  # that have a flick in them, so that a few bursts are not enough
# Of the buttons that drive. Fire is left out, since people mash it.
MIN_FLICKS = 100
MIN_SHARE = 0.45  # of the presses; a tremble makes more longer ones than flicks
MIN_ON_OTHERS = 10  # besides the busiest, which may be one faulty key or a stick that rests askew
# Of one button alone. Noise that made so many flicks would make a dozen longer presses too.
MIN_FLICKS_ALONE = 150
MIN_SHARE_ALONE = 0.98


class Press(NamedTuple):
    second: int
    button: int
    is_flick: bool


def pressed_by_program(inputs: Inputs) -> bool:
    if sum(ticks == 1 for _, ticks in inputs) < MIN_FLICKS:  # nearly every person's lap ends here
        return False
    by_button = {button: _debounced(inputs, button) for button in (LEFT, RIGHT, ACCELERATE, FIRE)}
    driving = sorted(by_button[LEFT] + by_button[RIGHT] + by_button[ACCELERATE])
    return _kept_up(driving, MIN_FLICKS, MIN_SHARE, MIN_ON_OTHERS) or any(
        _kept_up(presses, MIN_FLICKS_ALONE, MIN_SHARE_ALONE, 0) for presses in by_button.values()
    )


def _kept_up(presses: list[Press], least: int, share: float, on_others: int) -> bool:
    """Whether a window has enough flicks: in all, as a share, and off the busiest button."""
    flicks = [press for press in presses if press.is_flick]
    seconds = sorted({flick.second for flick in flicks})
    by_button = [[flick for flick in flicks if flick.button == one] for one in {f.button for f in flicks}]
    for index, first in enumerate(seconds):
        counts = [_count_from(first, each) for each in by_button]
        if (
            sum(counts) >= max(least, share * _count_from(first, presses), max(counts) + on_others)
            and bisect_left(seconds, first + WINDOW_SECONDS) - index >= MIN_SECONDS
        ):
            return True
    return False


def _count_from(second: int, presses: list[Press]) -> int:
    return bisect_left(presses, (second + WINDOW_SECONDS,)) - bisect_left(presses, (second,))


def _debounced(inputs: Inputs, button: int) -> list[Press]:
    presses = _presses(inputs, button)
    flicks = {press[0] for press in presses if len(press) == 1}
    edges = {edge for press in presses if len(press) > 1 for edge in (press[0], press[-1])}
    for _ in range(MOST_BOUNCES):
        near = {edge + way * (gap + 1) for edge in edges for way in (-1, 1) for gap in BOUNCE_GAPS}
        edges = flicks & near
        flicks -= edges
    return [
        Press(press[0] // TICKS_PER_SECOND, button, len(press) == 1)
        for press in presses
        if len(press) > 1 or press[0] in flicks
    ]


def _presses(inputs: Inputs, button: int) -> list[range]:
    """The ticks of each press of one button."""
    presses, tick = [], 0
    for held, pairs in groupby(inputs, key=lambda pair: pair[0] & button):
        start, tick = tick, tick + sum(ticks for _, ticks in pairs)
        if held:
            presses.append(range(start, tick))
    return presses
