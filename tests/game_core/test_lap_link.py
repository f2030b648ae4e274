"""A lap travels whole in a link, and links are found under any folder."""

import random
from contextlib import suppress

import pytest

from game_core.formats.errors import FormatError
from game_core.formats.inputs import pack_inputs
from game_core.formats.lap_link import carries_lap, read_lap, write_lap
from game_core.formats.links import find_link
from game_core.formats.run_file import Run
from game_core.sim.race import MAX_TICKS
from tests.game_core.known_laps import CAUSEWAY_LAP

STRAIGHT = Run(1, "time-attack", "5555", ((4, 242),))
STORED = "Lap11TmqNIc8W6fV03i0VvQLf6Qd42YzmmPkVTFSE"  # as version 1 was first written


def random_lap(seed, presses, longest):
    chance = random.Random(seed)
    held = [[chance.randrange(16)] * chance.randint(1, longest) for _ in range(presses)]
    return Run(1, "laser-run", "5577", pack_inputs(buttons for hold in held for buttons in hold))


def test_version_1_still_opens():
    assert read_lap(STORED) == STRAIGHT


@pytest.mark.parametrize("seed", range(20))
def test_a_lap_comes_back_whole_from_a_sentence(seed):
    lap = random_lap(seed, 1 + 2 * seed, 600)
    link = find_link(f"Beat this (https://a.example/c/edit/index.html#/r/{write_lap(lap)}).")
    assert (link.page, link.host, read_lap(link.param)) == ("lap", "a.example", lap)


def test_a_real_lap_is_short():
    assert len(write_lap(CAUSEWAY_LAP)) < 60 + 3 * len(CAUSEWAY_LAP.inputs)


def test_a_cut_or_changed_link_is_never_another_lap():
    text = write_lap(random_lap(0, 40, 60))
    for end in range(4, len(text)):
        with pytest.raises(FormatError, match="cut short"):
            read_lap(text[:end])
        with suppress(FormatError):
            assert read_lap(f"{text[:end]}x{text[end + 1 :]}") == read_lap(text)


def test_other_refusals_name_their_cause():
    with pytest.raises(FormatError, match="newer"):
        read_lap("Lap3" + STORED[4:])
    with pytest.raises(FormatError, match="run file"):
        write_lap(random_lap(0, MAX_TICKS, 1))
    assert not carries_lap("Lap1abcdefgh")  # a server's id


@pytest.mark.parametrize(
    "start",
    [
        "a.example/games/lockline",
        "https://a.example/~me/my_games",
        "see https://a.example/p/x/#",
        "a.example/#",
    ],
)
def test_a_link_is_found_under_a_folder(start):
    link = find_link(f"{start}/c/5577?mode=laser-run")
    assert (link.host, link.path) == ("a.example", "/c/5577?mode=laser-run")
