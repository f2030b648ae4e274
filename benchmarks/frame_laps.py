"""The laps whose frames `benchmarks.frames` times."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from benchmarks.played import Lap, drive
from game_core.client.ghosts import MOST_GHOSTS
from game_core.client.lap_scene import TICKS_PER_COUNT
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
    ROAD_KINDS,
    SAND,
    SCOUTS,
    Piece,
    spell,
)
from game_core.sim.race import Race
from game_core.sim.targets import MAX_LOCKS
from game_core.view.themes import THEMES, course_seed

TIMED_TICKS = 960  # 16 seconds, which stops short of any finish on a road without pads
VOLLEY_LASERS = 6  # of eight, in the air at once
GENTLE_COURSE = "565455654556545565455654556545"
STRAY_OFFSET, STRAY_EVERY = 170, 200  # on the verge; ticks
BRONZE_SHARE = 1.2  # of an expert's time
DIGITS = range(len(DEFAULT_COURSE))


class Scene(NamedTuple):
    lap: Lap
    ghosts: Sequence[Lap] = ()
    hints: bool = False
    ticks: set[int] | None = None  # of the probe, if only some frames count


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


def volleys(laps: Sequence[Lap], ghosts: Sequence[Lap] = ()) -> Scene:
    """The lap that spends longest at the height of a full volley. Only those frames count."""
    ticks, lap = max(((_volley_ticks(lap), lap) for lap in laps), key=lambda pair: len(pair[0]))
    return Scene(lap, ghosts, ticks=ticks)


def _volley_ticks(lap: Lap) -> set[int]:
    race = LaserRace(Course(lap.course))
    ticks = set()
    for buttons in lap.buttons[:TIMED_TICKS]:
        race.step(buttons)
        if sum(laser.size == MAX_LOCKS for laser in race.lasers) >= VOLLEY_LASERS:
            ticks.add(race.tick + TICKS_PER_COUNT)
    return ticks


def busiest() -> Scene:
    laps = ten_ghosts(LaserRace, dense_course(drones=True))
    return volleys(laps, ghosts=laps)


def in_default_theme(start: str) -> str:
    """A course with an ending that gives it the default course's scenery."""
    courses = (start + a + b for a in "546372819" for b in "546372819")
    return next(c for c in courses if (course_seed(c) - course_seed(DEFAULT_COURSE)) % len(THEMES) == 0)


def longest_course() -> str:
    return in_default_theme((DEFAULT_COURSE * MAX_DIGITS)[: MAX_DIGITS - 2])


def dense_course(drones: bool = False) -> str:
    """The default course with a piece in every lane, and ice or narrow road on two digits in three."""
    in_lanes, across = (PAD, SAND, BARRIER, PAD, RAMP), ((), (ICE,), (NARROW,))
    pieces = [Piece(digit, in_lanes[(digit + lane) % 5], lane) for digit in DIGITS for lane in LANES.values()]
    pieces += [Piece(digit, kind) for digit in DIGITS for kind in across[digit % 3]]
    if drones:
        pieces += [Piece(digit, SCOUTS, lane) for digit in DIGITS[2::3] for lane in LANES.values()]
    return in_default_theme(spell(DEFAULT_COURSE, pieces))


def densest_course() -> str:
    """The same bends with every kind of piece in every lane of every digit."""
    every_piece = [(kind, lane) for kind in ROAD_KINDS for lane in (LANES.values() if kind.has_lane else [0])]
    pieces = (Piece(digit, *piece) for digit in DIGITS for piece in every_piece)
    return in_default_theme(spell(DEFAULT_COURSE, pieces))


class Row(NamedTuple):
    """Targets are the most that the callback may take, against the peer's and against a clean lap's."""

    scene: Callable[[], Scene]
    of_peer: float | None = None
    of_clean: float | None = None


ROWS = {
    "clean": Row(lambda: Scene(drive()), of_peer=0.7),
    "newcomer": Row(newcomer, of_peer=0.7),
    "busiest": Row(busiest, of_peer=1.3),
    "volley": Row(lambda: volleys([drive(LaserRace, seed=seed) for seed in range(8)]), of_clean=1.5),
    "ghosts": Row(lambda: Scene(drive(), ten_ghosts()), of_clean=1.5),
    "longest": Row(lambda: Scene(drive(course=longest_course())), of_clean=1.1),
    "dense": Row(lambda: Scene(drive(course=dense_course())), of_clean=1.25),
    "densest": Row(lambda: Scene(drive(course=densest_course())), of_clean=1.25),
}
