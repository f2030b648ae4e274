"""The field: ghosts that finish a little before and after the player is expected to, so that a lap is a race.

They are made from the solver's lap, as medal runners are, and stand for no person and no prize.
"""

from collections.abc import Iterable
from itertools import islice
from statistics import median

from game_core.campaign.cups import shipped_solution
from game_core.medals.medals import Medals
from game_core.saved.bests import BestRow
from game_core.sim.race import MAX_TICKS, TICKS_PER_SECOND

RIVALS = 4  # the field makes the player's own choice of ghosts up to this many,
LEAST_FIELD = 2  # and always has one to chase and one to stay ahead of
STEPS = (-1, 1, 0, 2)  # from the expected time to each ghost's, the most needed first
# A step is a share of the time between ace and the expected time. It is longer where that is a guess.
STEP_SHARE, GUESSED_STEP_SHARE = 0.35, 0.8
LEAST_STEP_MS = 150
MOST_STEP_MS = 2000  # a ghost further ahead than this is lost in the distance

# A player's form is where their time lies, from 0 at ace to 1 at bronze.
NEWCOMERS_FIELD = (0.05, 0.45, 1.3, 0.75)  # with nothing to go by, it is spread from the quick to the slow
FIRST_LAP_FORM = 0.1  # added to their form elsewhere, which came with practice
WORST_FORM = 4.0  # a slower lap was not raced in earnest
FORM_COURSES = 7
LONGEST_MS = MAX_TICKS // TICKS_PER_SECOND * 900  # nine tenths of the longest lap


def field_times(medals: Medals, best_ms: int | None, elsewhere: Iterable[BestRow], others: int) -> list[int]:
    """The times of a field to go with so many `others`. `elsewhere` is the player's bests in this mode."""
    span, size = medals.bronze - medals.ace, max(LEAST_FIELD, RIVALS - others)
    form = _first_lap_form(elsewhere) if best_ms is None else _form(best_ms, medals)
    if form is None:
        return [min(LONGEST_MS, round(medals.ace + each * span)) for each in NEWCOMERS_FIELD[:size]]
    behind = min(form, WORST_FORM) * span
    share = GUESSED_STEP_SHARE if best_ms is None else STEP_SHARE
    step = max(LEAST_STEP_MS, min(MOST_STEP_MS, behind * share))
    expected = medals.ace + max(behind, 0)
    return [min(LONGEST_MS, round(expected + steps * step)) for steps in STEPS[:size]]


def _form(time_ms: int, medals: Medals) -> float:
    return (time_ms - medals.ace) / (medals.bronze - medals.ace)


def _first_lap_form(elsewhere: Iterable[BestRow]) -> float | None:
    """Judged by the campaign's courses, whose medals need no server."""
    solved = ((row["time_ms"], shipped_solution(row["course"], row["mode"])) for row in elsewhere)
    forms = (_form(time_ms, solution.medals) for time_ms, solution in solved if solution)
    known = list(islice(forms, FORM_COURSES))
    return median(known) + FIRST_LAP_FORM if known else None
