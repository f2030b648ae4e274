"""How the runner moves in one tick. The browser, the server, ghosts and rivals all run this file.

The order of the operations is part of the rules: regrouping a product can change a lap's time.
Constants are floats because Python is quickest when both sides of an operation are of one type.
"""

from game_core.sim.buttons import ACCELERATE, STEER

DRIVE = 16 / 57  # speed gained a tick while accelerating (PETIT RUN)
DRAG = 0.99  # share of speed kept a tick; letting go is the brake (PETIT RUN)
TURBO = 0.04  # extra speed a tick while accelerating without steering (gives PETIT RUN's 31.8)
STEER_STEP = 6.0  # offset moved a tick by steering
GRIP = 340.0  # divides bend * speed² to give the slide in offset a tick (PETIT RUN)
ROAD_EDGE = 128.0  # offset beyond which the runner is off the road
OUTER_LIMIT = 192.0  # offset that the runner cannot pass
OFF_ROAD_DRAG = 20.0  # one part in this many of the speed is lost a tick off the road (PETIT RUN)
SPEED_PER_DIGIT = 1200.0  # the speed that would cover one digit in one tick (PETIT RUN)
SURGE_SLIDE = 0.55  # share of Laser Run's surge that counts towards the slide
STEERED = (0.0, STEER_STEP, -STEER_STEP)  # by `steer`, where -1 is the last


class Runner:
    """Where the runner is and how fast. Offset is from the centre of the road, positive to the right."""

    __slots__ = ("distance", "off_road", "offset", "speed", "steer", "surge", "turbo")

    def __init__(self, distance: float = 0.0, speed: float = 0.0, offset: float = 0.0) -> None:
        self.distance = distance
        self.speed = speed
        self.offset = offset
        self.surge = 0.0  # boost from laser hits; always 0 in Time Attack
        self.steer = 0
        self.turbo = False
        self.off_road = False

    def move(self, buttons: int, bend: float) -> None:
        self.steer = steer = STEER[buttons]
        if buttons & ACCELERATE:
            self.turbo = not steer
            speed = (self.speed + DRIVE) * DRAG + (0.0 if steer else TURBO)
        else:
            self.turbo = False
            speed = self.speed * DRAG

        pace = speed + self.surge * SURGE_SLIDE
        offset = self.offset + STEERED[steer] - bend * pace * pace / GRIP
        self.off_road = abs(offset) > ROAD_EDGE
        if self.off_road:
            offset = max(-OUTER_LIMIT, min(OUTER_LIMIT, offset))
            speed -= speed / OFF_ROAD_DRAG
            self.surge = 0.0

        self.offset = offset
        self.speed = speed
        self.distance += (speed + self.surge) / SPEED_PER_DIGIT
