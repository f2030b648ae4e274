"""What the editor is told about a draft, and its preview of it."""

import pytest

from game_core.campaign.cups import CUPS
from game_core.client.clock import TICK_MS
from game_core.client.editor_scene import STAND_BACK
from game_core.client.game import Game
from game_core.client.requests import editor, links
from game_core.sim.course import DEFAULT_COURSE, Course
from game_core.sim.formations import place_drones
from game_core.sim.modes import LASER_RUN, TIME_ATTACK


def preview(game, course, cursor, mode=TIME_ATTACK, scenery="dunes"):
    editor.preview(game.seat, {"course": course, "cursor": cursor, "anchor": None}, mode, scenery)


def picture(course, cursor=0, **choices):
    game = Game(print)
    preview(game, "5", 0)
    game.frame(0)
    preview(game, course, cursor, **choices)
    count = game.frame(0)
    return game.out.floats[:count]


def test_the_runner_goes_to_the_selected_digit_and_sees_the_road_from_there():
    game = Game(print)
    longest = (DEFAULT_COURSE * 10)[:256]
    places = [*((longest, cursor) for cursor in (0, 36, 37, 36, 150, 255)), ("7", 1)]
    for seconds, (digits, cursor) in enumerate(places):
        preview(game, digits, cursor)
        for tick in range(seconds * 60, seconds * 60 + 60):
            game.frame(tick * TICK_MS)
        race, stand = game.seat.scene.view.race, max(0, cursor - STAND_BACK)
        for ahead in range(-1, 7):
            seen = race.course.curvature(race.runner.distance + ahead)
            assert seen == pytest.approx(Course(digits).curvature(stand + ahead), abs=0.01)


def test_the_picture_follows_the_road_in_view_the_mode_and_the_scenery_and_nothing_else():
    road = "5" * 20
    assert picture(road) == picture("5" * 19 + "8pl") == picture("5dl" + road[1:])
    others = [picture(start + road[2:]) for start in ("58", "55pl", "55xc", "55jr", "55sl", "55i", "55n")]
    others += [picture(road, scenery="orbit"), picture(road, mode=LASER_RUN)]
    others += [picture(f"55{drones}{road[2:]}", mode=LASER_RUN) for drones in ("dl", "wl", "hl")]
    assert len({tuple(each) for each in [picture(road), *others]}) == 1 + len(others)


@pytest.mark.parametrize("course", [DEFAULT_COURSE * 4, "5dl" + "5" * 99, "56xl7wr" * 34])
def test_far_along_a_course_the_preview_has_the_drones_that_the_race_will_have(course):
    def ahead(drones, place):
        near = [drone for drone in drones if 0 < drone.distance - place < 6]
        return [(drone.kind, drone.lane, round(drone.distance - place, 6)) for drone in near]

    game = Game(print)
    preview(game, course, 80, LASER_RUN)
    race = game.seat.scene.view.race
    assert ahead(race.drones, race.runner.distance) == ahead(place_drones(course), 80 - STAND_BACK)


def test_the_lanes_show_automatic_drones_only_in_laser_run_and_until_one_is_placed():
    assert editor.layout("5xl6i7dr", LASER_RUN) == {
        "digits": "567",
        "pieces": ((0, -1, "barrier"), (1, None, "ice"), (2, 1, "scouts")),
        "automatic_drones": (),
    }
    assert editor.layout("55xl", LASER_RUN)["automatic_drones"] == ((0, 0),)
    assert editor.layout("55xl", TIME_ATTACK)["automatic_drones"] == ()


@pytest.mark.parametrize(
    ("text", "mode", "scenery", "source"),
    [
        ("55PL", None, "", None),
        ("See a.example/c/55pl.", TIME_ATTACK, "", {"course": "55pl", "id": ""}),
        (
            "a.example/c/55pl?mode=laser-run&t=k3&scenery=Orbit!",
            LASER_RUN,
            "orbit",
            {"course": "55pl", "id": "k3"},
        ),
        ("a.example/edit?course=55pl&scenery=dunes", None, "dunes", {"course": "55pl", "id": ""}),
    ],
)
def test_a_pasted_link_gives_its_mode_scenery_and_source(text, mode, scenery, source):
    pasted = links.pasted_course(text)
    assert [pasted[part] for part in ("course", "mode", "scenery", "source")] == [
        "55pl",
        mode,
        scenery,
        source,
    ]


def test_a_remix_of_a_campaign_course_starts_in_its_cups_scenery():
    for cup in CUPS:
        assert {editor.usual_scenery(course.text) for course in cup.courses} == {cup.id}
