"""The sounds, rendered by Chromium with an OfflineAudioContext and then measured."""

import base64
from itertools import pairwise

import numpy as np
import pytest

from game_core.formats.scenery import SCENERIES
from game_core.view.codes import Cue
from server.assets.cache import CHECKOUT

RATE = 24_000  # samples a second
CUES = {name: number for name, number in vars(Cue).items() if name.isupper()}
FULL = {"music": 1, "effects": 1, "muted": False}
SITE = "http://127.0.0.1/"  # never contacted: every request is answered from web/

RENDER = """async ({ cues, song, changes, seconds, volumes, rate }) => {
  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647; // the same noise in every run
  const { Mixer } = await import("/js/audio/mixer.js");
  const context = new OfflineAudioContext(2, seconds * rate, rate);
  const mixer = new Mixer(context);
  mixer.setVolumes(volumes);
  mixer.setMusic(song);
  const tend = () => {
    while (changes.length && changes[0][1] < context.currentTime + 1) mixer.setMusic(...changes.shift());
    mixer.scheduleMusic(1);
  };
  tend();
  for (let at = 0.5; at < seconds; at += 0.5) context.suspend(at).then(tend).then(() => context.resume());
  for (const [at, cue, a, b] of cues) mixer.play(cue, a, b, at);
  const sound = await context.startRendering();
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([sound.getChannelData(0), sound.getChannelData(1)]));
  await new Promise((resolve) => (reader.onload = resolve));
  return reader.result.split(",")[1];
}"""


def open_page(context, script=""):
    page = context.new_page()
    page.route("**/*.js", lambda route: route.fulfill(path=CHECKOUT / "web" / route.request.url[len(SITE) :]))
    page.route(SITE, lambda route: route.fulfill(content_type="text/html", body=f"<!doctype html>{script}"))
    page.goto(SITE)
    return page


@pytest.fixture(scope="module")
def page(browser):
    with browser.new_context() as context:
        yield open_page(context)


@pytest.fixture
def render(page):
    def render(cues=(), song=None, seconds=1, changes=(), **volumes):
        """Left and right samples. A cue is (time, cue, a, b), and a change is (song, time)."""
        job = {"cues": list(cues), "song": song, "seconds": seconds, "volumes": FULL | volumes, "rate": RATE}
        sound = page.evaluate(RENDER, job | {"changes": list(changes)})
        return np.frombuffer(base64.b64decode(sound), np.float32).reshape(2, -1)

    return render


def loudness(sound):
    return np.sqrt(np.mean(sound**2))


def pitch(sound):
    """The strongest frequency, in Hz."""
    return np.argmax(np.abs(np.fft.rfft(sound.sum(axis=0)))) * RATE / sound.shape[1]


def held(cue, a, b=0):
    """A second of a continuous sound, as the game reports it."""
    return [(report / 15, cue, a, b) for report in range(15)]


