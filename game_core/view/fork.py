"""A Journey's fork: two roads that part where the way is chosen, their signs, and the checkpoint's gate.

To the rules a fork is one straight road. Both ways are drawn as that road moved sideways. Once one is
chosen, the picture turns until it lies where the rules have it, and the other peels away.
"""

from array import array

from game_core.formats.scenery import SCENERIES
from game_core.journey.journey import CHECKPOINTS, CHOICES, FORK_DIGITS, LEFT_WAY, Journey, column_of
from game_core.journey.race import JourneyRace
from game_core.sim.course import LINES_PER_DIGIT, ROAD_EDGE
from game_core.view.camera import Camera
from game_core.view.codes import MIDDLE, Colour, Op, Sprite, Word
from game_core.view.draw_list import DrawList
from game_core.view.track import VIEW_LINES, Sample, Track

ANGLE, BEND = 4.0, 0.04  # offset units that each way moves out a line, and a line squared
TURN_LINES = 44  # the picture has turned by the time that the next stage comes into view
PARTED_LINES = 26  # from the choice to where the two roads no longer touch
FADE_LINES = 16
GONE_LINES = 5  # from the camera; anything closer has left the screen
CLEARED_LINES = 100  # before and after the choice, nothing tall stands in the way of seeing both roads
LOW = 72  # offset units
CHEVRON_LINES = range(120, 32, -16)  # past the choice, farthest first
CHEVRON_OFFSET, CHEVRON_HEIGHT = ROAD_EDGE + 46, 62
GREEN_LIGHTS = 4
CLOCK_BOTTOM = 92  # HUD units from the top of a wide window

# In offset units, when a sign is near enough to be its true size.
SIGN_WIDTH, SIGN_HEIGHT, SIGN_GAP, SIGN_RISE, POST_OFFSET = 216, 84, 8, 176, 204
LEAST_SIGN_SCALE = 1.1  # pixels an offset unit, for each HUD unit: from afar, signs stay large enough to read


