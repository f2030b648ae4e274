"""Two players on one screen, driven as the page drives them."""

import json

import pytest

from game_core.client.clock import TICK_MS
from game_core.client.lap_scene import TICKS_PER_COUNT
from game_core.client.versus_scene import COUNTS, GRACE_SECONDS
from game_core.formats.look import DEFAULT_LOOK
from game_core.play.assists import Assists
from game_core.saved.records import RECORDS
from game_core.saved.versus import FIRST_LOOKS, Contestant, leader
from game_core.sim.buttons import ACCELERATE, RIGHT
from game_core.view.codes import ARGUMENTS, END, Cue, Op
from tests.browser.laps import late_start
from tests.game_core.test_loop import Page

GO_MS = COUNTS * TICKS_PER_COUNT * TICK_MS
FLAT_OUT_MS = 4020  # on 5555


class Sofa(Page):
    def race(self, first=None, second=None, holding=(1, 2), course="5555"):
        self.ask("versus.start", course=course, mode="time-attack", players=[first or {}, second or {}])
        for player in holding:
            self.game.press(self.now, ACCELERATE, player)
        self.game.frame(self.now)
        self.laps = self.game.seat.scene.laps
        return self

    @property
    def phase(self):
        return self.heard["versus"]["phase"]

    def each(self, field):
        return [lap[field] for lap in self.heard["versus"]["laps"]]

    def cues(self, ms):
        heard = []
        for _ in range(round(ms / TICK_MS)):
            self.now += TICK_MS
            count = self.game.frame(self.now)
            floats, at = self.game.out.floats[:count].tolist(), 0
            while at < count:
                opcode, names = floats[at], ARGUMENTS[int(floats[at])]
                heard += [floats[at + 1]] * (opcode == Op.SOUND)
                at = floats.index(END, at) + 1 if "*" in "".join(names) else at + 1 + len(names)
        return heard


@pytest.mark.parametrize("hz", [10, 144])
def test_each_has_the_time_of_their_own_buttons_and_no_lap_is_reported(hz):
    sofa = Sofa().race(holding=[1])
    sofa.game.press(GO_MS + 30 * TICK_MS, ACCELERATE, 2)
    sofa.game.press(0, RIGHT)  # the page's own seat
    sofa.run(GO_MS + 5000, hz)
    assert (sofa.phase, sofa.each("time_ms")) == ("finished", [FLAT_OUT_MS, late_start("5555", 30)[1]])
    assert set(sofa.heard) <= {"versus", "detail"}


def test_each_sees_the_other_where_they_are_and_the_gap_from_their_own_side():
    sofa = Sofa().race(holding=[1])
    sofa.game.press(GO_MS + 30 * TICK_MS, ACCELERATE, 2)
    sofa.run(GO_MS + 2000, 30)
    for lap in sofa.laps:
        [ghost], (before, after) = lap.view.ghosts, lap.other.trail.distance[-2:]
        assert ghost.label == lap.other.number
        assert ghost.distance == pytest.approx(before + (after - before) * lap.view.blend)
    assert [lap.view.gap_ms for lap in sofa.laps] == pytest.approx([-500, 500], abs=1)


def test_a_head_start_holds_the_other_on_the_line_and_counts_in_their_time():
    sofa = Sofa().race(second={"head_start": 3})
    sofa.run(GO_MS + 1500, 10)
    assert (sofa.phase, sofa.each("starts_in")) == ("racing", [2, None])
    assert [lap.race.runner.distance > 0 for lap in sofa.laps] == [False, True]
    sofa.run(6000, 10)
    assert (sofa.each("time_ms"), sofa.each("wait_ms")) == ([FLAT_OUT_MS + 3000, FLAT_OUT_MS], [3000, 0])


def test_a_slower_clock_costs_no_time_and_sees_the_ghost_at_its_own_time():
    sofa = Sofa().race(second={"assists": {"speed": 60}})
    sofa.run(GO_MS + 4500, 10)
    slow = sofa.laps[1]
    assert (sofa.phase, sofa.each("time_ms")) == ("racing", [FLAT_OUT_MS, None])
    assert slow.trail.distance[-2] <= slow.view.ghosts[0].distance <= slow.trail.distance[-1]
    assert slow.view.gap_ms == 0
    sofa.run(2500, 10)
    assert (sofa.phase, sofa.each("time_ms")) == ("finished", [FLAT_OUT_MS, FLAT_OUT_MS])


def test_assists_are_each_players_own():
    sofa = Sofa().race({"assists": {"steering": True}}, course="57777777")
    sofa.run(GO_MS + 5000, 5)
    assert [lap.race.runner.off_road for lap in sofa.laps] == [False, True]


