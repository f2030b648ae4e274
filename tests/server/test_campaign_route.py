from game_core.campaign.cups import CUP_COURSES


def test_the_campaign_is_listed_in_order_and_its_medals_need_no_solving(site):
    cups = site.read("/api/campaign")["cups"]
    assert [cup["classic"] for cup in cups] == [False] * 5 + [True] * 5
    courses = [entry for cup in cups for entry in cup["courses"]]
    assert [entry["course"] for entry in courses] == [course.text for course in CUP_COURSES]
    assert [len(cup["courses"]) for cup in cups] == [6] * 5 + [5] * 5
    assert (courses[0]["id"], courses[0]["scenery"]) == ("green-light", "harbour")
    assert site.read("/api/medals", course=courses[0]["course"], mode="laser-run")["bronze"] > 0
