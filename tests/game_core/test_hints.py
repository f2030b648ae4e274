"""A hint shows when it is needed, and goes once it is learnt."""

from itertools import groupby

from game_core import start_race
from game_core.campaign.cups import CUPS
from game_core.client.hints import Hints
from game_core.sim.buttons import ACCELERATE, FIRE, LEFT, RIGHT


def shown(course, driver, mode="time-attack", taught=()):
    """The hints of a lap in turn, and what it learnt."""
    race, hints, seen = start_race(course, mode), Hints(taught), []
    while race.time_ms is None:
        buttons = driver(race, hints.showing)
        race.step(buttons)
        hints.observe(race, buttons)
        seen.append(hints.showing)
    return [hint for hint, _ in groupby(seen) if hint], hints.learnt


def centring(race):
    return LEFT if race.runner.offset > 20 else RIGHT if race.runner.offset < -20 else 0


def test_someone_who_needs_no_hint_gets_none():
    assert shown("5" * 9, lambda race, hint: ACCELERATE) == ([], ["accelerate"])


def test_waiting_on_the_line_and_a_bend_ahead_each_bring_their_hint():
    def driver(race, hint):
        return centring(race) | (ACCELERATE if race.tick > 60 else 0)

    assert shown("5555777755", driver) == (["accelerate", "steer"], ["accelerate", "steer"])
    assert shown("5555777755", driver, taught=["steer"])[0] == ["accelerate"]
    assert shown("5555777755", driver, taught=["time-attack"])[0] == []


def test_sliding_off_a_hairpin_and_weaving_on_a_straight_each_bring_their_hint():
    assert "lift" in shown("55555" + "9" * 9, lambda race, hint: ACCELERATE | centring(race))[0]
    assert "turbo" in shown("5" * 9, lambda race, hint: ACCELERATE | (LEFT, RIGHT)[race.tick // 9 % 2])[0]


def test_doing_as_the_hints_say_on_the_first_course_fires_a_full_volley():
    volleys = []

    def driver(race, hint):
        if hint == "fire" and not race.fire_held:
            volleys.append(len(race.locks))
            return ACCELERATE | FIRE
        return ACCELERATE | centring(race)

    hints, learnt = shown(CUPS[0].courses[0].text, driver, "laser-run")
    assert hints[:2] == ["lock", "fire"]
    assert 8 in volleys
    assert {"lock", "fire"} <= set(learnt)
