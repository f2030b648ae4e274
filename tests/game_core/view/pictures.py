"""Plays a race on a Stage, and reads back what it drew."""

from collections import namedtuple

from game_core.formats.inputs import unpack_inputs
from game_core.sim.course import LINES_PER_DIGIT, Course
from game_core.sim.laser_race import LaserRace
from game_core.sim.race import Race
from game_core.sim.runner import Runner
from game_core.view.codes import ARGUMENTS, END, Op, Sprite
from game_core.view.draw_list import DrawList
from game_core.view.stage import Stage
from game_core.view.view_state import ViewState
from harness.played import drive
from scripts.generate.constants import argument_count
from tests.game_core.known_laps import CAUSEWAY_LAP

NO_INSETS = (0, 0, 0, 0)
WINDOWS = {
    "4:3": (1024, 768, NO_INSETS),
    "16:9": (1920, 1080, NO_INSETS),
    "ultrawide": (3440, 1440, NO_INSETS),
    "phone upright": (390, 844, (47, 0, 190, 0)),
    "phone on its side": (844, 390, (0, 47, 130, 47)),
}
DEMO_BUTTONS = list(unpack_inputs(CAUSEWAY_LAP.inputs))

# Half the width of each marker's artwork, in its heights.
MARKER_REACH = {
    Sprite.PAD: 0.62,
    Sprite.BARRIER: 0.9,
    Sprite.RAMP: 0.79,
    Sprite.SAND: 1.15,
    Sprite.ICE: 0.4,
    Sprite.NARROW: 0.44,
}
Marker = namedtuple("Marker", "sprite left top right bottom alpha")


class Picture:
    def __init__(self, floats):
        self.floats = floats
        self.commands = []
        at = 0
        while at < len(floats):
            op = int(floats[at])
            count = argument_count(ARGUMENTS[op])
            end = floats.index(END, at) if count is None else at + 1 + count
            assert op == floats[at]
            assert END not in floats[at:end]
            self.commands.append((op, floats[at + 1 : end]))
            at = end + (count is None)
        assert at == len(floats)

    def all(self, op, first=None):
        """The values of each `op`, or only of those whose first value is `first`."""
        return [values for code, values in self.commands if code == op and first in (None, *values[:1])]

    def one(self, op, first=None):
        (values,) = self.all(op, first)
        return values

    def sprites(self, sprite):
        return self.all(Op.SPRITE, sprite)

    def markers(self):
        """Each marker's sprite, left, top, right, bottom and alpha, in the order of drawing."""
        found = []
        for x, y, scale, stretch, alpha, *values in self.all(Op.MARKERS):
            for sprite, offset, rise, height in zip(*[iter(values)] * 4, strict=True):
                middle, half = x + offset * scale, abs(height) * scale * MARKER_REACH[sprite]
                foot, tall = y - rise * scale * stretch, abs(height) * scale * stretch
                found.append(Marker(sprite, middle - half, foot - tall, middle + half, foot, alpha))
        return found

    def texts(self):
        return [bytes(map(int, values[7:])).decode() for values in self.all(Op.TEXT)]

    def rows(self):
        values = self.one(Op.ROWS)
        return [tuple(values[i : i + 3]) for i in range(0, len(values), 3)]


class Show:
    def __init__(self, race, window=WINDOWS["4:3"], seed=None, scenery=None, detail=2):
        self.race = race
        self.view = ViewState(race)
        self.out = DrawList()
        self.stage = Stage(self.out)
        self.stage.scenery, self.stage.detail = scenery, detail
        self.stage.resize(*window)
        self.stage.begin(race, seed)

    def run(self, buttons, ticks=1):
        for _ in range(ticks):
            self.race.step(buttons)
            self.stage.observe(self.race)
        return self

    def picture(self):
        self.out.clear()
        self.stage.draw(self.view)
        return Picture(self.out.floats[: self.out.finish()])


def at_line(digits, line, offset=0.0, speed=31.0, **options):
    return Show(Race(Course(digits), Runner(line / LINES_PER_DIGIT, speed, offset)), **options)


def demo(**options):
    """Yields the show after each tick of the title screen's Laser Run lap."""
    show = Show(LaserRace(Course(CAUSEWAY_LAP.course)), **options)
    for buttons in DEMO_BUTTONS:
        yield show.run(buttons)


def ship_course(letter):
    """A straight with one gunship. It has drones at the very end, so that it is given none before."""
    return f"55{letter}{'5' * 40}dc5"


def fight(letter, **options):
    """Yields the show after each tick of the expert driver's lap against one gunship."""
    show = Show(LaserRace(Course(ship_course(letter))), **options)
    for buttons in drive(LaserRace, ship_course(letter)).buttons:
        yield show.run(buttons)
