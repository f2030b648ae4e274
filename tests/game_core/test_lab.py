"""The Laser Lab's settings and scene, driven as the page drives them, and its page of the docs."""

import doctest
import json
import re
from math import dist, radians
from pathlib import Path

import pytest

from game_core import trace_laser
from game_core.client.clock import TICK_MS
from game_core.client.game import Game
from game_core.lab.settings import FIELD_HEIGHT, FIELD_WIDTH, RANGES, LabSettings, read_settings
from game_core.lab.volley import target_after
from game_core.view.codes import Colour, Op
from tests.game_core.view.pictures import Picture

DOCS = Path(__file__).parents[2] / "docs" / "laser.md"


class Lab:
    def __init__(self, **query):
        self.now = 0.0
        self.game = Game(self._hear)
        self.ask("begin", query={name: str(value) for name, value in query.items()})
        self.lay_out(scale=1)
        self.run(0)

    def _hear(self, text):
        self.plain, self.near_gain = json.loads(text).get("scores") or (self.plain, self.near_gain)

    def ask(self, request, **values):
        return json.loads(self.game.ask(f"lab.{request}", json.dumps(values)))["answer"]

    def lay_out(self, scale):
        box = (0, 0, FIELD_WIDTH * scale, FIELD_HEIGHT * scale)
        self.ask("lay_out", boxes=[(box, box)] * 2)

    def run(self, ticks, frames_a_tick=0.5):
        frames = max(1, round(ticks * frames_a_tick))
        for _ in range(frames):
            self.now += ticks * TICK_MS / frames
            self.count = self.game.frame(self.now)

    def drawn(self, wanted):
        return [list(values) for values in Picture(self.game.out.floats[: self.count]).all(wanted)]


def test_the_example_in_the_docs_runs():
    results = doctest.testfile(str(DOCS), module_relative=False, encoding="utf-8")
    assert results.attempted > 0 == results.failed


def test_the_docs_give_every_setting_its_range_and_default():
    rows = re.findall(
        r"^\| `(\w+)` \| (\S+)–(\S+) \| (\S+) \|", DOCS.read_text(encoding="utf-8"), re.MULTILINE
    )
    assert {name: tuple(map(float, figures)) for name, *figures in rows} == {
        name: (*RANGES[name][:2], default) for name, default in LabSettings()._asdict().items()
    }


def test_a_link_is_read_as_people_write_it():
    settings, refusals = read_settings({"Speed": " ２４.5 ", "lasers": "64.0", "utm_source": "chat"})
    assert (settings, refusals) == (LabSettings(speed=24.5, lasers=64), [])


@pytest.mark.parametrize("text", ["", "many", "nan", "inf", "-1", "0", "501", "1e999", "2.5", "9" * 9000])
def test_a_bad_value_is_named_and_costs_no_other(text):
    settings, refusals = read_settings({"lasers": text, "speed": "9"})
    assert (settings, refusals) == (LabSettings(speed=9), [("lasers", text[:40])])


def test_a_drag_stops_at_the_edge_and_aims_all_the_way_round():
    assert LabSettings().changed({"target_x": -30.2, "target_y": 77.7}).target == (0, 78)
    assert [LabSettings().aimed_at(x, y).aim for x, y in [(250, 250), (200, 0)]] == [45, 270]


def test_it_opens_on_the_orbit_and_its_cure():
    lab = Lab()
    lab.run(100)
    assert lab.near_gain == {"ticks": 26, "lasers": 6, "flying": 0, "hits": 6, "quickest": 14, "slowest": 26}
    assert (lab.plain["hits"], lab.plain["flying"]) == (2, 4)
    lab.run(510)
    assert (lab.plain["ticks"], lab.plain["hits"], lab.plain["flying"]) == (600, 2, 0)


