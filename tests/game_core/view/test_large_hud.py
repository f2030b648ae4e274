"""The larger HUD fits every window, and covers nothing that can cost time."""

from itertools import combinations

import pytest

from game_core.sim.course import ROAD_EDGE
from game_core.view.camera import Camera
from game_core.view.codes import Op, Sprite, Word
from game_core.view.hud import GAP_SIZE, GAUGE_WIDTH, TIME_SIZE, Hud
from tests.game_core.view.pictures import NO_INSETS, WINDOWS, fight

HALVES = {
    "left half": (960, 1080, NO_INSETS),
    "tablet's half": (512, 768, NO_INSETS),
    "top half": (1366, 384, NO_INSETS),
}
EVERY = WINDOWS | HALVES | {"phone with browser bars": (390, 664, (0, 0, 98, 0))}
FIGURES = 5 * 0.62 + 0.3  # the width of 12.345 or -0.123, in its size


def overlap(one, other):
    return all(one[axis] < other[axis + 2] - 1 and other[axis] < one[axis + 2] - 1 for axis in (0, 1))


@pytest.mark.parametrize("window", EVERY.values(), ids=EVERY)
def test_it_is_larger_and_its_parts_clear_one_another_the_runner_and_the_road_ahead(window):
    show = next(show for show in fight("q") if show.race.fight and show.race.fight.age > 0)
    show.stage.large_hud = True
    unit, picture, hud = show.stage.resize(*window), show.picture(), Hud(*window, large=True)
    assert unit > 1.15 * Hud(*window).unit
    assert picture.all(Op.WORD, Word.SLOWED)

    left, top, size = hud.map_box
    boxes = [(left, top, left + size, top + size)]
    for size, down in ((TIME_SIZE, 26), (GAP_SIZE, 68)):
        half, y = size * unit / 2, hud.top + down * unit
        boxes.append((hud.centre_x - half * FIGURES, y - half, hud.centre_x + half * FIGURES, y + half))
    for sprite, tag in ((Sprite.GAUGE, 24), (Sprite.LOCK_GAUGE, 0)):
        _, x, y, height, _ = picture.one(Op.SPRITE, sprite)
        boxes.append((x, y - tag * unit, x + GAUGE_WIDTH * unit, y + height))
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))

    camera = Camera()
    camera.resize(*window)
    horizon = camera.rest_horizon
    road_ahead = (0, horizon, camera.width, (horizon + camera.feet_y) / 2)
    runner = (camera.runner_x(-ROAD_EDGE), horizon, camera.runner_x(ROAD_EDGE), camera.feet_y)
    _, x, y, _, _, _, width, height, *_ = picture.one(Op.SHIP)
    ship = (x - width / 2, y - height / 2, x + width / 2, y + height / 2)
    assert [(box, seen) for box in boxes for seen in (road_ahead, runner, ship) if overlap(box, seen)] == []
