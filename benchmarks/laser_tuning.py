"""Is Laser Run about what it means to be about? Races the expert driver's tactics against each other.

Every figure is a lap time from seeded drivers, so it is the same on any machine.
"""

from statistics import median

from game_core.sim.course import DEFAULT_COURSE
from harness.laser_tuning import GENERATED, corner_losses, gain
from harness.tactics import MASHING, NEVER_FIRING, PLAIN_LINE
from server.solver.drivers import EXPERT, NOVICE

COMPARISONS = (
    ("never firing", EXPERT, NEVER_FIRING, "8 to 20%"),
    ("mashing fire", EXPERT, MASHING, "at least 3%"),
    ("firing from the plain line", EXPERT, PLAIN_LINE, "above 0"),
    ("never firing, as a novice", NOVICE, NEVER_FIRING, "above 0"),
)


def main() -> None:
    for name, skill, rival, target in COMPARISONS:
        gains = [gain(course, skill, rival, laps=5) for course in GENERATED]
        default = gain(DEFAULT_COURSE, skill, rival, laps=21)
        print(
            f"good shooting against {name}: default course {default:.1%}, "
            f"generated {median(gains):.1%} ({min(gains):.1%} to {max(gains):.1%}); target {target}"
        )
    losses = [loss for course in (DEFAULT_COURSE, *GENERATED) for loss in corner_losses(course, laps=5)]
    print(
        f"firing into a sharp corner, against at its exit: loses {median(losses):.0f} ms, "
        f"and loses in {sum(loss > 0 for loss in losses)} of {len(losses)} pairs; target above 0"
    )


if __name__ == "__main__":
    main()
