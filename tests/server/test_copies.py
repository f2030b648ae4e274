from game_core.sim.buttons import FIRE
from tests.server.laps import TWISTY, driven, lap, steered, ticks_of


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
