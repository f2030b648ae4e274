"""What the client asks the view to show in one frame."""

from typing import NamedTuple

from game_core.journey.race import JourneyRace
from game_core.sim.race import Race


class GhostPose(NamedTuple):
    """Another runner, already interpolated. `label` indexes the names that the page gave the painter."""

    label: int
    distance: float
    offset: float
    speed: float
    flown: float = 0.0  # how far through a jump it is, from 0 to 1


class ViewState:
    """A scene keeps one of these and updates it, so a frame allocates next to nothing."""

    def __init__(self, race: Race) -> None:
        self.race = race
        self.journey: JourneyRace | None = None  # the same race, if it has forks and a clock to show
        self.blend = 1.0  # how far this frame is from the previous tick (0) to the latest (1)
        self.seconds = 0.0  # a clock for idle animation; it stands still while paused
        self.ghosts: list[GhostPose] = []
        self.bold_ghosts = False  # nobody is driving, so they may hide the road
        self.hud = True
        self.countdown: float | None = None  # from 3 down to 0 before the start
        self.time_ms = 0  # what the HUD's clock reads
        self.gap_ms: int | None = None  # behind (positive) or ahead of the main ghost
        self.buttons: int | None = None  # drawn as a small pad while a replay is watched
        self.marked: tuple[float, float] | None = None  # the road to tint, as two distances
