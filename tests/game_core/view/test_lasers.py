"""Laser Run can be read from its picture, and a volley leaves the road in view."""

import pytest

from game_core.sim import events
from game_core.sim.buttons import ACCELERATE
from game_core.sim.course import Course
from game_core.sim.laser_race import LaserRace
from game_core.sim.runner import Runner
from game_core.sim.targets import MAX_LOCKS
from game_core.view.codes import Op, Paint, Sprite
from game_core.view.drones import DRONE_LINES, OPEN_SPRITES, SPRITES
from game_core.view.locks import LAPSE_WARNING, LOCKED_SPRITES
from tests.game_core.sightings import OPEN, sightings
from tests.game_core.view.pictures import WINDOWS, Show, demo

SIGHTS = (Sprite.SIGHT, Sprite.SIGHT_ON, Sprite.SIGHT_FULL)


def count(picture, sprites):
    return sum(len(picture.sprites(sprite)) for sprite in sprites.values())


def points(beam):
    return list(zip(beam[4::2], beam[5::2], strict=True))


def test_the_picture_agrees_with_the_rules_all_lap():
    earned = []
    for show in demo():
        race, picture = show.race, show.picture()
        lockable = [drone for drone in sightings(race, DRONE_LINES * 10) if drone.state == OPEN]
        assert count(picture, OPEN_SPRITES) == len(lockable)
        assert count(picture, LOCKED_SPRITES) == len(race.targets)
        assert len(picture.all(Op.RING)) == len({lock.drone_id for lock in race.locks})
        assert picture.texts()[2] == str(len(race.locks))
        assert bool(picture.sprites(Sprite.SIGHT_FULL)) == (len(race.locks) == MAX_LOCKS)
        assert len(picture.all(Op.BEAM)) >= len(race.lasers)
        for event in race.events:
            if event.kind == events.LANDED:
                assert f"+{round(event.boost * 10)}" in picture.texts()
                earned.append(len(picture.sprites(Sprite.BOOST)))
    assert MAX_LOCKS in earned
    assert not show.run(0, 120).picture().all(Op.BEAM)


def test_a_lock_warns_before_it_lapses():
    show = Show(LaserRace(Course("5" * 30)))
    while not show.race.locks:
        show.run(ACCELERATE)
    ticks_left = show.race.locks[0].lapses_at - show.race.tick
    picture = show.run(ACCELERATE, ticks_left - LAPSE_WARNING).picture()
    assert not picture.sprites(Sprite.WARNING)
    assert min(ring[6] for ring in picture.all(Op.RING)) == pytest.approx(LAPSE_WARNING / ticks_left)
    assert len(show.run(ACCELERATE).picture().sprites(Sprite.WARNING)) == 1
    picture = show.run(ACCELERATE, LAPSE_WARNING).picture()
    horizon = picture.one(Op.BACKDROP)[2]
    escaping = [
        values for sprite in SPRITES.values() for values in picture.sprites(sprite) if values[4] > 0.9
    ]
    assert [y < horizon for _, _, y, _, _ in escaping] == [True]


@pytest.mark.parametrize("window", WINDOWS.values(), ids=WINDOWS)
def test_a_full_volley_fills_the_screen_and_frames_the_road(window):
    width, height, _ = window
    xs, ys, in_sight = [], [], 0
    for show in demo(window=window):
        if not any(laser.size == MAX_LOCKS for laser in show.race.lasers):
            continue
        picture = show.picture()
        horizon = picture.one(Op.BACKDROP)[2]
        ((_, sight_x, sight_y, sight, _),) = (
            values for sprite in SIGHTS for values in picture.sprites(sprite)
        )
        for x, y in (point for beam in picture.all(Op.BEAM) for point in points(beam)):
            xs.append(x), ys.append(y)
            in_sight += abs(x - sight_x) < sight / 2 and abs(y - sight_y) < sight / 2
    assert in_sight < 0.005 * len(xs)
    assert max(xs) - min(xs) > 0.7 * min(width, 1.7 * height)
    assert 0 < min(ys) < horizon < max(ys) < height
    assert sum(0 <= x <= width for x in xs) > 0.97 * len(xs)


def test_a_jump_into_the_middle_of_a_volley_draws_its_lasers_where_they_are():
    show = next(show for show in demo() if len(show.race.lasers) == MAX_LOCKS)
    jumped = Show(show.race.copy())
    heads = [
        [points(beam)[-1] for beam in each.run(ACCELERATE).picture().all(Op.BEAM)] for each in (show, jumped)
    ]
    for (x, y), (jumped_x, jumped_y) in zip(*heads, strict=True):
        assert abs(x - jumped_x) + abs(y - jumped_y) < 110  # of which the smoothing's lag is most


