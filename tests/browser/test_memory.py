"""A proxy leaked in each frame, or a node or listener in each restart, would show here."""

from game_core.sim.laser_race import LaserRace
from harness.played import drive, probed_page
from tests.browser.memory import measure, open_watched_game, play

RESTARTS, FRAMES = 12, 100


def test_frames_and_restarts_leave_nothing_behind(browser, site):
    lap = drive(LaserRace)
    page = open_watched_game(probed_page(browser, 160, 120), site.url)
    play(page, lap, [], 6, FRAMES)
    before = measure(page)
    play(page, lap, [], RESTARTS, FRAMES)
    after = measure(page)
    page.context.close()
    assert after.python_bytes - before.python_bytes < 16 * RESTARTS * FRAMES  # a float takes more
    assert after.page_nodes - before.page_nodes < RESTARTS
    assert after.listeners - before.listeners < RESTARTS
