"""The HUD's map: the course and its pieces from above, with dots for the runner and their chief rivals."""

from zlib import crc32

from game_core.formats.map_marks import place_marks
from game_core.formats.outline import POINTS_PER_DIGIT, outline
from game_core.view.codes import END, GHOST_COLOURS, Colour, Op, Sprite
from game_core.view.draw_list import DrawList, packed
from game_core.view.track import Track
from game_core.view.view_state import GhostPose

SEGMENTS = 80  # however long the course, so that its length costs a frame nothing
REDRAW_TICKS = 6  # in which a dot moves about a pixel
GHOSTS_SHOWN = 3  # the ones that matter most; more would be one blot

Box = tuple[float, float, float]  # left, top and size


class CourseMap:
    __slots__ = ("_commands", "_flat", "_identity", "_moment", "_points", "_segments_per_digit")

    def __init__(self, track: Track) -> None:
        points = outline(track.course)
        last = track.course.length * POINTS_PER_DIGIT
        self._points = [_between(points, last * i / SEGMENTS) for i in range(SEGMENTS + 1)]
        flat = [value for point in self._points for value in point]
        self._segments_per_digit = SEGMENTS / track.course.length
        flat += [value for mark in place_marks(track.course, points) for value in mark]
        self._flat = packed([*flat, END])
        # The painter keeps its picture of the map until this changes. A float holds 24 bits exactly.
        self._identity = crc32(track.course.text.encode()) % 2**24
        self._moment: object = None  # what `_commands` were made for
        self._commands = b""

    def draw(self, out: DrawList, box: Box, tick: int, distance: float, ghosts: list[GhostPose]) -> None:
        moment = (tick // REDRAW_TICKS, int(distance), len(ghosts), box)
        if moment != self._moment:
            self._moment = moment
            start = packed((Op.MAP, self._identity, *box, SEGMENTS + 1))
            self._commands = start + self._flat + packed(self._dots(box, distance, ghosts))
        out.add_packed(self._commands)

    def _dots(self, box: Box, distance: float, ghosts: list[GhostPose]) -> list[float]:
        left, top, size = box
        dots: list[float] = []
        for ghost in ghosts[:GHOSTS_SHOWN]:
            x, y = _between(self._points, ghost.distance * self._segments_per_digit)
            colour = Colour.FIRST_GHOST + ghost.label % GHOST_COLOURS
            dots += (Op.CIRCLE, left + x * size, top + y * size, size * 0.04, colour, 1.0)
        x, y = _between(self._points, distance * self._segments_per_digit)
        return [*dots, Op.SPRITE, Sprite.MAP_DOT, left + x * size, top + y * size, size * 0.16, 1.0]


def _between(points: list[tuple[float, float]], position: float) -> tuple[float, float]:
    i = int(position)
    if i >= len(points) - 1:
        return points[-1]
    (x, y), (next_x, next_y) = points[i], points[i + 1]
    return x + (next_x - x) * (position - i), y + (next_y - y) * (position - i)
