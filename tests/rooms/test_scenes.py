"""The live lap and the spectator's view, driven as the page drives them, over a bad network."""

import json
import random
from itertools import pairwise

import pytest

from game_core.client import lap_scene
from game_core.client.clock import TICK_MS
from game_core.client.game import Game
from game_core.client.live_scene import REPORT_TICKS
from game_core.formats.run_file import read_run
from game_core.play.recording import record
from game_core.sim.buttons import ACCELERATE
from game_core.sim.course import DEFAULT_COURSE, LINES_PER_DIGIT
from game_core.sim.runner import SPEED_PER_DIGIT
from tests.rooms.simulation import UPDATE_MS, hex_of
from tests.server.laps import STRAIGHT, STRAIGHT_MS, lap, steered, ticks_of, time_of

GO_AT = 4000.0
YOU, RIVAL = 1, 2


class Page:
    def __init__(self):
        self.now = 0.0
        self.heard = []
        self.arrivals = []  # (time, inputs), in order
        self.game = Game(lambda text: self.heard.append(json.loads(text)))
        self.game.seat.stage.draw = lambda view: None

    def enter(self, request, run_file, **more):
        values = {"round": {**run_file, "starts_at": 1}, "racers": [YOU, RIVAL], "go_at": GO_AT, "so_far": []}
        self.ask(request, **{**values, **more})

    def ask(self, request, **values):
        assert "error" not in json.loads(self.game.ask(request, json.dumps(values)))

    def frames(self, until, hz=60):
        while self.now < until:
            self.now += 1000 / hz
            while self.arrivals and self.arrivals[0][0] <= self.now:
                self.ask("live.add_inputs", starts_at=1, inputs=[self.arrivals.pop(0)[1]])
            self.game.frame(self.now)
            yield self.game.seat.scene.view

    def run(self, until, hz=60):
        return list(self.frames(until, hz))[-1]

    def notification(self, name):
        return next(notification for notification in self.heard if notification["type"] == name)

    def sent(self):
        return "".join(
            notification["buttons"] for notification in self.heard if notification["type"] == "inputs"
        )


@pytest.fixture
def page(monkeypatch):
    page = Page()
    monkeypatch.setattr(lap_scene, "wall_seconds", lambda: page.now / 1000)
    return page


