from game_core.campaign.cups import TOUR

NAME = "/api/course-name"


def title(site, course, **query):
    stored = site.read(NAME, course=course, **query)["stored"]
    return stored and (stored["title"], stored["author"])


def test_digits_have_the_title_that_the_link_selects_or_else_their_first_that_is_shown(site):
    ann, bob = site.player("Ann"), site.player("Bob")
    assert site.read(NAME, course="5577") == {"stored": None, "date": None}
    first, second = ann.share("5577", "Harbour"), bob.share("5577", "Docks")
    elsewhere = bob.share("5533", "Hill")

    assert title(site, "55 77") == ("Harbour", "Ann")
    assert title(site, "5577", t=second["id"]) == ("Docks", "Bob")
    assert title(site, "5577", t=elsewhere["id"]) is None

    site.sql("UPDATE titles SET hidden = TRUE WHERE id = :id", id=first["id"])
    assert (title(site, "5577"), title(site, "5577", t=first["id"])) == (("Docks", "Bob"), None)
    site.sql("UPDATE players SET hidden = TRUE WHERE id = :id", id=bob.id)
    assert title(site, "5577") is None


def test_nobody_can_rename_a_daily_course_for_everyone(site):
    today = site.read("/api/daily")
    shared = site.player("Ann").share(today["course"], "Mine")
    assert site.read(NAME, course=today["course"]) == {"stored": None, "date": today["date"]}
    assert title(site, today["course"], t=shared["id"]) == ("Mine", "Ann")


def test_nobody_can_rename_a_campaign_course_for_everyone(site):
    shared = site.player("Ann").share(TOUR[0].text, "Mine")
    assert title(site, TOUR[0].text) is None
    assert title(site, TOUR[0].text, t=shared["id"]) == ("Mine", "Ann")
