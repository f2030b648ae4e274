"""A fight with a gunship can be read from its picture, and heard."""

from collections import Counter
from itertools import islice
from math import isfinite

import pytest

from game_core.client.replay_scene import ReplayScene
from game_core.client.seat import Seat
from game_core.formats.map_marks import GUNSHIP, MARKS
from game_core.play.recording import record
from game_core.sim import events
from game_core.sim.buttons import ACCELERATE, FIRE
from game_core.sim.course import Course
from game_core.sim.fight import WARNING_TICKS
from game_core.sim.fight_advice import is_good_moment, is_loaded
from game_core.sim.laser_race import LaserRace
from game_core.sim.race import Race
from game_core.sim.runner import OUTER_LIMIT, Runner
from game_core.view.codes import Cue, Hull, Op, Paint, Sprite, Word
from game_core.view.draw_list import DrawList
from game_core.view.hud import Hud
from harness.played import drive
from tests.game_core.test_sounds import listen
from tests.game_core.view.pictures import WINDOWS, Picture, Show, fight, ship_course

LETTERS = "gkvzq"


def happened(show, kind):
    return [event for event in show.race.events if event.kind == kind]


def shown_ship(picture):
    (ship,) = [values for values in picture.all(Op.SHIP) if values[4] > 0]
    return ship


def loaded(letter, offset=0.0, **options):
    """A fight with a full set of locks, and the runner put at `offset`."""
    show = Show(LaserRace(Course(ship_course(letter))), **options)
    while not (show.race.fight and is_loaded(show.race, show.race.fight)):
        show.run(ACCELERATE)
    show.race.runner.offset = offset
    return show


@pytest.mark.parametrize("letter", LETTERS)
def test_the_picture_agrees_with_the_rules_all_fight(letter):
    for show in islice(fight(letter), 0, None, 3):
        race, picture = show.race, show.picture()
        assert all(isfinite(value) for _, values in picture.commands for value in values)
        fighting = bool(race.fight and race.fight.age >= 0)
        assert bool(picture.all(Op.WORD, Word.SLOWED)) == fighting
        if not fighting:
            continue
        ship, standing = race.fight.ship, len(race.fight.standing)
        points = Counter(shown_ship(picture)[9::3])
        assert points[Sprite.POINT if race.fight.is_open() else Sprite.HATCH] == standing
        assert points[Sprite.SCAR] == len(ship.points) - standing
        assert picture.all(Op.METER)[-1][4:6] == pytest.approx(
            [len(ship.points), standing / len(ship.points)]
        )
        assert len(picture.sprites(Sprite.POINT_LOCK)) == len(race.targets)
        assert bool(picture.all(Op.WORD, Word.FIRE)) == bool(ship.hatches and is_good_moment(race.fight))
        assert bool(picture.all(Op.STRETCHED, Sprite.SHIELD)) == bool(ship.shield_lanes)
        assert bool(picture.sprites(Sprite.CROSS)) == bool(race.fight.marked)
    assert race.ships_met
    assert not race.fight
    assert not picture.all(Op.SHIP)


@pytest.mark.parametrize("window", WINDOWS.values(), ids=WINDOWS)
def test_each_ship_fills_the_sky_between_the_hud_and_the_road(window):
    hulls = set()
    for letter in LETTERS:
        picture = loaded(letter, window=window).picture()
        hull, x, y, _, _, _, width, height, *_ = shown_ship(picture)
        ceiling, horizon = Hud(*window).ceiling, picture.one(Op.BACKDROP)[1]
        assert ceiling < y - height / 2 < y + height / 2 < horizon
        assert 0 < x - width / 2 < x + width / 2 < window[0]
        assert height > (horizon - ceiling) * (0.55 if hull == Hull.PICKET else 0.75)
        hulls.add(hull)
    assert len(hulls) == len(LETTERS)


@pytest.mark.parametrize("window", WINDOWS.values(), ids=WINDOWS)
@pytest.mark.parametrize("offset", [0, 40, -85])
def test_lasers_are_seen_to_pass_the_shield_or_end_on_it_as_in_the_rules(window, offset):
    show = loaded("k", offset, window=window).run(FIRE)
    _, middle, level, height, _, _ = show.picture().one(Op.STRETCHED)
    reach, blocked = height * 1.65, 0
    while show.race.lasers or show.race.waiting:
        picture = show.run(0).picture()
        blocked += len(happened(show, events.SHIELDED))
        heads = [beam[-2:] for beam in picture.all(Op.BEAM)]
        if happened(show, events.SHIELDED):
            _, x, y, _, _ = picture.sprites(Sprite.BLOCKED)[-1]
            assert abs(x - middle) <= reach
            assert y == level
            assert any(list(head) == [x, y] for head in heads)
        for beam in picture.all(Op.BEAM):
            for x, y, next_x, next_y in zip(beam[4::2], beam[5::2], beam[6::2], beam[7::2], strict=False):
                if y > level > next_y:
                    assert abs(x + (next_x - x) * (y - level) / (y - next_y) - middle) > reach * 0.95
    assert bool(blocked) == bool(offset)


