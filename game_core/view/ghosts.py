"""Other runners: translucent, each in a colour of their own, with a name overhead.

They are drawn before the player and fade as they come close, so neither the player nor their lane is hidden.
The nearest who is behind the camera has a marker at the bottom edge.
"""

from bisect import insort

from game_core.sim.course import LINES_PER_DIGIT
from game_core.view.camera import Camera
from game_core.view.codes import Colour, Op, Sprite
from game_core.view.draw_list import DrawList
from game_core.view.hud import Hud
from game_core.view.moves import jump_height
from game_core.view.runner_figure import HEIGHT
from game_core.view.track import Track
from game_core.view.view_state import GhostPose

STRIDES_PER_LINE = 1 / 26  # the player's stride at top speed
LINES_BEHIND = 5.0  # a ghost has faded out by this far behind the runner
LINES_AHEAD = 150.0
FOG_LINES = 30.0
CLEAR_ALPHA = 0.62
CROWD, CROWD_ALPHA = 5, 0.42  # this many often run in one another's steps, and would add up to a solid
CLOSE_ALPHA = 0.18  # right on top of the player
CLOSE_REACH = 40.0  # offset units
CLOSE_LINES = 10.0
COVERING_LINES = 30.0  # nearer than this, a ghost in the player's lane would cover much of it
LABEL_SIZE = 13.0  # HUD units
BOLD_NAME_SCALE = 2.2  # to be read from across a room
LABEL_WIDTH = 84.0  # HUD units within which two names would collide
MOST_STACKED = 3  # names above one another; a fourth would start to cover the road ahead
MARKER_LINES = 190.0  # how far behind a rival is marked: three seconds at top speed
MARKER_RADIUS = 27.0  # HUD units
MARKER_REACH = 200.0  # HUD units from the middle, at most

Name = tuple[int, float, float, float, float]  # label, x, y, alpha, and 0 to 1 for how clear of the player


def draw_ghosts(
    out: DrawList,
    camera: Camera,
    track: Track,
    ghosts: list[GhostPose],
    offset: float,
    unit: float,
    bold: bool,
) -> None:
    """`offset` is the player's. Earlier ghosts matter more, and keep their names in a crowd."""
    names: list[Name] = []
    clear = 1.0 if bold else CLEAR_ALPHA if len(ghosts) < CROWD else CROWD_ALPHA
    for ghost in ghosts:
        line = ghost.distance * LINES_PER_DIGIT
        ahead = line - camera.line
        if not -LINES_BEHIND < ahead < LINES_AHEAD:
            continue
        label, ghost_offset, flown = ghost.label, ghost.offset, ghost.flown
        x, y, scale = camera.project(track.place(line), ghost_offset)
        presence = min(1.0, 1.0 + ahead / LINES_BEHIND, (LINES_AHEAD - ahead) / FOG_LINES)
        beside = abs(ghost_offset - offset) / CLOSE_REACH
        apart = min(1.0, beside + abs(ahead) / CLOSE_LINES)
        alpha = (
            CLOSE_ALPHA + (clear - CLOSE_ALPHA) * min(1.0, beside + abs(ahead) / COVERING_LINES)
        ) * presence
        phase = (line * STRIDES_PER_LINE + label * 0.37) % 1.0 if ghost.speed > 0.5 else -1.0
        if flown:
            out.sprite(Sprite.SHADOW, x, y + 4 * scale, 9 * scale, alpha)
            y -= jump_height(flown) * scale
        out.add(Op.GHOST, label, x, y, HEIGHT * scale, phase, alpha, flown > 0)
        names.append((label, x, y - (HEIGHT + 2) * scale, presence, apart))
    _draw_names(out, names, unit * BOLD_NAME_SCALE if bold else unit)


def draw_rival_behind(
    out: DrawList, camera: Camera, hud: Hud, ghosts: list[GhostPose], offset: float
) -> None:
    """A small figure on the side where the rival runs, in a ring that fills as they close in."""
    out_of_sight = (camera.line - LINES_BEHIND / 2) / LINES_PER_DIGIT
    chasing = [ghost for ghost in ghosts if ghost.distance < out_of_sight]
    if not chasing:
        return
    ghost = max(chasing, key=lambda ghost: ghost.distance)
    line = ghost.distance * LINES_PER_DIGIT
    behind = camera.line - line
    alpha = min(1.0, 2 * behind / LINES_BEHIND - 1, (MARKER_LINES - behind) / FOG_LINES)
    if alpha <= 0:
        return
    radius = MARKER_RADIUS * hud.unit
    reach = min(MARKER_REACH * hud.unit, hud.between_gauges - radius)
    across = camera.runner_x(offset) - camera.centre_x + (ghost.offset - offset) * camera.scale
    x, y = camera.centre_x + max(-reach, min(reach, across)), hud.lowest - radius * 1.5
    out.circle(x, y, radius, Colour.INK, alpha * 0.8)
    out.ring(x, y, radius, radius / 7, Colour.AMBER, alpha, 1 - behind / MARKER_LINES)
    out.add(
        Op.GHOST, ghost.label, x, y + radius * 0.75, radius * 1.5, line * STRIDES_PER_LINE % 1.0, alpha, 0
    )
    tip = y + radius * 1.42
    for side in (-0.35, 0.35):
        out.line(x + radius * side, tip - radius * 0.24, x, tip, radius / 7, Colour.AMBER, alpha)


def _draw_names(out: DrawList, names: list[Name], unit: float) -> None:
    """Stack names that would collide. Over the player, as on the start line, all but the first fade out."""
    size, width = LABEL_SIZE * unit, LABEL_WIDTH * unit
    step = size * 1.25
    placed: list[tuple[float, float]] = []  # -y and x, so the lowest is first
    for label, x, head_y, alpha, apart in names:
        y = head_y
        for other_rise, other_x in placed:
            if -width < x - other_x < width and -step < y + other_rise < step:
                y = -other_rise - step * 1.001
        if y != head_y:
            alpha *= apart
        if alpha and head_y - y < step * (MOST_STACKED - 0.5):
            insort(placed, (-y, x))
            out.add(Op.LABEL, label, x, y - size / 2, size, alpha)