@pytest.mark.parametrize("name", sorted(CUES.keys() - {"HUSH", "SONG"}))
def test_every_cue_is_heard_and_then_ends(render, name):
    sound = render([(0.2, CUES[name], 1, 0)], seconds=3.5)
    assert np.abs(sound).max() > 0.05
    assert np.abs(sound[:, -RATE // 4 :]).max() < 0.001


def test_each_lock_is_higher_than_the_last(render):
    pitches = [pitch(render([(0.2, Cue.LOCK, locks, 0)])) for locks in range(1, 9)]
    assert all(higher > lower * 1.1 for lower, higher in pairwise(pitches))


def test_wind_and_turbo_follow_speed(render):
    assert loudness(render(held(Cue.WIND, 1))) > 3 * loudness(render(held(Cue.WIND, 0.4)))
    assert pitch(render(held(Cue.TURBO, 1))) > 1.4 * pitch(render(held(Cue.TURBO, 0.4)))
    assert loudness(render(held(Cue.TURBO, 0))) == 0


def test_the_turbo_tone_is_on_the_side_that_the_runner_drifts_to(render):
    for side, near, far in ((-0.9, 0, 1), (0.9, 1, 0)):
        sound = render(held(Cue.TURBO, 1, side))
        assert loudness(sound[near]) > 3 * loudness(sound[far])


def test_hush_stops_the_running_sounds_sooner_than_they_die_away(render):
    running = [(0.1, Cue.TURBO, 1, 0), (0.1, Cue.WIND, 1, 0)]
    after = slice(int(0.35 * RATE), int(0.4 * RATE))
    hushed = render([*running, (0.2, Cue.HUSH, 0, 0)])
    assert loudness(hushed[:, after]) < loudness(render(running)[:, after]) / 10


@pytest.mark.parametrize("song", ["menu", *SCENERIES, "gunship"])
def test_music_fills_every_second_and_does_not_clip(render, song):
    sound = render(song=song, seconds=30)
    assert min(map(loudness, np.split(sound, 30, axis=1))) > 0.02
    assert np.abs(sound).max() < 1


def test_a_song_comes_in_on_the_beat_of_the_last_which_fades(render):
    beat = 3 * 60 / 126  # the first after 1 s
    alone, changed = (render(song="dunes", seconds=3, changes=each) for each in ([], [("gunship", 1)]))
    differs = np.abs(alone - changed).max(axis=0) > 1e-4
    assert np.argmax(differs) / RATE == pytest.approx(beat, abs=0.02)
    stopped = render(song="dunes", seconds=3, changes=[(None, 1)])
    assert loudness(stopped[:, int((beat + 0.8) * RATE) :]) < 0.001


def test_a_song_that_comes_back_goes_on_to_its_next_bar(render):
    def opening(at, changes=()):
        sound = render(song="gunship", seconds=5, changes=changes)
        return pitch(np.diff(sound[:, int(at * RATE) : int((at + 0.15) * RATE)]))

    second_bar = opening(3.5 * 60 / 178)
    assert opening(4, [(None, 0.2), ("gunship", 4)]) == pytest.approx(second_bar, rel=0.02)
    assert opening(0) != pytest.approx(second_bar, rel=0.02)


def test_everything_at_once_does_not_clip(render):
    volley = [(1 + n / 30, cue, 8, 0) for n in range(8) for cue in (Cue.HIT, Cue.DESTROYED)]
    others = [(1, Cue.FIRE, 8, 0), (1, Cue.LANDED, 8, 0)] + [(1, cue, 1.5, 0) for cue in range(1, Cue.MEDAL)]
    assert 0.5 < np.abs(render(volley + others, song="harbour", seconds=3)).max() < 1


def test_mute_is_silent_and_the_volumes_are_separate(render):
    go = [(0.2, Cue.GO, 0, 0)]
    assert not render(go, song="harbour", muted=True).any()
    assert not render(song="harbour", music=0).any()
    assert not render(go, effects=0).any()
    assert render(go, music=0).any()
    assert render(song="harbour", effects=0).any()


def test_sound_joins_at_the_first_gesture_and_stops_while_hidden_or_muted(browser):
    # Playwright's own calls count as gestures, so what happens before one is noted by the page itself.
    script = """<script type="module">
      import { audio } from "/js/audio/audio.js";
      window.AudioContext = class extends AudioContext { constructor() { super(); window.made = this; } };
      audio.setMusic("menu"); audio.click(); audio.play(8, 0, 0);
      Object.assign(window, { audio, startedSilent: !window.made });
    </script>"""
    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    with browser.new_context() as context:
        page = open_page(context, script)
        assert page.evaluate("startedSilent")
        page.keyboard.press("Enter")
        page.wait_for_function("window.made?.state === 'running'")
        page.evaluate(hide, True)
        page.wait_for_function("made.state === 'suspended'")
        page.evaluate(hide, False)
        page.wait_for_function("made.state === 'running'")
        page.evaluate("audio.setVolumes({ music: 1, effects: 1, muted: true })")
        page.wait_for_function("made.state === 'suspended'")


@pytest.mark.parametrize(("side", "near", "far", "hertz"), [(-1, 0, 1, 330), (1, 1, 0, 1319)])
def test_a_warning_tells_its_side_by_pitch_as_well_and_a_bends_sharpness_by_pips(
    render, side, near, far, hertz
):
    for cue in ((Cue.BEND_AHEAD, 3, side), (Cue.BARRIER_AHEAD, side, 0)):
        sound = render([(0.2, *cue)])
        assert loudness(sound[near]) > 3 * loudness(sound[far])
        assert pitch(sound) == pytest.approx(hertz, rel=0.02)
    for sharpness in range(1, 5):
        loud = (
            np.abs(render([(0.2, Cue.BEND_AHEAD, sharpness, side)])[near]).reshape(100, -1).max(axis=1) > 0.05
        )
        assert np.count_nonzero(loud[1:] & ~loud[:-1]) == sharpness
