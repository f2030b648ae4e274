"""The program that a driver runs in: the page's sandbox, or the child process of `lockline drive`.

It writes a line of JSON for each thing that happens: a tick's buttons as a number, what was printed as a
string, and last a `Failure` as an object, or null. So the lap so far is known even if it has to be killed.
"""

import json
import os
import signal
import sys
import time
from _thread import interrupt_main, start_new_thread

from game_core.driver.running import DriverRun
from game_core.play.start import start_race

CHECK_SECONDS = 0.1


def report_run(job: str, descriptor: int) -> None:
    """`job` is the JSON of `{source, course, mode, patience}`. The caller keeps sending SIGINT."""
    asked = json.loads(job)
    with open(descriptor, "w", buffering=1, closefd=False) as reports:
        run = DriverRun(lambda item: reports.write(f"{json.dumps(item)}\n"), asked["patience"])
        signal.signal(signal.SIGINT, run.check_clock)
        error = run.run(asked["source"], start_race(asked["course"], asked["mode"]))
        reports.write(f"{json.dumps(error and error._asdict())}\n")


def _keep_interrupting() -> None:
    while True:
        time.sleep(CHECK_SECONDS)
        interrupt_main()


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    private = os.dup(1)
    os.dup2(2, 1)  # whatever a driver's libraries write there is no report
    start_new_thread(_keep_interrupting, ())
    report_run(sys.stdin.read(), private)
