"""Every query, on both databases, at one size and at ten times that.

A new function in `server/store/` fails here until `use_everything` reaches it.
"""

import json
from itertools import count

import pytest

from game_core.formats.run_file import Run
from game_core.medals.medals import Medals, Solution
from harness.crowds import add_history, add_laps, add_strangers, make_board, rank_all_runs
from harness.raw_sql import execute
from server.rooms.names import arriving
from server.services.courses.ranking import COURSES
from server.services.events.counting import catch_up
from server.services.hosting import moderation
from server.services.hosting.cleanup import clean_up
from server.services.laps.checking import check_lap
from server.services.matches import finals
from server.solver.drivers import EXPERT
from server.store import journeys, matches, reports, saved_rooms, solutions
from server.store.boards import BoardKey
from tests import loops
from tests.server.events import HOUR, in_seconds, make_event
from tests.server.laps import STRAIGHT, TWISTY, journey_run, lap, steered
from tests.server.matches import record
from tests.server.query_work import counting_work, queries
from tests.server.visitors import expect, serving

SMALL, LARGE = 500, 5000  # strangers
FLAT, LINEAR = 2, 15  # the most that work may grow by
SLACK = 100  # steps or rows, for what takes too few to compare
# What may grow in step with other people's data. Nothing else may grow with it at all.
READS_A_WHOLE_TABLE = {
    *("title_search.count", "title_search.page"),  # to search and sort
    *("days.count", "days.course_on", "days.raced_by", "days.day_of"),  # a row a day
    *("players.idle_guests", "reports.close_orphans", "storage_used.drop_before"),  # hourly cleanup
    *("places.drop_empty_tallies", "weeks.boards_before", "events.open_ids"),  # likewise
    "reports.every",  # for a moderator
}
SOLVED = BoardKey("123", "time-attack", 1)

seeds = count()


def race_and_browse(site, player):
    original = steered(next(seeds))
    run_id = [player.run(run_file) for run_file in (original, lap(20), lap(10), lap(15))][-1]["id"]
    player.run(original, status=200)
    copy_id = site.player().run(original)["id"]
    check_lap(site.database, "", json.dumps(original).encode())  # here, since a worker's queries are not seen
    title = player.share(STRAIGHT, "Straight", run_id=run_id)
    player.star(STRAIGHT)
    expect(player.send("GET", "/api/me/favourites"))
    expect(player.send("GET", "/api/me/hidden-courses"))
    player.send("DELETE", f"/api/me/favourite-roads/{STRAIGHT}").raise_for_status()
    site.read("/api/courses", by="runner", difficulty="easy", pieces="pad", own_mode=True, sort="popular")
    site.read(f"/api/runs/{run_id}", keep=True)
    for view in ({}, {"period": "week"}, {"programs": True}):
        site.board(player=player.id, **view)
    site.read("/api/campaign/ranking", player=player.id)
    for sort in ("new", "popular", "length"):
        site.read("/api/courses", sort=sort, q="road", player=player.id)
    for path in ("/api/daily/days", f"/api/players/{player.id}", f"/api/courses/{title['id']}"):
        site.read(path, player=player.id)
    for title_id in ("", title["id"]):
        site.read("/api/course-name", course=STRAIGHT, t=title_id)
    return {"player": player.id, "run": run_id, "course": title["id"]}, copy_id


def run_journey(site, player):
    player.journey(journey_run("llll", EXPERT, next(seeds)))
    site.read("/api/journey/board", player=player.id)
    with site.db.write() as tx:
        journeys.add(tx, "2001-01-01", "{}")
        journeys.find(tx, "2001-01-01")


def report_and_moderate(site, player, targets, copy_id):
    for kind, target in targets.items():
        expect(player.send("POST", "/api/reports", {"kind": kind, "id": target}), 201)
        moderation.set_hidden(site.db, kind, target, True)
        player.run(lap(30 + len(kind) + (kind == "course")))
        expect(player.send("GET", "/api/me/bests"))
        moderation.set_hidden(site.db, kind, target, False)
    moderation.rank(site.db, copy_id)
    for program in (True, False):
        moderation.set_program(site.db, targets["run"], program)
    with site.db.read() as tx:
        reports.every(tx)
    moderation.titles_of(site.db, STRAIGHT)


def hold_event(site, player):
    event = make_event(player, [STRAIGHT, TWISTY], entrants="assisted")
    rival, leaver = site.player(), site.player()
    for member in (player, rival, leaver):
        event.join(member)
    event.strike(rival.run(steered(next(seeds)))["id"])
    rival.run(lap(3) | {"assisted": True})
    site.read(
        f"/api/matches/{record(site, [(player, lap(5)), (rival, lap(6))], event.id).id}", watch=event.watch
    )
    expect(player.send("POST", f"{event.path}/final", {}), 201)
    arriving(site.db, rival.id)
    for part in ("", "/final", "/members", "/standings", "/boards/0"):
        expect(player.send("GET", event.path + part))
    expect(player.send("POST", f"{event.path}/invite"), 201)
    expect(player.send("POST", f"{event.path}/watch"), 201)
    expect(event.correct(title="Cup", closes_at=in_seconds(HOUR)))
    finals.disqualified(site.db, event.id, [rival.id, "gone"])
    catch_up(site.db, make_event(player, members_from=event.id).id)
    leaver.send("DELETE", f"/api/me/events/{event.id}").raise_for_status()
    moderation.set_hidden(site.db, "event", event.id, False)
    player.send("DELETE", make_event(player).path).raise_for_status()


