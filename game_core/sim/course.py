"""A course is a string of digits, each saying how hard the road bends there.

Distance is counted in digits. A digit's bend applies in full at its centre and blends linearly into
its neighbours', so the road never kinks.
"""

from math import floor

MAX_DIGITS = 256
STRAIGHT = 5  # the digit that does not bend; lower bends left (PETIT RUN)
LINES_PER_DIGIT = 40  # road lines (PETIT RUN)
DEFAULT_COURSE = "566445777553335885224599995"


class Course:
    """The road for clean digits. `formats.course_text` turns what people type into those."""

    __slots__ = ("_padded", "bends", "digits", "length")

    def __init__(self, digits: str) -> None:
        self.digits = digits
        self.length = len(digits)
        self.bends = tuple(int(digit) - STRAIGHT for digit in digits)
        self._padded = (0.0, *map(float, self.bends), 0.0)  # the road is straight beyond both ends

    def curvature(self, distance: float) -> float:
        """The bend at `distance`, from -4 (hard left) to 4 (hard right)."""
        position = distance - 0.5
        digit = floor(position)
        if not -1 <= digit < self.length:
            return 0.0
        here = self._padded[digit + 1]
        return here + (self._padded[digit + 2] - here) * (position - digit)
