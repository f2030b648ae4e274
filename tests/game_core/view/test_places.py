"""The places that a road passes through, and the way from one to the next."""

from game_core.formats.scenery import SCENERIES
from game_core.journey.fixed import FIXED
from game_core.journey.journey import CHOICES, STAGE_DIGITS
from game_core.sim.buttons import ACCELERATE
from game_core.sim.course import LINES_PER_DIGIT, Course
from game_core.view.codes import Op
from game_core.view.track import CHANGE_LINES, Track
from tests.game_core.view.pictures import at_line


def test_one_place_gives_way_to_the_next():
    track = Track(Course("5" * 30), 0, ((0, 3), (10, 1), (20, 4)))
    lines = (-20, 400, 400 + CHANGE_LINES / 2, 400 + CHANGE_LINES, 800 + CHANGE_LINES / 4, 5000)
    assert [track.themes_at(line) for line in lines] == [
        *[(3, 1, 0), (3, 1, 0), (3, 1, 0.5)],
        *[(1, 4, 0), (1, 4, 0.25), (4, 4, 0)],
    ]


def test_each_stage_of_a_route_is_shown_in_its_place_unless_a_scenery_is_named():
    for number, stage in enumerate(FIXED.stages("rlrr")):
        line = number * STAGE_DIGITS * LINES_PER_DIGIT + CHANGE_LINES + 1
        for named in (None, "orbit"):
            theme = at_line(FIXED.course("rlrr"), line, scenery=named).picture().one(Op.BACKDROP)[0]
            assert SCENERIES[int(theme)] == (named or stage.place)


def test_nothing_in_view_moves_when_the_road_changes_beyond_a_fork():
    for seed in range(6):
        line = CHOICES[0] * LINES_PER_DIGIT
        kept, changed = (at_line(FIXED.course("l"), line, seed=seed) for _ in range(2))
        changed.race.course = Course(FIXED.course("r"))
        before, after = (show.run(ACCELERATE).picture().commands for show in (kept, changed))
        different = {op for (op, values), (_, other) in zip(before, after, strict=True) if values != other}
        assert different <= {Op.MAP, Op.SPRITE, Op.BACKDROP}  # the map, its dot and what is baked ahead
        sprites = [[values for op, values in commands if op == Op.SPRITE] for commands in (before, after)]
        assert sprites[0][:-1] == sprites[1][:-1]
        assert changed.stage._track.course is changed.race.course