def solve(site):
    with site.db.write() as tx:
        solutions.queued_at(tx, SOLVED)
        solutions.enqueue(tx, SOLVED, solutions.asked_by(tx, 1), solutions.next_turn(tx, 1), now=1)
        solutions.hold(tx, solutions.claim(tx, now=1, until=2), until=3)
        solutions.dequeue(tx, SOLVED)
        solutions.queue_length(tx)
        solution = Solution(Run(SOLVED.rules, SOLVED.mode, SOLVED.course, ()), 1, Medals(2, 2, 2, 2))
        solutions.add(tx, SOLVED, solution, provisional=False)
        solutions.replace(tx, SOLVED, solution, solution.medals, now=1)
        solutions.award(tx, SOLVED, "bronze", 2, [])
        solutions.drop_unraced(tx, keep=0)


def save_room(site):
    [(match_id,)] = site.sql("SELECT min(id) FROM matches")
    with site.db.write() as tx:
        saved_rooms.save(tx, [saved_rooms.SavedRoomRow("ABCDE", "{}", 1)])
        saved_rooms.find(tx, "ABCDE", used_since=0)
        saved_rooms.remove(tx, ["ABCDE"])
        matches.is_private(tx, match_id)


def manage_account(site, player, title_id):
    guest = site.player()
    guest.run(lap(5))
    expect(guest.send("PUT", "/api/me/wardrobe", {"look": {}, "chosen_at": 1, "earned": []}))
    guest.send("POST", "/api/me/take-in", {"token": site.player().token}).raise_for_status()
    other_device = guest.recover(player.recovery_code())
    expect(player.send("PATCH", "/api/me", {"name": "Renamed"}))
    expect(player.send("GET", "/api/me/export"))
    other_device.send("DELETE", "/api/me/token").raise_for_status()
    player.send("DELETE", f"/api/courses/{title_id}").raise_for_status()
    player.send("DELETE", "/api/me").raise_for_status()
    expect(player.send("GET", "/api/me"), 401)


def use_everything(site, player):
    site.sql("DELETE FROM days WHERE day > 10000")  # so that today's is chosen again
    site.sql("UPDATE players SET created_at = 0 WHERE id = :id", id=site.player().id)  # an idle guest
    site.sql("DELETE FROM boards WHERE week = 1")
    site.sql("INSERT INTO boards (course, mode, rules, week, players) VALUES ('1', 'time-attack', 1, 1, 1)")
    with counting_work() as work:
        targets, copy_id = race_and_browse(site, player)
        run_journey(site, player)
        report_and_moderate(site, player, targets, copy_id)
        hold_event(site, player)
        solve(site)
        save_room(site)
        manage_account(site, player, targets["course"])
        loops.run(lambda: clean_up(site.db, keep_days=30))
    return work


def measure(site, first, last):
    """The work for a newcomer, and for a regular whose own laps have grown with the site."""
    regular = site.player()
    with site.db.write() as tx:
        add_strangers(tx, first, last, make_board(tx, STRAIGHT))
        add_laps(tx, first, last, make_board(tx, COURSES[0]))
        add_history(tx, regular.id, last, every=10)
        rank_all_runs(tx)
    if not site.db.file:
        with site.db.autocommit() as tx:
            execute(tx, "VACUUM ANALYZE")  # as autovacuum would have
    return use_everything(site, site.player()), use_everything(site, regular)


def grown_past(small, large, factor):
    return {name: (small[name], large[name]) for name in large if large[name] > factor * small[name] + SLACK}


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_no_query_outgrows_what_it_has_to_read(kind, request, tmp_path):
    database = tmp_path / "db" if kind == "sqlite" else request.getfixturevalue(kind).new_database()
    with serving(database) as site:
        small, large = measure(site, 1, SMALL), measure(site, SMALL + 1, LARGE)
    newcomers, regulars = zip(small, large, strict=True)
    grown = grown_past(*newcomers, FLAT)
    assert {name: work for name, work in grown.items() if name not in READS_A_WHOLE_TABLE} == {}
    assert "title_search.count" in grown, "the count of work does not see a whole table being read"
    assert grown_past(*regulars, LINEAR) == grown_past(*newcomers, LINEAR) == {}
    assert set(queries().values()) - set(regulars[1]) == set()
