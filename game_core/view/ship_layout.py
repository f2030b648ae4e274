"""Where a gunship and its parts are on the screen.

A hull is 320 units wide and 100 high, about its middle, and a unit across is one of the rules' offset. Its
artwork, in `web/js/painter/art/hulls.js`, is drawn round the places that are given here.
"""

from game_core.sim.ships import SHIPS, Ship
from game_core.sim.targets import MAX_LOCKS
from game_core.view.camera import Camera
from game_core.view.codes import Hull, Op
from game_core.view.draw_list import DrawList

Point = tuple[float, float]

# Hull units.
HULL_WIDTH, HULL_HEIGHT = 320, 100
POINT_SIZE = 18.0
DIAL = (0.0, -35.0)
CANNON = (0.0, 44.0)
# How far down each pair of lock points is: a row at a time, from the middle outwards.
DEPTHS = {
    Hull.PICKET: ((23, 18, 16, 14), (-4, -9, -11, -11)),
    Hull.BULWARK: ((-25, -24, -28, -20), (-6, -6, -6, -6), (13, 13, 13, 12), (32, 31, 31, 30)),
    Hull.SKIMMER: ((-28, -30, -21, -2), (-9, -14, -11, -1), (9, 3, 15, 19), (28, 20, 20, 33)),
    Hull.SHUTTER: ((-14, -19, -15, -6), (6, 3, 4, 5), (26, 25, 22, 15)),
    Hull.FLAGSHIP: ((-17, -18, -26, -36), (1, -2, -3, -9), (18, 14, 14, -14), (35, 30, 31, 31)),
}
HULLS = {ship: getattr(Hull, ship.name.upper()) for ship in SHIPS.values()}

WIDEST = (0.84, 0.98)  # share of a wide window's width that a hull may take, and of a tall one's
STRETCH = (0.72, 1.3)  # the least and most height of a unit for its width, so that a hull fills any sky
LEAST_SKY = 0.25  # share of the sky that a hull has, however far down the HUD comes
CLEARANCE = 0.07  # share of the sky that is left under a hull, so that it is seen to fly
PICKET_SIZE = 0.76  # of the others'
PICKET_POINTS = 1.15  # how much larger its points are, for its size


class ShipLayout:
    """One ship at rest in one size of window, between `ceiling` and the horizon."""

    def __init__(self, ship: Ship, camera: Camera, ceiling: float) -> None:
        self.hull = hull = HULLS[ship]
        room = max(camera.rest_horizon - ceiling, camera.rest_horizon * LEAST_SKY)
        keel, room = camera.rest_horizon - room * CLEARANCE, room * (1 - CLEARANCE)
        widest = camera.width * WIDEST[camera.height > camera.width]
        across = min(widest / HULL_WIDTH, room / HULL_HEIGHT / STRETCH[0])
        down = min(room / HULL_HEIGHT, across * STRETCH[1])
        size, point_size = (PICKET_SIZE, PICKET_POINTS) if hull == Hull.PICKET else (1.0, 1.0)
        self.across, self.down = across * size, down * size  # pixels for a hull unit
        self.unit = min(self.across, self.down) * point_size  # the same, for parts that are never stretched
        self.x, self.y = camera.centre_x, keel - down * HULL_HEIGHT / 2
        depths = DEPTHS[hull]
        self.points = [(x, depths[n // MAX_LOCKS][n % MAX_LOCKS // 2]) for n, x in enumerate(ship.points)]

    def place(self, x: float, y: float) -> Point:
        """From hull units to pixels."""
        return self.x + x * self.across, self.y + y * self.down

    def draw(
        self,
        out: DrawList,
        sprites: list[int],
        middle: Point,
        zoom: float = 1.0,
        alpha: float = 1.0,
        broken: float = 0.0,
    ) -> None:
        """The hull, with a sprite on each point. It falls to pieces as `broken` runs from 0 to 1."""
        size = (HULL_WIDTH * self.across, HULL_HEIGHT * self.down, POINT_SIZE * self.unit)
        points = [
            value for sprite, (x, y) in zip(sprites, self.points, strict=True) for value in (sprite, x, y)
        ]
        out.add_list((Op.SHIP, self.hull, *middle, zoom, alpha, broken, *size), points)
