"""Roads with pieces, for property tests."""

from hypothesis import strategies as st

from game_core.formats.course_spelling import clean_spelling
from game_core.sim.pieces import KINDS, LANES

PIECES = [letter + lane for letter, kind in KINDS.items() for lane in (LANES if kind.has_lane else [""])]

cells = st.tuples(st.sampled_from("123456789"), st.lists(st.sampled_from(PIECES), max_size=5))


def typed(road):
    return "".join(digit + "".join(pieces) for digit, pieces in road)


def roads(most_digits):
    return st.lists(cells, min_size=1, max_size=most_digits).map(typed).map(clean_spelling)
