"""The fixed-step loop, driven as the page drives it: frames, timed presses and requests."""

import json

import pytest

from game_core.client import lap_scene
from game_core.client.clock import TICK_MS
from game_core.client.game import Game
from game_core.client.lap_scene import TICKS_PER_COUNT, LapScene
from game_core.client.seat import Seat
from game_core.formats.run_file import read_run
from game_core.play.recording import record
from game_core.sim.buttons import ACCELERATE, RIGHT
from game_core.sim.course import Course
from game_core.sim.modes import race_type
from game_core.view.draw_list import DrawList
from tests.game_core.known_laps import GOLDEN_LAPS, KNOWN_LAPS

SLOW_REACTIONS = KNOWN_LAPS["scripted driver with slow reactions"]
GO_MS = TICKS_PER_COUNT * TICK_MS


class Page:
    """Stands in for the browser. Time moves only with its frames, and the wall clock with it."""

    def __init__(self):
        self.now = 0.0
        self.wall_ahead = 0.0
        self.heard = {}
        self.game = Game(self._hear)

    def _hear(self, text):
        details = json.loads(text)
        self.heard[details.pop("type")] = details

    def ask(self, request, **values):
        return json.loads(self.game.ask(request, json.dumps(values)))["answer"]

    def start(self, course="5555", **more):
        self.ask("lap.line_up", course=course, mode="time-attack", rules=1, **more)
        self.go()

    def go(self):
        self.ask("lap.start", counts=1)
        self.game.frame(self.now)

    def run(self, ms, hz=60):
        for _ in range(round(ms * hz / 1000)):
            self.now += 1000 / hz
            self.game.frame(self.now)

    def stall(self, ms):
        self.now += ms


@pytest.fixture
def page(monkeypatch):
    page = Page()
    monkeypatch.setattr(lap_scene, "wall_seconds", lambda: page.now / 1000 + page.wall_ahead)
    return page


@pytest.fixture
def flat_out(page):
    """One second into 5555, with accelerate held since before the countdown."""
    page.game.press(0, ACCELERATE)
    page.start()
    page.run(GO_MS + 1000)
    return page


@pytest.mark.parametrize("hz", [30, 60, 144, 240])
def test_the_same_presses_give_the_same_lap_at_any_frame_rate(page, hz):
    page.start(SLOW_REACTIONS["course"])
    time = GO_MS
    for buttons, ticks in SLOW_REACTIONS["inputs"]:
        page.game.press(time, buttons)
        time += ticks * TICK_MS
    page.run(time + 100, hz)
    finish = page.heard["finished"]
    assert (finish["time_ms"], finish["practice"]) == (SLOW_REACTIONS["time_ms"], None)
    assert finish["run"]["inputs"] == SLOW_REACTIONS["inputs"]
    assert page.game.seat.scene.view.time_ms == finish["time_ms"]


def seated(lap, out):
    """A seat that is counting down to a lap, with all its presses to come, and the events that it sends."""
    heard = []
    seat = Seat(out, heard.append)
    seat.scene = LapScene(seat, race_type(lap["mode"], lap["rules"])(Course(lap["course"])))
    seat.scene.count_down(1)
    time = GO_MS
    for buttons, ticks in lap["inputs"]:
        seat.controls.change(time, buttons)
        time += ticks * TICK_MS
    return seat, heard


def test_two_seats_run_two_laps_to_their_own_exact_times(page):
    laps = [SLOW_REACTIONS, next(lap for lap in GOLDEN_LAPS if lap["mode"] == "laser-run")]
    assert laps[0]["time_ms"] != laps[1]["time_ms"]
    out = DrawList()
    seats = [seated(lap, out) for lap in laps]
    for now in range(0, max(lap["time_ms"] for lap in laps) + 1000, 100):
        out.clear()
        for seat, _ in seats:
            seat.frame(now)
    for lap, (_, heard) in zip(laps, seats, strict=True):
        (finish,) = (one for one in heard if one["type"] == "finished")
        assert (finish["time_ms"], finish["practice"]) == (lap["time_ms"], None)
        assert [list(pair) for pair in finish["run"].inputs] == lap["inputs"]


def test_a_key_held_through_a_restart_counts_from_tick_0(flat_out):
    flat_out.go()
    flat_out.run(GO_MS + 4100)
    assert flat_out.heard["finished"]["run"]["inputs"] == [[ACCELERATE, 242]]


