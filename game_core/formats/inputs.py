"""A lap's inputs: `(buttons, ticks)` pairs, each holding those buttons for that many ticks."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, repeat

from game_core.formats.errors import FormatError
from game_core.sim.buttons import ALL_BUTTONS
from game_core.sim.race import MAX_TICKS

Inputs = tuple[tuple[int, int], ...]


def pack_inputs(buttons_by_tick: Iterable[int]) -> Inputs:
    return tuple((buttons, len(list(ticks))) for buttons, ticks in groupby(buttons_by_tick))


def unpack_inputs(inputs: Inputs) -> Iterator[int]:
    """The buttons for each tick in turn."""
    return chain.from_iterable(repeat(buttons, ticks) for buttons, ticks in inputs)


def read_inputs(entries: Iterable[object]) -> Inputs:
    """Check untrusted pairs, joining equal neighbours so that one lap has one spelling."""
    pairs: list[tuple[int, int]] = []
    total = 0
    for position, entry in enumerate(entries, start=1):
        buttons, ticks = entry if isinstance(entry, list | tuple) and len(entry) == 2 else (None, None)
        if type(buttons) is not int or type(ticks) is not int or not 0 <= buttons <= ALL_BUTTONS or ticks < 1:
            raise FormatError("inputs_entry", {"position": position})
        total += ticks
        if total > MAX_TICKS:
            raise FormatError("inputs_too_long", {"limit": MAX_TICKS})
        if pairs and pairs[-1][0] == buttons:
            ticks += pairs.pop()[1]
        pairs.append((buttons, ticks))
    return tuple(pairs)