def over_the_network(run_file, seed, delay=200, jitter=100):
    """When each of a rival's messages arrives: after its delay, the room's next beat, and those before it."""
    rng, buttons, arrivals, latest = random.Random(seed), hex_of(run_file), [], 0
    for first in range(0, len(buttons), REPORT_TICKS):
        up, down = ((delay + rng.uniform(-jitter, jitter)) / 2 for _ in range(2))
        at_the_room = GO_AT + (first + REPORT_TICKS) * TICK_MS + up
        latest = max(latest, (at_the_room // UPDATE_MS + 1) * UPDATE_MS + down)
        arrivals.append((latest, [RIVAL, first, buttons[first : first + REPORT_TICKS]]))
    return arrivals


def follow_rival(page, run_file, hz):
    """For each frame of a rival's lap: their shown distance, real distance and shown offset."""
    truth, rows = record(read_run(run_file)), []
    for view in page.frames(GO_AT + truth.time_ms, hz):
        tick = view.race.tick - 1 + view.blend
        if tick > 0:
            before, after = truth.distance[int(tick) : int(tick) + 2]
            rows.append(
                (view.ghosts[0].distance, before + (after - before) * (tick % 1), view.ghosts[0].offset)
            )
    return truth, rows


@pytest.mark.parametrize(
    ("mode", "hz", "delay"),
    [("time-attack", 60, 200), ("time-attack", 144, 200), ("laser-run", 60, 200), ("time-attack", 60, 400)],
)
def test_a_rival_moves_smoothly_and_is_where_they_really_are(page, mode, hz, delay):
    rival = steered(1, DEFAULT_COURSE, mode)
    page.enter("live.race", rival, you=YOU)
    page.arrivals = over_the_network(rival, seed=hz, delay=delay)
    truth, rows = follow_rival(page, rival, hz)
    ticks_a_frame = 60 / hz
    shown, real, offsets = zip(*rows, strict=True)
    errors = sorted(abs(one - other) * LINES_PER_DIGIT for one, other in zip(shown, real, strict=True))
    speeds = [(after - before) * SPEED_PER_DIGIT / ticks_a_frame for before, after in pairwise(shown)]
    jolt = max(abs(after - before) / ticks_a_frame for before, after in pairwise(speeds))
    swerve = max(abs(after - before) / ticks_a_frame for before, after in pairwise(offsets))
    real_swerve = max(abs(after - before) for before, after in pairwise(truth.offset[: truth.ticks]))
    assert min(speeds[hz:]) > 10  # never a stop or a step back, though this driver leaves the road
    assert jolt < 3  # speed a tick; leaving the road really costs 1.6, and a held frame would be 30
    assert swerve < 1.1 * real_swerve
    assert errors[len(errors) // 2] < 1  # road lines; drawn as the inputs came, it would be 18


def test_a_rival_who_falls_silent_stops_and_catches_up_on_their_return(page):
    rival = lap(0, "5" * 20)
    page.enter("live.race", rival, you=YOU)
    outage = (GO_AT + 3000, GO_AT + 8000)
    page.arrivals = [
        (max(at, outage[1]) if at > outage[0] else at, s) for at, s in over_the_network(rival, 0)
    ]
    assert page.run(outage[1] - 100).ghosts[0].speed < 0.1
    view = page.run(outage[1] + 2000)
    assert view.ghosts[0].distance == pytest.approx(
        record(read_run(rival)).distance[view.race.tick], abs=0.05
    )


@pytest.mark.parametrize("hz", [30, 144])
def test_a_live_lap_is_the_lap_that_was_pressed_and_is_sent_whole(page, hz):
    own = steered(2, "5577335")
    page.enter("live.race", own, you=YOU)
    for tick, buttons in enumerate(ticks_of(own)):
        page.game.press(GO_AT + tick * TICK_MS, buttons)
        list(page.frames(GO_AT + (tick - 10) * TICK_MS, hz))
    page.run(page.now + 1000, hz)
    finish = page.notification("finished")
    assert (finish["run"], finish["time_ms"], finish["practice"]) == (own, time_of(own), None)
    assert page.sent() == hex_of(own)


@pytest.mark.parametrize(("stall_ms", "practice"), [(600, None), (2000, "slow")])
def test_a_stall_never_stops_the_rooms_clock_and_a_long_one_is_practice(page, stall_ms, practice):
    page.enter("live.race", lap(), you=YOU)
    page.game.press(0, ACCELERATE)
    page.run(GO_AT + 500)
    page.now += stall_ms
    assert page.run(page.now + 100).time_ms == pytest.approx(page.now - GO_AT, abs=TICK_MS)
    page.run(GO_AT + 8000)
    finish = page.notification("finished")
    assert (finish["practice"], finish["time_ms"] == STRAIGHT_MS) == (practice, not practice)
    assert page.heard[page.heard.index(finish) - 1]["practice"] is bool(practice)


def test_sleeping_through_the_countdown_alone_costs_nothing(page):
    page.enter("live.race", lap(), you=YOU)
    page.game.press(0, ACCELERATE)
    page.now = GO_AT - 100
    page.run(GO_AT + 5000)
    assert (page.notification("finished")["time_ms"], page.notification("finished")["practice"]) == (
        STRAIGHT_MS,
        None,
    )


def test_a_page_that_is_loaded_again_carries_on_from_what_the_room_has(page):
    page.now = GO_AT + 3000
    page.enter("live.race", lap(), you=YOU, so_far=[[YOU, 0, "5" * 3 + "4" * 57]])
    page.game.press(0, ACCELERATE)
    page.run(GO_AT + 8000)
    assert page.sent().startswith("555" + "4" * 57 + "0" * 120 + "4")
    assert page.notification("finished")["practice"] == "joined_late"


def test_a_hidden_page_still_sends_its_ticks_and_nobody_is_taken_to_be_driving(page):
    page.enter("live.race", lap(0, "5" * 30), you=YOU)
    page.game.press(0, ACCELERATE)
    page.run(GO_AT + 1000)
    assert page.game.seat.scene.being_driven
    page.game.press(page.now, 0)
    for second in range(1, 7):
        page.ask("live.run_hidden", now=page.now + 1000 * second)
    assert (len(page.sent()), page.game.seat.scene.being_driven) == (pytest.approx(420, abs=2), False)


def test_a_spectator_sees_the_real_lap_at_an_even_pace(page):
    rival = steered(3, DEFAULT_COURSE, "laser-run")
    page.enter("live.watch", rival)
    page.ask("live.follow", number=RIVAL)
    page.arrivals = over_the_network(rival, seed=1)
    page.run(GO_AT + 1000)
    positions = [view.race.tick - 1 + view.blend for view in page.frames(GO_AT + time_of(rival) + 1000)]
    assert all(0.9 < after - before < 1.1 for before, after in pairwise(positions))
    assert page.game.seat.scene.view.time_ms == time_of(rival)


def test_a_late_spectator_joins_the_race_where_it_is(page):
    page.now = GO_AT + 3500
    page.enter("live.watch", lap(0, STRAIGHT), so_far=[[YOU, 0, "4" * 200], [RIVAL, 0, "0" * 10 + "4" * 190]])
    view = page.run(page.now + 100)
    assert 150 < view.race.tick < 200
    assert view.ghosts[0].distance == pytest.approx(
        record(read_run(lap(10))).distance[view.race.tick], abs=0.05
    )


def test_of_a_large_field_only_the_nearest_are_replayed_and_drawn(page):
    field, buttons = list(range(1, 65)), hex_of(lap())[:60]
    page.enter(
        "live.race", lap(), you=YOU, racers=field, so_far=[[number, 0, buttons] for number in field[1:]]
    )
    page.ask("live.show_only", starts_at=1, racers=[YOU, 7, 40])
    assert len(page.run(GO_AT + 500).ghosts) == 2
    assert [number for number, rival in page.game.seat.scene.rivals.by_number.items() if rival.race.tick] == [
        7,
        40,
    ]
