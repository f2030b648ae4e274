"""The editor's preview: the draft as it will be raced, with the runner waiting at the selected digit."""

from game_core.client.clock import Clock
from game_core.client.game import Game
from game_core.play.draft import Draft
from game_core.sim.course import Course
from game_core.sim.race import Race
from game_core.sim.runner import SPEED_PER_DIGIT, Runner
from game_core.view.athlete import TOP_SPEED
from game_core.view.shot import Shot

STAND_BACK = 0.15  # digits short of the selected one, so that all of it is in view
LONGEST_RUN = 3.0  # digits; from further away, the runner skips to this close
EASE = 0.14  # share of the way to the selected digit that is run in a tick


class EditorScene:
    """`seed` picks the scenery, which would otherwise change with every digit."""

    def __init__(self, game: Game, draft: Draft, seed: int) -> None:
        self.game = game
        self.draft = draft
        self.seed = seed
        self.clock = Clock()
        self.runner = Runner(self._stand())
        self._build()

    def _stand(self) -> float:
        return max(0.0, self.draft.cursor - STAND_BACK)

    def _build(self) -> None:
        self.shot = Shot(Race(Course(self.draft.digits), self.runner))
        self.shot.hud = False
        self.game.stage.begin(self.shot.race, self.seed)

    def frame(self, now: float) -> None:
        """The road is rebuilt here, once, however many edits came since the previous frame."""
        stand, runner = self._stand(), self.runner
        reach = 0.0 if self.game.stage.reduced_motion else LONGEST_RUN
        nearer = max(stand - reach, min(runner.distance, stand + reach))
        if nearer != runner.distance or self.draft.digits != self.shot.race.course.digits:
            runner.distance = nearer
            self._build()
        for _ in self.clock.ticks_due(now):
            stride = (stand - runner.distance) * EASE
            runner.distance += stride
            runner.speed = min(TOP_SPEED, abs(stride) * SPEED_PER_DIGIT)
            self.game.stage.observe(self.shot.race)
        self.shot.blend = self.clock.blend
        self.shot.marked = (self.draft.cursor, self.draft.cursor + 1)
        self.game.stage.draw(self.shot)