def test_a_marked_lane_counts_down_and_only_a_runner_in_it_is_shown_struck():
    for offset, struck in ((150, True), (0, False)):
        show = Show(LaserRace(Course(ship_course("g")), Runner(0, 20, 100)))
        while not happened(show, events.MARK):
            show.run(ACCELERATE)
        show.race.runner.offset = offset
        picture = show.run(ACCELERATE, WARNING_TICKS // 2).picture()
        assert picture.all(Op.BAND, Paint.DANGER)[0][4] == OUTER_LIMIT
        assert picture.all(Op.RING)[-1][6] == pytest.approx(0.5)
        assert [height < 0 for *_, height, _ in picture.sprites(Sprite.DODGE)] == [True] * struck
        picture = show.run(ACCELERATE, WARNING_TICKS // 2).picture()
        assert picture.sprites(Sprite.FIREBALL)
        assert any(text.startswith("-") for text in picture.texts()) == struck


def test_a_jump_in_a_replay_shows_what_playing_up_to_it_did():
    scene = ReplayScene(
        Seat(DrawList(), lambda event: None), record(drive(LaserRace, ship_course("q")).run())
    )
    scene.seat.stage.resize(*WINDOWS["4:3"])
    out, ships = scene.seat.out, 0
    for show in fight("q"):
        if show.race.tick % 37 == 0:
            scene.seek(show.race.tick)
            scene.compose()
            out.clear()
            scene.seat.stage.draw(scene.view)
            jumped, played = Picture(out.floats[: out.finish()]), show.picture()
            assert jumped.all(Op.SHIP) == played.all(Op.SHIP)
            assert len(jumped.sprites(Sprite.FIREBALL)) == len(played.sprites(Sprite.FIREBALL))
            ships += len(played.all(Op.SHIP))
    assert ships > 20


def test_a_resize_moves_the_ship_and_its_damage():
    resized, expected = (
        next(show for show in fight("k", **options) if happened(show, events.DESTROYED))
        for options in ({}, {"window": WINDOWS["phone upright"]})
    )
    resized.stage.resize(*WINDOWS["phone upright"])
    assert resized.picture().all(Op.SHIP) == expected.picture().all(Op.SHIP)
    assert resized.picture().sprites(Sprite.FIREBALL) == expected.picture().sprites(Sprite.FIREBALL) != []


def test_with_reduced_motion_the_ship_keeps_still_and_nothing_flies():
    places = set()
    for show in islice(fight("g"), 0, None, 3):
        show.stage.reduced_motion = True
        picture = show.picture()
        places |= {(x, y, zoom, broken) for _, x, y, zoom, _, broken, *_ in picture.all(Op.SHIP)}
        assert not picture.sprites(Sprite.DEBRIS)
    assert len(places) == 1


def test_past_the_finish_a_ship_lets_go_and_leaves():
    show = Show(LaserRace(Course("5q555555dc5")))
    while show.race.time_ms is None:
        show.run(ACCELERATE)
    picture = show.picture()
    assert shown_ship(picture)
    assert not picture.sprites(Sprite.DRAG)
    assert not picture.sprites(Sprite.CROSS)
    assert not show.run(0, 60).picture().all(Op.SHIP)


@pytest.mark.parametrize("kind", [LaserRace, Race])
def test_the_editor_shows_a_ship_waiting_at_its_digit_but_not_in_time_attack(kind):
    zooms = []
    for distance in (6.85, 8.85, 9.85, 11.85):
        show = Show(kind(Course("5" * 11 + "z55555"), Runner(distance)))
        show.view.marked = (distance, distance + 1)
        zooms += [ship[3] for ship in show.picture().all(Op.SHIP) if ship[4]]
    assert zooms == (pytest.approx([0.24, 0.47, 0.87], abs=0.01) if kind is LaserRace else [])


def test_every_event_of_a_fight_is_heard():
    ears = listen(LaserRace(Course(ship_course("q"))), *[(ACCELERATE, 199), (FIRE, 1)] * 4)
    assert all(map(ears.heard, (Cue.SHIP_COMES, Cue.MARK, Cue.STRUCK, Cue.SHUT_OUT)))
    assert [opens for opens, _ in ears.heard(Cue.HATCHES)][:3] == [1, 0, 1]
    assert [beats for beats, _ in ears.heard(Cue.HATCH_COUNT)][:5] == [3, 2, 1, 0, 3]
    ears = listen(
        LaserRace(Course(ship_course("g"))),
        *[(held, 1) for held in drive(LaserRace, ship_course("g")).buttons],
    )
    assert len(ears.heard(Cue.SHIP_DESTROYED)) == 1
    assert ears.heard(Cue.STRIKE)
    assert listen(loaded("k", 85).race, (FIRE, 60)).heard(Cue.SHIELDED)


def test_the_map_marks_a_ship_only_in_the_mode_that_has_it():
    course = Course(ship_course("g"))
    show = Show(LaserRace(course))
    show.view.hud = True
    with_ship = show.picture().one(Op.MAP)
    show.view.race = Race(course)
    show.stage.begin(show.view.race)
    without = show.picture().one(Op.MAP)
    assert MARKS[int(with_ship[-3])].name == GUNSHIP
    assert without[1:] == with_ship[1:-3]
    assert without[0] != with_ship[0]  # or the painter would keep its picture


@pytest.mark.parametrize("letter", "gq")
def test_a_fight_can_be_joined_at_any_moment_as_practice_and_spectators_do(letter):
    lap = drive(LaserRace, ship_course(letter))
    race, show = LaserRace(Course(ship_course(letter))), None
    for tick, buttons in enumerate(lap.buttons):
        if tick % 47 == 0:
            show = Show(race.copy())
        race.step(buttons)
        show.run(buttons)
        if tick % 47 in (0, 40):
            assert all(isfinite(value) for _, values in show.picture().commands for value in values)
            assert bool(show.picture().all(Op.WORD, Word.SLOWED)) == bool(race.fight and race.fight.age >= 0)
