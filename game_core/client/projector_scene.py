"""An event's best laps, racing together for a room to watch.

A runner behind the camera cannot be seen. So the camera follows the last one who has the leader in sight,
and as runners finish it falls back through the field. It ends on the winner.
"""

from typing import NamedTuple

from game_core.client.clock import TICK_MS
from game_core.client.ghosts import ghost_poses
from game_core.client.lap_scene import TICKS_PER_COUNT
from game_core.client.live_scene import COUNTS
from game_core.client.replay_scene import ReplayScene
from game_core.client.seat import Seat
from game_core.play.recording import Recording
from game_core.sim.race import MAX_TICKS

SIGHT = 1.0  # digits; a runner further ahead than this is too small to make out
SHOT_TICKS = 180  # between the camera's choices
LINGER_TICKS = 45  # on a runner who has finished


class Placed(NamedTuple):
    lap: int  # its index
    place: int  # level runners share one
    finished: bool


class ProjectorScene(ReplayScene):
    def __init__(self, seat: Seat, laps: list[Recording]) -> None:
        self.laps = laps
        self.followed = 0
        self._next_shot = SHOT_TICKS
        self._go_at: float | None = None
        self._over = False
        super().__init__(seat, laps[0])

    def order(self) -> list[Placed]:
        tick = MAX_TICKS if self._over else self.race.tick
        keys = [(0, lap.time_ms) if tick >= lap.ticks else (1, -lap.distance[tick]) for lap in self.laps]
        ranked = sorted(keys)
        placed = [Placed(lap, ranked.index(key) + 1, not key[0]) for lap, key in enumerate(keys)]
        return sorted(placed, key=lambda one: one.place)

    def turn(self, step: int) -> None:
        """Follow the runner so many places further back, as far as their finish."""
        running = self._running()
        if running:
            at = running.index(self.followed) + step if self.followed in running else 0
            self._follow(running[at % len(running)])
            self._next_shot = len(self.lap.buttons)
            self.report()

    def frame(self, now: float) -> None:
        self._go_at = self._go_at or now + COUNTS * TICKS_PER_COUNT * TICK_MS
        counts = (self._go_at - now) / TICK_MS / TICKS_PER_COUNT
        self.view.countdown = counts if counts > 0 else None
        if counts > 0:
            self._previous_frame = now  # so no time passes
        tick = self.race.tick
        if tick >= min(self._next_shot, self.lap.ticks + LINGER_TICKS) and (running := self._running()):
            nearest = self.laps[running[0]].distance[tick] - SIGHT
            self._follow([lap for lap in running if self.laps[lap].distance[tick] >= nearest][-1])
            self._next_shot = tick + SHOT_TICKS
        super().frame(now)

    def reach_end(self) -> None:
        self._position = len(self.lap.buttons)
        if not self._running():
            self._over = True
            self._follow(self.order()[0].lap)

    def compose(self) -> None:
        super().compose()
        self.view.hud, self.view.bold_ghosts = False, True
        poses = [] if self._over else ghost_poses(self.laps, self._position)
        poses.sort(key=lambda pose: -pose.distance)  # the leaders keep their names in a crowd
        self.view.ghosts = [pose for pose in poses if pose.label != self.followed]

    def _running(self) -> list[int]:
        return [one.lap for one in self.order() if not one.finished]

    def _follow(self, lap: int) -> None:
        if lap != self.followed:
            self.followed, self.lap = lap, self.laps[lap]
            self.seek(self.race.tick)
