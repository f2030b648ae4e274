import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

from anyio.to_thread import run_sync

from game_core.formats.run_file import read_run
from game_core.medals.medals import Medals, Solution
from game_core.sim.course import DEFAULT_COURSE
from harness.services import wait_for
from server.services.courses import daily, provisional_medals, solver_queue
from server.services.courses import medals as stored_medals
from server.store import solutions
from server.store.boards import BoardKey
from server.store.migrations import open_database
from tests import loops
from tests.server.laps import TWISTY, lap, steered, time_of
from tests.server.visitors import expect

NEVER = 2**40  # a claim that no instance will take over


def ask(site, course):
    return site.get("/api/medals", params={"course": course})


def answered(site, course):
    wait_for(lambda: ask(site, course).status_code != 202)
    return expect(ask(site, course))


def solved(site, course):
    wait_for(lambda: not answered(site, course)["provisional"])
    return expect(ask(site, course))


def store_solution(site, run_file, medals):
    with site.db.write() as tx:
        key = BoardKey(run_file["course"], run_file["mode"], run_file["rules"])
        solutions.add(tx, key, Solution(read_run(run_file), time_of(run_file), medals), provisional=False)


def queue(site, course, claimed_until):
    site.sql(
        """INSERT INTO solver_queue (course, mode, rules, asker, turn, claimed_until)
           VALUES (:course, 'time-attack', 1, -1, 1, :until)""",
        course=course,
        until=claimed_until,
    )


def test_a_new_course_is_solved_once_and_a_stored_lap_proves_its_medals(site):
    with ThreadPoolExecutor(6) as pool:
        assert {reply.status_code for reply in pool.map(ask, [site] * 6, ["5775"] * 6)} <= {200, 202}
    medals = solved(site, "5775")
    assert medals["bronze"] > medals["silver"] > medals["gold"] > medals["ace"] >= time_of(medals["run"])
    assert expect(ask(site, "57-75")) == medals
    assert site.sql("SELECT course FROM solver_queue") == []


def test_a_shipped_course_answers_at_once_and_its_lap_cannot_be_posted_as_ones_own(site):
    medals = expect(ask(site, DEFAULT_COURSE))
    assert medals["ace"] >= time_of(medals["run"])
    assert site.player().run(medals["run"])["unranked"] == "copy"


def test_a_stored_solution_cannot_be_posted_as_ones_own(site):
    store_solution(site, steered(1), Medals(40_000, 35_000, 32_000, 30_000))
    assert site.player().run(steered(1))["unranked"] == "copy"
    assert site.player().run(steered(1) | {"mode": "laser-run"})["unranked"] == "copy"
    assert site.board(TWISTY)["total"] == 0


def test_with_the_queue_full_a_course_has_provisional_medals_and_no_lap_is_held_up(site, monkeypatch):
    monkeypatch.setattr(solver_queue, "MAX_QUEUED", 2)
    queue(site, "51", NEVER)
    queue(site, "52", NEVER)
    medals = answered(site, "53")
    assert medals["provisional"]
    assert medals["bronze"] > medals["silver"] > medals["gold"] > medals["ace"] >= time_of(medals["run"])
    assert len(site.sql("SELECT course FROM solver_queue")) == 2
    assert site.player().run(lap(0, "53"))["rank"] == 1
    today = site.read("/api/daily")["course"]
    assert solved(site, today)["run"]["course"] == today
    site.sql("DELETE FROM solver_queue")
    assert solved(site, "53")["time_ms"] <= medals["time_ms"]


def test_a_course_is_estimated_only_once_it_has_waited_or_many_are_ahead(tmp_path, monkeypatch):
    clock = SimpleNamespace(now=time.time(), time=lambda: clock.now)
    monkeypatch.setattr(solver_queue, "time", clock)

    async def estimated(db):
        solver = solver_queue.SolverQueue(db, 1)

        async def is_estimated(course):
            await run_sync(solver.ask, BoardKey(course, "time-attack", 1), "192.0.2.1", list)
            return solver._estimator.has(BoardKey(course, "time-attack", 1))

        at_first = [await is_estimated("11"), await is_estimated("11")]
        clock.now += solver_queue.ESTIMATE_AFTER_SECONDS
        return at_first + [await is_estimated(course) for course in ("11", "12", "13", "14", "15")]

    with closing(open_database(str(tmp_path / "lockline.db"))) as db:
        assert loops.run(estimated, db) == [False, False, True, False, False, False, True]


def test_an_estimate_waits_behind_no_backlog_and_no_flood(monkeypatch):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(provisional_medals, "time", clock)

    async def first_to_be_estimated():
        estimator = provisional_medals.Estimator(None)
        for course, asker in (("5", 1), ("5577", 2), ("5", 1), ("51", 3), ("52", 3)):
            estimator.ask(BoardKey(course, "time-attack", 1), asker)
        first = estimator.next_course().course
        clock.now += provisional_medals.FORGET_SECONDS
        return first, estimator.next_course()

    assert loops.run(first_to_be_estimated) == ("5577", None)


