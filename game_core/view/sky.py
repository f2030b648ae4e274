"""Lifts the lasers' flat plane into the sky, where a volley can be as big as it likes and hide no road.

In the rules, locked drones wait in a row across the road. Here that row is an arch over the horizon, and
a laser's way there is thrown outwards and upwards: the turns are the rule's, and only the height is ours.
"""

from game_core.sim.captives import STATIONS
from game_core.view.athlete import HEIGHT
from game_core.view.camera import Camera

LAUNCH_HEIGHT = HEIGHT * 0.68  # offset units: between the shoulder blades
ARCH_WIDTH = 0.31  # share of the window's width to each side
ARCH_TOP = 0.47  # shares of the sky's height: the middle of the arch, and how far its ends droop
ARCH_DROOP = 0.2
FAN = 0.0027  # share of the window's width that a laser swings out for each unit that it does in the plane
WIDEST = 1.7  # windows count as at most this many times as wide as high


class Sky:
    """The arch for one size of window."""

    __slots__ = ("_camera", "_height", "_width")

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._width = min(camera.width, camera.height * WIDEST)
        self._height = min(camera.rest_horizon, camera.width * 0.8)

    def station(self, offset: float) -> tuple[float, float]:
        """Where a drone waits on the screen."""
        across = offset / STATIONS[-1]
        rise = self._height * (ARCH_TOP - ARCH_DROOP * across * across)
        return self._camera.centre_x + across * ARCH_WIDTH * self._width, self._camera.rest_horizon - rise

    def launcher(self, offset: float) -> tuple[float, float]:
        """Where lasers leave a runner who is at `offset`."""
        camera = self._camera
        return camera.runner_x(offset), camera.feet_y - LAUNCH_HEIGHT * camera.scale

    def fan(self) -> float:
        """Pixels that a laser swings out for each unit that it does in the plane."""
        return FAN * self._width
