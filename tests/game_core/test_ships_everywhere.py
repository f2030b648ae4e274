"""Gunships outside the rules: in hints, the coach, practice, clips, live races, the editor and links."""

from collections import deque
from functools import cache
from itertools import groupby

import pytest

from game_core import start_race
from game_core.client.draft import Draft
from game_core.client.game import Game
from game_core.client.hints import Hints
from game_core.client.requests.course import marks, ships
from game_core.client.requests.lap import practise
from game_core.client.rivals import Rival
from game_core.client.ship_hints import IDEAS, REACTION_TICKS
from game_core.clips.highlights import highlights
from game_core.coach.faults import Faults
from game_core.coach.review import advise
from game_core.courses.difficulty import difficulty_of
from game_core.courses.features import features_of
from game_core.formats.course_text import read_course
from game_core.formats.inputs import pack_inputs
from game_core.formats.map_marks import MARKS
from game_core.formats.run_file import Run
from game_core.play.copies import is_copy
from game_core.play.presses import pressed_by_program
from game_core.play.recording import Recording
from game_core.sim import events
from game_core.sim.buttons import ACCELERATE, FIRE, LEFT, RIGHT
from game_core.sim.fight_advice import refuge
from game_core.sim.pieces import SHIP_KINDS
from harness.tactics import FiringWhenLoaded, OnlyDodging
from server.solver.drivers import EXPERT, Driver
from server.solver.shooting import Shooting

every_ship = pytest.mark.parametrize("kind", SHIP_KINDS, ids=lambda kind: kind.name)


def road(letter):
    return f"555{letter}" + "5" * 40


class Eager(FiringWhenLoaded):
    """Fires from the side as soon as its locks are full."""

    def target_offset(self, race, distance):
        return 80.0 if race.fight else super().target_offset(race, distance)


class Unmoved(Shooting):
    def refuge(self, race, offset):
        return None


@cache
def lap(course, tactics=Shooting, seed=0):
    pressed = Driver(EXPERT, seed, tactics()).drive(start_race(course, "laser-run"))
    return Recording(Run(1, "laser-run", course, pack_inputs(pressed)))


def obey(course, taught=()):
    """Drive by the hints, firing only when told and 350 ms late. Gives each tick's hint and events."""
    race, hints, ticks = start_race(course, "laser-run"), Hints(taught), []
    seen = deque([None] * REACTION_TICKS)
    while race.time_ms is None:
        seen.append(hints.showing)
        offset, aim = race.runner.offset, None
        if race.fight:
            aim = refuge(race, offset) if race.fight.marked else race.fight.shield_offset
        steer = 0 if aim is None or abs(aim - offset) < 6 else RIGHT if aim > offset else LEFT
        buttons = ACCELERATE | steer | (FIRE if seen.popleft() in ("fire", "now") else 0)
        race.step(buttons)
        hints.observe(race, buttons)
        ticks.append((hints.showing, [event.kind for event in race.events], bool(race.fight)))
    return ticks, hints


@every_ship
def test_doing_as_the_hints_say_destroys_a_ship_and_learns_its_idea(kind):
    ticks, hints = obey(road(kind.letter))
    happened = [event for _, kinds, _ in ticks for event in kinds]
    assert events.SHIP_DESTROYED in happened
    assert {"ship", *IDEAS[kind.name]} <= set(hints.learnt)
    first_mark = next(tick for tick, (_, kinds, _) in enumerate(ticks) if events.MARK in kinds)
    in_turn = [hint for hint, _ in groupby(hint for hint, _, _ in ticks[:first_mark])]
    assert in_turn[-3:] == ["ship", IDEAS[kind.name][0], "dodge"]
    assert set(IDEAS[kind.name]) <= {hint for hint, _, _ in ticks}
    assert not {"fire", "lock", "turbo"} & {hint for hint, _, fighting in ticks if fighting}


def test_a_player_from_before_gunships_is_taught_them_once():
    ticks, hints = obey(road("g"), ["laser-run"])
    assert {hint for hint, _, _ in ticks} == {None, "ship", "hatches", "dodge", "now"}
    ticks, _ = obey(road("g"), ["laser-run", *hints.learnt])
    assert {hint for hint, _, _ in ticks} == {None}


