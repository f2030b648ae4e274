"""Makes a sheet of screens for each kind of colour blindness and for blur, as Chromium simulates them.

A source is a page of a running game, or a picture: a screenshot, or a lap from `scripts.contact_sheet`.

    python -m scripts.vision_sheets FOLDER http://localhost:8000/settings lap.png [--window phone]
"""

import argparse
from base64 import b64encode
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from harness.programs import chromium_path
from scripts.contact_sheet import WINDOWS, sheet

VISIONS = ("none", "protanopia", "deuteranopia", "tritanopia", "achromatopsia", "blurredVision")
SETTLE_MS = 1500  # for a page's lists and animations


def capture(page: Page, source: str) -> Image.Image:
    if Path(source).is_file():
        return Image.open(source)
    page.goto(source)
    page.wait_for_function("() => document.body.dataset.screen !== 'loading'")
    page.wait_for_timeout(SETTLE_MS)
    return Image.open(BytesIO(page.screenshot()))


def seen_with(page: Page, vision: str, picture: Image.Image) -> Image.Image:
    """At full size, since the blur is so many pixels wide."""
    picture.convert("RGB").save(data := BytesIO(), "JPEG", quality=95, subsampling=0)
    page.set_viewport_size({"width": picture.width, "height": picture.height})
    url = f"data:image/jpeg;base64,{b64encode(data.getvalue()).decode()}"
    page.set_content(f'<body style="margin: 0; overflow: hidden"><img src="{url}">')
    page.context.new_cdp_session(page).send("Emulation.setEmulatedVisionDeficiency", {"type": vision})
    return Image.open(BytesIO(page.screenshot(type="jpeg", quality=95)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("sources", nargs="+")
    parser.add_argument("--window", choices=WINDOWS, default="desktop")
    parser.add_argument("--columns", type=int, default=3)
    options = parser.parse_args()

    options.folder.mkdir(parents=True, exist_ok=True)
    width, height, _ = WINDOWS[options.window]
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium_path(playwright)) as browser,
    ):
        with browser.new_page(viewport={"width": width, "height": height}) as page:
            pictures = [capture(page, source) for source in options.sources]
        for vision in VISIONS:
            with browser.new_page() as page:
                seen = [seen_with(page, vision, picture) for picture in pictures]
            sheet(seen, min(options.columns, len(seen))).save(options.folder / f"{vision}.png")


if __name__ == "__main__":
    main()
