"""Decides what stands beside and over a course: lamps, the theme's props, chevrons and tunnels."""

from typing import NamedTuple

from game_core.sim.course import LINES_PER_DIGIT
from game_core.view.codes import Sprite
from game_core.view.road import REPEAT_LINES, VERGE_EDGE
from game_core.view.themes import THEMES
from game_core.view.track import RUN_OUT, Track

# Lines between things that repeat.
LAMP_SPACING = 40
PROP_SPACING = 10
CHEVRON_SPACING = 12
ARCH_SPACING = 3 * REPEAT_LINES  # under three a second at top speed
TUNNEL_SPACING = 640

FIRST_TUNNEL = 304  # line
CHEVRON_LEAD = 16  # lines by which a board comes before the bend it tells of
START_GATE = 16  # line: far enough ahead for its lights to be seen from the start

# Things that the painter draws to fit the road, where the rest are sprites.
ARCH, START, FINISH = -1, -2, -3

# Each prop's sprite, its height, and how far beyond the verge it may stand, in offset units.
PROPS = (
    (Sprite.SMALL_PROP, 70, 80, 200),
    (Sprite.TALL_PROP, 210, 70, 170),
    (Sprite.SMALL_PROP, 84, 120, 500),
    (Sprite.TALL_PROP, 240, 120, 420),
    (Sprite.LANDMARK, 470, 420, 900),
)
LAMP_HEIGHT = 178
CHEVRON_HEIGHT = 62


class Fixture(NamedTuple):
    line: int
    kind: int
    offset: float
    height: float  # negative to mirror the sprite


def tunnels(track: Track) -> list[range]:
    """The lines of each tunnel's arches."""
    length = THEMES[track.places[0][1]].tunnel_arches * ARCH_SPACING
    starts = range(FIRST_TUNNEL, track.finish - length - LINES_PER_DIGIT, TUNNEL_SPACING)
    return [range(start, start + length, ARCH_SPACING) for start in starts]


def fixtures(track: Track, detail: int, lines: range) -> list[Fixture]:
    """Everything on some lines, nearest the start first. What helps to drive is there at any detail."""

    def every(spacing: int) -> range:
        return range(lines.start + -lines.start % spacing, lines.stop, spacing)

    arches = {line for tunnel in tunnels(track) for line in tunnel if line in lines}
    gates = (Fixture(START_GATE, START, 0, 1), Fixture(track.finish, FINISH, 0, 1))
    found = [gate for gate in gates if gate.line in lines]
    found += _chevrons(track, every(CHEVRON_SPACING))
    found += (Fixture(line, ARCH, 0, 1) for line in arches)
    found += (
        Fixture(line, Sprite.LAMP, side * VERGE_EDGE, -side * LAMP_HEIGHT)
        for line in every(LAMP_SPACING)
        for side in (-1, 1)
        if line not in arches
    )
    if detail:
        beside_tunnels = {line // ARCH_SPACING for line in arches}
        props = every(PROP_SPACING * (3 - detail))
        found += (_prop(track, line) for line in props if line // ARCH_SPACING not in beside_tunnels)
    return sorted(found)


def _chevrons(track: Track, lines: range) -> list[Fixture]:
    """Boards on the outside of each bend, pointing into it, with an arrow for each step of sharpness."""
    boards = []
    for line in lines:
        bend = round(track.course.curvature((line + CHEVRON_LEAD) / LINES_PER_DIGIT))
        if bend and (abs(bend) > 1 or line % (2 * CHEVRON_SPACING) == 0):
            way = 1 if bend > 0 else -1
            sprite = Sprite.CHEVRON_1 + abs(bend) - 1
            boards.append(Fixture(line, sprite, -way * (VERGE_EDGE + 26), way * CHEVRON_HEIGHT))
    return boards


def _prop(track: Track, line: int) -> Fixture:
    """A prop picked by dice that are the same every time. None stands where it would hide a bend."""
    place = line if line < track.finish else line % (RUN_OUT // 2)  # the run-out repeats
    dice = (place + track.seed) ** 3 % 1_000_003
    sprite, height, nearest, farthest = PROPS[dice % len(PROPS)]
    bend = track.course.curvature(line / LINES_PER_DIGIT + 0.5)
    side = (-1 if bend > 0 else 1) if abs(bend) > 0.5 else (1 if dice & 64 else -1)
    offset = VERGE_EDGE + nearest + dice // 128 % (farthest - nearest)
    return Fixture(line, sprite, side * offset, -side * height * (0.85 + dice // 7 % 30 / 100))
