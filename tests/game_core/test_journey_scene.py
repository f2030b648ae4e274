"""A Journey's run as the page drives it, what its forks and clock show, and the progress that it leaves."""

import json
from itertools import pairwise

import pytest

from game_core.client.game import Game
from game_core.formats.inputs import unpack_inputs
from game_core.formats.run_file import read_run
from game_core.journey.fixed import FIXED
from game_core.journey.journey import CHECKPOINTS, CHOICES
from game_core.journey.race import JourneyRace, replay_journey
from game_core.saved.records import merge_records
from game_core.sim.buttons import ACCELERATE
from game_core.sim.course import LINES_PER_DIGIT
from game_core.view.codes import Colour, Cue, Op, Word
from game_core.view.fork import TURN_LINES, Fork
from game_core.view.track import VIEW_LINES
from harness.journeys import drive_journey
from server.solver.drivers import EXPERT
from tests.game_core.view.pictures import Picture


class Trip:
    """A Journey's scene, a tick at a time, from just after its countdown."""

    def __init__(self, journey=FIXED):
        self.heard = []
        self.game = Game(lambda text: self.heard.append(json.loads(text)))
        self.ask("journey.line_up", journey=journey.as_json())
        self.ask("lap.start", counts=1)
        self.scene = self.game.seat.scene
        while self.scene.phase != "racing":
            self.scene._tick(0)

    def ask(self, request, **values):
        return json.loads(self.game.ask(request, json.dumps(values)))["answer"]

    def press(self, buttons, until=lambda race: race.outcome):
        while not until(self.scene.race):
            self.game.out.clear()
            self.scene._tick(next(buttons))

    def picture(self):
        self.scene.compose()
        self.game.seat.stage.draw(self.scene.view)
        return Picture(self.game.out.pending.tolist())


@pytest.fixture(scope="module")
def whole_run():
    return drive_journey(FIXED, "rlrl", EXPERT, 0)


def buttons_of(run):
    return iter(unpack_inputs(run.inputs))


def countdown(picture):
    """The seconds that the HUD's largest figures show, and their colour."""
    _, _, _, _, _, colour, _, *characters = max(picture.all(Op.TEXT), key=lambda text: text[2])
    return int(bytes(map(int, characters))), colour


def test_a_finished_run_gives_its_lap_its_stages_and_its_ending(whole_run):
    run, outcome = whole_run
    trip = Trip()
    trip.press(buttons_of(run))
    assert (read_run(trip.heard[-1]["run"]), trip.heard[-1]["time_ms"]) == (run, outcome.time_ms)
    best = {"metres": outcome.metres, "time_left_ms": outcome.time_left_ms, "ways": "rlrl"}
    seen = ["", "r", "rl", "rlr", "rlrl"]
    assert trip.ask("journey.result", counts=True)["progress"] == {"seen": seen, "endings": [2], "best": best}
    assert trip.ask("journey.result", counts=False)["progress"] == {"seen": seen, "endings": [], "best": None}


