"""Sound cues for what is coming: a bend, and a hazard in the runner's lane."""

from math import floor

from game_core.sim.course import lane_at
from game_core.sim.fight import WARNING_TICKS
from game_core.sim.pieces import BARRIER, ICE, NARROW, SAND, Piece
from game_core.sim.race import Race
from game_core.sim.runner import SPEED_PER_DIGIT
from game_core.view.codes import Cue
from game_core.view.draw_list import DrawList

SLOWEST_PACE = 15.0  # a slower runner is warned as far ahead as this one, since they may be speeding up
HAZARD_CUES = {BARRIER: Cue.BARRIER_AHEAD, SAND: Cue.SAND_AHEAD, ICE: Cue.ICE_AHEAD, NARROW: Cue.NARROW_AHEAD}


class SoundWarnings:
    """Each comes as long before its cause as a gunship's mark does before its strike."""

    def __init__(self, out: DrawList) -> None:
        self._out = out
        self._digit = -1  # the farthest whose bend has been considered
        self._told: dict[Piece | None, tuple[int, int]] = {}  # what is in the way; None is a strike

    def observe(self, race: Race) -> None:
        runner, bends = race.runner, race.course.bends
        pace = max(SLOWEST_PACE, runner.speed + runner.surge)
        reach = runner.distance + pace * WARNING_TICKS / SPEED_PER_DIGIT
        digit = max(floor(runner.distance), self._digit + 1)
        if digit <= reach and digit < len(bends):
            self._digit, bend, before = digit, bends[digit], bends[digit - 1] if digit else 0
            if bend * before < 0 or abs(bend) > abs(before):
                self._out.sound(Cue.BEND_AHEAD, abs(bend), 1 if bend > 0 else -1)
        hazards = _in_the_way(race, reach)
        for cue, way_out in {told for hazard, told in hazards.items() if hazard not in self._told}:
            self._out.sound(cue, way_out)
        self._told = hazards


def _in_the_way(race: Race, reach: float) -> dict[Piece | None, tuple[int, int]]:
    """The cue and the way out for each hazard that begins in the runner's lane before `reach`."""
    runner, course = race.runner, race.course
    found: dict[Piece | None, tuple[int, int]] = {}
    if race.fight and lane_at(runner.offset, course.edge(runner.distance)) in race.fight.marked:
        way_out = _way_out(runner.offset, course.edge(runner.distance), set(race.fight.marked))
        found[None] = Cue.STRIKE_AHEAD, way_out
    for digit in range(floor(runner.distance), floor(reach) + 1):
        pieces = [
            p for p in course.pieces_on.get(digit, ()) if p.kind in HAZARD_CUES and p not in runner.cleared
        ]
        for piece in pieces:
            goes_on = piece._replace(digit=digit - 1) in course.pieces_on.get(digit - 1, ())
            if not runner.distance < piece.start <= reach or (goes_on and piece.kind is not BARRIER):
                continue
            if not piece.kind.has_lane:
                found[piece] = HAZARD_CUES[piece.kind], 0
            elif piece.lane == lane_at(runner.offset, course.edges[digit]):
                blocked = {other.lane for other in pieces if other.kind.has_lane}
                found[piece] = HAZARD_CUES[piece.kind], _way_out(runner.offset, course.edges[digit], blocked)
    return found


def _way_out(offset: float, edge: float, blocked: set[int]) -> int:
    """The side of the nearest free lane, or 0 if there is none."""
    free = [lane * edge * 2 / 3 - offset for lane in (-1, 0, 1) if lane not in blocked]
    nearest = min(free, key=abs, default=0)
    return (nearest > 0) - (nearest < 0)
