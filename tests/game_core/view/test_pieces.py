"""Every piece can be told 1.5 seconds ahead on a phone, is never hidden, and has a move and a sound."""

from itertools import pairwise
from random import Random

import pytest

from game_core.client.ghosts import ghost_poses
from game_core.client.rivals import Rival
from game_core.client.sounds import Sounds
from game_core.formats.course_text import read_course
from game_core.formats.inputs import pack_inputs
from game_core.formats.map_marks import MARKS
from game_core.formats.run_file import Run
from game_core.play.recording import Recording
from game_core.sim import pieces
from game_core.sim.buttons import ACCELERATE, FIRE
from game_core.sim.course import LINES_PER_DIGIT, NARROW_EDGE, Course
from game_core.sim.laser_race import LaserRace
from game_core.sim.race import Race
from game_core.sim.runner import SPEED_PER_DIGIT, Runner
from game_core.view.codes import Cue, Move, Op, Paint, Patch, Sprite
from game_core.view.draw_list import DrawList
from game_core.view.runner_figure import TOP_SPEED
from game_core.view.themes import THEMES
from game_core.view.view_state import GhostPose
from server.solver.drivers import EXPERT, Driver
from tests.game_core.view.pictures import WINDOWS, Picture, Show, at_line

WARNING_LINES = 1.5 * 60 * TOP_SPEED / SPEED_PER_DIGIT * LINES_PER_DIGIT
PHONES = {name: window for name, window in WINDOWS.items() if "phone" in name}
MARKERS = {
    "pc": Sprite.PAD,
    "xc": Sprite.BARRIER,
    "jc": Sprite.RAMP,
    "sc": Sprite.SAND,
    "i": Sprite.ICE,
    "n": Sprite.NARROW,
}
each_phone = pytest.mark.parametrize("window", PHONES.values(), ids=PHONES)


def random_road(seed):
    """Sharp bends, with a piece on most digits."""
    random = Random(seed)
    letters = ["", "i", "n", *(kind + lane for kind in "pxjs" for lane in "lcr")]
    return read_course("".join(random.choice("112345678899") + random.choice(letters) for _ in range(24)))


def flat_out(text, kind=Race, **options):
    """Yields the show after each tick of a lap with no steering."""
    show = Show(kind(Course(text)), **options)
    while show.race.time_ms is None:
        yield show.run(ACCELERATE)


@each_phone
@pytest.mark.parametrize("letters", MARKERS)
def test_a_piece_has_a_marker_of_its_own_in_full_view_a_second_and_a_half_ahead(window, letters):
    for bend in "159":
        text = f"{bend * 11}{letters}{bend * 3}"
        line = Course(text).pieces[0].start * LINES_PER_DIGIT - WARNING_LINES
        for theme in THEMES:
            for detail in range(3):
                options = {"window": window, "scenery": theme.name, "detail": detail}
                markers = at_line(text, line, speed=TOP_SPEED, **options).picture().markers()
                assert {marker.sprite for marker in markers} == {MARKERS[letters]}
                for marker in markers:
                    assert 0 < marker.left < marker.right < window[0]
                    assert marker.alpha >= 1
                    assert min(marker.right - marker.left, marker.bottom - marker.top) >= 10


@each_phone
@pytest.mark.parametrize("seed", range(12))
def test_no_hill_tunnel_prop_or_effect_hides_a_piece(window, seed):
    """Hills never fold the road. Of all else, only the runner, the sight and the HUD come after markers."""
    thin = {Sprite.SIGHT, Sprite.SIGHT_ON, Sprite.SIGHT_FULL, Sprite.LOCK, Sprite.OPEN_BARRIER}
    race = LaserRace(Course(random_road(seed)))
    show, checked = Show(race, window), 0
    show.view.hud = False
    for buttons in Driver(EXPERT, seed).drive(race.copy()):
        if show.run(buttons).race.tick % 9 or race.time_ms is not None:
            continue
        picture = show.picture()
        ys = [y for _, y, _ in picture.rows()]
        assert ys == sorted(ys, reverse=True)
        ops = [op for op, _ in picture.commands]
        if Op.MARKERS not in ops:
            continue
        later = picture.commands[ops.index(Op.MARKERS) :]
        assert {op for op, _ in later} <= {Op.MARKERS, Op.SPRITE, Op.GLOW, Op.RING, Op.RUNNER}
        _, feet, height, *_ = picture.one(Op.RUNNER)
        tops = [feet - height]
        tops += (
            values[2] - values[3] / 2 for op, values in later if op == Op.SPRITE and values[0] not in thin
        )
        far_scale = height / 66 * 0.2  # about a second ahead
        for _, y, scale, *_ in picture.all(Op.MARKERS):
            if scale < far_scale:
                assert y < min(tops) + 3
                checked += 1
    assert checked > 20