def test_a_resize_to_the_same_size_keeps_the_trails():
    show = next(show for show in demo() if len(show.race.lasers) == MAX_LOCKS)
    before = show.picture().all(Op.BEAM)
    show.stage.resize(*WINDOWS["4:3"])
    assert show.picture().all(Op.BEAM) == before != []


@pytest.mark.parametrize("window", WINDOWS.values(), ids=WINDOWS)
def test_a_resize_moves_the_trails_to_about_where_that_window_would_have_had_them(window):
    resized, expected = (
        next(show for show in lap if len(show.race.lasers) == MAX_LOCKS).run(ACCELERATE, 12)
        for lap in (demo(), demo(window=window))
    )
    resized.stage.resize(*window)
    beams = [show.run(ACCELERATE, 2).picture().all(Op.BEAM) for show in (resized, expected)]
    assert len(beams[0]) == MAX_LOCKS
    for beam, wanted in zip(*beams, strict=True):
        assert beam[4:] == pytest.approx(wanted[4:], abs=0.1 * max(window[:2]))


def test_in_an_upright_window_ribbons_keep_off_the_road_ahead():
    """From the sight to the horizon, except where a sharp bend takes the road to the window's edge."""
    on_road = beside = 0
    for show in demo(window=WINDOWS["phone upright"]):
        if show.race.lasers:
            picture = show.picture()
            rows = [row for row in picture.rows() if row[2] < picture.one(Op.RUNNER)[2] / 66 / 3]
            for x, y in (point for beam in picture.all(Op.BEAM) for point in points(beam)):
                if rows[-1][1] < y < rows[0][1]:
                    centre, _, scale = min(rows, key=lambda row, y=y: abs(row[1] - y))
                    beside += 1
                    on_road += abs(x - centre) < 128 * scale and abs(centre - 195) < 130
    assert beside > 1000
    assert on_road == 0


@pytest.mark.parametrize("letters", ["dl", "wc", "hr"])
def test_a_lane_leads_to_a_formation_and_the_sight_says_whether_it_will_lock(letters):
    for offset in range(-120, 121, 15):
        show = Show(LaserRace(Course(f"5555{letters}555"), Runner(0.7, 31, offset)))
        _, _, left, _, right, *_ = show.picture().one(Op.BAND, Paint.LANE)
        lined_up = []
        while show.race.runner.distance < 4.5:
            lined_up.append(bool(show.run(ACCELERATE).picture().sprites(Sprite.SIGHT_ON)))
        assert any(lined_up) == bool(show.race.locks)
        if left <= offset <= right:
            assert len(show.race.locks) == 4
            assert sum(lined_up) > 30
        assert not show.picture().all(Op.BAND, Paint.LANE)


@pytest.mark.parametrize("window", WINDOWS.values(), ids=WINDOWS)
def test_a_drone_a_second_ahead_is_as_large_as_a_locked_one(window):
    show = Show(LaserRace(Course("5dc5555dc555"), Runner(0, 31)), window)
    while show.race.drones[4].distance - show.race.runner.distance > 1.6:
        show.run(ACCELERATE)
    picture = show.picture()
    locked = max(values[3] for values in picture.sprites(Sprite.LOCKED_SCOUT))
    assert max(values[3] for values in picture.sprites(Sprite.OPEN_SCOUT)) > 0.9 * locked


@pytest.mark.parametrize("window", WINDOWS.values(), ids=WINDOWS)
def test_a_split_and_a_pass_cover_no_locked_drone(window):
    show = next(show for show in demo(window=window) if len(show.race.locks) == MAX_LOCKS)
    show.view.gap_ms = 140
    show.stage.moment("split", 120)
    split = show.run(ACCELERATE, 20).picture()
    show.stage.moment("pass", 2)
    passing = show.run(ACCELERATE, 20).picture()
    locked = [values for sprite in LOCKED_SPRITES.values() for values in passing.sprites(sprite)]
    _, top, _, height, *_ = split.one(Op.SLAB)
    _, badge_x, badge_y, badge, _ = passing.one(Op.SPRITE, Sprite.GOLD)
    assert len(locked) > 4
    for _, x, y, size, _ in locked:
        assert top + height < y - size / 2 + 1
        assert max(abs(x - badge_x), abs(y - badge_y)) > (size + badge) / 2
    gap_y = split.all(Op.TEXT)[split.texts().index("+0.140")][1]
    assert top + height / 2 == pytest.approx(gap_y)
