"""How long an author waits for medals behind 200 other courses, against the wait on an idle server.

python -m benchmarks.medal_wait
"""

import time
from concurrent.futures import ThreadPoolExecutor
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


def wait_for_medals(port: int, number: int, course: str, asked: Event, done: Event) -> float:
    """Seconds, as the author at the address `number` sees them."""
    client, began = Client(port, f"192.0.2.{number}"), time.monotonic()
    while client.call(f"/api/medals?course={course}&mode={LASER_RUN}")[0] != 200:
        asked.set()
        if done.wait(POLL_SECONDS) or time.monotonic() > began + GIVE_UP_SECONDS:
            break
    asked.set()
    return time.monotonic() - began


def behind(others: list[str], course: str) -> float:
    """The others all ask at once, each from an address of its own, and go on asking."""
    done, asked = Event(), [Event() for _ in others]
    with Lockline("--trusted-proxies", "127.0.0.1") as server, ThreadPoolExecutor(OTHERS) as pool:
        for number, other in enumerate(others):
            pool.submit(wait_for_medals, server.port, number, other, asked[number], done)
        for one in asked:
            one.wait()
        seconds = wait_for_medals(server.port, OTHERS, course, Event(), done)
        done.set()
    return seconds


def main() -> None:
    idle = behind([], ordinary(OTHERS))
    print(f"an ordinary course on an idle server: {idle:.1f} s")
    for own, kind, count in (
        (longest, longest, 0),
        (ordinary, ordinary, OTHERS),
        (ordinary, longest, OTHERS),
    ):
        seconds = behind([kind(number) for number in range(count)], own(OTHERS))
        print(
            f"{own.__name__} behind {count} {kind.__name__}: {seconds:.1f} s = {seconds / idle:.2f}x (at most 10 s)"
        )


if __name__ == "__main__":
    main()