@each_phone
def test_a_marker_shows_over_the_one_a_digit_before_it_in_its_lane(window):
    for line in range(0, 700, 7):
        markers = at_line("5xc" * 24, line, window=window, scenery="dunes").picture().markers()
        for far, near in pairwise(markers):
            if far.right - far.left > 17:
                assert near.top - far.top > 0.3 * (far.bottom - far.top)


def test_the_greatest_surge_leaves_as_much_warning():
    pace = TOP_SPEED + Race.physics.max_surge
    line = 10.5 * LINES_PER_DIGIT - WARNING_LINES * pace / TOP_SPEED
    (marker,) = at_line("5" * 11 + "xc5", line, speed=pace).picture().markers()
    assert marker.alpha >= 1


def test_only_a_crowded_course_gives_up_decoration():
    def props(letters):
        return sum(map(len, at_line(f"5{letters}" * 12, 100).picture().all(Op.PROPS)))

    assert props("") == props("plxr") > props("plxcxr") > props("plpcprslscsr")


def test_pieces_that_share_a_lane_stand_clear_of_one_another():
    markers = sorted(at_line("555pcxcjc55", 40).picture().markers(), key=lambda marker: -marker.bottom)
    assert [marker.sprite for marker in markers] == [Sprite.BARRIER, Sprite.RAMP, Sprite.PAD]
    assert [marker.top for marker in markers[:2]] == pytest.approx([marker.bottom for marker in markers[1:]])


def test_a_patch_lies_where_the_rules_have_its_piece():
    first, _, _, *patch = at_line("555pr55", 40).picture().one(Op.PATCHES)
    assert first > 0
    assert patch == pytest.approx([Patch.PAD, 128 / 3, 128, (90 + 32) / 2, (110 + 32) / 2])


def test_a_narrow_roads_kerb_and_its_warning_are_at_its_edge():
    picture = at_line("5n" * 9, 140, NARROW_EDGE - 15).run(ACCELERATE).picture()
    assert picture.all(Op.WIDTHS)[0][8] * 128 == NARROW_EDGE
    assert picture.all(Op.BAND, Paint.WARNING)
    assert not at_line("5n" * 9, 140, NARROW_EDGE - 17).run(ACCELERATE).picture().all(Op.BAND, Paint.WARNING)


@pytest.mark.parametrize(
    ("letters", "move", "cues"),
    [
        ("pc", Move.DASH, [Cue.PAD]),
        ("xc", Move.TRIP, [Cue.CRASH]),
        ("jc", Move.VAULT, [Cue.TAKE_OFF, Cue.TOUCH_DOWN]),
        ("sc", Move.WADE, [Cue.SAND_STEP]),
        ("i", Move.SKID, [Cue.ICE_STEP]),
        ("n", Move.BALANCE, [Cue.NARROWS]),
    ],
)
def test_each_piece_has_its_own_move_and_sound(letters, move, cues):
    out = DrawList()
    sounds, moves = Sounds(out), []
    for show in flat_out(f"555{letters}5555"):
        sounds.observe(show.race)
        moves.append(tuple(show.picture().one(Op.RUNNER)[-2:]))
    moves.pop()  # the cheer at the finish
    assert {shown for shown, amount in moves if amount} == {move}
    assert (move, 1) in moves
    assert moves[-1] == (Move.NONE, 0)
    heard = [
        values[0] for values in Picture(out.floats[: out.finish()]).all(Op.SOUND) if values[0] >= Cue.PAD
    ]
    assert (heard if letters not in ("sc", "i") else [*set(heard)]) == cues


