"""Draws a lap of any course as a sheet of frames, to study how it reads at speed.

A scripted driver runs the lap here, and the game's own painter draws it in Chromium. It needs no server.

    python -m scripts.contact_sheet COURSE sheet.png [--mode laser-run] [--scenery glacier] [--window phone]
"""

import argparse
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from io import BytesIO
from math import ceil
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, Route, sync_playwright

from game_core.formats.course_text import read_course
from game_core.formats.scenery import SCENERIES
from game_core.sim.course import Course
from game_core.sim.modes import RACES, TIME_ATTACK, race_type
from game_core.sim.race import TICKS_PER_SECOND, Race
from game_core.view.camera import Insets
from game_core.view.draw_list import DrawList
from game_core.view.stage import FULL_DETAIL, Stage
from game_core.view.view_state import ViewState
from harness.programs import chromium_path
from server.solver.drivers import EXPERT, Driver

Window = tuple[int, int, Insets]

WEB = Path(__file__).parents[1] / "web"
WINDOWS: dict[str, Window] = {
    "phone": (390, 844, (47, 0, 190, 0)),
    "sideways": (844, 390, (0, 47, 130, 47)),
    "desktop": (1024, 768, (0, 0, 0, 0)),
}
SHEET_WIDTH = 2000  # pixels, at most
NEW_PAINTER = """async () => {
  const { Painter } = await import("/js/painter/painter.js");
  window.painter = new Painter(document.createElement("canvas"));
}"""
PAINT = """([frame, width, height]) => {
  const floats = new Float32Array(Uint8Array.from(atob(frame), (c) => c.charCodeAt(0)).buffer);
  if (painter.canvas.width !== width || painter.canvas.height !== height) painter.resize(width, height, 1);
  painter.paint(floats, floats.length);
  return painter.canvas.toDataURL("image/jpeg", 0.92);
}"""


def painter_page(browser: Browser) -> Page:
    """A page with nothing on it but `painter`, loaded from the source files."""

    def serve(route: Route) -> None:
        file = WEB / route.request.url.removeprefix("http://localhost/")
        route.fulfill(path=file, content_type="text/javascript") if file.is_file() else route.fulfill(body="")

    page = browser.new_page()
    page.route("**/*", serve)
    page.goto("http://localhost/")
    page.evaluate(NEW_PAINTER)
    return page


def frames(stage: Stage, race: Race, buttons: Iterable[int], distances: Iterable[float]) -> Iterator[bytes]:
    """The draw commands of a frame at each distance."""
    view, presses = ViewState(race), iter(buttons)
    stage.begin(race)
    for distance in distances:
        while race.runner.distance < distance:
            race.step(next(presses))
            stage.observe(race)
        view.time_ms = race.tick * 1000 // TICKS_PER_SECOND
        stage.out.clear()
        stage.draw(view)
        yield stage.out.floats[: stage.out.finish()].tobytes()


def paint(page: Page, frame: bytes, window: Window) -> Image.Image:
    url = page.evaluate(PAINT, [b64encode(frame).decode(), *window[:2]])
    return Image.open(BytesIO(b64decode(url.partition(",")[2])))


def sheet(pictures: list[Image.Image], columns: int) -> Image.Image:
    width, height = pictures[0].size
    whole = Image.new("RGB", (width * columns, height * ceil(len(pictures) / columns)))
    for number, picture in enumerate(pictures):
        whole.paste(picture, (number % columns * width, number // columns * height))
    whole.thumbnail((SHEET_WIDTH, whole.height))
    return whole


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("course")
    parser.add_argument("picture", type=Path)
    parser.add_argument("--mode", choices=RACES, default=TIME_ATTACK)
    parser.add_argument("--scenery", choices=SCENERIES)
    parser.add_argument("--window", choices=WINDOWS, default="sideways")
    parser.add_argument("--detail", type=int, choices=range(FULL_DETAIL + 1), default=FULL_DETAIL)
    parser.add_argument("--high-contrast", action="store_true")
    parser.add_argument("--large-hud", action="store_true")
    parser.add_argument("--start", type=float, default=0, help="the first frame's distance, in digits")
    parser.add_argument("--end", type=float, help="where to stop, if not at the finish")
    parser.add_argument("--frames", type=int, default=24)
    parser.add_argument("--columns", type=int, default=4)
    options = parser.parse_args()

    race, window = race_type(options.mode)(Course(read_course(options.course))), WINDOWS[options.window]
    stage = Stage(DrawList())
    stage.detail, stage.scenery, stage.large_hud = options.detail, options.scenery, options.large_hud
    stage.resize(*window)
    step = (min(options.end or race.course.length, race.course.length) - options.start) / options.frames
    distances = (options.start + step * number for number in range(options.frames))
    lap = frames(stage, race, Driver(EXPERT, 0).drive(race.copy()), distances)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium_path(playwright)) as browser,
    ):
        page = painter_page(browser)
        page.evaluate("high => painter.setContrast(high)", options.high_contrast)
        sheet([paint(page, frame, window) for frame in lap], options.columns).save(options.picture)


if __name__ == "__main__":
    main()
