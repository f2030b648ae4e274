"""Draws a race from behind the runner, for `render`. The game's own picture needs a browser."""

from math import floor, sin

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont, ImageOps

from game_core.formats.map_marks import GUNSHIP, MARKS
from game_core.sim.drones import UNITS_PER_DIGIT
from game_core.sim.fight import SHIELD_REACH, SHIELD_Y, Fight
from game_core.sim.laser_race import LaserRace, has_lasers
from game_core.sim.pieces import BARRIER, ICE, PAD, RAMP, SAND
from game_core.sim.race import TICKS_PER_SECOND, Race
from game_core.sim.sight import SIGHT_Y

Point = tuple[float, float]

OVERSAMPLING = 2  # Pillow draws hard edges, so the picture is drawn large and shrunk
WIDTH, HEIGHT, HORIZON = 960, 640, 170  # pixels, before it is shrunk
CAMERA_BEHIND = 1.0  # digits
CAMERA_HEIGHT = 190.0  # in the units of an offset, as every height is
ZOOM = 2.0  # pixels for each of those units, at the runner
SLICES_PER_DIGIT, DIGITS_SEEN = 8, 12
BEND_SHIFT = 22.0  # offset by which a bend of 1 turns the road in a digit
FLYING_HEIGHT, JUMP_HEIGHT = 70.0, 60.0
TRAIL_TICKS = 20
INK, DUSK, ASPHALT = "#070a1a", "#58226e", ("#1b2450", "#222c60")
CYAN, MAGENTA, AMBER, WHITE = "#35e6ff", "#ff3fa4", "#ffc24a", "#ffffff"
COLOURS = {mark.name: mark.colour for mark in MARKS}
SHIP_OUTLINE = next(mark.corners for mark in MARKS if mark.name == GUNSHIP)
SHOWN_KINDS = (PAD, BARRIER, RAMP, SAND, ICE)
FONT = ImageFont.load_default(44)
SKY = ImageOps.colorize(Image.linear_gradient("L").resize((WIDTH, HORIZON + 30)), INK, DUSK)


class Picture:
    """One for each lap, since it remembers where the lasers have been."""

    def __init__(self) -> None:
        self._trails: dict[int, list[Point]] = {}  # by laser id

    def draw(self, race: Race) -> NDArray[np.uint8]:
        image = Image.new("RGB", (WIDTH, HEIGHT), INK)
        image.paste(SKY)
        frame = Frame(race, ImageDraw.Draw(image, "RGBA"))
        frame.road()
        if has_lasers(race):
            if race.fight:
                frame.gunship(race.fight)
            frame.drones(race)
            self._trails = {
                laser.id: [*self._trails.get(laser.id, ()), (laser.x, laser.y)][-TRAIL_TICKS:]
                for laser in race.lasers
            }
            for trail in self._trails.values():
                frame.laser(trail)
        frame.runner()
        return np.array(image.reduce(OVERSAMPLING))


