"""The painter by itself, on frames from a Stage in this process: what lands on the canvas."""

from base64 import b64encode
from itertools import product
from pathlib import Path
from random import Random
from statistics import median

import pytest

from game_core.sim import events
from game_core.sim.buttons import ACCELERATE, LEFT, RIGHT
from game_core.sim.course import LINES_PER_DIGIT
from game_core.sim.targets import MAX_LOCKS
from game_core.view.codes import END, Colour, Cue, Op, Prop, Sprite
from game_core.view.draw_list import DrawList
from game_core.view.roadside import FIRST_TUNNEL
from game_core.view.themes import THEMES
from game_core.view.view_state import GhostPose
from tests.game_core.view.pictures import at_line, demo, fight

WEB = Path(__file__).parents[2] / "web"
SHRINK = 4
# WCAG 2.3.1: no more than three flashes a second over a quarter of any 341x256 part of a 1024x768 screen.
FLASHING_PIXELS = 341 * 256 // 4 // SHRINK**2

SET_UP = """async (shrink) => {
  const { Painter } = await import("/js/painter/painter.js");
  const canvas = document.createElement("canvas");
  window.painter = new Painter(canvas);
  painter.resize(1024, 768, 1 / shrink);
  painter.paint(new Float32Array(), 0); // which gives the canvas its size
  window.pixelsOf = (frame) => {
    const floats = new Float32Array(Uint8Array.from(atob(frame), (c) => c.charCodeAt(0)).buffer);
    painter.paint(floats, floats.length);
    return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
  };
}"""

# A flash is two opposing changes of a tenth in relative luminance, the darker side of each under 0.8.
# This gives the largest area that does it more than three times, all together: within a frame of itself.
MOST_FLASHING = """(frames) => {
  const { width, height } = painter.canvas;
  const linear = Array.from({ length: 256 }, (_, value) => (value / 255) ** 2.2);
  const extreme = new Float32Array(width * height), way = new Int8Array(width * height);
  const changes = new Uint8Array(width * height);
  const turns = frames.map((frame, n) => {
    const pixels = pixelsOf(frame), turn = new Int8Array(width * height);
    for (let i = 0; i < turn.length; i++) {
      const light = 0.2126 * linear[pixels[4 * i]] + 0.7152 * linear[pixels[4 * i + 1]]
        + 0.0722 * linear[pixels[4 * i + 2]];
      const change = light - extreme[i];
      if (n === 0 || change * way[i] > 0) extreme[i] = light;
      else if (Math.abs(change) >= 0.1 && Math.min(light, extreme[i]) < 0.8) {
        extreme[i] = light;
        turn[i] = way[i] = Math.sign(change);
        changes[i]++;
      }
    }
    return turn;
  });
  let most = 0;
  for (let top = 0; top <= height * 2 / 3; top += 16) for (let left = 0; left <= width * 2 / 3; left += 17) {
    const busy = [];
    for (let y = top; y < top + height / 3; y++)
      for (let x = left; x < left + width / 3; x++) if (changes[y * width + x] > 6) busy.push(y * width + x);
    for (let n = 1; n < turns.length; n++) for (const sign of [-1, 1])
      most = Math.max(most, busy.filter((i) => turns[n][i] === sign || turns[n - 1][i] === sign).length);
  }
  return most;
}"""


@pytest.fixture(scope="module")
def page(browser):
    def serve(route):
        file = WEB / route.request.url.removeprefix("http://localhost/")
        route.fulfill(path=file, content_type="text/javascript") if file.is_file() else route.fulfill(body="")

    page = browser.new_page()
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.route("**/*", serve)
    page.goto("http://localhost/")
    page.evaluate(SET_UP, SHRINK)
    yield page
    page.close()
    assert faults == []


def packed(floats):
    return b64encode(floats.tobytes()).decode()


def drawn(draw):
    out = DrawList()
    draw(out)
    return packed(out.floats[: out.finish()])


def flashing(page, frames):
    assert len(frames) == 60
    return page.evaluate(MOST_FLASHING, frames)


