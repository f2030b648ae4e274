"""A laser's way through the flat plane of the rules, as a ribbon on the screen."""

from game_core.sim.fight import SHIELD_Y
from game_core.sim.sight import SIGHT_Y
from game_core.sim.targets import Target
from game_core.sim.volley import VolleyLaser
from game_core.view.codes import Colour
from game_core.view.sky import Sky

TRAIL_TICKS = 26
BEAM_COLOURS = (Colour.INNER_LASER, Colour.MIDDLE_LASER, Colour.INNER_LASER, Colour.OUTER_LASER)  # by pair
LOFTS = (1.9, 2.0, 2.05, 2.1)  # how far each pair overshoots before it dives on its target
SMOOTHING = 0.4  # share of the way to the laser that its picture moves in a tick; the rule zigzags
LAG = 26.0  # plane units by which the picture is short of the target when the laser hits
BULGE = 5.0  # how much further out a laser swings as it climbs


class Ribbon:
    """One laser's trail on the screen, which runs out after the laser has landed."""

    def __init__(self, laser: VolleyLaser, start: float, station: float, sky: Sky, shielded: bool) -> None:
        """`shielded` if a gunship has a shield up, which the laser must be seen to pass or to meet."""
        self._shielded = shielded
        pair = laser.index // 2 % len(LOFTS)
        self._detour: tuple[int, int] | None = (laser.side, pair)  # for a tall window
        self.colour = BEAM_COLOURS[pair]
        self._loft = LOFTS[pair]
        self._start, self._to_station = start, station - start  # in the plane
        self._from, self.target = sky.launcher(start), sky.station(station)  # on the screen
        # After a jump in a replay, a laser may be well on its way when it is first seen.
        fresh = laser.age <= 1
        self._x, self._y = (start, 0.0) if fresh else (laser.x, laser.y)
        self.points = [*self._from] * 2 if fresh else []
        self.seen_at = 0  # the latest tick that the laser was in flight

    def fly(self, laser: VolleyLaser, target: Target, sky: Sky) -> None:
        self._x += (laser.x - self._x) * SMOOTHING
        self._y += (laser.y - self._y) * SMOOTHING
        if target.drone.barrier:
            self._detour, self._shielded = None, False
        self.points += self._past_shield(sky) if self._shielded else self._lofted(target, sky)
        if len(self.points) > 2 * TRAIL_TICKS + 2:
            del self.points[:2]

    def _past_shield(self, sky: Sky) -> tuple[float, float]:
        """The one parabola that is true at the runner, level with the shield, and at the target."""
        start, (from_x, from_y), (to_x, to_y) = self._start, self._from, self.target
        x, y, end, scale = self._x, self._y, SIGHT_Y - LAG, sky.shield_scale
        middle = y * (end - y) / (SHIELD_Y * (end - SHIELD_Y))  # 1 at the shield, and 0 at either end
        last = y * (y - SHIELD_Y) / (end * (end - SHIELD_Y))
        shield_x, shield_y = sky.at_shield(start)
        across = to_x - from_x - self._to_station * scale
        return (
            from_x + (x - start) * scale + (shield_x - from_x) * middle + across * last,
            from_y + (shield_y - from_y) * middle + (to_y - from_y) * last,
        )

    def _lofted(self, target: Target, sky: Sky) -> tuple[float, float]:
        """Show how far the laser is from the straight way to its target, and how far along it."""
        (from_x, from_y), (to_x, to_y) = self._from, self.target
        x, y = self._x, self._y
        along = y / (SIGHT_Y - LAG) if not target.drone.barrier else min(1.0, y / max(LAG, target.y - LAG))
        aside = (x - self._start - self._to_station * along) * sky.fan
        if along > 0.0:
            aside *= (1.0 - along) * (1.0 + along + BULGE * along * along)
        x = from_x + (to_x - from_x) * along + aside
        y = from_y + (to_y - from_y) * along * (1.0 + self._loft * (1.0 - abs(along)))
        if sky.tall and self._detour:
            x = sky.detour(x, y, *self._detour, to_y)
        return x, y

    def move(self, before: Sky, after: Sky) -> None:
        """Keep the trail's shape in a window of another size."""
        self._from = before.place_in(after, *self._from)
        self.target = _, to_y = after.station(self._start + self._to_station)
        trail = [
            before.place_in(after, x, y) for x, y in zip(self.points[::2], self.points[1::2], strict=True)
        ]
        if after.tall and not before.tall and self._detour and not self._shielded:
            trail = [(after.detour(x, y, *self._detour, to_y), y) for x, y in trail]
        self.points = [value for point in trail for value in point]

    def run_out(self, ticks: int) -> None:
        """The head stays on the target, and the tail hurries after it."""
        if ticks == 1:
            self.points += self.target * 2
        del self.points[:4]
