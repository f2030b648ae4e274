"""A lap that is over the day's storage quota, against a server with its limits on."""

from collections import Counter
from contextlib import closing

from harness.services import Lockline, wait_for
from server.services.courses.daily import current_day
from server.services.limits import quotas
from server.settings import Settings
from server.store import storage_used
from server.store.database import Database
from server.workers.fair_queue import Sender
from tests.browser.player import Player
from tests.server.laps import STRAIGHT_MS, lap


def test_the_lap_is_kept_with_the_reason_and_sent_when_there_is_room(browser):
    with Lockline("--solve-seconds", "0.5") as server, closing(Database(server.database)) as db:
        with db.write() as tx:
            full = quotas.quotas_of(Sender("127.0.0.1"), Settings())
            storage_used.add(tx, current_day(), Counter(dict(full)))
        player = Player(browser, server.url)
        with closing(player.context):
            assert player.open("/c/5555", "ready").run_lap(lap()["inputs"]) == STRAIGHT_MS
            player.reads("Your lap is kept and will be sent later. You or your network have reached today's")
            with db.write() as tx:
                storage_used.drop_before(tx, current_day() + 1)
            player.open("/c/5555", "ready")
            board = f"{server.url}/api/leaderboard?course=5555"
            assert (
                wait_for(lambda: player.page.request.get(board).json()["entries"])[0]["time_ms"]
                == STRAIGHT_MS
            )
        assert player.faults == []
