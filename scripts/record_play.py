"""Records the README's screenshot and animation from the real game, played in Chromium.

python -m scripts.record_play
"""

from base64 import b64decode
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from game_core.campaign.cups import CUPS, shipped_solution
from game_core.client.lap_scene import TICKS_PER_COUNT
from game_core.formats.inputs import unpack_inputs
from game_core.sim.course import Course
from game_core.sim.events import SHIP_DESTROYED
from game_core.sim.laser_race import LaserRace
from game_core.sim.race import TICKS_PER_SECOND
from harness.played import Lap, line_up, open_game, probed_page
from harness.programs import chromium_path
from harness.services import Lockline

IMAGES = Path(__file__).parents[1] / "docs/images"
COURSE = next(course for cup in CUPS for course in cup.courses if course.id == "last-stand")
WINDOW = (1280, 720)
ANIMATION_SIZE = (640, 360)
TICKS_A_FRAME = 3
TICKS_BEFORE, TICKS_AFTER = 270, 100  # the first gunship is destroyed
SCREENSHOT_TICKS = 222  # before it: a full volley is landing
QUALITY = 42


def first_ship_destroyed(lap: Lap) -> int:
    race = LaserRace(Course(lap.course))
    for buttons in lap.buttons:
        race.step(buttons)
        if any(event.kind == SHIP_DESTROYED for event in race.events):
            return race.tick
    raise ValueError("the lap destroys no gunship")


def next_frame(page: Page, ticks: int) -> Image.Image:
    url = page.evaluate("ticks => (probe.step(ticks), document.querySelector('canvas').toDataURL())", ticks)
    return Image.open(BytesIO(b64decode(url.partition(",")[2]))).convert("RGB")


def record(page: Page, lap: Lap) -> list[Image.Image]:
    page.evaluate("name => lockline.ask('scenery.choose', { name })", COURSE.scenery)
    line_up(page, lap)
    for _ in range(TICKS_PER_COUNT + first_ship_destroyed(lap) - TICKS_BEFORE):
        page.evaluate("probe.step(1)")
    return [next_frame(page, TICKS_A_FRAME) for _ in range((TICKS_BEFORE + TICKS_AFTER) // TICKS_A_FRAME)]


def main() -> None:
    solution = shipped_solution(COURSE.text, LaserRace.mode)
    assert solution
    lap = Lap(LaserRace, COURSE.text, list(unpack_inputs(solution.run.inputs)))
    with (
        Lockline() as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium_path(playwright)) as browser,
    ):
        frames = record(open_game(probed_page(browser, *WINDOW), server.url), lap)
    IMAGES.mkdir(exist_ok=True)
    frames[(TICKS_BEFORE - SCREENSHOT_TICKS) // TICKS_A_FRAME].save(IMAGES / "screenshot.webp", quality=90)
    first, *rest = (frame.resize(ANIMATION_SIZE, Image.Resampling.LANCZOS) for frame in frames)
    frame_ms = round(1000 * TICKS_A_FRAME / TICKS_PER_SECOND)
    first.save(IMAGES / "play.webp", append_images=rest, duration=frame_ms, loop=0, quality=QUALITY, method=4)
    for image in sorted(IMAGES.iterdir()):
        print(f"{image.name}: {image.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