def test_a_press_is_in_the_next_ticks_frame(flat_out):
    flat_out.game.press(flat_out.now + 1, ACCELERATE | RIGHT)
    flat_out.run(TICK_MS)
    assert flat_out.game.seat.scene.race.runner.offset == 6


def test_a_tap_between_two_ticks_is_one_tick(flat_out):
    flat_out.game.press(flat_out.now + 1, ACCELERATE | RIGHT)
    flat_out.game.press(flat_out.now + 3, ACCELERATE)
    flat_out.run(200)
    assert flat_out.game.seat.scene.race.runner.offset == 6


@pytest.mark.parametrize(("stall_ms", "practice"), [(40, None), (900, None), (1500, "slow")])
def test_a_brief_stall_is_caught_up_and_a_long_one_is_practice(flat_out, stall_ms, practice):
    flat_out.stall(stall_ms)
    flat_out.run(3100 - (0 if practice else stall_ms))
    assert (flat_out.heard["finished"]["time_ms"], flat_out.heard["finished"]["practice"]) == (4020, practice)


def test_a_lap_on_a_slowed_frame_clock_is_practice(flat_out):
    flat_out.wall_ahead = 4.0
    flat_out.run(3100)
    assert flat_out.heard["finished"]["practice"] == "slow"


def test_a_paused_lap_stands_still_and_is_practice(flat_out):
    flat_out.ask("lap.pause")
    flat_out.run(500)
    assert flat_out.game.seat.scene.race.tick == 60
    flat_out.ask("lap.resume")
    flat_out.run(3200)
    assert (flat_out.heard["finished"]["time_ms"], flat_out.heard["finished"]["practice"]) == (4020, "paused")


def test_a_pause_in_the_countdown_costs_nothing(page):
    page.game.press(0, ACCELERATE)
    page.start()
    page.run(200)
    page.ask("lap.pause")
    page.run(3000)
    page.ask("lap.resume")
    page.run(4600)
    assert page.heard["finished"]["practice"] is None


def test_a_lap_ends_at_the_longest_that_can_be_posted(page):
    page.start()
    page.run(599_000, hz=2)
    assert "timed_out" not in page.heard
    page.run(2000, hz=2)
    assert "timed_out" in page.heard


def test_the_gap_is_to_the_first_ghost(page):
    late_start = {"rules": 1, "mode": "time-attack", "course": "5555", "inputs": [[0, 30], [4, 242]]}
    page.game.press(0, ACCELERATE)
    page.start()
    page.ask("lap.ghosts", laps=[late_start])
    page.run(GO_MS + 2000)
    view = page.game.seat.scene.view
    assert view.gap_ms == pytest.approx(-500, abs=1)
    assert 0 < view.ghosts[0].distance < view.race.runner.distance
    page.run(2100)
    assert page.heard["finished"]["gap_ms"] == -500


def test_practice_starts_rolling_as_the_lap_did_and_is_never_a_run(page):
    lap = record(read_run(SLOW_REACTIONS))
    page.ask("lap.practise", course=lap.run.course, mode="time-attack", rules=1, corner=3, lap=SLOW_REACTIONS)
    page.go()
    race = page.game.seat.scene.race
    assert race.runner.distance == pytest.approx(9, abs=0.03)
    assert (race.runner.speed, race.runner.offset) == (lap.speed[race.tick], lap.offset[race.tick])
    for tick, buttons in enumerate(lap.buttons[race.tick : race.tick + 250]):
        page.game.press(GO_MS + tick * TICK_MS, buttons)
    page.run(6000)
    finish = page.heard["finished"]
    assert (finish["gap_ms"], finish["practice"], finish["run"]) == (0, "part_lap", None)


def test_a_replay_can_be_scrubbed_paused_and_sped_up(page):
    lap = record(read_run(SLOW_REACTIONS))
    assert page.ask("replay.watch", lap=SLOW_REACTIONS) == {"ticks": lap.ticks, "time_ms": 21423}
    for tick in (900, 10, lap.ticks, 481):
        page.ask("replay.seek", tick=tick)
        assert page.game.seat.scene.race.runner.distance == lap.distance[tick]
    page.ask("replay.set_rate", rate=0)
    page.run(500)
    assert page.game.seat.scene.race.tick == 481
    page.ask("replay.set_rate", rate=2)
    page.run(1000)
    assert page.game.seat.scene.race.tick == pytest.approx(601, abs=1)
    assert page.game.seat.scene.view.buttons == lap.buttons[page.game.seat.scene.race.tick - 1]
