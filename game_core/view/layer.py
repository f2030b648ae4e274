"""What a mode adds to the picture. The stage calls each method at its place in the frame, back to front."""

from typing import Generic, TypeVar

from game_core.sim.race import Race
from game_core.view.camera import Camera
from game_core.view.draw_list import DrawList
from game_core.view.hud import Hud
from game_core.view.road import Road
from game_core.view.track import Track

RaceT = TypeVar("RaceT", bound=Race)


class Layer(Generic[RaceT]):
    """This one adds nothing. A layer is made anew for each track."""

    hides_streaks = False  # true while the lines of speed would clutter what the layer shows
    takes_sky = False  # true if splits and passes must keep out of the middle of the sky

    def __init__(self, camera: Camera, track: Track, hud: Hud) -> None:
        self.camera = camera
        self.track = track
        self.hud = hud

    def resize(self, hud: Hud) -> None:
        """The window has changed size. The camera has been told already."""
        self.hud = hud

    def begin(self) -> None:
        """Forget the race that was shown before."""

    def go_on(self) -> None:
        """The track's far part has changed. Forget what was worked out from the course, and nothing else."""

    def observe(self, race: RaceT) -> None:
        """Follow one tick."""

    def draw_behind_road(self, out: DrawList) -> None:
        """Over the sky and the skyline."""

    def draw_on_road(self, out: DrawList, road: Road, race: RaceT, offset: float) -> None:
        """Flat on the road, under the scenery. `offset` is the runner's."""

    def draw_above_road(self, out: DrawList, race: RaceT, offset: float, blend: float) -> None:
        """Over the scenery, and under the pieces' markers."""

    def draw_over_pieces(self, out: DrawList, race: RaceT, offset: float, blend: float) -> None:
        """Under only the runner. Whatever is drawn here must be thin enough to hide nothing."""

    def draw_over_runner(self, out: DrawList, race: RaceT, offset: float, blend: float) -> None:
        """Under only the HUD."""

    def draw_preview(self, out: DrawList, race: RaceT) -> None:
        """In the editor, whose race never steps: what would otherwise come only with a step."""

    def draw_hud(self, out: DrawList, race: RaceT, blend: float) -> None:
        """Over everything, while the HUD shows."""