class Frame:
    def __init__(self, race: Race, pen: ImageDraw.ImageDraw) -> None:
        self.race, self.pen, self.distance = race, pen, race.runner.distance
        self._aheads = np.arange(DIGITS_SEEN * SLICES_PER_DIGIT) / SLICES_PER_DIGIT
        bends = [race.course.curvature(self.distance + ahead) for ahead in self._aheads.tolist()]
        self._shifts = np.cumsum(np.cumsum(bends)) * BEND_SHIFT / SLICES_PER_DIGIT**2

    def pixel(self, offset: float, ahead: float, height: float = 0.0) -> Point:
        """Where a place is seen, `ahead` digits from the runner."""
        scale = ZOOM * CAMERA_BEHIND / (CAMERA_BEHIND + max(ahead, -CAMERA_BEHIND / 2))
        across = offset + float(np.interp(ahead, self._aheads, self._shifts)) - self.race.runner.offset / 2
        return WIDTH / 2 + across * scale, HORIZON + (CAMERA_HEIGHT - height) * scale

    def patch(self, left: float, right: float, start: float, end: float, colour: str) -> None:
        """Paint the road between two distances. Its edges are at -1 and 1."""
        corners = ((left, start), (right, start), (right, end), (left, end))
        edge = self.race.course.edge
        self.pen.polygon([self.pixel(side * edge(at), at - self.distance) for side, at in corners], colour)

    def box(
        self, offset: float, ahead: float, reach: float, bottom: float, top: float
    ) -> tuple[Point, Point]:
        return self.pixel(offset - reach, ahead, top), self.pixel(offset + reach, ahead, bottom)

    def road(self) -> None:
        """From the far end, in slices, so that what is nearer covers what is further."""
        course, fight = self.race.course, self.race.fight
        nearest = floor((self.distance - CAMERA_BEHIND / 4) * SLICES_PER_DIGIT)
        for number in reversed(range(nearest, nearest + DIGITS_SEEN * SLICES_PER_DIGIT)):
            start, end, stripe = number / SLICES_PER_DIGIT, (number + 1) / SLICES_PER_DIGIT, number // 2 % 2
            self.patch(-1.06, 1.06, start, end, CYAN if stripe else MAGENTA)
            self.patch(-1, 1, start, end, WHITE if start == course.length else ASPHALT[stripe])
            for lane in fight.marked if fight else ():
                self.patch((2 * lane - 1) / 3, (2 * lane + 1) / 3, start, end, "#ff4a4a70")
            for piece in course.pieces_on.get(floor(start), ()):
                here = piece.start == start or piece.start < start < piece.end
                if not here or piece.kind not in SHOWN_KINDS or piece in self.race.runner.cleared:
                    continue
                middle, reach = piece.lane * 2 / 3, 1 / 3 if piece.kind.has_lane else 1
                colour, edge = COLOURS[piece.kind.name], course.edge(start)
                if piece.kind is BARRIER:
                    box = self.box(middle * edge, start - self.distance, reach * edge, 0, 30)
                    self.pen.rectangle(box, colour, WHITE, 2)
                else:
                    self.patch(
                        middle - reach, middle + reach, start, end, colour + ("60" if reach == 1 else "d0")
                    )

    def gunship(self, fight: Fight) -> None:
        """Its points are lit while they can be hit."""
        ahead = SIGHT_Y / UNITS_PER_DIGIT - min(fight.age, 0) / 10  # it flies in from afar
        hull = [self.pixel(x * 130, ahead, FLYING_HEIGHT + 20 - y * 50) for x, y in SHIP_OUTLINE]
        self.pen.polygon(hull, "#39305c", COLOURS[GUNSHIP], 3)
        for point in fight.standing:
            offset = fight.ship.points[point - fight.first_id]
            self.pen.circle(self.pixel(offset, ahead, FLYING_HEIGHT), 7, AMBER if fight.is_open() else INK)
        if (shield := fight.shield_offset) is not None:
            box = self.box(shield, SHIELD_Y / UNITS_PER_DIGIT, SHIELD_REACH, 20, FLYING_HEIGHT + 20)
            self.pen.rounded_rectangle(box, 12, CYAN + "40", CYAN, 2)

    def drones(self, race: LaserRace) -> None:
        """Whatever is locked has a ring round it."""
        for drone in reversed(race.drones):
            offset, ahead = drone.offset(self.distance), drone.distance - self.distance
            if target := race.targets.get(drone.id):
                offset, ahead = target.x, target.y / UNITS_PER_DIGIT
            if not drone.barrier and drone.id not in race.gone and 0 < ahead < DIGITS_SEEN:
                box = self.box(offset, ahead, drone.kind.half_width, FLYING_HEIGHT - 6, FLYING_HEIGHT + 6)
                self.pen.ellipse(box, AMBER, INK)
        for target in race.targets.values():
            centre = self.pixel(target.x, target.y / UNITS_PER_DIGIT, FLYING_HEIGHT)
            self.pen.circle(centre, 17, None, MAGENTA, 3)

    def laser(self, trail: list[Point]) -> None:
        pixels = [self.pixel(x, y / UNITS_PER_DIGIT, FLYING_HEIGHT) for x, y in trail]
        for colour, width in ((MAGENTA, 12), (WHITE, 4)):
            for bead in range(1, len(pixels)):
                self.pen.line(
                    pixels[max(0, bead - 2) : bead + 1], colour, 1 + width * bead // len(pixels), "curve"
                )

    def runner(self) -> None:
        """The figure, and the time and speed."""
        race, runner = self.race, self.race.runner
        x, ground = self.pixel(runner.offset, 0)
        _, y = self.pixel(runner.offset, 0, JUMP_HEIGHT * 4 * runner.flown * (1 - runner.flown))
        lean, stride = runner.steer * 8, sin(self.distance * 20) * 10
        self.pen.ellipse((x - 26, ground - 7, x + 26, ground + 7), "#00000090")
        self.pen.line((x - 10, y - 10 + stride, x, y - 48, x + 10, y - 10 - stride), WHITE, 10, "curve")
        self.pen.line((x - 24, y - 52 - stride, x + lean, y - 80, x + 24, y - 52 + stride), WHITE, 7, "curve")
        self.pen.line((x, y - 42, x + lean, y - 82), AMBER if runner.off_road else CYAN, 22)
        self.pen.circle((x + lean, y - 95), 11, WHITE)
        seconds = race.tick / TICKS_PER_SECOND if race.time_ms is None else race.time_ms / 1000
        self.pen.text((24, 16), f"{seconds:.3f} s", WHITE, FONT)
        self.pen.text((WIDTH - 210, 16), f"speed {runner.speed + runner.surge:.0f}", CYAN, FONT)
