"""What a clip shows and how it is sized, and the chart of a lap's inputs."""

import random
from array import array
from base64 import b64decode

import pytest

from game_core.clips.highlights import LONGEST, SHORTEST, STEP, Excerpt, highlights, last_tick, trimmed
from game_core.clips.video_plan import MOST_ATTEMPTS, MOST_BYTES, plan_video
from game_core.formats.errors import FormatError
from game_core.formats.inputs import pack_inputs
from game_core.formats.run_file import Run
from game_core.play.input_timeline import CLOSE_UP_TICKS, MOST_COLUMNS, close_up, timeline
from game_core.play.recording import record
from game_core.sim import events
from game_core.sim.buttons import ACCELERATE, FIRE, LEFT, RIGHT
from game_core.sim.course import Course
from game_core.sim.race import Race
from game_core.view.clip_layout import SIZES, lay_out
from game_core.view.codes import Cue
from tests.game_core.known_laps import CAUSEWAY_LAP
from tests.game_core.test_loop import Page


def lap_after_waiting(ticks, waiting=lambda tick: 0):
    race, pressed = Race(Course("5555")), []
    while race.time_ms is None:
        pressed.append(ACCELERATE if race.tick >= ticks else waiting(race.tick))
        race.step(pressed[-1])
    return record(Run(1, "time-attack", "5555", pack_inputs(pressed)))


def volleys(lap):
    race, fired = lap.race_at(0), []
    while race.tick < lap.ticks:
        race.step(lap.buttons[race.tick])
        fired += [(event.number, race.tick) for event in race.events if event.kind == events.FIRE]
    return fired


def clip_page(run=CAUSEWAY_LAP):
    page = Page()
    page.ask("replay.watch", lap=run.as_json())
    page.run(500)
    page.ask("clip.begin")
    page.ask("clip.layout", shape="portrait", name="Aiko", title="Coast", links=[])
    return page


def test_a_short_lap_starts_whole_and_a_long_one_at_its_finish():
    short, long = lap_after_waiting(0), lap_after_waiting(5000)
    assert highlights(short) == [("whole", (0, last_tick(short)))]
    [(name, (start, end))] = highlights(long)
    assert name == "finish" and start < long.ticks < end


def test_the_volley_highlight_holds_the_biggest_volley():
    lap = record(CAUSEWAY_LAP)
    start, end = dict(highlights(lap))["volley"]
    assert max(size for size, tick in volleys(lap) if start < tick < end) == max(volleys(lap))[0]


def test_any_trim_is_an_excerpt_of_the_lap_of_an_allowed_length():
    chance = random.Random(1)
    for lap in (lap_after_waiting(0), lap_after_waiting(9000)):
        for _ in range(500):
            wanted = Excerpt(*(chance.randrange(-100, lap.ticks + 400) for _ in range(2)))
            moved = chance.choice(["start", "end"])
            start, end = excerpt = trimmed(lap, wanted, moved)
            assert 0 <= start < end <= last_tick(lap) < len(lap.buttons)
            assert SHORTEST <= end - start <= LONGEST
            if SHORTEST <= getattr(wanted, moved) <= last_tick(lap) - SHORTEST:
                assert 0 <= getattr(wanted, moved) - getattr(excerpt, moved) < STEP


def test_every_length_is_planned_under_the_limit_and_a_retry_is_coarser():
    for ticks in range(SHORTEST, LONGEST + 1, STEP):
        plan = plan_video(ticks, 0)
        assert plan.frames / plan.frame_rate == pytest.approx(ticks / 60)
        assert (plan.video_bitrate + plan.audio_bitrate) * ticks / 60 / 8 < 0.9 * MOST_BYTES
        assert plan_video(ticks, 1).video_bitrate < plan.video_bitrate
    with pytest.raises(FormatError, match="10 MB"):
        plan_video(SHORTEST, MOST_ATTEMPTS)


@pytest.mark.parametrize("shape", SIZES)
def test_a_link_is_shown_whole_or_gives_way_to_the_next(shape):
    def link_shown(digits, *lap_link):
        links = [f"https://a.example/c/{digits}", *lap_link, "https://a.example/"]
        layout = lay_out(shape, "Aiko", "9.000", "Coast", links)
        assert all(layout.band_top < caption.y < layout.height for caption in layout.captions)
        return "".join(caption.text for caption in layout.captions[4:])

    assert link_shown("57" * 60) == "a.example/c/" + "57" * 60
    assert link_shown("5pl" * 256) == "a.example"
    assert link_shown("57" * 6, "https://a.example/r/lap") == "a.example/c/" + "57" * 6
    assert link_shown("57" * 60, "https://a.example/r/lap") == "a.example/r/lap"


def test_a_clip_draws_its_ghosts_up_to_its_last_tick_and_leaves_the_replay_as_it_was():
    lap, untouched = lap_after_waiting(0), Page()
    untouched.ask("replay.watch", lap=lap.run.as_json())
    untouched.run(500)
    page = clip_page(lap.run)
    alone = array("f", b64decode(page.ask("clip.frame", tick=20)))
    page.ask("clip.ghosts", laps=[lap_after_waiting(3).run.as_json()])
    assert len(array("f", b64decode(page.ask("clip.frame", tick=20)))) > len(alone)
    assert page.game.seat.scene.replay.view.gap_ms < 0
    page.ask("clip.frame", tick=last_tick(lap) - 1)
    assert page.game.seat.scene.replay.race.tick == last_tick(lap) - 1
    page.ask("clip.end")
    count = page.game.frame(600)
    assert count == untouched.game.frame(600)
    assert page.game.out.floats[:count] == untouched.game.out.floats[:count]


def test_a_volley_is_heard_at_its_moment_in_the_clip():
    cues = clip_page().ask("clip.sounds", start=120, end=720)
    heard = [120 + round(cue["seconds"] * 60) for cue in cues if cue["cue"] == Cue.FIRE]
    assert heard and heard == [tick for _, tick in volleys(record(CAUSEWAY_LAP)) if 120 <= tick < 720]


def test_a_close_up_shows_each_press_of_a_long_lap_and_the_whole_shows_their_share():
    lap = lap_after_waiting(35_000, lambda tick: (LEFT, RIGHT, LEFT | RIGHT, FIRE)[tick % 4])
    whole = dict(timeline(lap, 0, lap.ticks).lanes)
    assert len(whole["left"]) == MOST_COLUMNS
    assert whole["left"][10] == pytest.approx(0.25, abs=0.03)
    assert (whole["accelerate"][10], whole["accelerate"][-1]) == (0, 1)
    page = close_up(lap, CLOSE_UP_TICKS + 5)
    assert page.start == CLOSE_UP_TICKS
    assert [held[:4] for _, held in page.lanes] == [(1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 0, 0), (0, 0, 0, 1)]


def test_a_short_lap_has_no_close_up_and_one_that_never_fires_has_no_lane_for_it():
    lap = lap_after_waiting(0)
    assert close_up(lap, 0) is None
    assert [lane.name for lane in timeline(lap, 0, lap.ticks).lanes] == ["left", "right", "accelerate"]
