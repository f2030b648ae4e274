from game_core.client.requests.review import compare
from tests.browser.laps import late_start


def test_a_lap_that_beat_its_first_ghost_is_reviewed_against_one_that_beat_it():
    slow, ours, fast = (late_start("5555", ticks)[0].as_json() for ticks in (90, 60, 0))
    review = compare(ours, [slow, fast])
    assert (review["ghost"], review["gaps"][-1], review["advice"].fault) == (1, 1000, "late_start")
    review = compare(ours, [slow])
    assert (review["ghost"], review["gaps"][-1], review["advice"]) == (0, -500, None)
