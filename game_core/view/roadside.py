"""Decides what stands beside and over a course: the theme's props, chevrons, spans and tunnels.

What is on a line depends only on the seed, the places, and the road up to a little further on.
"""

from typing import NamedTuple

from game_core.sim.course import LINES_PER_DIGIT
from game_core.sim.pieces import SHIP_KINDS
from game_core.view.codes import Prop, Sprite
from game_core.view.road import REPEAT_LINES, VERGE_EDGE
from game_core.view.themes import THEMES
from game_core.view.track import RUN_OUT, Track

# Lines between things that repeat.
PROP_SPACING = REPEAT_LINES  # the least that still seems to move forwards at full boost (PETIT RUN)
POST_SPACING = 40
CHEVRON_SPACING = 12
LANDMARK_SPACING, LANDMARK_LINE = 160, 128
SPAN_SPACING = 3 * REPEAT_LINES  # under three a second at top speed
SPANS_EVERY, FIRST_SPAN = 720, 168

CHEVRON_LEAD = 16  # lines by which a board comes before the bend it tells of
BEHIND_CHEVRONS = 90  # offset units beyond the verge

# Digits.
FIRST_TUNNEL = 10
TUNNEL_LENGTH = 3
TUNNEL_SPACING = 18  # at least
# The road is all but straight from the mouth until this far past the exit, so walls hide none of it.
TUNNEL_EXIT = 1
FIGHT_REACH = (6, 30)  # before and after a gunship's letter
FORK_REACH = (12, 2)  # before and after the beginning of a place

# Heights in offset units.
EDGE_HEIGHT = 40
POST_HEIGHT = 200
CHEVRON_HEIGHT = 62
LANDMARK_HEIGHT = 860
SPAN_HEIGHT = 310
PORTAL_HEIGHT = 500

# Each one's prop, its height, and how far beyond the verge it may stand.
SCATTERED = (
    (Prop.SMALL, 56, 60, 240),
    (Prop.TALL, 210, 80, 200),
    (Prop.SMALL, 70, 160, 700),
    (Prop.TALL, 240, 160, 620),
    (Prop.LARGE, 300, 380, 900),
    (Prop.TALL, 190, 70, 130),
)


class Fixture(NamedTuple):
    prop: int
    offset: float  # one on the right is mirrored
    height: float


def theme_at(track: Track, line: int) -> int:
    """Whose props stand on a line. They change where the next place has half taken over."""
    theme, following, share = track.themes_at(line)
    return following if share > 0.5 else theme


def tunnels(track: Track) -> list[range]:
    """The lines of each tunnel, from its mouth to its exit. None is near a gunship or a fork."""
    course, ships, found = track.course, _ships(track), []
    start = FIRST_TUNNEL
    while (end := start + TUNNEL_LENGTH) + TUNNEL_EXIT < course.length:
        straight = all(abs(bend) <= 1 for bend in course.bends[start : end + TUNNEL_EXIT])
        if straight and not any(_needs_sky(track, ships, distance) for distance in (start, end)):
            found.append(range(start * LINES_PER_DIGIT, end * LINES_PER_DIGIT + 1))
            start += TUNNEL_SPACING
        else:
            start += 1
    return found


def _ships(track: Track) -> list[int]:
    return [piece.digit for piece in track.course.pieces if piece.kind in SHIP_KINDS]


def _needs_sky(track: Track, ships: list[int], distance: float) -> bool:
    """Whether a gunship or a fork's signs may be over the road there."""
    fighting = any(-FIGHT_REACH[0] < distance - ship < FIGHT_REACH[1] for ship in ships)
    return fighting or any(-FORK_REACH[0] < distance - fork < FORK_REACH[1] for fork, _ in track.places[1:])


def chevron(track: Track, line: int) -> tuple[int, int] | None:
    """The board on a line, with an arrow for each step of sharpness, and the way that it points."""
    if line % CHEVRON_SPACING:
        return None
    bend = round(track.course.curvature((line + CHEVRON_LEAD) / LINES_PER_DIGIT))
    if bend and (abs(bend) > 1 or line % (2 * CHEVRON_SPACING) == 0):
        return Sprite.CHEVRON_1 + abs(bend) - 1, 1 if bend > 0 else -1
    return None


def span(track: Track, line: int) -> list[Fixture]:
    """What arches over a line. They come in a row, as long as the theme says."""
    number, between = divmod((line - FIRST_SPAN) % SPANS_EVERY, SPAN_SPACING)
    if between or number >= THEMES[theme_at(track, line)].spans:
        return []
    distance = line / LINES_PER_DIGIT
    clear = distance < track.course.length - 2 and not _needs_sky(track, _ships(track), distance)
    return [Fixture(Prop.SPAN, 0, SPAN_HEIGHT)] if clear else []


def landmark(track: Track, line: int) -> list[Fixture]:
    if line % LANDMARK_SPACING != LANDMARK_LINE:
        return []
    distance = line / LINES_PER_DIGIT
    if any(0 <= start - distance < 3 for start, _ in track.places[1:]):
        return []  # its side would depend on a way that has yet to be chosen
    number = _repeating(track, line) // LANDMARK_SPACING + track.seed
    side = _outside(track, distance) or (1 if number % 2 else -1)
    prop = Prop.LANDMARK if number % 4 in (0, 3) else Prop.MONUMENT
    return [Fixture(prop, side * (VERGE_EDGE + LANDMARK_HEIGHT * 0.95), LANDMARK_HEIGHT)]


def scattered(track: Track, line: int, detail: int) -> list[Fixture]:
    """What stands beside a line, by dice that are the same every time."""
    if line % PROP_SPACING or not detail:
        return []
    found = []
    place, outside = _repeating(track, line), _outside(track, line / LINES_PER_DIGIT)
    for side in (-1, 1):
        dice = (place + side + track.seed + 1000) ** 3 % 1_000_003
        prop, height, nearest, farthest = SCATTERED[dice % len(SCATTERED)]
        if dice // 7 % 2 < detail and (side != -outside or prop == Prop.SMALL):  # nothing hides a bend
            offset = VERGE_EDGE + nearest + dice // 128 % (farthest - nearest)
            found.append(Fixture(prop, side * offset, height * (0.85 + dice // 11 % 30 / 100)))
    return found


def edging(track: Track, line: int, detail: int) -> list[Fixture]:
    """What lines the verge on both sides."""
    if line % POST_SPACING == 0:
        outside = _outside(track, line / LINES_PER_DIGIT)
        offsets = (side * (VERGE_EDGE + (BEHIND_CHEVRONS if side == outside else 8)) for side in (-1, 1))
        return [Fixture(Prop.POST, offset, POST_HEIGHT) for offset in offsets]
    if line % PROP_SPACING or not detail:
        return []
    return [Fixture(Prop.EDGE, side * (VERGE_EDGE + 8), EDGE_HEIGHT) for side in (-1, 1)]


def _repeating(track: Track, line: int) -> int:
    """The same for lines of the run-out that stand for one another."""
    return line if line < track.finish else line % (RUN_OUT // 2)


def _outside(track: Track, distance: float) -> int:
    """The side on which the outside of the coming bend is, or 0 on a straight."""
    bend = track.course.curvature(distance + 0.3) + track.course.curvature(distance + 1.3)
    return 0 if abs(bend) < 1.5 else -1 if bend > 0 else 1