def test_a_runner_just_out_of_time_never_finishes_and_the_server_agrees(whole_run):
    run, outcome = whole_run
    cut = (outcome.time_left_ms // 100 + 3) * 100
    last_row = tuple(stage._replace(time_ms=stage.time_ms - cut) for stage in FIXED.rows[-1])
    journey = FIXED._replace(rows=(*FIXED.rows[:-1], last_row))
    trip = Trip(journey)
    trip.press(buttons_of(run))
    result = trip.ask("journey.result", counts=True)
    assert (result["finished"], result["row"], result["progress"]["endings"]) == (False, 4, [])
    assert replay_journey(journey, read_run(trip.heard[-1]["run"])).metres == result["reach"]["metres"]
    for _ in range(300):
        trip.scene._tick(0)
    assert trip.scene.race.time_ms is None


@pytest.mark.parametrize(
    ("metres", "ways", "seen", "endings"),
    [
        (2_700, "r", [""], []),
        (6_000, "rl", ["", "r", "rl"], []),
        (14_165, "rlrl", ["", "r", "rl", "rlr", "rlrl"], []),
        (14_166, "rlrl", ["", "r", "rl", "rlr", "rlrl"], [2]),
    ],
)
def test_a_best_from_another_device_gives_its_stages_and_its_ending(metres, ways, seen, endings):
    best = {"metres": metres, "time_left_ms": 0, "ways": ways}
    progress = Trip().ask("journey.progress", best=best | {"name": "Ann", "rank": 3})
    assert progress == {"seen": seen, "endings": endings, "best": best}


def test_the_countdown_turns_urgent_and_sounds_its_last_seconds():
    trip, shown = Trip(), []
    for left_ms in (11_000, 10_000, 5_000):
        trip.press(iter(int, 1), until=lambda race, left_ms=left_ms: race.time_left_ms <= left_ms)
        picture = trip.picture()
        red = any(slab[4] == Colour.RED for slab in picture.all(Op.SLAB))
        shown.append((*countdown(picture), red, bool(picture.all(Op.SOUND, Cue.COUNT))))
    assert shown == [
        (11, Colour.TEXT, False, False),
        (10, Colour.AMBER, False, False),
        (5, Colour.TEXT, True, True),
    ]


def test_signs_name_both_ways_in_good_time_and_a_checkpoint_counts_its_time_on(whole_run):
    trip, buttons = Trip(), buttons_of(whole_run[0])
    trip.press(buttons, until=lambda race: race.runner.distance > CHOICES[0] - 4.5)
    words = {word[0] for word in trip.picture().all(Op.WORD) if word[-1] == 1}
    assert words >= {
        Word.GENTLER,
        Word.HARDER,
        *(getattr(Word, stage.place.upper()) for stage in FIXED.rows[1]),
    }

    trip.press(buttons, until=lambda race: race.runner.distance > CHECKPOINTS[0] - 0.1)
    seconds = [countdown(trip.picture())[0]]
    for _ in range(4):
        tick = trip.scene.race.tick
        trip.press(buttons, until=lambda race, tick=tick: race.tick == tick + 12)
        seconds.append(countdown(trip.picture())[0])
    assert all(before < after for before, after in pairwise(seconds))
    assert seconds[-1] == pytest.approx(trip.scene.race.time_left_ms / 1000, abs=1)


@pytest.mark.parametrize(("way", "side"), [("l", -1), ("r", 1)])
def test_the_way_taken_stays_under_the_runner_and_nothing_jumps_as_it_is_chosen(way, side):
    choice = CHOICES[0] * LINES_PER_DIGIT
    before, chosen = Fork(FIXED, "", 0, choice, side), Fork(FIXED, way, 0, choice, side)
    for line in range(choice - 20, choice + VIEW_LINES):
        assert [before.centre(line, each) for each in (-1, 1)] == [
            chosen.centre(line, each) for each in (-1, 1)
        ]
    for line in range(choice, choice + 2 * TURN_LINES):
        assert Fork(FIXED, way, 0, line, 0).centre(line, side) == 0
    turned = Fork(FIXED, way, 0, choice + TURN_LINES, 0)
    assert turned.centre(turned.end, side) == 0
    assert turned.centre(turned.end, -side) * side < -5000
    assert (
        choice + TURN_LINES + VIEW_LINES < turned.end + LINES_PER_DIGIT
    )  # before a stage's first piece shows


def test_progress_merges_and_a_waiting_run_keeps_its_journey():
    race = JourneyRace(FIXED)
    waiting = {
        "rules": 1,
        "mode": race.mode,
        "course": race.course.text,
        "inputs": [[ACCELERATE, 9]],
        "journey": "fixed",
    }
    far = {"seen": ["", "l"], "endings": [], "best": {"metres": 4000, "time_left_ms": 0, "ways": "l"}}
    whole = {"seen": ["", "r"], "endings": [4], "best": {"metres": 14166, "time_left_ms": 5, "ways": "rrrr"}}
    for held, other in ((far, whole), (whole, far)):
        merged = merge_records(
            {"journey/fixed": held}, {"journey/fixed": other, "outbox/1": waiting}, own=True
        )
        assert merged["journey/fixed"] == (["", "l", "r"], [4], (14166, 5, "rrrr"))
        assert merged["outbox/1"]["journey"] == "fixed"
