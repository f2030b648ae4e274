"""Draws a link's picture: the course from above, over its scenery's horizon, beside its time or length.

It writes only our own words and figures, since the typeface has no other scripts; names and titles go
in the page's tags. This runs in a worker process.
"""

from io import BytesIO
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter, ImageFont, ImageOps

from game_core.formats.map_marks import MARK_RADIUS, MARKS, place_marks
from game_core.formats.outline import POINTS_PER_DIGIT, outline
from game_core.formats.scenery import SKIES
from game_core.sim.course import Course

Colour = tuple[int, int, int]

SIZE = WIDTH, HEIGHT = 1200, 630  # pixels; what Open Graph's readers expect
INK, PANEL, DUSK = (7, 10, 26), (14, 20, 48), (58, 22, 88)
TEXT, DIM = (238, 243, 255), (154, 168, 212)
CYAN, MAGENTA, AMBER, GREEN = (53, 230, 255), (255, 63, 164), (255, 194, 74), (93, 255, 168)
HORIZON = 500  # pixels from the top
MAP_CENTRE, MAP_SIDE = (900, 272), 420  # pixels
MARGIN, TEXT_WIDTH = 72, 520  # pixels
WEIGHT = 700  # bold, on the variable typeface's one axis
SLANT = 0.18  # pixels across for each one up
OVERSAMPLING = 2  # Pillow draws lines with hard edges, so the road is drawn large and shrunk
SHARPEST_BEND = 4
SKY_LIGHT = 0.42  # share of a scenery's own brightness, so that the words and the road stand out

# What stands on the horizon: a shape of (across, up) pairs, and the most pixels from one to the next.
SKYLINES = {
    "harbour": ((0, 0, 0, 58, 24, 58, 24, 0), 30),
    "dunes": ((0, 0, 110, 84, 220, 0), 260),
    "glacier": ((0, 0, 44, 66, 56, 56, 84, 110, 160, 0), 110),
    "shrine": ((14, 0, 14, 22, 0, 28, 20, 46, 8, 52, 35, 78, 62, 52, 50, 46, 70, 28, 56, 22, 56, 0), 190),
    "orbit": ((26, 0, 26, 30, 0, 30, 0, 76, 58, 76, 58, 30, 32, 30, 32, 0), 170),
    "foundry": ((0, 0, 0, 34, 28, 20, 28, 34, 56, 20, 60, 96, 70, 96, 74, 0), 110),
}
STARRY = ("harbour", "orbit")


class Caption(NamedTuple):
    above: str
    figure: str
    below: str


def draw_picture(digits: str, caption: Caption, typeface: bytes, scenery: str | None = None) -> bytes:
    """A PNG."""
    lights = ImageChops.lighter(_road(Course(digits)), _words(caption, typeface))
    glow = lights.reduce(4).filter(ImageFilter.GaussianBlur(4)).resize(SIZE, Image.Resampling.BILINEAR)
    picture = ImageChops.screen(
        ImageChops.screen(_backdrop(Random(digits), scenery), glow.point(lambda v: v * 0.8)), lights
    )
    png = BytesIO()
    picture.save(png, "PNG", compress_level=4)
    return png.getvalue()


