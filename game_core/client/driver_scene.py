"""Watching a driver's lap beside other runners. It may stop short, where the driver failed."""

from game_core.client.ghosts import ghost_poses
from game_core.client.replay_scene import ReplayScene
from game_core.client.seat import Seat
from game_core.play.recording import Recording


class DriverScene(ReplayScene):
    audible = False  # it plays over and over while its author types

    def __init__(self, seat: Seat, lap: Recording) -> None:
        super().__init__(seat, lap)
        self.ghosts: list[Recording] = []
        self._reported = -1

    def frame(self, now: float) -> None:
        super().frame(now)
        if not self.rate and self.race.tick != self._reported:  # it was paused between two reports
            self.report()

    def report(self) -> None:
        self._reported = self.race.tick
        super().report()

    def compose(self) -> None:
        super().compose()
        self.view.ghosts = ghost_poses(self.ghosts, self._position)
