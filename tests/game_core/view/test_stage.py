"""The HUD, ghosts, moments and settings."""

import gc
import tracemalloc

import pytest

from game_core.sim.buttons import ACCELERATE, FIRE, LEFT
from game_core.sim.course import DEFAULT_COURSE, LINES_PER_DIGIT, Course
from game_core.sim.race import Race
from game_core.view.codes import Colour, Op, Paint, Sprite, Word
from game_core.view.hud import GAUGE_HEIGHT, GAUGE_WIDTH
from game_core.view.view_state import GhostPose
from tests.game_core.view.pictures import WINDOWS, Show, at_line, demo

STRAIGHT = "5" * 30


def test_the_hud_writes_the_time_gap_and_speed():
    show = at_line(STRAIGHT, 100, speed=31.79)
    show.view.time_ms, show.view.gap_ms = 19_849, -120
    assert show.picture().texts() == ["19.849", "-0.120", "318"]
    show.view.hud = False
    assert show.picture().texts() == []


@pytest.mark.parametrize("window", WINDOWS.values(), ids=WINDOWS)
def test_the_hud_keeps_out_of_the_insets_and_off_the_pause_button(window):
    width, height, (top, right, bottom, left) = window
    picture = next(demo(window=window)).picture()
    gauge, locks = (picture.one(Op.SPRITE, sprite)[1:4] for sprite in (Sprite.GAUGE, Sprite.LOCK_GAUGE))
    assert gauge[1] >= top + 56
    for (x, y, down), shape in (
        (gauge, GAUGE_WIDTH / GAUGE_HEIGHT),
        (locks, 4),
        (picture.one(Op.MAP)[1:4], 1),
    ):
        across = down * shape
        assert left <= x < x + across <= width - right
        assert top <= y < y + down <= height - bottom


def test_a_frame_between_ticks_is_between_them():
    show = at_line(STRAIGHT, 100).run(LEFT)
    xs = []
    for show.view.blend in (0, 0.5, 1):
        xs.append(show.picture().one(Op.RUNNER)[0])
    assert xs[0] == 512 > xs[2]
    assert xs[1] == pytest.approx((xs[0] + xs[2]) / 2)