def _backdrop(random: Random, scenery: str | None) -> Image.Image:
    overhead, middle, dusk, floor = INK, PANEL, DUSK, MAGENTA
    if scenery:
        sky = [ImageColor.getrgb(colour)[:3] for colour in SKIES[scenery]]
        (overhead, middle, dusk), floor = (_mix(INK, colour, SKY_LIGHT) for colour in sky), sky[-1]
    backdrop = Image.new("RGB", SIZE, INK)
    shade = Image.linear_gradient("L").resize((WIDTH, HORIZON))
    backdrop.paste(ImageOps.colorize(shade, overhead, dusk, middle, midpoint=150))
    pen = ImageDraw.Draw(backdrop)
    scenery = scenery or "harbour"
    for _ in range(90 if scenery in STARRY else 0):
        star = random.uniform(0, WIDTH), random.uniform(0, HORIZON * 0.7)
        pen.circle(star, random.choice((0.5, 0.5, 1)), _mix(PANEL, DIM, random.random()))
    shape, spacing = SKYLINES[scenery]
    for left in range(-spacing // 2, WIDTH, spacing * 3 // 4):
        size, corners = random.uniform(0.4, 1), zip(shape[::2], shape[1::2], strict=True)
        pen.polygon([(left + across * size, HORIZON - up * size) for across, up in corners], (16, 14, 44))
    grid = _mix(INK, floor, 0.2)
    for line in range(-24, 25):
        pen.line((WIDTH / 2 + line * 26, HORIZON, WIDTH / 2 + line * 150, HEIGHT), grid)
    for below in (9, 22, 42, 72, 116):
        pen.line((0, HORIZON + below, WIDTH, HORIZON + below), grid)
    pen.line((0, HORIZON, WIDTH, HORIZON), _mix(INK, floor, 0.6), 2)
    return backdrop


def _road(course: Course) -> Image.Image:
    """Cyan where it is straight, and magenta in its sharpest bends."""
    layer = Image.new("RGB", (WIDTH * OVERSAMPLING, HEIGHT * OVERSAMPLING))
    pen = ImageDraw.Draw(layer)
    points = _fitted(outline(course))
    width = OVERSAMPLING * (16 if course.length <= 64 else 9)
    for step, point in enumerate(points[:-1]):
        colour = _mix(CYAN, MAGENTA, abs(course.curvature(step / POINTS_PER_DIGIT)) / SHARPEST_BEND)
        pen.circle(point, width / 2 - 0.5, colour)
        pen.line((point, points[step + 1]), colour, width)
    pen.line(points, TEXT, width // 4, joint="curve")
    _mark_pieces(pen, course)
    for point, colour in ((points[-1], AMBER), (points[0], GREEN)):
        pen.circle(point, 17 * OVERSAMPLING, (0, 0, 0), colour, 6 * OVERSAMPLING)
    return layer.reduce(OVERSAMPLING)


def _mark_pieces(pen: ImageDraw.ImageDraw, course: Course) -> None:
    for index, x, y in place_marks(course, outline(course)):
        mark = MARKS[index]
        corners = _fitted(
            [(x + across * MARK_RADIUS, y + down * MARK_RADIUS) for across, down in mark.corners]
        )
        pen.line([*corners, *corners[:2]], (0, 0, 0), 10 * OVERSAMPLING, joint="curve")
        pen.polygon(corners, mark.colour)


def _fitted(points: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """From the unit square to the map's place on the oversampled layer."""
    return [
        (
            (MAP_CENTRE[0] + (x - 0.5) * MAP_SIDE) * OVERSAMPLING,
            (MAP_CENTRE[1] + (y - 0.5) * MAP_SIDE) * OVERSAMPLING,
        )
        for x, y in points
    ]


def _words(caption: Caption, typeface: bytes) -> Image.Image:
    layer = Image.new("RGB", SIZE)
    pen = ImageDraw.Draw(layer)
    lines = (
        ("LOCKLINE", 130, 72, TEXT),
        (caption.above.upper(), 238, 38, CYAN),
        (caption.figure.upper(), 362, 136, AMBER),
        (caption.below.upper(), 420, 32, DIM),
    )
    for words, baseline, size, colour in lines:
        font = _bold(typeface, size * min(1, TEXT_WIDTH / _bold(typeface, size).getlength(words)))
        pen.text((MARGIN + SLANT * baseline, baseline), words, colour, font, anchor="ls")
    return layer.transform(SIZE, Image.Transform.AFFINE, (1, SLANT, 0, 0, 1, 0), Image.Resampling.BILINEAR)


def _bold(typeface: bytes, size: float) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(BytesIO(typeface), size)
    font.set_variation_by_axes([WEIGHT])
    return font


def _mix(first: Colour, second: Colour, amount: float) -> Colour:
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(first, second, strict=True))
    return red, green, blue
