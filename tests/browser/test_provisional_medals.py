"""A medal that was won by provisional times stays won in the browser."""

from contextlib import closing

from playwright.sync_api import expect

from game_core.formats.run_file import read_run
from game_core.formats.times import write_time
from game_core.medals.medals import Medals, Solution
from server.services.courses.medals import store_solution
from server.store import solutions
from server.store.boards import BoardKey
from server.store.database import Database
from tests.server.laps import lap, time_of

KEY = BoardKey("54545", "time-attack", 1)
NEVER = 2**40  # a claim that the server's solver will not take over


def test_an_open_page_takes_the_final_times_and_keeps_the_medal(site, player):
    fast, slow = lap(0, KEY.course), lap(30, KEY.course)
    ace = time_of(fast)
    easy, hard = Medals(ace + 2000, ace + 1500, ace + 1000, ace), Medals(ace + 900, ace + 300, ace + 100, ace)
    page = player.page
    with closing(Database(site.database)) as db:
        with db.write() as tx:
            store_solution(tx, KEY, Solution(read_run(fast), ace, easy), provisional=True)
            solutions.enqueue(tx, KEY, asker=0, turn=1, now=0)
            solutions.hold(tx, KEY, NEVER)
        player.open(f"/c/{KEY.course}", "ready").reads("Estimated times")
        player.run_lap(slow["inputs"])
        expect(page.locator(".award")).to_have_text("Gold")
        with db.write() as tx:
            solutions.dequeue(tx, KEY)
            store_solution(tx, KEY, Solution(read_run(fast), ace, hard))
    player.details()
    page.evaluate("dispatchEvent(new Event('online'))")  # ends the page's wait to ask again
    expect(page.locator(".medals")).to_contain_text(write_time(hard.gold))
    player.open(f"/c/{KEY.course}", "ready").reads(write_time(hard.gold))
    expect(page.locator(".medals .won")).to_have_count(3)
    expect(page.get_by_text("Estimated times")).to_have_count(0)
