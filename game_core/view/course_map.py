"""The HUD's map: the course from above, with a dot for each runner."""

from game_core.formats.outline import POINTS_PER_DIGIT, outline
from game_core.view.codes import GHOST_COLOURS, Colour, Op
from game_core.view.draw_list import DrawList
from game_core.view.shot import GhostPose
from game_core.view.track import Track

SEGMENTS = 96  # however long the course, so that its length costs a frame nothing


class CourseMap:
    __slots__ = ("_flat", "_identity", "_points", "_segments_per_digit")

    def __init__(self, track: Track) -> None:
        points = outline(track.course)
        last = track.course.length * POINTS_PER_DIGIT
        self._points = [_between(points, last * i / SEGMENTS) for i in range(SEGMENTS + 1)]
        self._flat = [value for point in self._points for value in point]
        self._segments_per_digit = SEGMENTS / track.course.length
        self._identity = track.seed  # the painter keeps its picture of the map until this changes

    def draw(
        self, out: DrawList, box: tuple[float, float, float], distance: float, ghosts: list[GhostPose]
    ) -> None:
        """`box` is the map's left, top and size."""
        left, top, size = box
        out.pending += (Op.MAP, 4 + len(self._flat), self._identity, left, top, size)
        out.pending += self._flat
        for ghost in ghosts:
            x, y = _between(self._points, ghost.distance * self._segments_per_digit)
            colour = Colour.FIRST_GHOST + ghost.label % GHOST_COLOURS
            out.circle(left + x * size, top + y * size, size * 0.035, colour)
        x, y = _between(self._points, distance * self._segments_per_digit)
        out.circle(left + x * size, top + y * size, size * 0.065, Colour.CYAN)
        out.circle(left + x * size, top + y * size, size * 0.035, Colour.WHITE)


def _between(points: list[tuple[float, float]], position: float) -> tuple[float, float]:
    i = int(position)
    if i >= len(points) - 1:
        return points[-1]
    (x, y), (next_x, next_y) = points[i], points[i + 1]
    return x + (next_x - x) * (position - i), y + (next_y - y) * (position - i)
