"""How good the solver's laps are, and what a whole solve costs in replays of the lap that it finds."""

from statistics import median
from time import process_time

from game_core.formats.run_file import Run
from game_core.play.replay import replay
from game_core.sim.course import DEFAULT_COURSE, MAX_DIGITS
from game_core.sim.modes import LASER_RUN, RACES, TIME_ATTACK, newest_rules
from harness.plain_courses import flowing_course
from server.solver import solve

BEST_KNOWN_MS = 19_849  # Time Attack on the default course
CAP_SECONDS = 20.0  # the server's default
LONGEST = "".join(map(flowing_course, range(12)))[:MAX_DIGITS]


def replay_seconds(run: Run) -> float:
    samples = []
    for _ in range(50):
        start = process_time()
        replay(run)
        samples.append(process_time() - start)
    return median(samples)


def main() -> None:
    solve("5", TIME_ATTACK, 1, CAP_SECONDS)  # loads NumPy
    for name, course in (("default course", DEFAULT_COURSE), ("256 digits", LONGEST)):
        for mode in RACES:
            start = process_time()
            run, time_ms, medals = solve(course, mode, newest_rules(mode), CAP_SECONDS)
            seconds = process_time() - start
            print(
                f"{name}, {mode}: {time_ms} ms, {1 - time_ms / medals.ace:.1%} ahead of ace; "
                f"{seconds:.1f} s of CPU, {seconds / replay_seconds(run):.0f} replays (target at most 4000)"
            )
            if course == DEFAULT_COURSE and mode != LASER_RUN:
                print(f"  {time_ms / BEST_KNOWN_MS - 1:.2%} behind the best known lap (target at most 0.3%)")


if __name__ == "__main__":
    main()
