"""Every screen is laid out properly in WebKit, which sizes some things unlike Chromium."""

from pathlib import Path

from harness.services import wait_for
from tests.build.webkit import webkit

FRAME_CLOCK = (Path(__file__).parents[1] / "browser/frame_clock.js").read_text()
SIZES = [(900, 700), (844, 390), (450, 844)]  # the last is as narrow as WebKitGTK's window goes
ARROW_UP = "\ue013"  # as WebDriver names it
MENUS = {
    "/campaign": "campaign",
    "/daily": "daily",
    "/courses": "courses",
    "/me": "player",
    "/settings": "settings",
    "/edit?course=5577335599": "editor",
    "/lab": "lab",
    "/room": "rooms",
}
FAULTS = """(() => {
  const all = (selector) => [...document.querySelectorAll(`:is(#screen, dialog) :is(${selector})`)]
    .filter((each) => each.getClientRects().length && !each.closest(".unseen"));
  const box = (each) => each.getBoundingClientRect();
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const words = all("a, button, input, h1, h2, p, dt, dd");
  const covered = (map) => words.filter((each) => !each.contains(map) && overlap(box(map), box(each))
    && each.closest(".panel") === map.closest(".panel"));
  const faults = {
    "too wide": words.filter((each) => box(each).left < 0 || box(each).right > innerWidth),
    "under a map": all(".map").flatMap(covered),
    "shrunk": all(".map, .icon, .medal").filter((each) => box(each).height < 8),
    "out of view": all(".wings [data-primary]").filter((each) => box(each).bottom > innerHeight),
  };
  return Object.entries(faults)
    .flatMap(([fault, found]) => found.map((each) => `${fault}: ${each.outerHTML.slice(0, 120)}`));
})()"""


def arrive(tab, screen):
    wait_for(lambda: tab.evaluate("document.body.dataset.screen") in (screen, "error"), 60)
    assert tab.evaluate("document.body.dataset.screen") == screen, tab.evaluate("document.body.innerText")
    return screen


def click(tab, selector):
    wait_for(lambda: tab.evaluate(f"document.querySelector(`{selector}`) !== null"), 60)
    tab.evaluate(f"document.querySelector(`{selector}`).click()")


def go(tab, path):
    tab.evaluate(f"(history.pushState(null, '', '{path}'), dispatchEvent(new PopStateEvent('popstate')))")


def tour(tab, url):
    """Opens each screen in turn, and yields its name."""
    tab.open(url, FRAME_CLOCK)
    arrive(tab, "title")
    tab.evaluate("frameClock.freeze()")
    yield "title"
    go(tab, "/c/5555")
    yield arrive(tab, "ready")
    tab.keys(("keyDown", ARROW_UP), ("keyDown", "r"), ("keyUp", "r"))
    arrive(tab, "countdown")  # not measured: resizing takes the focus away, which pauses
    click(tab, "[data-key=Pause]")
    yield arrive(tab, "paused")
    tab.keys(("keyUp", ARROW_UP), ("keyDown", ARROW_UP), ("keyDown", "r"), ("keyUp", "r"))
    arrive(tab, "countdown")
    tab.evaluate("frameClock.advance(6000, 500)")
    yield arrive(tab, "results")
    click(tab, "[data-key=details]")
    yield arrive(tab, "results")
    click(tab, ".board a[href^='/r/']")
    yield arrive(tab, "watching")
    for path, screen in MENUS.items():
        go(tab, path)
        yield arrive(tab, screen)
    click(tab, "[data-primary]")
    yield arrive(tab, "lobby")


def test_every_screen_fits_and_no_map_covers_words(copy_server):
    faults = {}
    with webkit() as tab:
        for screen in tour(tab, copy_server.url):
            for size in SIZES:
                tab.resize(*size)
                faults[screen, size] = tab.evaluate(FAULTS)
    assert {place: found for place, found in faults.items() if found} == {}
