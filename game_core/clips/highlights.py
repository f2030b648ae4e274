"""Which excerpt of a lap a clip shows. Times are in ticks, and an excerpt may run on past the finish."""

from typing import Literal, NamedTuple

from game_core.play.recording import Recording
from game_core.sim.race import TICKS_PER_SECOND

STEP = TICKS_PER_SECOND // 10  # both ends of an excerpt are multiples of this
SHORTEST = TICKS_PER_SECOND
LONGEST = 60 * TICKS_PER_SECOND  # any longer, and 10 MB gives a smeared picture
SHORT_LAP = 20 * TICKS_PER_SECOND  # shown whole, unless the player trims it
RUN_OUT = 2 * TICKS_PER_SECOND  # past the line, while the finish is announced
BEFORE_VOLLEY, AFTER_VOLLEY = 4 * TICKS_PER_SECOND, 4 * TICKS_PER_SECOND  # locking on; the hits and the surge
BEFORE_WRECK, AFTER_WRECK = 7 * TICKS_PER_SECOND, 3 * TICKS_PER_SECOND  # two volleys; the explosion
FINISH = 10 * TICKS_PER_SECOND

Name = Literal["ship", "volley", "finish", "whole"]


class Excerpt(NamedTuple):
    start: int
    end: int


class Highlight(NamedTuple):
    name: Name
    excerpt: Excerpt


def last_tick(lap: Recording) -> int:
    return (lap.ticks + RUN_OUT) // STEP * STEP


def highlights(lap: Recording) -> list[Highlight]:
    """The excerpts worth offering, the best first."""
    last = last_tick(lap)
    found = []
    wrecks = [fight.ticks.stop for fight in lap.fights if fight.destroyed]
    if lap.volleys and not wrecks:
        fired = max(lap.volleys, key=lap.volleys.__getitem__)  # the first of the biggest
        around = Excerpt(fired - BEFORE_VOLLEY, fired + AFTER_VOLLEY)
        found.append(Highlight("volley", trimmed(lap, around, "start")))
    if last > FINISH:
        found.append(Highlight("finish", Excerpt(last - FINISH, last)))
    if last <= LONGEST:
        found.insert(0 if lap.ticks <= SHORT_LAP else len(found), Highlight("whole", Excerpt(0, last)))
    if wrecks:
        around = Excerpt(wrecks[-1] - BEFORE_WRECK, wrecks[-1] + AFTER_WRECK)
        found.insert(0, Highlight("ship", trimmed(lap, around, "start")))
    return found


def trimmed(lap: Recording, wanted: Excerpt, moved: Literal["start", "end"]) -> Excerpt:
    """The end that was moved stays put if it can, and the other gives way to keep the length allowed."""
    last = last_tick(lap)
    start, end = (tick // STEP * STEP for tick in wanted)
    start, end = max(0, min(start, last - SHORTEST)), max(SHORTEST, min(end, last))
    if moved == "start":
        return Excerpt(start, max(start + SHORTEST, min(end, start + LONGEST)))
    return Excerpt(min(end - SHORTEST, max(start, end - LONGEST)), end)
