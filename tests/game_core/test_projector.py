"""Several laps racing together: their order, and whom the camera follows."""

import pytest

from tests.game_core.test_loop import Page
from tests.server.laps import lap, time_of

LATE = (40, 0, 400, 10, 10)  # ticks for which each stands on the line
LAPS = [lap(late, "5" * 12) for late in LATE]


@pytest.fixture
def page():
    page = Page()
    page.ask("projector.watch", laps=LAPS)
    return page


def shown(page):
    return page.ask("projector.running_order")


@pytest.mark.parametrize(("rate", "hz"), [(1, 20), (4, 1)])
def test_the_camera_falls_back_through_the_field_and_ends_on_the_winner(page, rate, hz):
    page.ask("replay.set_rate", rate=rate)
    page.run(1000, hz)
    assert shown(page)["time_ms"] == 0
    followed = []
    for _ in range(25):
        page.run(1000, hz)
        followed.append(shown(page)["followed"])
    assert 2 not in followed[:2]  # it is far behind, and would show nobody else
    assert 2 in followed
    assert (shown(page)["followed"], shown(page)["time_ms"]) == (1, time_of(LAPS[1]))
    assert [(one["lap"], one["place"], one["finished"]) for one in shown(page)["order"]] == [
        (index, place, True) for index, place in ((1, 1), (3, 2), (4, 2), (0, 4), (2, 5))
    ]


def test_a_chosen_runner_is_followed_to_the_line(page):
    page.run(4000, 10)
    while shown(page)["followed"] != 1:
        page.ask("projector.turn", step=-1)
    page.run(5000, 10)
    assert (shown(page)["followed"], shown(page)["order"][0]) == (
        1,
        {"lap": 1, "place": 1, "finished": False},
    )