def test_a_jump_into_the_middle_of_a_vault_shows_it_as_it_was():
    show = next(show for show in flat_out("555jc5xc555") if show.race.runner.flown > 0.5)
    jumped, played = Show(show.race.copy()).picture(), show.picture()
    assert jumped.one(Op.RUNNER)[1] == played.one(Op.RUNNER)[1] < played.sprites(Sprite.SHADOW)[0][2] - 100
    assert jumped.one(Op.RUNNER)[-2:] == played.one(Op.RUNNER)[-2:]


def test_ghosts_and_live_rivals_vault_too():
    text = "555jc5555"
    flying = [show.race.runner.airborne > 0 for show in flat_out(text)]
    lap = Recording(Run(Race.rules, Race.mode, text, pack_inputs([ACCELERATE] * len(flying))))
    tick = flying.index(True) + 20
    rival = Rival(0, Race(Course(text)))
    rival.add_inputs(0, "4" * (tick - 10))
    for _ in range(3):
        rival.advance(1)
    for pose in (*ghost_poses([lap], tick), rival.pose(tick, 10)):
        show = at_line(text, pose.distance * LINES_PER_DIGIT - 20)
        heights = []
        for show.view.ghosts in ([pose], [GhostPose(pose.label, pose.distance, pose.offset, pose.speed)]):
            _, _, y, size, _, _, vaulting = show.picture().one(Op.GHOST)
            heights.append((y / size, vaulting))
        assert [vaulting for _, vaulting in heights] == [1, 0]
        assert heights[1][0] - heights[0][0] > 0.6


def test_a_barrier_is_marked_as_open_then_locked_and_once_shot_stays_gone():
    text = "5555555xc5555dl"
    show = Show(LaserRace(Course(text), Runner(3.5, 20, 60))).run(ACCELERATE, 25)
    assert len(show.picture().sprites(Sprite.OPEN_BARRIER)) == 1
    show.race.runner.offset = 0
    picture = show.run(ACCELERATE).picture()
    assert (len(picture.sprites(Sprite.OPEN_BARRIER)), len(picture.sprites(Sprite.LOCK))) == (0, 1)
    out = DrawList()
    sounds = Sounds(out)
    while not show.race.runner.cleared:
        (barrier,) = show.picture().markers()
        sounds.observe(show.run(FIRE).race)
    picture = show.picture()
    *_, x, y = picture.one(Op.BEAM)
    assert barrier.left < x < barrier.right
    assert barrier.top < y < barrier.bottom
    assert picture.sprites(Sprite.PLANK)
    assert not picture.markers()
    assert Picture(out.floats[: out.finish()]).all(Op.SOUND, Cue.SHATTER)
    assert not Show(show.race.copy()).picture().markers()
    assert Show(LaserRace(Course(text), Runner(5))).picture().markers()


def test_every_kind_of_road_piece_has_a_marker_and_a_mark_on_the_map():
    assert {letters[0] for letters in MARKERS} == {kind.letter for kind in pieces.ROAD_KINDS}
    _, _, _, _, points, *values = at_line("5" + "555".join(MARKERS) + "5", 0).picture().one(Op.MAP)
    marked = [MARKS[int(index)].name for index in values[int(2 * points) :: 3]]
    assert sorted(marked) == sorted(kind.name for kind in pieces.ROAD_KINDS)


def test_adding_a_piece_keeps_the_scenery_and_redraws_the_map():
    plain, padded = (at_line(text, 0).picture() for text in ("55663", "556pl63"))
    assert plain.one(Op.BACKDROP) == padded.one(Op.BACKDROP)
    assert plain.one(Op.MAP)[0] != padded.one(Op.MAP)[0]
