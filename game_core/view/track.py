"""A course's shape in space, worked out once so that a frame only has to project it.

Curvature summed line by line gives heading, and heading summed gives sideways position: that is why an
S-bend ahead looks like an S. Hills are only drawn; the rules know nothing of them.
"""

from math import sin, tau

from game_core.sim.course import LINES_PER_DIGIT, Course
from game_core.view.themes import THEMES, course_seed, theme_index

STEP = 2  # road lines between samples: the length of the centre stripe (PETIT RUN)
LEAD_IN = 32  # lines of road before the start, for the camera to stand on
VIEW_LINES = 216  # how far ahead of the runner the road is drawn
RUN_OUT = 320  # lines past the finish that a runner can be shown on; a multiple of every repeat
HILL_HEIGHT = 46.0  # offset units: about the most that leaves every line ahead in view
HILL_LINES = 310  # from crest to crest
HILL_EASE_LINES = 120  # hills rise from the level start, and settle before the finish, over this many


class Track:
    """Sample `i` of each list lies at line `i * STEP - LEAD_IN`."""

    __slots__ = ("course", "finish", "headings", "heights", "seed", "sideways", "theme")

    def __init__(self, course: Course, theme: int | None = None) -> None:
        self.course = course
        self.finish = course.length * LINES_PER_DIGIT
        self.seed = course_seed(course.digits)
        self.theme = theme_index(course.digits) if theme is None else theme
        lines = range(-LEAD_IN, self.finish + RUN_OUT + VIEW_LINES + LEAD_IN, STEP)
        self.heights = [self._hill(line) for line in lines]
        self.headings: list[float] = []
        self.sideways: list[float] = []
        heading = sideways = 0.0
        for line in lines:
            self.headings.append(heading)
            self.sideways.append(sideways)
            turn = course.curvature((line + STEP / 2) / LINES_PER_DIGIT) * STEP
            sideways += (heading + turn / 2) * STEP
            heading += turn

    def _hill(self, line: int) -> float:
        ease = max(0.0, min(1.0, line / HILL_EASE_LINES, (self.finish - line) / HILL_EASE_LINES))
        height = HILL_HEIGHT * THEMES[self.theme].hills * ease * ease * (3 - 2 * ease)
        return height * sin(line / HILL_LINES * tau + self.seed)

    def shown_line(self, distance: float) -> float:
        """The line to show for a distance. Far past the finish, the last stretch of road repeats."""
        line = distance * LINES_PER_DIGIT
        loop_start = self.finish + RUN_OUT / 2
        return line if line < loop_start else loop_start + (line - loop_start) % (RUN_OUT / 2)

    def at(self, line: float) -> tuple[float, float, float, float]:
        """Sideways position, heading, height and slope at any line."""
        position = (line + LEAD_IN) / STEP
        i = int(position)
        part = position - i
        before, height = self.headings[i], self.heights[i]
        heading = before + (self.headings[i + 1] - before) * part
        rise = self.heights[i + 1] - height
        sideways = self.sideways[i] + (before + heading) / 2 * part * STEP
        return sideways, heading, height + rise * part, rise / STEP
