"""How long an author waits for medals behind 200 other courses, against the wait on an idle server.

python -m benchmarks.medal_wait
"""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from threading import Event

from benchmarks.hosting.load import Client
from benchmarks.plain_courses import flowing_course
from game_core.sim.course import MAX_DIGITS
from game_core.sim.modes import LASER_RUN
from tests.services import Lockline

OTHERS = 200
POLL_SECONDS = 1  # as the page does
GIVE_UP_SECONDS = 60


def ordinary(number: int) -> str:
    return flowing_course(f"course {number}")


def longest(number: int) -> str:
    return "".join(Random(number).choices("34567", k=MAX_DIGITS))


def wait_for_medals(port: int, number: int, course: str, asked: Event) -> float:
    """Seconds, as the author at the address `number` sees them."""
    client, began = Client(port, f"192.0.2.{number}"), time.monotonic()
    try:
        while client.call(f"/api/medals?course={course}&mode={LASER_RUN}")[0] != 200:
            asked.set()
            if time.monotonic() > began + GIVE_UP_SECONDS:
                break
            time.sleep(POLL_SECONDS)
    finally:
        asked.set()
    return time.monotonic() - began


def behind(others: list[str], course: str) -> tuple[float, float]:
    """The author's wait, and anyone's longest. The others ask at once, each from an address of its own."""
    asked = [Event() for _ in others]
    with Lockline("--trusted-proxies", "127.0.0.1") as server, ThreadPoolExecutor(OTHERS) as pool:
        waits = pool.map(partial(wait_for_medals, server.port), range(len(others)), others, asked)
        for one in asked:
            one.wait()
        own = wait_for_medals(server.port, OTHERS, course, Event())
        return own, max([own, *waits])


def main() -> None:
    idle, _ = behind([], ordinary(OTHERS))
    print(f"an ordinary course on an idle server: {idle:.1f} s")
    for kind, count in ((longest, 0), (ordinary, OTHERS), (longest, OTHERS)):
        own, worst = behind([kind(number) for number in range(count)], kind(OTHERS))
        print(f"{kind.__name__}, behind {count} like it: {own:.1f} s = {own / idle:.2f}x (at most 10 s)")
        print(
            f"  the longest that anyone waited: {worst:.1f} s (they give up at {GIVE_UP_SECONDS})", flush=True
        )


if __name__ == "__main__":
    main()
