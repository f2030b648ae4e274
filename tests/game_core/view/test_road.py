"""The road is fit to drive by: true to the rules, and readable far ahead in any window."""

from functools import partial
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game_core.campaign.cups import CUPS
from game_core.formats.links import find_link
from game_core.formats.scenery import SCENERIES, read_scenery
from game_core.sim.course import DEFAULT_COURSE, LINES_PER_DIGIT, MAX_DIGITS, Course
from game_core.sim.physics import PHYSICS_1
from game_core.sim.runner import ROAD_EDGE, SPEED_PER_DIGIT
from game_core.view import roadside
from game_core.view.camera import Camera
from game_core.view.codes import Op, Paint, Sprite
from game_core.view.road import REPEAT_LINES
from game_core.view.themes import THEMES, course_seed
from game_core.view.track import STEP, Track
from tests.game_core.view.pictures import WINDOWS, at_line

TOP_PACE = (PHYSICS_1.drive * PHYSICS_1.drag + PHYSICS_1.turbo) / (1 - PHYSICS_1.drag) + PHYSICS_1.max_surge
STRAIGHT = "5" * 30
each_window = pytest.mark.parametrize("window", WINDOWS.values(), ids=WINDOWS)


def road_at(picture, y):
    """The road's centre and scale at a height on the screen."""
    for (x, near, scale), (far_x, far, far_scale) in pairwise(picture.rows()):
        if far <= y <= near:
            share = (near - y) / (near - far)
            return x + (far_x - x) * share, scale + (far_scale - scale) * share
    raise AssertionError("no road there")


def test_whatever_repeats_moves_less_than_a_quarter_of_its_spacing_a_tick_even_boosted():
    picture = at_line(STRAIGHT, 100).picture()
    spacings = [values[5] * STEP for values in picture.all(Op.DASHES)]
    track = Track(Course("9" * 30), 0)
    beside = (partial(placed, detail=2) for placed in (roadside.scattered, roadside.edging))
    for placed in (roadside.chevron, roadside.span, roadside.landmark, *beside):
        lines = [line for line in range(1000) if placed(track, line)]
        spacings += [after - before for before, after in pairwise(lines)]
    assert len(spacings) > 100
    assert min(spacings) / 4 > TOP_PACE / SPEED_PER_DIGIT * LINES_PER_DIGIT


def test_the_centre_stripe_covers_two_lines_in_eight_and_stays_put_on_the_road():
    stripes = []
    for line in range(96, 96 + REPEAT_LINES + 1):
        picture = at_line(STRAIGHT, line, speed=0).picture()
        _, _, _, first, length, every, _ = picture.one(Op.DASHES, Paint.STRIPE)
        assert (length * STEP, every * STEP) == (2, 8)
        rows, feet = picture.rows(), picture.one(Op.RUNNER)[1]
        # Depth goes as one over scale, and rows are STEP lines apart.
        per_line = (1 / rows[1][2] - 1 / rows[0][2]) / STEP
        ahead = (1 / rows[int(first + every)][2] - 1 / road_at(picture, feet)[1]) / per_line
        stripes.append(round(line + ahead) % REPEAT_LINES)
    assert set(stripes) == {0}


@each_window
@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("digits", [STRAIGHT, "9" * 30, DEFAULT_COURSE])
def test_the_feet_meet_the_kerb_at_exactly_the_edge(window, side, digits):
    picture = at_line(digits, 333.3, side * ROAD_EDGE, window=window).picture()
    x, y = picture.one(Op.RUNNER)[:2]
    centre, scale = road_at(picture, y)
    kerb = side * picture.one(Op.BAND_PAIR, Paint.KERB)[2]
    assert (x - centre) / scale == pytest.approx(kerb, abs=0.25)
    assert kerb == side * 128


@pytest.mark.parametrize(("offset", "side"), [(111.9, 0), (-111.9, 0), (112, 1), (-112, -1), (150, 1)])
def test_the_kerb_warns_from_112_on_the_runners_side(offset, side):
    picture = at_line(STRAIGHT, 100, offset).run(4).picture()
    assert {values[2] > 0 for values in picture.all(Op.BAND, Paint.WARNING)} == (
        {side > 0} if side else set()
    )
    assert len(picture.sprites(Sprite.WARNING)) == abs(side)


def test_an_s_bend_ahead_looks_like_an_s():
    xs = [x for x, _, _ in at_line("5811155", 40).picture().rows()]
    assert max(xs) > 512 + 25
    assert xs[-1] < 512 - 25
    assert 0 < xs.index(max(xs)) < len(xs) - 1