def test_one_who_never_finishes_holds_the_other_only_so_long():
    sofa = Sofa().race(holding=[2])
    sofa.run(GO_MS + 4000 + GRACE_SECONDS * 1000 - 1000, 5)
    assert (sofa.phase, sofa.each("seconds_left")) == ("racing", [2, None])
    sofa.run(1400, 5)
    assert (sofa.phase, sofa.each("time_ms")) == ("finished", [None, FLAT_OUT_MS])


def test_the_wait_can_be_ended_from_the_pause():
    sofa = Sofa().race(holding=[1])
    sofa.run(GO_MS + 5000, 5)
    sofa.ask("versus.pause")
    sofa.ask("versus.end")
    sofa.run(1000, 5)
    assert (sofa.phase, sofa.each("time_ms")) == ("finished", [FLAT_OUT_MS, None])


@pytest.mark.parametrize("after_ms", [1000, GO_MS + 1000, GO_MS + 3000])
def test_a_pause_changes_neither_time_and_its_taps_are_not_raced(after_ms):
    sofa = Sofa().race({"head_start": 2})
    sofa.run(after_ms, 10)
    sofa.ask("versus.pause")
    ticks = [lap.ticks for lap in sofa.laps]
    sofa.game.press(sofa.now, ACCELERATE | RIGHT, 1)
    sofa.game.press(sofa.now, ACCELERATE, 1)
    sofa.run(3000, 5)
    assert sofa.phase == "paused"
    sofa.ask("versus.resume")
    sofa.run(600, 10)
    assert (sofa.phase, [lap.ticks for lap in sofa.laps]) == ("countdown", ticks)
    sofa.run(8000, 5)
    assert sofa.each("time_ms") == [FLAT_OUT_MS, FLAT_OUT_MS + 2000]


def test_there_is_one_song_and_one_wind():
    sofa = Sofa().race()
    sofa.run(GO_MS, 5)
    cues = sofa.cues(60 * TICK_MS)
    assert (cues.count(Cue.SONG), cues.count(Cue.WIND)) == (0, 15)


def test_the_second_half_follows_the_window():
    sofa = Sofa().race()
    sofa.ask("display.resize", width=390, height=420, insets=[0, 0, 0, 0])
    count = sofa.game.frame(1)
    floats = sofa.game.out.floats[:count].tolist()
    cut = next(at for at in range(count) if floats[at : at + 2] == [Op.NEXT_VIEW, Op.BACKDROP])
    assert floats[:cut] == floats[cut + 1 :]


@pytest.mark.parametrize(
    ("times", "winner"), [([1, 2], 0), ([2, 1], 1), ([None, 9], 1), ([5, 5], None), ([None, None], None)]
)
def test_the_lower_time_wins_a_race(times, winner):
    assert leader([times]) == winner


@pytest.mark.parametrize(
    ("races", "winner"),
    [
        ([[1, 2], [1, 2], [90, 1]], 0),
        ([[1, 9], [3, 2]], 0),
        ([[1, 9], [None, 2]], 1),
        ([[1, 2], [2, 1]], None),
    ],
)
def test_a_cup_goes_by_wins_then_finishes_then_time(races, winner):
    assert leader(races) == winner


def test_storage_always_gives_two_players_who_can_race():
    read = RECORDS["versus"].read
    assert read(None) == read("x") == [Contestant(look=look) for look in FIRST_LOOKS]
    damaged = {
        "name": "Ann",
        "look": {"top": "tartan"},
        "assists": {"speed": 0},
        "head_start": 9e9,
        "wins": 3,
    }
    assert read([damaged, 5, {}]) == [Contestant("Ann", DEFAULT_LOOK, Assists(60), 0, 3), read(None)[1]]


def test_a_name_is_tidied_and_a_long_one_refused():
    page = Page()
    names = [page.ask("versus.name", text=text) for text in ("\u3000Ann \n Lee ", "\u200b\u3164", "<b>")]
    assert names == ["Ann Lee", "", "<b>"]
    refusal = json.loads(page.game.ask("versus.name", json.dumps({"text": "a" * 21})))
    assert refusal == {"error": {"code": "name_too_long", "values": {"limit": 20}}}


def test_a_pasted_link_gives_its_course_and_mode():
    pasted = Page().ask("links.pasted_course", text="https://a.example/versus?mode=laser-run&course=5755.")
    assert (pasted["course"], pasted["mode"]) == ("5755", "laser-run")