def replace_times(site, run_file, times, provisional=False):
    with site.db.write() as tx:
        key = BoardKey(run_file["course"], run_file["mode"], run_file["rules"])
        stored_medals.store_solution(
            tx, key, Solution(read_run(run_file), time_of(run_file), times), provisional
        )


def test_a_medal_won_by_provisional_times_is_kept_when_harder_ones_replace_them(site):
    def held(player):
        return expect(player.send("GET", "/api/me/bests"))["bests"][0]["medal"]

    easy, hard = Medals(5400, 5000, 4600, 4028), Medals(4600, 4200, 4070, 4028)
    players = before, during, with_page_open, later = [site.player() for _ in range(4)]
    before.run(lap(20))
    replace_times(site, lap(), easy, provisional=True)
    during.run(lap(20))
    assert [held(before), held(during)] == ["gold", "gold"]
    replace_times(site, lap(), hard)
    with_page_open.run(lap(20))
    site.sql("UPDATE solutions SET replaced_at = replaced_at - :grace", grace=stored_medals.GRACE_SECONDS)
    later.run(lap(20))
    before.run(lap(19))
    assert [held(player) for player in players] == ["gold", "gold", "gold", "bronze"]
    for provisional in (True, False):
        replace_times(site, lap(), easy, provisional)
    assert expect(ask(site, "5555")).items() >= (hard._asdict() | {"provisional": False}).items()


def test_uneven_times_in_the_database_are_eased_and_a_stored_best_wins_by_them(site):
    player = site.player()
    replace_times(site, lap(), Medals(4600, 4200, 4070, 4028))
    player.run(lap(20))
    assert expect(player.send("GET", "/api/me/bests"))["bests"][0]["medal"] == "bronze"
    site.sql("UPDATE solutions SET bronze = 5200")
    assert expect(ask(site, "5555")).items() >= Medals(5200, 4522, 4070, 4028)._asdict().items()
    assert expect(player.send("GET", "/api/me/bests"))["bests"][0]["medal"] == "silver"


def test_a_provisional_lap_cannot_be_posted_as_ones_own_even_once_it_is_replaced(site):
    times = Medals(40_000, 35_000, 32_000, 30_000)
    replace_times(site, steered(1), times, provisional=True)
    replace_times(site, steered(2), times)
    assert [site.player().run(steered(seed))["unranked"] for seed in (1, 2, 3)] == ["copy", "copy", None]


def test_one_address_cannot_fill_the_queue_or_keep_others_waiting(tmp_path, monkeypatch):
    monkeypatch.setattr(solver_queue, "MAX_QUEUED_EACH", 3)
    db = open_database(str(tmp_path / "lockline.db"))
    today = daily.today(db).course

    async def ask_from(address, *courses):
        for course in courses:
            await run_sync(
                solver_queue.SolverQueue(db, 1).ask, BoardKey(course, "time-attack", 1), address, list
            )

    loops.run(ask_from, "192.0.2.1", "11", "12", "13", "14")
    loops.run(ask_from, "192.0.2.2", "21", "22", today)
    with db.write() as tx:
        order = [solutions.claim(tx, 1, NEVER).course for _ in range(6)]
        assert solutions.claim(tx, 1, NEVER) is None
    db.close()
    assert order == [today, "11", "21", "12", "22", "13"]


def test_a_course_left_by_a_dead_instance_is_taken_over(site):
    queue(site, "56", claimed_until=1)
    assert solved(site, "56")["run"]["course"] == "56"


def test_only_so_many_solutions_are_kept_for_courses_that_nobody_raced(site):
    site.player().run(lap(0, "5"))
    for length in range(1, 6):
        store_solution(site, lap(0, "5" * length), Medals(9000, 8000, 7000, 6000))
    with site.db.write() as tx:
        solutions.drop_unraced(tx, keep=2)
    assert [row.course for row in site.sql("SELECT course FROM solutions ORDER BY course")] == [
        "5",
        "5555",
        "55555",
    ]


def test_a_lap_run_before_the_medals_were_known_wins_its_medal(site):
    player = site.player("Aoi")
    site.player().run(lap())
    run_id = player.run(lap(3))["id"]
    player.share("5555", "Straight")
    store_solution(site, lap(), Medals(4200, 4100, 4070, 4020))
    page = site.read(f"/api/players/{player.id}")
    assert (page["total"], page["medals"]) == (1, {"bronze": 0, "silver": 0, "gold": 1, "ace": 0})
    board = {"course": "5555", "mode": "time-attack", "rules": 1}
    assert page["records"] == [board | {"time_ms": 4070, "run_id": run_id, "rank": 2, "medal": "gold"}]
    assert site.read("/api/courses", player=player.id)["entries"][0]["medal"] == "gold"
    assert site.read("/api/courses")["entries"][0]["medal"] is None


def test_a_medal_once_won_is_kept(site):
    player = site.player()
    store_solution(site, lap(), Medals(4200, 4100, 4070, 4020))
    player.run(lap(3))
    site.sql("UPDATE solutions SET silver = 4040, gold = 4030")
    player.run(lap(2))
    assert site.read(f"/api/players/{player.id}")["records"][0]["medal"] == "gold"
