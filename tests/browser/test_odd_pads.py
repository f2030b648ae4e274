"""Pedals, triggers and hats: gamepads that do not have the standard layout."""

import pytest
from playwright.sync_api import expect

from game_core.client.clock import TICK_MS
from game_core.sim.buttons import ACCELERATE, LEFT, RIGHT
from tests.browser.laps import lap
from tests.browser.pads import HIDE_AXES_UNTIL_NEAR_ZERO, PLUG_IN

HAT, TRIGGER = 9, 5
HAT_AT_REST, HAT_RIGHT, HAT_UP_LEFT = 9 / 7, -3 / 7, 1


def plug_in(player, axes, as_chromium=False):
    player.page.evaluate(PLUG_IN, axes)
    if as_chromium:
        player.page.evaluate(HIDE_AXES_UNTIL_NEAR_ZERO)
    player.advance(0)


def move(player, axis, *values):
    for value in values:
        player.page.evaluate("([axis, value]) => { pad.axes[axis] = value }", [axis, value])
        player.advance(0)


@pytest.mark.parametrize("as_chromium", [False, True])
def test_pedals_at_rest_never_steer_even_after_they_were_pressed(player, as_chromium):
    player.open("/c/5555", "ready")
    plug_in(player, [-1, -1, -1, -1, 0, 0], as_chromium)
    assert player.run_lap([(ACCELERATE, 300)]) == 4020
    move(player, 0, 0, 1, -1)
    player.advance(2000 * as_chromium)
    assert player.run_lap([(ACCELERATE, 300)]) == 4020


def test_a_hat_steers_and_a_trigger_and_a_hat_can_be_bound(player):
    axes = [0, 0, 0, 0, 0, -1, 0, 0, 0, HAT_AT_REST]
    player.open("/settings", "settings")
    plug_in(player, axes)
    player.click("A / RT")
    move(player, TRIGGER, 1, -1)
    expect(player.control("Axis5")).to_be_visible()
    player.click("LT")
    move(player, HAT, 1 / 7, HAT_AT_REST)
    expect(player.control("✚↓")).to_be_visible()

    _, time_ms = lap("5565", lambda race: ACCELERATE | {0: RIGHT, 1: LEFT}.get(race.tick // 10, 0))
    player.open("/c/5565", "ready")
    plug_in(player, axes)
    player.page.keyboard.press("KeyR")
    move(player, TRIGGER, 1)
    player.count_down(1)
    for position, ticks in ((HAT_RIGHT, 10), (HAT_UP_LEFT, 10), (HAT_AT_REST, 400)):
        move(player, HAT, position)
        player.advance(ticks * TICK_MS)
    assert player.result() == time_ms != lap("5565")[1]


def test_a_stick_that_was_pushed_when_its_pad_appeared_still_steers(player):
    player.open("/c/5", "ready")
    plug_in(player, [-1, 0])
    move(player, 0, 0)
    player.advance(1000)
    assert player.run_lap([(ACCELERATE, 120)]) == 1680
    move(player, 0, -1)
    assert player.run_lap([(ACCELERATE, 480)]) > 1680


def test_a_stick_that_has_sprung_back_steers_for_as_long_as_it_is_held(player):
    player.open("/c/55", "ready")
    plug_in(player, [0, 0], as_chromium=True)
    move(player, 0, 1, 0)
    player.advance(500)
    move(player, 0, -1)
    player.advance(2000)
    assert player.run_lap([(ACCELERATE, 900)]) == lap("55", lambda race: ACCELERATE | LEFT)[1]
