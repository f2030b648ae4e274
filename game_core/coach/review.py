"""Compares a lap with a ghost's: where the time went, and the one thing most worth changing."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game_core.coach.faults import Faults, Mistake, ticks_waited
from game_core.coach.places import Place, ship_at
from game_core.coach.route_choices import worse_choices
from game_core.play.recording import Recording
from game_core.sim import events
from game_core.sim.pieces import PAD
from game_core.sim.race import TICKS_PER_SECOND
from game_core.sim.runner import SPEED_PER_DIGIT

GAP_SAMPLES = 96
NOTICEABLE_MS = 5  # a smaller fault is not worth telling someone who was not beaten
MOST_BY_ROUTE_MS = 3000  # a costlier fault is named itself, whatever route led up to it
# Every lap needs some of these, a little earlier or later, so only the excess over the whole lap is a fault.
HABITS: tuple[Mistake, ...] = ("steered", "lifted", "boost", "ship_lived")
FEW_LASERS = 2  # losing no more than these beyond the ghost's is not why a ship lived longer


class Advice(NamedTuple):
    fault: Mistake
    cost_ms: int
    corner: int | None = None  # an index into `corners`; None on a straight
    corners_before: int = 0
    at: float = 0.0  # the share of the lap at which it began


def ghost_to_compare(lap: Recording, ghosts: Sequence[Recording]) -> int:
    """Which raced ghost has something to teach: the first if it won, else the nearest that did."""
    winners = [index for index, ghost in enumerate(ghosts) if ghost.time_ms < lap.time_ms]
    return 0 if 0 in winners else max(winners, key=lambda index: ghosts[index].time_ms, default=0)


def gap_trace(lap: Recording, ghost: Recording) -> list[int]:
    """How far behind the ghost the lap was, at even steps from the start line to the finish."""
    marks = (lap.course.length * sample / GAP_SAMPLES for sample in range(GAP_SAMPLES + 1))
    return [lap.ms_at(mark) - ghost.ms_at(mark) for mark in marks]


def advise(lap: Recording, ghost: Recording) -> Advice | None:
    """The costliest fault that the lap made and the ghost did not. A beaten lap always gets advice.

    A lap that never fired is told so, whatever the ghost did, unless a worse fault lost it the race.
    """
    late_start = Advice("late_start", _late_ms(lap, ghost))
    ours, theirs = Faults(lap, ghost), Faults(ghost, lap)
    on_the_road = _faults_on_the_road(lap, ghost, ours, theirs)
    worst = max([late_start, *on_the_road], key=lambda advice: advice.cost_ms)
    worst = _route_behind(worst, lap, ghost, ours) or worst
    beaten = lap.time_ms > ghost.time_ms
    if lap.fires and not lap.volleys:
        cost_ms = round(-theirs.total("boost") * _finishing_ms_per_digit(ghost))
        if not beaten or cost_ms >= worst.cost_ms:
            return Advice("never_fired" if lap.locks or lap.fights else "never_locked", cost_ms)
    if worst.fault == "boost":
        worst = worst._replace(fault=_why_less_boost(lap, ghost))
    elif worst.fault == "ship_lived":
        worst = worst._replace(fault=_why_ship_lived(lap, ghost, round(worst.at * lap.course.length)))
    if not beaten:
        return worst if worst.cost_ms >= NOTICEABLE_MS else None
    return worst if worst.cost_ms > 0 else Advice("slower", lap.time_ms - ghost.time_ms)


def _why_less_boost(lap: Recording, ghost: Recording) -> Mistake:
    """Holding more locks, which is the advice for "boost", is no help to a lap that fired too seldom."""
    ours, theirs = _volleys_at_drones(lap, ghost), _volleys_at_drones(ghost, lap)
    fewer_lasers = sum(theirs) - sum(ours)
    if fewer_lasers <= 0 or len(ours) > len(theirs):
        return "boost"
    fewer_locks = ghost.locks - lap.locks
    return "few_locks" if fewer_locks > fewer_lasers - fewer_locks else "unfired_locks"


def _volleys_at_drones(lap: Recording, other: Recording) -> list[int]:
    return [size for ticks, size in lap.volleys.items() if ship_at(lap.distance[ticks], (lap, other)) is None]


def _why_ship_lived(lap: Recording, ghost: Recording, digit: int) -> Mistake:
    ours, theirs = (
        sum((fight.lasers_lost for fight in each.fights if fight.digit == digit), Counter[str]())
        for each in (lap, ghost)
    )
    shielded, shut_out = (ours[kind] - theirs[kind] for kind in (events.SHIELDED, events.SHUT_OUT))
    if max(shielded, shut_out) <= FEW_LASERS:
        return "ship_lived"
    return "shielded" if shielded > shut_out else "shut_out"


def _late_ms(lap: Recording, ghost: Recording) -> int:
    return round((ticks_waited(lap) - ticks_waited(ghost)) * 1000 / TICKS_PER_SECOND)


def _route_behind(worst: Advice, lap: Recording, ghost: Recording, ours: Faults) -> Advice | None:
    """The ghost's route is the better advice where the lap's own led up to its worst fault."""
    if worst.cost_ms > MOST_BY_ROUTE_MS or worst.fault in ("ship_lived", "struck"):
        return None
    began = worst.at * lap.course.length
    unexplained = worst.cost_ms < NOTICEABLE_MS and lap.time_ms > ghost.time_ms
    choices = [
        choice
        for choice in worse_choices(lap, ghost)
        if choice.piece.start <= began <= choice.end or unexplained
    ]
    if not choices or (worst.fault in ("late_start", "missed_pad") and worst.cost_ms >= NOTICEABLE_MS):
        return None
    better, piece, _, lost_ms = max(choices, key=lambda choice: choice.lost_ms)
    return _placed(better, max(lost_ms, worst.cost_ms), ours.place_around(piece.start), piece.start, lap)


def _placed(fault: Mistake, cost_ms: int, place: Place, began: float, lap: Recording) -> Advice:
    corner = place.corners_before if place.inside else None
    return Advice(fault, cost_ms, corner, place.corners_before, began / lap.course.length)


def _faults_on_the_road(lap: Recording, ghost: Recording, ours: Faults, theirs: Faults) -> Iterator[Advice]:
    excess = {habit: ours.total(habit) - theirs.total(habit) for habit in HABITS}
    ms_per_digit = _finishing_ms_per_digit(ghost)
    for key, began in (theirs.began | ours.began).items():
        fault, place = key
        if fault == "missed_pad":
            began = _first_missed_pad(lap, ghost, place) or began
        elif fault == "boost":
            began = theirs.began.get(key, began)
        digits = ours.lost[key] - theirs.lost[key]
        cost_ms = round(min(digits, excess.get(fault, digits)) * ms_per_digit)
        yield _placed(fault, min(cost_ms, _most_to_blame(lap, ghost, place)), place, began, lap)


def _first_missed_pad(lap: Recording, ghost: Recording, place: Place) -> float | None:
    taken = {piece.digit for piece in lap.pieces_taken() if piece.kind is PAD}
    missed = (piece.start for piece in ghost.pieces_taken() if piece.kind is PAD and piece.digit not in taken)
    return next((start for start in missed if place.start <= start < place.end), None)


def _finishing_ms_per_digit(ghost: Recording) -> float:
    """Distance given away is made up at the end of the lap, at the pace of a ghost that finished well."""
    last_second = range(max(1, ghost.ticks - TICKS_PER_SECOND), ghost.ticks + 1)
    pace = max(ghost.speed[tick] + ghost.surge[tick] for tick in last_second)
    return SPEED_PER_DIGIT / pace * 1000 / TICKS_PER_SECOND


def _most_to_blame(lap: Recording, ghost: Recording, place: Place) -> int:
    """A fault is blamed for no more than was lost in its place, or from there to the finish."""
    start, end = (lap.ms_at(mark) - ghost.ms_at(mark) for mark in (place.start, place.end))
    return max(end, lap.time_ms - ghost.time_ms) - (start if place.start else _late_ms(lap, ghost))