def test_the_code_on_offer_flies_the_volley_on_screen(capsys):
    lab = Lab(speed=21.5, turn=0.17, gain=1.3, radius=130, lasers=11, aim=77, target_y=310)
    lab.run(610)
    exec(lab.ask("example"), {})
    for line, score in zip(capsys.readouterr().out.splitlines(), (lab.plain, lab.near_gain), strict=True):
        hits = [ticks for ticks in json.loads(line.partition(" ")[2]) if ticks < 600]
        assert (len(hits), min(hits), max(hits)) == (score["hits"], score["quickest"], score["slowest"])


def test_steps_draw_the_games_own_laser_with_its_heading_and_the_way_to_the_target():
    lab = Lab(lasers=1, aim=90, beads=5)
    lab.ask("set_rate", rate=0)
    for _ in range(12):
        lab.ask("step")
    lab.run(30)
    path = trace_laser((200, 200), radians(90), (320, 200), 16, "near-gain")
    assert lab.drawn(Op.BEAM)[1][4:] == pytest.approx([part for point in path[6:12] for part in point])

    (x, y), (last_x, last_y) = path[11], path[10]
    from_head = {line[5]: line[2:4] for line in lab.drawn(Op.LINE) if dist(line[:2], (x, y)) < 0.01}
    for colour, way in [(Colour.WHITE, (x - last_x, y - last_y)), (Colour.GREEN, (320 - x, 200 - y))]:
        drawn = complex(*from_head[colour]) - complex(x, y)
        assert drawn / abs(drawn) == pytest.approx(complex(*way) / abs(complex(*way)), abs=1e-3)

    lab.lay_out(scale=2)
    lab.run(0)
    assert lab.drawn(Op.BEAM)[1][-2:] == pytest.approx([2 * x, 2 * y])


@pytest.mark.parametrize(("rate", "frames_a_tick", "ticks"), [(1, 0.5, 80), (1, 4, 80), (1 / 8, 1, 10)])
def test_time_passes_at_the_chosen_rate_on_any_display(rate, frames_a_tick, ticks):
    lab = Lab()
    lab.ask("set_rate", rate=rate)
    lab.run(79.5, frames_a_tick)
    assert lab.plain["ticks"] == ticks


def test_a_change_is_soon_shown_by_a_new_volley():
    lab = Lab()
    lab.ask("change", values={"gain": 1, "lasers": 1, "aim": 90})
    lab.run(60)
    assert (lab.near_gain["lasers"], lab.near_gain["flying"]) == (1, 1)


@pytest.mark.parametrize(("reduced_motion", "repeats"), [(False, True), (True, False)])
def test_volleys_repeat_unless_motion_is_reduced(reduced_motion, repeats):
    lab = Lab()
    lab.game.seat.stage.reduced_motion = reduced_motion
    lab.run(90)
    assert any(beam[0] == Colour.MAGENTA for beam in lab.drawn(Op.BEAM)) == repeats


@pytest.mark.parametrize("target", [(0, 0), (320, 200), (FIELD_WIDTH, 390)])
def test_a_moving_target_sets_off_from_its_place_and_stays_in_the_field(target):
    settings = LabSettings(moving=1, target_x=target[0], target_y=target[1])
    path = [target_after(settings, tick) for tick in range(400)]
    assert path[0] == target
    assert max(dist(point, target) for point in path) > 100
    assert all(0 <= x <= FIELD_WIDTH and 0 <= y <= FIELD_HEIGHT for x, y in path)


@pytest.mark.parametrize(("lasers", "most_beams"), [(500, 1000), (12, 48)])
def test_the_fullest_frame_fits_the_draw_list_however_often_fire_is_pressed(lasers, most_beams):
    lab = Lab(lasers=lasers, beads=48, speed=1, turn=1.5, gain=2, radius=300)
    for _ in range(20):
        lab.ask("fire")
    lab.run(52)
    lab.ask("set_rate", rate=0)
    lab.run(0)
    beams = lab.drawn(Op.THIN_BEAM if lasers == 500 else Op.BEAM)
    assert [len(beam) for beam in beams] == [4 + 2 * 49] * most_beams
