"""The places that a road passes through, and the way from one to the next."""

from random import Random

import pytest

from game_core.formats.scenery import SCENERIES
from game_core.journey.fixed import FIXED
from game_core.journey.journey import CHOICES, STAGE_DIGITS
from game_core.sim.buttons import ACCELERATE
from game_core.sim.course import LINES_PER_DIGIT, Course
from game_core.view import roadside
from game_core.view.codes import Op, Paint, Prop, Sprite
from game_core.view.scenery import TUNNEL_EDGE
from game_core.view.track import CHANGE_LINES, Track
from tests.game_core.view.pictures import WINDOWS, at_line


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
        sprites = [
            [values for op, values in commands if op == Op.SPRITE and values[0] != Sprite.MAP_DOT]
            for commands in (before, after)
        ]
        assert sprites[0] == sprites[1]
        assert changed.stage.track.course is changed.race.course


def test_tunnels_and_spans_keep_away_from_gunships_and_forks():
    def mouths(text, places=None):
        return [
            tunnel.start // LINES_PER_DIGIT for tunnel in roadside.tunnels(Track(Course(text), 0, places))
        ]

    assert mouths("5" * 60) == [10, 28, 46]
    assert mouths("5" * 13 + "g" + "5" * 47) == [42]
    assert mouths("5" * 60, ((0, 0), (35, 1))) == [10, 37, 55]
    assert mouths("5" * 10 + "7" * 50) == []
    plain, fight = (Track(Course(f"5{ship}" + "5" * 20), 0) for ship in ("", "g"))
    assert roadside.span(plain, roadside.FIRST_SPAN)
    assert not roadside.span(fight, roadside.FIRST_SPAN)


@pytest.mark.parametrize("window", WINDOWS.values(), ids=WINDOWS)
def test_a_tunnels_walls_leave_the_middle_of_the_road_in_view(window):
    for seed in range(8):
        text = "".join(Random(seed).choices("4466", k=20)) if seed else "6" * 20
        for line in range(300, 520, 20):
            picture = at_line(text, line, window=window).picture()
            sections = picture.one(Op.TUNNEL)[3:]
            walls = [(x, scale) for x, scale in zip(sections[::3], sections[2::3], strict=True)]
            a_second_on = picture.rows()[34]
            assert all(abs(a_second_on[0] - x) < TUNNEL_EDGE * s for x, s in walls if s > a_second_on[2])


@pytest.mark.parametrize("scenery", SCENERIES)
def test_a_lap_passes_every_kind_of_prop_and_none_stands_on_the_road(scenery):
    seen = set()
    for line in range(0, 800, 40):
        for values in at_line("5" * 20, line, scenery=scenery).picture().all(Op.PROPS):
            assert SCENERIES[int(values[5])] == scenery
            for prop, offset in zip(values[6::3], values[7::3], strict=True):
                seen.add(prop)
                assert abs(offset) > 200 or prop in (Prop.SPAN, Prop.PORTAL)
    assert seen == {code for name, code in vars(Prop).items() if name.isupper()}


@pytest.mark.parametrize("reduced", [False, True])
def test_speed_shows_in_a_still_unless_motion_is_reduced(reduced):
    def still(speed):
        show = at_line("5" * 20, 100, speed=speed)
        show.stage.reduced_motion = reduced
        picture = show.picture()
        lens, stripe = picture.rows()[-1][2], picture.one(Op.DASHES, Paint.STRIPE)[4]
        smears = picture.one(Op.GRAIN)[4], picture.all(Op.PROPS)[-1][4]
        return -lens, stripe, *smears, len(picture.all(Op.STREAKS))

    slow, fast = still(15), still(45)
    assert slow == fast if reduced else all(a < b for a, b in zip(slow, fast, strict=True))