def test_the_flash_meter_sees_a_strobe(page):
    strobe = [drawn(lambda out, n=n: out.fill(Colour.DIM if n // 7 % 2 else Colour.INK)) for n in range(60)]
    assert flashing(page, strobe) > FLASHING_PIXELS


@pytest.mark.parametrize("theme", range(len(THEMES)), ids=[theme.name for theme in THEMES])
@pytest.mark.parametrize("line", [-240, -90, 10], ids=["under spans", "up to a tunnel", "in a tunnel"])
def test_nothing_flashes_when_weaving_at_the_kerb_at_full_boost(page, theme, line):
    show = at_line("5" * 20, FIRST_TUNNEL * LINES_PER_DIGIT + line, offset=90, seed=theme)
    show.race.runner.surge = 20
    weave = [RIGHT] * 5 + [LEFT] * 5 + [0] * 5
    frames = [packed(show.run(ACCELERATE | steer).picture().floats) for steer in weave * 4]
    assert flashing(page, frames) < FLASHING_PIXELS


@pytest.mark.parametrize("cell", ["5plpcpr", "5slscsr5", "5i5", "5xlxcxr", "5xlxcxr5", "5jlxc5n"])
def test_nothing_flashes_over_pieces_at_full_boost(page, cell):
    show = at_line(cell * 12, 80)
    frames = []
    for _ in range(60):
        show.race.runner.speed, show.race.runner.surge = 31.8, 20
        frames.append(packed(show.run(ACCELERATE).picture().floats))
    assert flashing(page, frames) < FLASHING_PIXELS


@pytest.mark.parametrize("theme", range(len(THEMES)), ids=[theme.name for theme in THEMES])
def test_the_verge_is_far_lighter_than_the_road(page, theme):
    """WCAG's contrast ratio, from the runner's feet to half a second ahead."""
    picture = at_line("5" * 20, 60, seed=theme).picture()
    rows = picture.rows()[5:20]
    points = [[(x + offset * scale) / SHRINK, y / SHRINK] for x, y, scale in rows for offset in (60, 172)]
    script = """([frame, points]) => {
      const pixels = pixelsOf(frame);
      return points.map(([x, y]) => {
        const at = 4 * (Math.floor(y) * painter.canvas.width + Math.floor(x));
        const [r, g, b] = [0, 1, 2].map((i) => ((pixels[at + i] / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
      });
    }"""
    lights = page.evaluate(script, [packed(picture.floats), points])
    ratios = [verge / road for road, verge in zip(lights[::2], lights[1::2], strict=True)]
    assert median(ratios) > 3


def test_every_cue_of_a_piece_or_a_rank_is_heard_and_does_not_clip(page):
    cues = [(code, 0.8) for code in range(Cue.PAD, Cue.NARROWS + 1)]
    cues += [(code, rank) for code in (Cue.PASS, Cue.TROPHY) for rank in (0, 3)]
    script = """(cues) => Promise.all(cues.map(async ([cue, number]) => {
      const { EFFECTS } = await import("/js/audio/effects.js");
      const { Synth } = await import("/js/audio/synth.js");
      const context = new OfflineAudioContext(1, 3 * 44100, 44100);
      EFFECTS[cue](new Synth(context.destination), 0, number, 0);
      return (await context.startRendering()).getChannelData(0).reduce((a, b) => Math.max(a, Math.abs(b)));
    }))"""
    peaks = page.evaluate(script, cues)
    assert len(peaks) == 12
    assert all(0.04 < peak < 1 for peak in peaks), peaks


def test_nothing_flashes_in_a_full_volley(page):
    lap = demo()
    next(show for show in lap if any(laser.size == MAX_LOCKS for laser in show.race.lasers))
    assert flashing(page, [packed(next(lap).picture().floats) for _ in range(60)]) < FLASHING_PIXELS


@pytest.mark.parametrize("kind", [events.FIRE, events.MARK, events.SHIP_DESTROYED])
def test_nothing_flashes_in_a_fight(page, kind):
    lap = fight("q")
    next(show for show in lap if any(event.kind == kind for event in show.race.events))
    frames = [packed(next(lap).picture().floats) for _ in range(90)]
    assert max(flashing(page, frames[:60]), flashing(page, frames[30:])) < FLASHING_PIXELS


def test_every_sprite_and_every_themes_props_have_artwork(page):
    def showing(*command):
        def draw(out):
            out.fill(Colour.DIM)
            out.add(*command)

        return drawn(draw)

    sprites, props = (
        [code for name, code in vars(kind).items() if name.isupper()] for kind in (Sprite, Prop)
    )
    frames = [showing(Op.SPRITE, sprite, 400, 400, 250, 1) for sprite in sprites]
    for theme, prop, height in product(range(len(THEMES)), props, (90, 250)):  # a baked copy, and paths
        frames.append(showing(Op.PROPS, 400, 400, 1, 1, 0, theme, prop, 0, height, END))
    script = "frames => frames.map((frame) => new Set(new Uint32Array(pixelsOf(frame).buffer)).size)"
    assert min(page.evaluate(script, frames)) > 5


def test_the_next_place_is_baked_ahead_and_fades_in(page):
    def showing(share):
        return drawn(lambda out: out.add(Op.BACKDROP, 0, 322, 322, 0, 322, 2, share))

    page.evaluate("frame => void pixelsOf(frame)", showing(0))
    page.wait_for_function("[0, 1, 2, 3].every((layer) => painter.surface.themePictures[2].has(layer))")
    script = "frames => frames.map((frame) => pixelsOf(frame).at(-3))"  # how green the nearest ground is
    water, between, snow = page.evaluate(script, [showing(share) for share in (0, 0.5, 1)])
    assert water + 50 < between < snow - 50


def test_a_crowded_row_of_pieces_looks_like_its_markers_drawn_one_by_one(page):
    def showing(*rows):
        def draw(out):
            out.add(Op.BACKDROP, 0, 322, 322, 0, 322, 0, 0)
            out.fill(Colour.INK)
            for row in rows:
                out.add(Op.MARKERS, 512, 600, 2.4, 1.3, 1, *row, END)

        return drawn(draw)

    pick, sprites = Random(1).choice, (Sprite.PAD, Sprite.RAMP, Sprite.BARRIER, Sprite.NARROW)
    rows = [
        [(pick(sprites), offset, pick((0, 50)), pick((46, -46))) for offset in (-150, -50, 50, 150)]
        for _ in range(6)
    ]
    pairs = [(showing(sum(row, ())), showing(*row)) for row in rows]
    script = """(pairs) => pairs.map((pair) => {
      const [whole, apart] = pair.map(pixelsOf);
      return whole.filter((value, i) => Math.abs(value - apart[i]) > 128).length;
    })"""
    *same, one_missing = page.evaluate(script, [*pairs, (pairs[0][0], showing(*rows[0][1:]))])
    assert max(same) < one_missing / 4  # edges fall on pixels a little differently


def test_a_ghosts_name_is_drawn_whatever_it_holds(page):
    show = at_line("5" * 20, 100)
    show.view.ghosts = [GhostPose(0, 2.6, 60, 30)]
    frame = packed(show.picture().floats)
    script = "([names, frame]) => (painter.setLabels(names), pixelsOf(frame).reduce((a, b) => a + b))"
    names = [[], ["<img src=x>"], ["W" * 200], ["走者 🏃‍♀️ عداء"]]
    assert len({page.evaluate(script, [each, frame]) for each in names}) == len(names)
