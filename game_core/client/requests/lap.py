"""Requests about the player's own lap."""

from typing import Literal

from game_core.client.ghosts import MOST_GHOSTS
from game_core.client.hints import Hints
from game_core.client.lap_scene import LapScene, at_work
from game_core.client.overtaking import Overtaking
from game_core.client.seat import Seat
from game_core.client.struggle import BAD_LAPS
from game_core.formats.run_file import read_run
from game_core.medals.medals import Medals
from game_core.play.assists import Assists
from game_core.play.recording import record
from game_core.play.splits import corners
from game_core.sim.course import Course
from game_core.sim.modes import race_type
from game_core.sim.runner import Runner

RUN_UP, RUN_OFF = 2.0, 1.0  # digits that practice takes in before and after its corner
ROLLING_SPEED = 28.0  # for a rolling start with no lap to take it from: a usual pace through bends


def line_up(seat: Seat, course: str, mode: str, rules: int, distance: float = 0) -> None:
    """Wait on the start line, or for a rolling start from `distance`."""
    seat.scene = LapScene(seat, race_type(mode, rules)(Course(course), _runner_at(distance)))


def practise(seat: Seat, course: str, mode: str, rules: int, corner: int, lap: object) -> None:
    """Wait before one corner, with the speed, line and locks that `lap` had there, if there is one."""
    road = Course(course)
    start, end, _ = corners(road)[corner]
    distance = max(0, start - RUN_UP)
    ghosts = [record(read_run(lap))] if lap else []
    if ghosts:
        race = ghosts[0].race_at(ghosts[0].tick_at(distance))
    else:
        race = race_type(mode, rules)(road, _runner_at(distance))
    seat.scene = scene = LapScene(seat, race, min(road.length, end + RUN_OFF))
    scene.ghosts = ghosts


def ghosts(seat: Seat, laps: list[object], medals: list[str | None] | None = None) -> None:
    """`medals` says, lap by lap, which are medal runners."""
    scene = seat.showing(LapScene)
    scene.ghosts = [record(read_run(lap)) for lap in laps[:MOST_GHOSTS]]
    runners = zip(medals or (), scene.ghosts, strict=False)
    scene.overtaking = Overtaking({Medals._fields.index(medal): lap for medal, lap in runners if medal})


def teach(seat: Seat, taught: list[str]) -> None:
    """Give hints in this attempt, apart from those in `taught` and those for what the assists do."""
    _, steering, fire = seat.assists
    hints = Hints([*taught, *["steer", "lift"] * steering, *["fire", "lead", "now"] * fire])
    seat.showing(LapScene).hints = hints if hints.unlearnt else None


def assist(seat: Seat, assists: Assists) -> None:
    """For laps that start or resume from now on."""
    seat.assists = assists


def is_assisted(assists: Assists, mode: str) -> bool:
    """Whether a lap with these would be."""
    return at_work(assists, race_type(mode)).any


def is_struggling(seat: Seat) -> bool:
    return seat.struggle.bad_laps >= BAD_LAPS


def start(seat: Seat, counts: int) -> None:
    seat.showing(LapScene).count_down(counts)


def pause(seat: Seat) -> None:
    seat.showing(LapScene).pause()


def resume(seat: Seat) -> None:
    seat.showing(LapScene).resume()


def celebrate(seat: Seat, moment: Literal["record", "medal"], value: int = 0) -> None:
    seat.moment(moment, value)


def _runner_at(distance: float) -> Runner:
    return Runner(distance, ROLLING_SPEED if distance else 0.0)
