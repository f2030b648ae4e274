"""The laps whose frames `benchmarks.frames` times."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game_core.client.ghosts import MOST_GHOSTS
from game_core.medals.runners import medal_run
from game_core.play.recording import record
from game_core.sim.buttons import ACCELERATE, LEFT, RIGHT
from game_core.sim.course import DEFAULT_COURSE, MAX_DIGITS, Course
from game_core.sim.laser_race import LaserRace
from game_core.sim.pieces import (
    BARRIER,
    ICE,
    LANES,
    NARROW,
    PAD,
    RAMP,
    SAND,
    SCOUTS,
    Piece,
    spell,
)
from game_core.sim.race import Race
from game_core.view.themes import THEMES, course_seed, theme_of
from harness.played import Lap, drive

TIMED_TICKS = 600  # 10 seconds, which stops short of every row's finish
GENTLE_COURSE = "565455654556545565455654556545"
RICHEST_SCENERY = "harbour"  # on the gentle course, which has props on both sides, spans and a tunnel
FIGHT_COURSE = "5q55565545556554555655455565545556dc5"  # the flagship, which lasts all the timed ticks
STRAY_OFFSET, STRAY_EVERY = 170, 200  # on the verge; ticks
BRONZE_SHARE = 1.2  # of an expert's time
DIGITS = range(len(DEFAULT_COURSE))


class Scene(NamedTuple):
    lap: Lap
    ghosts: Sequence[Lap] = ()
    hints: bool = False
    second_player: Lap | None = None  # on a split screen


def newcomer() -> Scene:
    """Hints show, and the bronze runner is raced. It holds the throttle, and keeps straying off the road."""
    race, buttons = Race(Course(GENTLE_COURSE)), []
    for tick in range(TIMED_TICKS):
        error = (STRAY_OFFSET if tick % STRAY_EVERY > STRAY_EVERY * 0.6 else 0) - race.runner.offset
        buttons.append(ACCELERATE | (RIGHT if error > 20 else LEFT if error < -20 else 0))
        race.step(buttons[-1])
    best = drive(course=GENTLE_COURSE).run()
    bronze = record(medal_run(best, int(record(best).time_ms * BRONZE_SHARE)))
    runner = Lap(Race, GENTLE_COURSE, list(bronze.buttons[: bronze.ticks]), "bronze")
    return Scene(Lap(Race, GENTLE_COURSE, buttons), [runner], hints=True)


def ten_ghosts(kind: type[Race] = Race, course: str = DEFAULT_COURSE) -> list[Lap]:
    return [drive(kind, course, seed) for seed in range(1, MOST_GHOSTS + 1)]


def busiest() -> Scene:
    """Laser Run with ten ghosts, on the dense road with drones in every lane."""
    laps = ten_ghosts(LaserRace, dense_course(drones=True))
    return Scene(laps[0], ghosts=laps)


def in_scenery(start: str, scenery: str = "harbour") -> str:
    """A course with an ending that gives it a scenery. The harbour is the default course's."""
    courses = (start + a + b for a in "546372819" for b in "546372819")
    return next(c for c in courses if THEMES[theme_of(c, course_seed(c), None)].name == scenery)


def longest_course() -> str:
    return in_scenery((DEFAULT_COURSE * MAX_DIGITS)[: MAX_DIGITS - 2])


def dense_course(drones: bool = False) -> str:
    """The default course with a piece in every lane, and ice or narrow road on two digits in three."""
    in_lanes, across = (PAD, SAND, BARRIER, PAD, RAMP), ((), (ICE,), (NARROW,))
    pieces = [Piece(digit, in_lanes[(digit + lane) % 5], lane) for digit in DIGITS for lane in LANES.values()]
    pieces += [Piece(digit, kind) for digit in DIGITS for kind in across[digit % 3]]
    if drones:
        pieces += [Piece(digit, SCOUTS, lane) for digit in DIGITS[2::3] for lane in LANES.values()]
    return in_scenery(spell(DEFAULT_COURSE, pieces))


# A row is a name and a function that makes its scene.
ROWS: dict[str, Callable[[], Scene]] = {
    "clean": lambda: Scene(drive()),
    "richest": lambda: Scene(drive(course=in_scenery(GENTLE_COURSE, RICHEST_SCENERY))),
    "newcomer": newcomer,
    "lasers": lambda: Scene(drive(LaserRace)),
    "fight": lambda: Scene(drive(LaserRace, in_scenery(FIGHT_COURSE))),
    "ghosts": lambda: Scene(drive(), ten_ghosts()),
    "longest": lambda: Scene(drive(course=longest_course())),
    "dense": lambda: Scene(drive(course=dense_course())),
    "busiest": busiest,
    "versus": lambda: Scene(drive(), second_player=drive(seed=1)),
    "versus-lasers": lambda: Scene(drive(LaserRace), second_player=drive(LaserRace, seed=1)),
}
