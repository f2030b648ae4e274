"""A course's shape in space, worked out once so that a frame only has to project it.

Curvature summed line by line gives heading, and heading summed gives sideways position: that is why an
S-bend ahead looks like an S. Hills are only drawn; the rules know nothing of them.
"""

from itertools import accumulate
from math import sin, tau

from game_core.sim.course import LINES_PER_DIGIT, NARROW_EDGE, ROAD_EDGE, Course
from game_core.view.themes import THEMES, theme_of

STEP = 2  # road lines between samples: the length of the centre stripe (PETIT RUN)
LEAD_IN = 32  # lines of road before the start, for the camera to stand on
VIEW_LINES = 216  # how far ahead of the runner the road is drawn
RUN_OUT = 320  # lines past the finish that a runner can be shown on; a multiple of every repeat
HILL_HEIGHT = 34.0  # offset units: about the most that leaves every line ahead in view
HILL_LINES = 310  # from crest to crest
HILL_EASE_LINES = 200  # hills rise from the level start, and settle before the finish, over this many

Sample = tuple[float, float, float]  # a line, with the road's sideways position and height there


class Track:
    """Sample `i` is at line `i * STEP - LEAD_IN`."""

    def __init__(self, course: Course, seed: int, scenery: str | None = None) -> None:
        self.course = course
        self.finish = course.length * LINES_PER_DIGIT
        self.seed = seed
        self.theme = theme_of(course.text, seed, scenery)
        lines = range(-LEAD_IN, self.finish + RUN_OUT + VIEW_LINES + LEAD_IN, STEP)
        curvature = course.curvature
        turns = [curvature((line + STEP / 2) / LINES_PER_DIGIT) * STEP for line in lines]
        self._headings = list(accumulate(turns, initial=0.0))
        steps = [(heading + turn / 2) * STEP for heading, turn in zip(self._headings, turns, strict=False)]
        sideways = accumulate(steps, initial=0.0)
        self.samples = list(zip(map(float, lines), sideways, self._hills(lines), strict=False))
        # Each sample's share of the road's full width, if it ever narrows.
        narrows = NARROW_EDGE in course.edges
        self.widths = [course.edge(line / LINES_PER_DIGIT) / ROAD_EDGE for line in lines] if narrows else []

    def _hills(self, lines: range) -> list[float]:
        """One long wave, eased in from the start and out to the finish."""
        tallest = HILL_HEIGHT * THEMES[self.theme].hills
        heights = []
        for line in lines:
            to_end = line if 2 * line < self.finish else self.finish - line
            ease = 1.0 if to_end >= HILL_EASE_LINES else max(0.0, to_end / HILL_EASE_LINES)
            heights.append(tallest * ease * ease * (3 - 2 * ease) * sin(line / HILL_LINES * tau + self.seed))
        return heights

    def shown_line(self, distance: float) -> float:
        """The line to show for a distance. Far past the finish, the last part of the road repeats."""
        line = distance * LINES_PER_DIGIT
        loop_start = self.finish + RUN_OUT / 2
        return line if line < loop_start else loop_start + (line - loop_start) % (RUN_OUT / 2)

    def at(self, line: float) -> tuple[float, float, float, float]:
        """Sideways position, heading, height and slope at any line."""
        i = int(line + LEAD_IN) // STEP
        start, sideways, height = self.samples[i]
        past = line - start
        before = self._headings[i]
        heading = before + (self._headings[i + 1] - before) * past / STEP
        slope = (self.samples[i + 1][2] - height) / STEP
        return sideways + (before + heading) * past / 2, heading, height + slope * past, slope

    def place(self, line: float) -> Sample:
        """A point on the straight line between two samples, as the road is drawn."""
        i = int(line + LEAD_IN) // STEP
        start, sideways, height = self.samples[i]
        _, next_sideways, next_height = self.samples[i + 1]
        share = (line - start) / STEP
        return line, sideways + (next_sideways - sideways) * share, height + (next_height - height) * share
