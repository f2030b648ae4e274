"""A course's shape in space, worked out once so that a frame only has to project it.

Curvature summed line by line gives heading, and heading summed gives sideways position: that is why an
S-bend ahead looks like an S. Hills are only drawn; the rules know nothing of them.

Hills depend on the seed alone, and what stands by the road depends on the road only a little further on.
So `lay` can change the far part of a track during a lap, and nothing that is in view moves.
"""

from bisect import bisect
from itertools import accumulate
from math import sin, tau

from game_core.sim.course import LINES_PER_DIGIT, NARROW_EDGE, ROAD_EDGE, Course
from game_core.view.themes import Places, places_of

STEP = 2  # road lines between samples: the length of the centre stripe (PETIT RUN)
LEAD_IN = 32  # lines of road before the start, for the camera to stand on
VIEW_LINES = 216  # how far ahead of the runner the road is drawn
RUN_OUT = 320  # lines past the finish that a runner can be shown on; a multiple of every repeat
HILL_HEIGHT = 31.0  # offset units: about the most that leaves each marker clear of the one before it
HILL_LINES = 310  # from crest to crest
HILL_EASE_LINES = 200  # hills rise from the level start over this many
CHANGE_LINES = 100  # from the beginning of a place until it has taken over from the one before

Sample = tuple[float, float, float]  # a line, with the road's sideways position and height there


class Track:
    """Sample `i` is at line `i * STEP - LEAD_IN`."""

    def __init__(self, course: Course, seed: int, places: Places | None = None) -> None:
        self.seed = seed
        self.lay(course, places or places_of(course, seed, None))

    def lay(self, course: Course, places: Places) -> None:
        """Take the shape of a course, which passes through these places."""
        self.course, self.places = course, places
        self.finish = course.length * LINES_PER_DIGIT
        self._place_lines = [distance * LINES_PER_DIGIT for distance, _ in places]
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
        """One long wave. It eases in from the start, and out after the finish, where the road repeats."""
        heights, level_from = [], self.finish + RUN_OUT / 2
        for line in lines:
            ease = max(0.0, min(1.0, line / HILL_EASE_LINES, (level_from - line) / (RUN_OUT / 2)))
            wave = sin(line / HILL_LINES * tau + self.seed)
            heights.append(HILL_HEIGHT * ease * ease * (3 - 2 * ease) * wave)
        return heights

    def themes_at(self, line: float) -> tuple[int, int, float]:
        """The theme at a line, the one that follows it (or itself), and how far that has taken over."""
        latest = max(0, bisect(self._place_lines, line - CHANGE_LINES) - 1)
        following = min(latest + 1, len(self.places) - 1)
        share = (line - self._place_lines[following]) / CHANGE_LINES if following > latest else 0.0
        return self.places[latest][1], self.places[following][1], max(0.0, share)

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