@each_window
@pytest.mark.parametrize("digit", "19")
@pytest.mark.parametrize("rush", [0, 1, TOP_PACE / 31.8])
def test_the_sharpest_bend_is_on_screen_for_120_lines(window, digit, rush):
    camera, track = Camera(), Track(Course(digit * 20), 0)
    camera.resize(*window)
    for offset in (-ROAD_EDGE, ROAD_EDGE):
        camera.follow(track, 300, offset, rush, 1)
        x, y, scale = camera.project(track.place(420))
        assert 0 < x < window[0]
        assert y > camera.horizon + 1
        assert 2 * ROAD_EDGE * scale > 30


@each_window
def test_hills_never_hide_any_of_the_road(window):
    """Each row is above the one before, by a fair part of what it would be on the flat."""
    horizons = []
    for line in range(0, 1100, 23):
        picture = at_line(STRAIGHT, line, speed=TOP_PACE, window=window, seed=1).picture()
        rows = picture.rows()
        _, rest, horizon, _, skyline, *_ = picture.one(Op.BACKDROP)
        flat = (rows[0][1] - horizon) / (rows[0][2] - rows[-1][2])
        for (_, near, scale), (_, far, far_scale) in pairwise(rows):
            assert near - far > 0.15 * flat * (scale - far_scale)
        assert abs(skyline - rest) < 0.08 * window[1]  # the painter's TILT_ROOM
        horizons.append(horizon)
    assert max(horizons) - min(horizons) > 0.06 * window[1]


@pytest.mark.parametrize("digit", "12346789")
def test_chevrons_stand_outside_a_bend_and_count_its_sharpness(digit):
    bend = int(digit) - 5
    picture = at_line(digit * 9, 100).picture()
    boards = [values for values in picture.all(Op.SPRITE) if values[0] <= Sprite.CHEVRON_4]
    assert {(sprite, height > 0) for sprite, _, _, height, _ in boards} == {
        (Sprite.CHEVRON_1 + abs(bend) - 1, bend > 0)
    }
    assert all((x > road_at(picture, y)[0]) == (bend < 0) for _, x, y, _, _ in boards if y < 768)


def test_the_digits_pick_among_at_least_five_themes():
    themes = {at_line(f"555{ending}", 0).picture().one(Op.BACKDROP)[0] for ending in range(11, 20)}
    assert len(themes) == len(THEMES) >= 5
    assert THEMES[course_seed(DEFAULT_COURSE) % len(THEMES)].name == "harbour"


def test_the_longest_course_draws_no_more_than_the_default():
    def floats(digits):
        return sum(len(at_line(digits, line, seed=0).picture().floats) for line in (100, 700))

    assert floats((DEFAULT_COURSE * 10)[:MAX_DIGITS]) == floats(DEFAULT_COURSE)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    digits=st.text("123456789", min_size=1, max_size=50),
    line=st.floats(0, 5000),
    size=st.tuples(st.integers(0, 5000), st.integers(0, 5000)),
    covered=st.integers(0, 600),
    speed=st.floats(0, TOP_PACE),
)
def test_any_window_can_show_any_place_even_far_past_the_finish(digits, line, size, covered, speed):
    picture = at_line(digits, line, speed=speed, window=(*size, (0, 0, covered, 0))).picture()
    assert all(abs(value) < 1e8 for _, values in picture.commands for value in values)
    assert all(scale > 0 for _, _, scale in picture.rows())


def test_a_named_scenery_takes_the_place_of_the_one_that_the_digits_pick():
    show = at_line(DEFAULT_COURSE, 0)
    for name in (*SCENERIES, None):
        show.stage.scenery = name
        show.stage.begin(show.race)
        assert THEMES[int(show.picture().one(Op.BACKDROP)[0])].name == (name or "harbour")


@pytest.mark.parametrize("cup", CUPS, ids=lambda cup: cup.id)
def test_a_campaign_course_has_its_cups_scenery_unless_another_is_named(cup):
    for course in cup.courses:
        for named in (None, "orbit", "dunes"):
            theme = at_line(course.text, 0, scenery=named).picture().one(Op.BACKDROP)[0]
            assert THEMES[int(theme)].name == (named or cup.id)


@pytest.mark.parametrize(
    ("written", "name"),
    [("dunes", "dunes"), ("Orbit.", "orbit"), ("ｓｈｒｉｎｅ", "shrine"), ("mars", None), ("", None)],
)
def test_a_link_names_its_scenery_as_people_write_it(written, name):
    link = find_link(f"Try example.org/c/555?scenery={written} tonight")
    assert read_scenery(link.value("scenery")) == name
