"""What must stay readable in a race: barriers and their lanes, rivals, and the clock."""

import pytest

from game_core.sim.buttons import ACCELERATE
from game_core.sim.course import LINES_PER_DIGIT, Course
from game_core.sim.laser_race import LaserRace
from game_core.sim.runner import Runner
from game_core.view.codes import Op, Paint, Patch, Sprite
from game_core.view.track import LEAD_IN, STEP
from game_core.view.view_state import GhostPose
from tests.game_core.view.pictures import WINDOWS, Show, at_line

STRAIGHT = "5" * 20


def warnings(picture):
    """The left and right offsets of each warning, and the distances at which it starts and ends."""
    patches = [
        patch for values in picture.all(Op.PATCHES) for patch in zip(*[iter(values[3:])] * 5, strict=True)
    ]
    return [
        (round(left), round(right), *((sample * STEP - LEAD_IN) / LINES_PER_DIGIT for sample in samples))
        for kind, left, right, *samples in patches
        if kind == Patch.WARNING
    ]


@pytest.mark.parametrize(
    ("course", "start"), [("5555xc5", 1.5), ("555pc5xc5", 2.75), ("555pl5xc5", 1.5), ("555jc5xc5", 2.5)]
)
def test_a_barriers_lane_is_marked_from_two_digits_before_or_from_its_pad_or_ramp(course, start):
    assert warnings(at_line(course, 60).picture()) == [(-43, 43, start, 3.5)]


def test_a_warning_goes_with_its_barrier():
    show = at_line("5555xc5", 130)
    assert warnings(show.picture())
    assert not warnings(show.run(ACCELERATE, 14).picture())


def test_a_warning_is_over_the_drones_lane_and_a_barrier_over_drones_locks_sight_ghosts_and_runner():
    show = Show(LaserRace(Course("555dc5dc5xc55"), Runner(0.0, 31.0)))
    while show.race.runner.distance < 2.9:
        show.run(ACCELERATE)
    show.view.ghosts = [GhostPose(0, 3.5, 0, 30)]
    last = {(op, *values[:1]): at for at, (op, values) in enumerate(show.picture().commands)}
    at = {op: max(at for (each, *_), at in last.items() if each == op) for op, *_ in last}
    assert at[Op.PATCHES] > last[Op.BAND, Paint.LANE]
    sight = max(last.get((Op.SPRITE, each), 0) for each in (Sprite.SIGHT, Sprite.SIGHT_ON, Sprite.SIGHT_FULL))
    assert at[Op.MARKERS] > max(last[Op.SPRITE, Sprite.OPEN_SCOUT], sight, at[Op.GHOST], at[Op.RUNNER])


@pytest.mark.parametrize("window", WINDOWS.values(), ids=WINDOWS)
def test_the_nearest_rival_behind_is_marked_at_the_bottom_edge_on_their_side(window):
    show = at_line(STRAIGHT, 400, window=window)
    for offset in (-190, 190):
        show.view.ghosts = [GhostPose(0, 7, -offset, 30), GhostPose(1, 9, offset, 30)]
        picture = show.picture()
        label, x, y, height, *_ = picture.one(Op.GHOST)
        assert label == 1
        assert 0 < x < window[0]
        assert (x - window[0] / 2) * offset > 0
        assert picture.one(Op.RUNNER)[1] - height / 4 < y - height < y < window[1]
    show.view.ghosts = [GhostPose(0, 4, 0, 30)]
    assert not show.picture().all(Op.GHOST)


def test_turbo_is_dark_off_the_road():
    for offset, glow in (0, 1), (180, 0):
        show = at_line(STRAIGHT, 40, offset).run(ACCELERATE, 30)
        assert show.race.runner.turbo
        assert show.picture().all(Op.METER)[1][5] == glow


@pytest.mark.parametrize("window", WINDOWS.values(), ids=WINDOWS)
def test_a_pass_keeps_out_of_the_sky_during_go_and_in_laser_run(window):
    go = at_line(STRAIGHT, 0, window=window).run(ACCELERATE)
    lasers = Show(LaserRace(Course(STRAIGHT)), window).run(ACCELERATE, 100)
    for show in go, lasers:
        show.stage.moment("pass", 0)
        picture = show.picture()
        _, clock_y, clock_size, *_ = picture.all(Op.TEXT)[0]
        _, _, y, height, _ = picture.one(Op.SPRITE, Sprite.BRONZE)
        assert clock_y + clock_size * 0.4 < y - height / 2 < y + height / 2 < clock_y + clock_size * 1.2