def test_ghosts_are_named_translucent_and_behind_the_player():
    show = at_line(STRAIGHT, 100)
    show.view.ghosts = [GhostPose(i, 2.5 + i // 5 * 0.2, i % 5 * 56 - 112, 30) for i in range(15)]
    picture = show.picture()
    alphas = {label: alpha for label, *_, alpha, _ in picture.all(Op.GHOST)}
    assert set(alphas) == set(range(15))
    assert max(alphas.values()) < 0.7
    assert alphas[2] < 0.25  # on the player's own spot
    ops = [op for op, _ in picture.commands]
    assert not {Op.GHOST, Op.LABEL} & set(ops[ops.index(Op.RUNNER) :])
    assert {label for label, *_ in picture.all(Op.LABEL)} >= set(range(10))


def test_names_in_a_crowd_stack_and_the_first_ghosts_keep_theirs():
    show = at_line(STRAIGHT, 100)
    show.view.ghosts = [GhostPose(i, 2.6, 40, 30) for i in range(10)]
    labels = show.picture().all(Op.LABEL)
    assert [label for label, *_ in labels] == [0, 1, 2]
    assert labels[0][2] - labels[1][2] >= labels[0][3]


def test_only_the_first_ghost_is_named_on_the_start_line_and_the_rest_as_they_pull_away():
    show = at_line(STRAIGHT, 0, speed=0)
    for lines_ahead, alphas in ((0, [1]), (5, [1, 0.5, 0.5]), (20, [1, 1, 1])):
        show.view.ghosts = [GhostPose(i, lines_ahead / LINES_PER_DIGIT, 0, 0) for i in range(4)]
        assert [(label, alpha) for label, *_, alpha in show.picture().all(Op.LABEL)] == [*enumerate(alphas)]


def test_the_pad_lights_the_buttons_of_a_replay():
    show = at_line(STRAIGHT, 100)
    assert not show.picture().all(Op.SLAB)
    show.view.buttons = ACCELERATE | FIRE
    assert [slab[4] == Colour.CYAN for slab in show.picture().all(Op.SLAB)] == [True, False, True, False]


def test_a_lap_has_its_countdown_go_and_finish():
    show = Show(Race(Course("55")))
    show.view.countdown = 1.5
    picture = show.picture()
    assert picture.texts()[-1] == "2"
    assert [gate[4] for gate in picture.all(Op.GATE)] == [-1, 2]
    show.view.countdown = None
    assert show.run(ACCELERATE).picture().all(Op.WORD, Word.GO)
    while show.race.time_ms is None:
        show.run(ACCELERATE)
    assert not show.picture().all(Op.WORD, Word.GO)
    assert show.run(0, 20).picture().all(Op.WORD, Word.FINISH)
    assert not show.run(0, 200).picture().all(Op.WORD, Word.FINISH)


@pytest.mark.parametrize(
    ("window", "card_corner", "word_move", "medal_move"),
    [
        ("phone on its side", (401, 206), (85, 0), (31, 0)),
        ("16:9", (550, 600), (0, 0), (0, 0)),
        ("phone upright", (381, 147), (0, 0), (0, 0)),
        ("phone upright", (381, 280), (0, 106), (0, 25)),
    ],
)
def test_the_finish_and_the_medal_move_clear_of_the_results_card(window, card_corner, word_move, medal_move):
    def places():
        picture = show.picture()
        return [*picture.one(Op.WORD, Word.FINISH)[1:3], *picture.one(Op.SPRITE, Sprite.GOLD)[1:3]]

    show = Show(Race(Course("5")), WINDOWS[window])
    while show.race.time_ms is None:
        show.run(ACCELERATE)
    show.stage.moment("medal", 2)
    show.run(0, 40)
    before = places()
    show.stage.clear_card(*card_corner)
    assert [round(now - was) for now, was in zip(places(), before, strict=True)] == [*word_move, *medal_move]


def test_splits_records_and_medals_come_and_go():
    show = at_line(STRAIGHT, 100)
    show.stage.moment("split", 250)
    show.stage.moment("record")
    show.stage.moment("medal", 2)
    picture = show.run(ACCELERATE, 30).picture()
    assert "+0.250" in picture.texts()
    assert picture.all(Op.CONFETTI)
    assert picture.sprites(Sprite.GOLD)
    picture = show.run(ACCELERATE, 300).picture()
    assert not picture.all(Op.CONFETTI) + picture.sprites(Sprite.GOLD)
    assert "+0.250" not in picture.texts()


def test_reduced_motion_stills_the_camera_and_drops_what_flies_about():
    def motion(reduced):
        horizons, swings, lenses, flying = set(), set(), set(), 0
        for line, speed in ((72, 10), (320, 31), (528, 45)):
            show = at_line(DEFAULT_COURSE, line, speed=speed)
            show.stage.reduced_motion = reduced
            show.stage.moment("record")
            picture = show.picture()
            _, _, horizon, swing, *_ = picture.one(Op.BACKDROP)
            horizons.add(horizon), swings.add(swing), lenses.add(round(picture.rows()[-1][2], 3))
            flying += len(picture.all(Op.STREAKS) + picture.all(Op.CONFETTI) + picture.all(Op.BURST))
        return len(horizons), len(swings), len(lenses), flying > 0

    assert motion(reduced=False) == (3, 3, 3, True)
    assert motion(reduced=True) == (1, 1, 1, False)


def test_less_detail_draws_less_but_keeps_what_is_driven_by():
    show = at_line(DEFAULT_COURSE, 880)
    sizes = []
    for show.stage.detail in (2, 1, 0):
        picture = show.picture()
        sizes.append(len(picture.commands))
        assert picture.sprites(Sprite.CHEVRON_4)
        assert picture.all(Op.BAND_PAIR, Paint.KERB)
        assert picture.all(Op.DASHES, Paint.STRIPE)
    assert sizes[0] > sizes[1] > sizes[2]


def test_an_editors_seed_and_mark():
    show = at_line("5559", 40, seed=1)
    show.view.marked = (2.0, 3.0)
    picture = show.picture()
    first, last = picture.one(Op.BAND, Paint.MARK)[6:]
    assert 0 < first < last < len(picture.rows())
    assert picture.one(Op.BACKDROP)[0] == 1
    show.stage.begin(show.race)
    assert show.picture().one(Op.BACKDROP)[0] == at_line("5559", 40).picture().one(Op.BACKDROP)[0] != 1


def test_a_stage_holds_on_to_nothing_from_lap_to_lap():
    *_, show = demo()
    held = []
    tracemalloc.start()
    for _ in range(3):
        show.race = show.view.race = type(show.race)(show.race.course)
        show.stage.begin(show.race)
        for tick in range(30):
            show.run(ACCELERATE | FIRE * (tick % 8 == 0), 12).picture()
        gc.collect()
        # Other tests' servers have threads in this process, so only the game's own allocations count.
        ours = tracemalloc.take_snapshot().filter_traces([tracemalloc.Filter(True, "*game_core?view?*.py")])
        held.append(sum(trace.size for trace in ours.traces))
    tracemalloc.stop()
    assert held[1] > 0
    assert held[2] - held[1] < 1000
