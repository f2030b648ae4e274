"""How often copy detection is wrong, in each direction, on laps by seeded drivers.

Honest pairs are the hardest there are: one expert driver, on one course, differing only in its seed.
"""

from collections import Counter
from itertools import permutations
from random import Random

from game_core.campaign.cups import CLASSIC_CUPS, shipped_solution
from game_core.play.copies import MIN_CHANGES, copies_solver, fingerprints, is_copy, probes, steering_changes
from game_core.sim.course import DEFAULT_COURSE
from game_core.sim.modes import RACES
from harness.copies import expert_laps, is_caught, nudged

COURSES = (DEFAULT_COURSE, "555666666666666665555", "55773377337733773355", "5577755333", "19191919")
LAPS = 150  # for each course and mode
NUDGES = (1, 3, 5, 8)


def taken_for_the_solvers() -> list[bool]:
    """The verdict on honest laps of each classic course."""
    return [
        copies_solver(run, solution.run)
        for cup in CLASSIC_CUPS
        for course in cup.courses
        for mode in RACES
        if (solution := shipped_solution(course.text, mode))
        for run in expert_laps(course.text, mode, 40)
    ]


def main() -> None:
    random = Random(0)
    tally: Counter[str | int] = Counter()
    for course in COURSES:
        for mode in RACES:
            laps = [
                run for run in expert_laps(course, mode, LAPS) if len(steering_changes(run)) >= MIN_CHANGES
            ]
            indexed = [(lap, set(fingerprints(lap)), probes(lap)) for lap in laps]
            for (run, _, probed), (other, stored, _) in permutations(indexed, 2):
                tally.update(pairs=1, found=not stored.isdisjoint(probed), accused=is_copy(run, other))
            tally["laps"] += len(laps)
            for count in NUDGES:
                tally[count] += sum(is_caught(nudged(lap, count, random), lap) for lap in laps)
    print(f"honest pairs: {tally['pairs']}; share a fingerprint: {tally['found']}")
    print(f"honest pairs taken for copies: {tally['accused']} (target 0)")
    verdicts = taken_for_the_solvers()
    print(f"honest laps taken for the solver's: {sum(verdicts)} of {len(verdicts)} (target 0)")
    for count in NUDGES:
        print(f"copies with {count} nudges caught: {tally[count]} of {tally['laps']}")


if __name__ == "__main__":
    main()
