"""The editor's preview: the draft as it will be raced, with the runner waiting at the selected digit.

Every edit means building the road again. So only one page of a long course is built, with enough on
either side that the runner never sees where it is cut.
"""

from game_core.client.cells import split
from game_core.client.clock import Clock
from game_core.client.draft import Draft
from game_core.client.seat import Seat
from game_core.sim.course import Course
from game_core.sim.modes import race_type
from game_core.sim.runner import SPEED_PER_DIGIT, Runner
from game_core.view.runner_figure import TOP_SPEED
from game_core.view.view_state import ViewState

# In digits.
PAGE = 32
BEHIND, AHEAD = 5, 9  # further than the runner can be from the page, and see from there
STAND_BACK = 0.15  # short of the selected digit, so that all of it is in view
LONGEST_RUN = 3.0  # from further away, the runner skips to this close

EASE = 0.14  # share of the way to the selected digit that is run in a tick


class EditorScene:
    def __init__(self, seat: Seat, draft: Draft, mode: str) -> None:
        self.seat = seat
        self.draft = draft
        self.mode = mode
        self.clock = Clock()
        self.distance = self._stand()  # along the whole course
        self._build()

    def _stand(self) -> float:
        return max(0.0, self.draft.cursor - STAND_BACK)

    def _page(self) -> tuple[int, str, str, str | None]:
        """The digit that the page starts at, and all else that its picture depends on."""
        start = max(0, self.draft.cursor - BEHIND) // PAGE * PAGE
        return start, self.draft.course, self.mode, self.seat.stage.scenery

    def _build(self) -> None:
        self._built = start, course, mode, _ = self._page()
        road = Course("".join(split(course)[start : start + BEHIND + PAGE + AHEAD]))
        race = race_type(mode)(road, Runner(self.distance - start))
        race.show_as_section(course, start)
        self.view = ViewState(race)
        self.view.hud = False
        self.seat.stage.begin(race, seed=start)  # so that hills and signs stay put while the digits change

    def frame(self, now: float) -> None:
        """The road is rebuilt here, once, however many edits came since the previous frame."""
        stand, page = self._stand(), self._page()
        reach = 0.0 if self.seat.stage.reduced_motion else LONGEST_RUN
        nearer = max(stand - reach, min(self.distance, stand + reach))
        if nearer != self.distance or page != self._built:
            self.distance = nearer
            self._build()
        start, cursor, anchor = page[0], self.draft.cursor, self.draft.anchor
        for _ in self.clock.ticks_due(now):
            self._run((stand - self.distance) * EASE, start)
        self.view.blend = self.clock.blend
        ends = (cursor, cursor if anchor is None else anchor)
        self.view.marked = (min(ends) - start, max(ends) - start + 1)
        self.seat.stage.draw(self.view)

    def _run(self, stride: float, start: int) -> None:
        self.distance += stride
        race = self.view.race
        race.runner.distance = self.distance - start
        race.runner.speed = min(TOP_SPEED, abs(stride) * SPEED_PER_DIGIT)
        self.seat.stage.observe(race)
