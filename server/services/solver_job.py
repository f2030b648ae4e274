"""One course solved in a process of its own, which gives way to the web server and frees its memory.

Run as `python -m server.services.solver_job COURSE MODE RULES SECONDS`; it writes a pickled `Solution`.
"""

import os
import pickle
import sys

NICENESS = 12  # behind the replay workers too


def main(course: str, mode: str, rules: str, seconds: str) -> None:
    if sys.platform != "win32":
        os.nice(NICENESS)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from server.solver import solve  # only now, so that loading NumPy gives way too

    pickle.dump(solve(course, mode, int(rules), float(seconds)), sys.stdout.buffer)


if __name__ == "__main__":
    main(*sys.argv[1:])
