"""Which song a race asks for: live, in a replay and in a clip."""

from game_core.client.clip_scene import timed_cues
from game_core.client.songs import Songs
from game_core.clips.highlights import Excerpt
from game_core.formats.inputs import pack_inputs
from game_core.formats.run_file import Run
from game_core.play.recording import record
from game_core.sim.buttons import ACCELERATE
from game_core.sim.course import Course
from game_core.sim.laser_race import LaserRace
from game_core.sim.race import Race
from game_core.view.codes import Cue, Op
from game_core.view.track import Track
from tests.game_core.test_loop import Page
from tests.game_core.test_sounds import Ears
from tests.game_core.view.pictures import Picture

SHIP_ROAD = Course("55555g555555")
TWO_PLACES = ((0, 3), (2, 5))


def lap_past_a_ship():
    """The lap, and the tick on which its ship came."""
    race, came = LaserRace(SHIP_ROAD), 0
    while race.time_ms is None:
        race.step(ACCELERATE)
        came = came or (race.tick if race.fight else 0)
    return Run(race.rules, race.mode, SHIP_ROAD.text, pack_inputs([ACCELERATE] * race.tick)), came


def songs_in_a_frame(page):
    page.now += 1000 / 60
    count = page.game.frame(page.now)
    return [fight for _, _, fight in Picture(page.game.out.floats[:count]).all(Op.SOUND, Cue.SONG)]


def test_each_place_is_asked_for_once_as_it_begins_and_a_ship_until_the_finish():
    for kind, wanted in ((Race, [(3, 0), (5, 0)]), (LaserRace, [(3, 0), (5, 0), (5, 1), (5, 0)])):
        race, ears, track = kind(SHIP_ROAD), Ears(), Track(SHIP_ROAD, 0, TWO_PLACES)
        songs = Songs(ears)
        while race.time_ms is None:
            race.step(ACCELERATE)
            songs.follow(race, track)
            assert (len(ears) > 1) == (race.runner.distance > 2)
        assert ears.heard(Cue.SONG) == wanted


def test_a_jump_in_a_replay_finds_the_song():
    run, came = lap_past_a_ship()
    page = Page()
    page.ask("replay.watch", lap=run.as_json())
    assert (songs_in_a_frame(page), songs_in_a_frame(page)) == ([0], [])
    for tick, fight in ((came + 10, 1), (5, 0)):
        page.game.seat.scene.seek(tick)
        assert songs_in_a_frame(page) == [fight]


def test_a_clip_opens_with_its_song_and_changes_when_the_ship_comes():
    run, came = lap_past_a_ship()
    track = Track(SHIP_ROAD, 0, TWO_PLACES)
    for start, wanted in ((came - 6, [(0, 5, 0), (0.1, 5, 1)]), (came + 6, [(0, 5, 1)])):
        cues = timed_cues(record(run), track, Excerpt(start, came + 30))
        assert [(cue.seconds, cue.a, cue.b) for cue in cues if cue.cue == Cue.SONG] == wanted
