"""The fullest road with pieces goes everywhere that a course does, on either database."""

from random import Random

from game_core.formats.course_spelling import clean_spelling
from game_core.play.replay import replay
from game_core.sim.course import MAX_CHARACTERS
from harness.road_laps import driven_lap
from server.solver.drivers import EXPERT
from tests.game_core.roads import PIECES


def fullest_road():
    """Random, so that the database cannot compress it to fit an index."""
    random = Random(1)
    in_lanes = [piece for piece in PIECES if len(piece) == 2]
    cells = (random.choice("456") + "".join(random.sample(in_lanes, 4)) + "n" for _ in range(200))
    return clean_spelling("".join(cells))


def test_it_is_raced_ranked_shared_found_and_pictured_under_its_one_spelling(any_site):
    course, player = fullest_road(), any_site.player()
    assert len(course) == MAX_CHARACTERS
    run = driven_lap(course, EXPERT)
    posted = player.send("POST", "/api/runs", {**run.as_json(), "course": course.upper()})
    assert posted.json()["time_ms"] == replay(run)
    assert any_site.get(f"/api/leaderboard?course={course}").json()["total"] == 1
    shared = player.send("POST", "/api/courses", {"course": course.upper(), "title": "Full"}).json()
    assert shared["course"] == course
    assert shared["id"] in any_site.get(f"/api/courses?q={course[:30].upper()}").text
    assert player.send("POST", "/api/rooms", {"course": course}).status_code == 201
    for path in (f"/c/{course}", f"/pictures/c/{course}.png", f"/api/medals?course={course}"):
        assert any_site.get(path).status_code in (200, 202), path
