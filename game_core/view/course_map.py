"""The HUD's map: the course and its pieces from above, with dots for the runner and their chief rivals."""

from array import array
from zlib import crc32

from game_core.formats.map_marks import GUNSHIP, MARKS, place_marks
from game_core.formats.outline import POINTS_PER_DIGIT, outline
from game_core.view.codes import GHOST_COLOURS, Colour, Op, Sprite
from game_core.view.draw_list import DrawList
from game_core.view.track import Track
from game_core.view.view_state import GhostPose

SEGMENTS = 80  # however long the course, so that its length costs a frame nothing
GHOSTS_SHOWN = 3  # the ones that matter most; more would be one blot

Box = tuple[float, float, float]  # left, top and size


class CourseMap:
    def __init__(self, track: Track, with_ships: bool) -> None:
        points = outline(track.course)
        last = track.course.length * POINTS_PER_DIGIT
        self._points = [_between(points, last * i / SEGMENTS) for i in range(SEGMENTS + 1)]
        flat = [value for point in self._points for value in point]
        self._segments_per_digit = SEGMENTS / track.course.length
        for mark in place_marks(track.course, points):
            if with_ships or MARKS[mark[0]].name != GUNSHIP:
                flat += mark
        self._flat = array("f", flat)
        # The painter keeps its picture of the map until this changes. A float holds 24 bits exactly.
        self._identity = crc32(self._flat) % 2**24

    def draw(self, out: DrawList, box: Box, distance: float, ghosts: list[GhostPose]) -> None:
        left, top, size = box
        out.add_list((Op.MAP, self._identity, *box, SEGMENTS + 1), self._flat)
        for ghost in ghosts[:GHOSTS_SHOWN]:
            x, y = _between(self._points, ghost.distance * self._segments_per_digit)
            colour = Colour.FIRST_GHOST + ghost.label % GHOST_COLOURS
            out.circle(left + x * size, top + y * size, size * 0.04, colour)
        x, y = _between(self._points, distance * self._segments_per_digit)
        out.sprite(Sprite.MAP_DOT, left + x * size, top + y * size, size * 0.16)


def _between(points: list[tuple[float, float]], position: float) -> tuple[float, float]:
    i = int(position)
    if i >= len(points) - 1:
        return points[-1]
    (x, y), (next_x, next_y) = points[i], points[i + 1]
    return x + (next_x - x) * (position - i), y + (next_y - y) * (position - i)
