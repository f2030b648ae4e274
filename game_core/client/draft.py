"""A course being edited, and every edit that can be made to it.

An edit returns a new draft, so undoing is only keeping the old one. Whatever is done to it, a draft is
a course that can be raced: an edit that would take it past a limit raises a `FormatError`.
"""

from typing import NamedTuple

from game_core.client import cells
from game_core.client.cells import ERASER, Tool, split
from game_core.formats.course_spelling import checked_length
from game_core.formats.course_text import read_course
from game_core.sim.course import MAX_DIGITS, STRAIGHT

HARD_LEFT, HARD_RIGHT = 1, 9
STARTER = "567765334555"  # an S-bend: something to drag, and to drive, from the first second


class Draft(NamedTuple):
    """`cursor` indexes the selected digit. One past the last is the place where the course grows.

    With an `anchor`, all the digits from there to the cursor are selected, as a section.
    """

    course: str = STARTER
    cursor: int = 0
    anchor: int | None = None

    @property
    def length(self) -> int:
        return len(split(self.course))

    @property
    def place(self) -> int:
        """The digit that the cursor is on, or the last one if it is past the finish."""
        return min(self.cursor, self.length - 1)

    @property
    def section(self) -> slice:
        """The selected digits."""
        ends = (self.place, self.place if self.anchor is None else self.anchor)
        return slice(min(ends), max(ends) + 1)

    def select(self, index: int, extend: bool = False) -> "Draft":
        """Move the cursor. With `extend`, the section reaches from where it began to there."""
        if not extend:
            return Draft(self.course, max(0, min(index, self.length, MAX_DIGITS - 1)))
        anchor = self.place if self.anchor is None else self.anchor
        return Draft(self.course, max(0, min(index, self.length - 1)), anchor)

    def select_all(self) -> "Draft":
        return Draft(self.course, self.length - 1, 0)

    def draw(self, index: int, digit: int) -> "Draft":
        """Drag from the cursor to `digit` at `index`. Digits that a quick hand skipped lie on the slope."""
        index, digit = max(0, min(index, MAX_DIGITS - 1)), max(HARD_LEFT, min(digit, HARD_RIGHT))
        road = self._grown_to(index)
        first = int(road[self.place][0])
        for between in range(min(self.cursor, index) + 1, max(self.cursor, index)):
            share = (between - self.cursor) / (index - self.cursor)
            road[between] = str(round(first + (digit - first) * share)) + road[between][1:]
        road[index] = str(digit) + road[index][1:]
        return Draft(_joined(road), index)

    def bend(self, step: int) -> "Draft":
        """Bend the digit at the cursor further right, or left if `step` is negative."""
        return self.draw(self.cursor, int(split(self.course)[self.place][0]) + step)

    def overtype(self, key: str) -> "Draft":
        return self.draw(self.cursor, int(read_course(key))).select(self.cursor + 1)

    def toggle(self, tool: Tool, lane: int) -> "Draft":
        """Put a piece on every selected digit, or take it off if they all have it. A ship takes only one."""
        if self.cursor > self.place:
            return self.paint(self.cursor, tool, lane)
        chosen = split(self.course)[self.section]
        if cells.is_ship(tool):
            change = cells.without_piece if cells.has_piece(chosen[0], tool, lane) else cells.with_piece
            return self._replaced([change(chosen[0], tool, lane), *chosen[1:]])
        if tool != ERASER and all(cells.has_piece(each, tool, lane) for each in chosen):
            return self._replaced([cells.without_piece(each, tool, lane) for each in chosen])
        return self._replaced([_painted(each, tool, lane) for each in chosen])

    def paint(self, index: int, tool: Tool, lane: int) -> "Draft":
        """Drag a piece or the eraser along a lane, from beside the cursor to `index`. A ship is moved."""
        index = max(0, min(index, MAX_DIGITS - 1))
        road = split(self.course) if tool == ERASER else self._grown_to(index)
        start = self.cursor if self.cursor == self.place else index  # nothing is dragged from past the finish
        if cells.is_ship(tool) and start != index:
            if cells.has_ship(road[index]):  # it passes over the others
                return self
            road[start], start = cells.without_piece(road[start], tool, lane), index
        covered = slice(min(start + 1, index), max(start, index + 1))
        road[covered] = [_painted(each, tool, lane) for each in road[covered]]
        return Draft(_joined(road)).select(index)

    def insert(self) -> "Draft":
        """Make the bend or straight at the cursor one digit longer, with no pieces on the new road."""
        return self.select(self.cursor).paste(split(self.course)[self.place][0])

    def paste(self, text: str) -> "Draft":
        """Put road in after the selected digits, and select it."""
        road, new, start = split(self.course), split(read_course(text)), self.section.stop
        road[start:start] = new
        return Draft(_joined(road), start + len(new) - 1, start if len(new) > 1 else None)

    def repeat(self) -> "Draft":
        return self.paste("".join(split(self.course)[self.section]))

    def delete(self, backwards: bool = False) -> "Draft":
        """Take out the selected digits, and select the next one or the one before."""
        road, section = split(self.course), self.section
        del road[section]
        rest = Draft("".join(road) or str(STRAIGHT))
        if self.cursor > self.place:
            return rest.select(rest.length)
        return rest.select(min(section.start - backwards, rest.length - 1))

    def mirror(self) -> "Draft":
        """Swap left and right, for bends and lanes, in the section or else in the whole course."""
        chosen = self.select_all() if self.anchor is None else self
        mirrored = chosen._replaced([cells.mirrored(each) for each in split(self.course)[chosen.section]])
        return self._replace(course=mirrored.course)

    def retype(self, text: str) -> "Draft":
        """Take the course in `text`, and select the first digit that differs."""
        course = read_course(text)
        if course == self.course:
            return self
        road = split(course)
        pairs = enumerate(zip(road, split(self.course), strict=False))
        first = next((index for index, (new, old) in pairs if new != old), self.length)
        return Draft(course, min(first, len(road) - 1))

    def _grown_to(self, index: int) -> list[str]:
        """The cells, with the last bend carried on as far as `index`."""
        road = split(self.course)
        return road + [road[-1][0]] * (index + 1 - len(road))

    def _replaced(self, section: list[str]) -> "Draft":
        road = split(self.course)
        road[self.section] = section
        return self._replace(course=_joined(road))


def _painted(cell: str, tool: str, lane: int) -> str:
    return cells.erased(cell, lane) if tool == ERASER else cells.with_piece(cell, tool, lane)


def _joined(road: list[str]) -> str:
    return checked_length("".join(road))
