"""One player's place at the game: the scene that they are in, what they see and hear, and their buttons.

A scene is given its seat and knows nothing else of the game, so two seats can run side by side.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol, TypeVar

from game_core.client.controls import Controls
from game_core.client.songs import Songs
from game_core.client.sounds import Sounds
from game_core.client.struggle import Struggle
from game_core.play.assists import Assists
from game_core.sim.race import Race
from game_core.view.draw_list import DrawList
from game_core.view.stage import Stage

if TYPE_CHECKING:
    from game_core.client.notifications import Notification


class Scene(Protocol):
    def frame(self, now: float) -> None:
        """Run the ticks that are due at `now`, and draw."""


SceneT = TypeVar("SceneT", bound=Scene)


class Seat:
    def __init__(self, out: DrawList, notify: Callable[["Notification"], None]) -> None:
        self.out = out
        self.notify = notify
        self.stage = Stage(out)
        self.sounds = Sounds(out)
        self.songs = Songs(out)
        self.controls = Controls()
        self.assists = Assists()  # a lap takes these up when it starts or resumes
        self.struggle = Struggle()
        self.scene: Scene | None = None

    def frame(self, now: float) -> None:
        if self.scene:
            self.scene.frame(now)
            self.songs.follow(self.stage.race, self.stage.track)

    def step(self, race: Race, buttons: int, audible: bool = True) -> None:
        """Run one tick of the race that the stage is showing."""
        race.step(buttons)
        self.stage.observe(race)
        if audible:
            self.sounds.observe(race)

    def moment(self, kind: str, value: int = 0) -> None:
        """Mark a "split", a "pass", a "record" or a "medal", for the eye and the ear."""
        self.stage.moment(kind, value)
        self.sounds.cue(kind, value)

    def showing(self, kind: type[SceneT]) -> SceneT:
        """The current scene, for a request that only makes sense in that kind."""
        assert isinstance(self.scene, kind), f"{kind.__name__} is not showing"
        return self.scene
