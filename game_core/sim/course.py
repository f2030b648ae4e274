"""A course is a string of digits, each saying how hard the road bends there.

Distance is counted in digits. A digit's bend applies in full at its centre and blends linearly into
its neighbours', so the road never kinks.
"""

from itertools import pairwise
from math import floor

MAX_DIGITS = 256
STRAIGHT = 5  # the digit that does not bend; lower bends left (PETIT RUN)
LINES_PER_DIGIT = 40  # road lines (PETIT RUN)
DEFAULT_COURSE = "566445777553335885224599995"
BEYOND_THE_ENDS = (0.0, 0.0, 0.0)


class Course:
    """The road for clean digits. `formats.course_text` turns what people type into those."""

    __slots__ = ("_spans", "bends", "digits", "length")

    def __init__(self, digits: str) -> None:
        self.digits = digits
        self.length = len(digits)
        self.bends = tuple(int(digit) - STRAIGHT for digit in digits)
        # From each digit's centre to the next: where that is, its bend, and how much the bend changes.
        # The road is straight beyond both ends.
        self._spans = {
            digit: (float(digit), float(here), float(following - here))
            for digit, (here, following) in enumerate(pairwise((0, *self.bends, 0)), start=-1)
        }

    def curvature(self, distance: float) -> float:
        """The bend at `distance`, from -4 (hard left) to 4 (hard right)."""
        position = distance - 0.5
        digit, bend, change = self._spans.get(floor(position), BEYOND_THE_ENDS)
        return bend + change * (position - digit)