class Fork:
    """One fork, as it looks to a runner at a line and an offset. A side is -1 for left and 1 for right."""

    def __init__(self, journey: Journey, ways: str, row: int, line: float, offset: float) -> None:
        self.choice, self.end = CHOICES[row] * LINES_PER_DIGIT, CHECKPOINTS[row] * LINES_PER_DIGIT
        self.start = self.end - FORK_DIGITS * LINES_PER_DIGIT
        self.side = -1 if ways[row : row + 1] in ("", LEFT_WAY) else 1  # left until it is chosen
        self.lit = self.side if line > self.choice else 1 if offset > 0 else -1  # the runner's side
        column = column_of(ways[:row])
        self._places = [stage.place for stage in journey.rows[row + 1][column : column + 2]]
        share = max(0.0, min(1.0, (line - self.choice) / TURN_LINES))
        self.turned = share * share * (3 - 2 * share)
        self._runner_out = self._out(line)

    def _out(self, line: float) -> float:
        past = max(0.0, line - self.choice)
        return (ANGLE + BEND * past) * past

    def centre(self, line: float, side: int) -> float:
        """The offset of the middle of one way."""
        out = self._out(line)
        taken = self.side * (1 - self.turned) * (out - self._runner_out)
        return taken if side == self.side else taken + 2 * side * out

    def rows(self, camera: Camera, samples: list[Sample]) -> list[list[float]]:
        """The road's cross-sections: along the other way, along the way taken, and straight on."""
        points = [(sample[0], *camera.project(sample)) for sample in samples]
        return [
            [
                value
                for line, x, y, scale in points
                for value in (x + (side and self.centre(line, side)) * scale, y, scale)
            ]
            for side in (-self.side, self.side, 0)
        ]

    def moved_aside(self, line: float, props: "array[float] | None") -> "array[float] | None":
        """A row of the roadside, with what stands on each side moved out beyond that side's way."""
        if not props or not self.choice - CLEARED_LINES < line < self.end:
            return props
        moved = props[:1]
        for prop, offset, height in zip(props[1::3], props[2::3], props[3::3], strict=True):
            if height < LOW or line > self.choice + CLEARED_LINES:
                moved.extend((prop, offset + self.centre(line, 1 if offset > 0 else -1), height))
        return moved

    def draw(self, out: DrawList, camera: Camera, track: Track) -> None:
        """The checkpoint's gate, and the chevrons between the two ways."""
        if alpha := _presence(camera, self.end):
            out.add(Op.GATE, *camera.project(track.place(self.end)), alpha, GREEN_LIGHTS, 0)
        for past in CHEVRON_LINES:
            line = self.choice + past
            for side in (-1, 1) if (alpha := _presence(camera, line)) else ():
                beside = self.centre(line, side) - side * CHEVRON_OFFSET
                x, y, scale = camera.project(track.place(line), beside)
                out.sprite(Sprite.CHEVRON_2, x, y, side * CHEVRON_HEIGHT * scale, alpha)

    def draw_signs(self, out: DrawList, camera: Camera, track: Track, unit: float) -> None:
        """They stand where the way is chosen, and the one on the runner's side is lit."""
        alpha = min(_presence(camera, self.choice), (self.choice - camera.eye_line - GONE_LINES) / FADE_LINES)
        if alpha <= 0:
            return
        x, ground, scale = camera.project(track.place(self.choice))
        size = max(scale, min(LEAST_SIGN_SCALE * unit, camera.width / 2.3 / SIGN_WIDTH))
        bottom = min(ground - SIGN_RISE * scale, camera.horizon - 12 * unit)
        over_clock = max(0.0, CLOCK_BOTTOM * unit + SIGN_HEIGHT * size - bottom)
        bottom += over_clock * min(1.0, 4 * (1 - scale / size))  # kept under it, until they pass overhead
        top, width, height = bottom - SIGN_HEIGHT * size, SIGN_WIDTH * size, SIGN_HEIGHT * size
        room = max(0.0, camera.centre_x - width - 2 * SIGN_GAP * size)
        middle = x if size == scale else max(camera.centre_x - room, min(camera.centre_x + room, x))
        for side, place, grade, colour in zip(
            (-1, 1), self._places, (Word.GENTLER, Word.HARDER), (Colour.GREEN, Colour.AMBER), strict=True
        ):
            post = x + side * POST_OFFSET * scale
            out.line(post, ground, post, bottom, 9 * scale, Colour.PANEL, alpha)
            centre, rim = middle + side * (width / 2 + SIGN_GAP * size), 3 * size
            out.slab(centre - width / 2, top, width, height, colour, alpha)
            if side != self.lit:
                out.slab(
                    centre - width / 2 + rim, top + rim, width - 2 * rim, height - 2 * rim, Colour.INK, alpha
                )
            ink, zoom = Colour.INK if side == self.lit else colour, size / unit / 2
            name = Word.HARBOUR + SCENERIES.index(place)
            out.word(name, centre, top + 28 * size, 80 * unit, MIDDLE, ink, alpha, zoom)
            out.word(grade, centre - side * 14 * size, top + 64 * size, 46 * unit, MIDDLE, ink, alpha, zoom)
            tip, y = centre + side * 84 * size, top + 64 * size
            for rise in (-10, 10):
                out.line(tip - side * 12 * size, y + rise * size, tip, y, 5 * size, ink, alpha)


def _presence(camera: Camera, line: float) -> float:
    """The alpha of something on a line: it comes out of the fog, and is gone once it is overhead."""
    return max(0.0, min(1.0, (camera.line + VIEW_LINES - line) / FADE_LINES)) * (
        line > camera.eye_line + GONE_LINES
    )


def fork_in_view(race: JourneyRace | None, camera: Camera, offset: float) -> Fork | None:
    """Only a Journey under way has forks. Its replay is an ordinary lap of the route that it took."""
    if race is None:
        return None
    for row, choice in enumerate(CHOICES):
        if (
            choice * LINES_PER_DIGIT - VIEW_LINES < camera.line
            and camera.eye_line < CHECKPOINTS[row] * LINES_PER_DIGIT
        ):
            return Fork(race.journey, race.ways, row, camera.line, offset)
    return None