def test_firing_blindly_does_not_learn_the_hatches():
    race, hints = start_race(road("z"), "laser-run"), Hints([])
    while race.time_ms is None:
        race.step(buttons := ACCELERATE | FIRE * (race.tick % 2))
        hints.observe(race, buttons)
    assert "lead" in hints.unlearnt and "dodge" in hints.unlearnt


@pytest.mark.parametrize(
    ("letter", "tactics", "fault"),
    [
        ("g", OnlyDodging, "ship_lived"),
        ("q", OnlyDodging, "ship_lived"),
        ("g", Unmoved, "struck"),
        ("k", Eager, "shielded"),
        ("v", Eager, "shielded"),
        ("z", Eager, "shut_out"),
    ],
)
def test_the_coach_names_what_went_wrong_in_a_fight_and_most_of_its_cost(letter, tactics, fault):
    ours, ghost = lap(road(letter), tactics), lap(road(letter))
    advice = advise(ours, ghost)
    assert (advice.fault, round(advice.at * ours.course.length)) == (fault, 2)
    assert 0.5 <= advice.cost_ms / (ours.time_ms - ghost.time_ms) <= 1


def test_steering_and_boost_in_a_fight_are_charged_to_the_ship():
    unending = lap("5q" + "5" * 9, Eager)
    assert unending.volleys and not unending.fights[0].destroyed
    faults = Faults(unending, unending)
    assert faults.total("steered") == faults.total("boost") == 0


def test_practice_takes_up_a_laps_fight_and_without_a_lap_meets_only_the_ships_ahead():
    course, seat = "5k" + "5" * 6 + "7g7" + "5" * 9, Game(lambda notification: None).seat
    practise(seat, course, "laser-run", 1, 0, lap(course).run.as_json())
    assert seat.scene.race.fight.ship.name == "bulwark" and seat.scene.race.fight.age > 0
    practise(seat, course, "laser-run", 1, 0, None)
    assert seat.scene.race.fight is None
    assert [ship.kind.name for ship in seat.scene.race.ships] == ["picket"]


def test_a_clip_suggests_the_last_ships_destruction():
    won = lap("555g" + "5" * 15 + road("k"))
    name, (start, end) = highlights(won)[0]
    assert name == "ship" and len(won.fights) == 2 and "volley" not in dict(highlights(won))
    assert start < won.fights[1].ticks.stop < end - 120
    assert "ship" not in dict(highlights(lap(road("g"), OnlyDodging)))


def test_a_live_rival_is_forecast_with_the_ships_pull():
    held = lap(road("q"), OnlyDodging)
    rival = Rival(0, start_race(road("q"), "laser-run"))
    rival.add_inputs(0, "".join(f"{buttons:x}" for buttons in held.buttons[:600]))
    for _ in range(5):
        rival.advance(1)
    assert rival.pose(650, 99).distance == pytest.approx(held.distance[650], abs=0.03)


def test_honest_fights_are_neither_copies_nor_programs_but_a_copy_is_one():
    runs = [lap(road("v"), seed=seed).run for seed in range(3)]
    assert [is_copy(run, runs[0]) for run in runs] == [True, False, False]
    assert not any(pressed_by_program(run.inputs) for run in runs)


def test_a_digit_takes_one_ship_and_a_section_takes_it_at_its_start():
    assert Draft("55gi5", 1).toggle("flagship", 1).course == "55iq5"
    placed = Draft("5555", 3, 1).toggle("picket", -1)
    assert (placed.course, placed.toggle("picket", 0).course) == ("55g55", "5555")
    assert Draft("57kpl5").mirror().course == "53prk5"
    assert Draft("55k5", 1).toggle("eraser", 1).course == "555"


def test_dragging_moves_a_ship_past_the_others():
    draft = Draft("55k55")
    for index in range(4):
        draft = draft.paint(index, "picket", 0)
    assert draft.course == "55k55g"


@every_ship
def test_lists_and_maps_show_a_ship(kind):
    course = road(kind.letter)
    assert (features_of(course), ships(course + course)) == (["gunships"], [kind.name])
    assert [MARKS[index].name for index, _, _ in marks(course)] == ["gunship"]
    assert difficulty_of(course) == {"g": 0, "q": 2}.get(kind.letter, 1)


@pytest.mark.parametrize("after", ["", " gg", " gg wp", " zzz", " quick", "?mode=laser-run."])
def test_chat_after_a_link_is_not_read_as_ships(after):
    assert read_course(f"https://example.com/c/55G5ｋ5{after}") == "55g5k5"
