from harness.crowds import add_laps, add_strangers, make_board, rank_all_runs
from server.services.courses.ranking import COURSES, SCORING_PLACES
from server.services.hosting import moderation
from tests.server.laps import STRAIGHT, lap
from tests.server.visitors import refusal

STANDING = 900  # ticks on the line, which leaves a lap behind every runner


def ranking(site, **query):
    return site.read("/api/campaign/ranking", **query)


def people(site):
    return [(row["name"], row["points"]) for row in ranking(site)["entries"] if row["player_id"]]


def test_with_nobody_there_the_medal_runners_are_ranked(site):
    found = ranking(site, mode="laser-run", player="nobody")
    rows = [(row["rank"], row["runner"], row["points"]) for row in found["entries"]]
    assert rows == [(1, "ace", 30000), (2, "gold", 15000), (3, "silver", 9990), (4, "bronze", 7500)]
    assert found["own"] is None
    assert refusal(site.get("/api/campaign/ranking?mode=moon"))[0] == 422


def test_points_follow_places_through_hiding_merging_and_deletion(site):
    aoi, ben, guest = site.player("Aoi"), site.player("Ben"), site.player("Guest")
    aoi.run(lap(STANDING, COURSES[0]))
    ben.run(lap(STANDING + 60, COURSES[0]))
    guest.run(lap(STANDING, COURSES[1]))
    assert sorted(people(site)) == [("Aoi", 200), ("Ben", 166), ("Guest", 200)]
    assert [ranking(site, player=each.id, limit=1)["own"]["rank"] for each in (aoi, guest, ben)] == [5, 5, 7]
    assert ranking(site, mode="laser-run")["total"] == 4

    guest.recover(ben.recovery_code())
    assert people(site) == [("Ben", 366), ("Aoi", 200)]
    moderation.set_hidden(site.db, "player", aoi.id, True)
    assert people(site) == [("Ben", 400)]
    moderation.set_hidden(site.db, "player", aoi.id, False)
    ben.send("DELETE", "/api/me").raise_for_status()
    assert people(site) == [("Aoi", 200)]


def test_only_the_leading_places_score(site):
    with site.db.write() as tx:
        add_strangers(tx, 1, 150, make_board(tx, STRAIGHT))
        add_laps(tx, 1, 150, make_board(tx, COURSES[0]))
        rank_all_runs(tx)
    tail = ranking(site, offset=SCORING_PLACES - 6)
    assert tail["total"] == SCORING_PLACES + 4
    assert {(row["player_id"], row["points"]) for row in tail["entries"]} == {
        (f"p{place}", 10) for place in range(91, 101)
    }
