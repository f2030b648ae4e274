from game_core.campaign.cups import CUPS, shipped_solution
from game_core.sim.buttons import FIRE
from server.services.hosting.cleanup import clean_up
from tests import loops
from tests.server.laps import TWISTY, driven, lap, steered, ticks_of
from tests.server.visitors import expect


def nudged(run_file):
    """The same lap with three steering changes a tick later."""
    ticks = ticks_of(run_file)
    changes = [tick for tick in range(1, len(ticks)) if ticks[tick] != ticks[tick - 1]]
    for tick in changes[3:18:5]:
        ticks[tick] = ticks[tick - 1]
    return driven(run_file["course"], ticks)


def test_a_copy_is_stored_unranked_however_it_is_dressed(site):
    original = steered(1)
    site.player("Author").run(original)
    with_fire = driven(TWISTY, [buttons | FIRE for buttons in ticks_of(original)])
    for copy in (original, nudged(original), with_fire, original | {"mode": "laser-run"}):
        posted = site.player().run(copy)
        assert (posted["unranked"], posted["rank"], posted["best_ms"]) == ("copy", None, None)
        assert site.read(f"/api/runs/{posted['id']}")["inputs"] == copy["inputs"]
    assert site.names(TWISTY) == ["Author"]


def test_a_copier_keeps_the_rank_of_their_own_lap_and_is_told_again(site):
    author, copier = site.player(), site.player()
    author.run(steered(1))
    own = copier.run(steered(2))
    for status in (201, 200):
        posted = copier.run(steered(1), status)
        assert (posted["unranked"], posted["best_run_id"], posted["rank"]) == ("copy", own["id"], own["rank"])


def test_being_copied_does_not_make_the_author_a_copier(site):
    author = site.player()
    author.run(steered(1))
    site.player().run(nudged(steered(1)))
    assert author.run(nudged(steered(1)))["unranked"] is None


def test_honest_laps_and_identical_simple_laps_all_count(site):
    for run_file in [*map(steered, range(8)), lap(), lap()]:
        assert site.player().run(run_file)["unranked"] is None


def test_a_copys_medal_counts_on_every_page_and_outlasts_the_clean_up(any_site):
    course = CUPS[0].courses[1].text
    ace = shipped_solution(course, "time-attack").run.as_json()
    copier = any_site.player()
    copier.share(course, "Mine")
    posted = copier.run(ace)
    assert posted["unranked"] == "copy"

    def medals():
        page = any_site.read(f"/api/players/{copier.id}")
        (best,) = expect(copier.send("GET", "/api/me/bests"))["bests"]
        (listed,) = any_site.read("/api/courses", player=copier.id)["entries"]
        assert (best["run_id"], best["medal"], listed["medal"]) == (posted["id"], "ace", "ace")
        return page["medals"]["ace"], [record["medal"] for record in page["records"]]

    assert medals() == (1, [])
    copier.run(lap(600, course))
    assert medals() == (1, ["ace"])
    any_site.sql("UPDATE runs SET created_at = 0")
    loops.run(lambda: clean_up(any_site.db, keep_days=30))
    assert medals() == (1, ["ace"])


def test_a_faster_copy_takes_away_no_medal_that_was_won_by_easier_times(site):
    author, copier = site.player(), site.player()
    author.run(steered(1))
    slow = steered(2)
    held = copier.run(driven(TWISTY, [0] * 600 + ticks_of(slow)))
    site.sql("UPDATE runs SET medal = 'ace' WHERE id = :id", id=held["id"])
    copy = copier.run(steered(1))
    (best,) = expect(copier.send("GET", "/api/me/bests"))["bests"]
    assert (best["run_id"], best["medal"]) == (copy["id"], "ace")
