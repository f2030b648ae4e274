"""Lifts the lasers' flat plane into the sky, where a volley can be as big as it likes and hide no road.

In the rules, locked drones wait in a row across the road. Here that row is an arch over the horizon, and
a laser's way there is thrown outwards and upwards: the turns are the rule's, and only the height is ours.
"""

from game_core.sim.targets import STATIONS
from game_core.view.camera import Camera
from game_core.view.runner_figure import HEIGHT

LAUNCH_HEIGHT = HEIGHT * 0.68  # offset units: between the shoulder blades
ARCH_WIDTH = 0.31  # share of the window's width to each side
TALL_ARCH_WIDTH = 0.38
WIDEST = 1.7  # windows count as at most this many times as wide as high
ARCH_RISE = 0.47  # share of the sky's height
ARCH_DROOP = 0.42  # share of its rise that the arch loses at its ends
FAN = 0.003  # share of the window's width that a laser swings out for each unit that it does in the plane
TALL_FAN = 0.0026
TARGET_SCALE = 0.28  # of the runner's scale: smaller than a drone that has yet to be locked
CLEAR_FROM = 0.38  # share of the way from the horizon to the feet; a tall window keeps ribbons off the rest
DETOUR = (0.43, 0.018)  # shares of a tall window's width: from the centre to the first pair, and to each next
SHIELD_FAN = 1.15, 1.2  # times the fan, level with a gunship's shield: in a wide window, and a tall one
SHIELD_RISE = 7.0  # offset units at the runner, from the horizon to the middle of a shield
LOCK_HEIGHT = 70.0  # offset units: a target in its brackets


class Sky:
    """The arch for one size of window. `ceiling` is the y that it stays under, to clear the HUD."""

    def __init__(self, camera: Camera, ceiling: float) -> None:
        self._camera = camera
        width = min(camera.width, camera.height * WIDEST)
        wide = camera.width > camera.height
        self.tall = not wide
        self._reach = width * (ARCH_WIDTH if wide else TALL_ARCH_WIDTH)
        self.fan = width * (FAN if wide else TALL_FAN)
        self.shield_scale = self.fan * SHIELD_FAN[self.tall]
        self.target_scale = min(
            camera.scale * TARGET_SCALE, 2 * self._reach / (len(STATIONS) - 1) / LOCK_HEIGHT
        )
        room = camera.rest_horizon - ceiling - LOCK_HEIGHT * self.target_scale / 2
        self._rise = max(LOCK_HEIGHT * self.target_scale, min(camera.rest_horizon * ARCH_RISE, room))
        self.stations = {offset: self.station(offset) for offset in STATIONS}
        self._anchors = (camera.centre_x, self.station(0)[1], self.launcher(0)[1])

    def place_in(self, other: "Sky", x: float, y: float) -> tuple[float, float]:
        """Where a point of this sky is in that of another size of window."""
        centre, top, bottom = self._anchors
        other_centre, other_top, other_bottom = other._anchors
        return (
            other_centre + (x - centre) * other._reach / self._reach,
            other_top + (y - top) * (other_bottom - other_top) / (bottom - top),
        )

    def station(self, offset: float) -> tuple[float, float]:
        """Where a drone waits on the screen."""
        across = offset / STATIONS[-1]
        rise = self._rise * (1 - ARCH_DROOP * across * across)
        return self._camera.centre_x + across * self._reach, self._camera.rest_horizon - rise

    def at_shield(self, offset: float) -> tuple[float, float]:
        """A place level with a gunship's shield. The shield and the lasers that pass it are both put here."""
        camera = self._camera
        return camera.centre_x + offset * self.shield_scale, camera.rest_horizon - SHIELD_RISE * camera.scale

    def launcher(self, offset: float) -> tuple[float, float]:
        """Where lasers leave a runner who is at `offset`."""
        camera = self._camera
        return camera.runner_x(offset), camera.feet_y - LAUNCH_HEIGHT * camera.scale

    def detour(self, x: float, y: float, side: int, pair: int, top: float) -> float:
        """A tall window has little room beside the road, so a laser bound for `top` climbs its very edge."""
        camera = self._camera
        horizon, bottom = camera.rest_horizon, self._anchors[2]
        clear = horizon + (camera.feet_y - horizon) * CLEAR_FROM
        away = (horizon - y) / max(1.0, horizon - top) if y < horizon else (y - clear) / (bottom - clear)
        away = max(0.0, min(1.0, away))
        edge = camera.centre_x + side * camera.width * (DETOUR[0] + DETOUR[1] * pair)
        return edge + (x - edge) * away * away * (3 - 2 * away)
