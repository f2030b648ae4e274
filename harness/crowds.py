"""Fills a database straight through SQL, far faster than requests could."""

from game_core.play.copies import FINGERPRINTS
from harness.raw_sql import execute
from server.store import boards, weeks
from server.store.boards import BoardKey
from server.store.packing import pack
from server.store.places import ARRIVAL_BITS, SHIFTS
from server.store.transaction import Transaction

ADD_RUNS = (
    "INSERT INTO runs (id, player_id, board, time_ms, digest, inputs, copied, hidden, kept, created_at)"
)
COURSE = "'7' || REPLACE(REPLACE(CAST(n AS TEXT), '9', '99'), '0', '91')"  # another one for each n
FAR_FUTURE = 4_000_000_000  # Unix seconds; what is made then never expires


def numbers(last: int, first: int = 1) -> str:
    """A table whose column `n` counts from `first` to `last`."""
    return f"""(WITH RECURSIVE counting(n) AS (SELECT CAST({first} AS BIGINT) UNION ALL
                SELECT n + 1 FROM counting WHERE n < {last}) SELECT n FROM counting) AS numbers"""


def make_board(tx: Transaction, course: str) -> int:
    """The number of the course's main Time Attack board."""
    return boards.bests_of(tx, BoardKey(course, "time-attack", 1), "people", weeks.this_week(), "")[0].board


def rank_all_runs(tx: Transaction) -> None:
    """Makes the boards what posting every stored lap this week would have made them."""
    execute(tx, "DELETE FROM bests")
    execute(tx, "DELETE FROM tallies")
    place = f"CAST(time_ms AS BIGINT) << {ARRIVAL_BITS} | number"
    execute(tx, f"INSERT INTO bests SELECT player_id, board, MIN({place}) FROM runs GROUP BY 1, 2")
    execute(
        tx,
        f"""INSERT INTO bests SELECT player_id, weekly.number, place FROM bests
            JOIN boards AS main ON main.number = board
            JOIN boards AS weekly USING (course, mode, rules, kind)
            WHERE weekly.week = {weeks.this_week()}""",
    )
    for shift in SHIFTS:
        execute(
            tx,
            f"INSERT INTO tallies SELECT board, {shift}, place >> {shift}, COUNT(*) FROM bests GROUP BY 1, 3",
        )
    execute(tx, "UPDATE boards SET players = (SELECT COUNT(*) FROM bests WHERE board = number)")


def add_strangers(tx: Transaction, first: int, last: int, board: int) -> None:
    """Players with a row in every table that grows, and a lap on one board. Each 50th course is a daily."""
    each = f"FROM {numbers(last, first)}"
    unique_bytes = "CAST('x' || n AS BLOB)" if tx.is_sqlite else "CAST('x' || n AS BYTEA)"
    for statement in (
        f"INSERT INTO players (id, name, hidden, created_at) SELECT 'p' || n, 'Runner', FALSE, 0 {each}",
        f"INSERT INTO tokens (hash, player_id) SELECT {unique_bytes}, 'p' || n {each}",
        f"INSERT INTO deleted_tokens (hash) SELECT {unique_bytes} {each}",
        f"INSERT INTO merged_guests (id, player_id) SELECT 'g' || n, 'p' || n {each}",
        f"INSERT INTO boards (course, mode, rules, players) SELECT {COURSE}, 'time-attack', 1, 0 {each}",
        f"""{ADD_RUNS} SELECT 'r' || n, 'p' || n, {board}, 4020 + n % 500, {unique_bytes}, :inputs,
            FALSE, FALSE, n % 2 = 0, {FAR_FUTURE} {each}""",
        *(
            f"INSERT INTO fingerprints SELECT number, n * {FINGERPRINTS} + {one} {each}"
            " JOIN runs ON id = 'r' || n"
            for one in range(FINGERPRINTS)
        ),
        f"""INSERT INTO titles (id, player_id, course, title, folded, hidden, created_at)
            SELECT 't' || n, 'p' || n, {COURSE}, 'Road', 'road', FALSE, 0 {each}""",
        f"INSERT INTO favourites (player_id, course, created_at) SELECT 'p' || n, {COURSE}, 0 {each}",
        f"""INSERT INTO solutions (course, mode, rules, time_ms, bronze, silver, gold, ace, raced, inputs)
            SELECT {COURSE}, 'time-attack', 1, 1, 5, 4, 3, 2, TRUE, :inputs {each}""",
        f"""INSERT INTO reports (player_id, kind, target, reason, created_at)
            SELECT 'p' || n, 'run', 'r' || n, '', 0 {each}""",
        f"INSERT INTO days (day, course) SELECT n / 50, {COURSE} {each} WHERE n % 50 = 0",
        f"""INSERT INTO events (id, organiser_id, title, invite, opens_at, closes_at, created_at,
            members_only, hidden, cancelled) SELECT 'e' || n, 'p' || n, 'Cup', '', 0, 1, 0, TRUE, FALSE, FALSE
            {each}""",
        f"""INSERT INTO event_courses (event, position, course, mode, rules)
            SELECT number, 0, '5555', 'time-attack', 1 {each} JOIN events ON id = 'e' || n""",
        f"""INSERT INTO event_members (event, player_id, removed, times, laps, created_at)
            SELECT number, 'p' || n, FALSE, '[null]', '[null]', 0 {each} JOIN events ON id = 'e' || n""",
        f"""INSERT INTO event_laps (event, run, position) SELECT events.number, runs.number, 0 {each}
            JOIN events ON events.id = 'e' || n JOIN runs ON runs.id = 'r' || n""",
        f"INSERT INTO finals (event, room) SELECT number, 'BCDFGH' {each} JOIN events ON id = 'e' || n",
        f"""INSERT INTO matches (id, event_id, format, raced, decided, courses, created_at)
            SELECT 'm' || n, 'e' || n, 'points', 0, FALSE, '[]', 0 {each}""",
        f"""INSERT INTO match_players (match_id, member, player_id, place, points, laps)
            SELECT 'm' || n, 1, 'p' || n, 1, 0, '[]' {each}""",
        f"""INSERT INTO match_laps (match_id, round, member, run)
            SELECT 'm' || n, 1, 1, number {each} JOIN runs ON id = 'r' || n""",
        f"INSERT INTO storage_used (holder, day, bytes) SELECT n, 99999, 1 {each}",
    ):
        execute(tx, statement, inputs=pack(((4, 242),)))


def add_laps(tx: Transaction, first: int, last: int, board: int) -> None:
    """A lap for each of those strangers on one more board."""
    execute(
        tx,
        f"""{ADD_RUNS} SELECT 'b{board}-' || n, 'p' || n, {board}, 9000 + n, :inputs, :inputs,
            FALSE, FALSE, TRUE, {FAR_FUTURE} FROM {numbers(last, first)}""",
        inputs=pack(((4, 242),)),
    )


def add_history(tx: Transaction, player_id: str, last: int, every: int) -> None:
    """A lap on one in `every` of the strangers' courses."""
    execute(
        tx,
        f"""{ADD_RUNS} SELECT :player || '-' || n, :player, number, 5000, :inputs, :inputs,
            FALSE, FALSE, TRUE, {FAR_FUTURE}
            FROM {numbers(last)} JOIN boards ON course = {COURSE} WHERE n % {every} = 0""",
        player=player_id,
        inputs=pack(((4, 242),)),
    )
