"""What each piece of road does to the runner's body: a dash, a trip, a vault, a wade, a skid, arms out."""

from math import pi, sin

from game_core.sim import events
from game_core.sim.course import NARROW_EDGE, ROAD_EDGE
from game_core.sim.pieces import BARRIER, ICE, PAD, SAND
from game_core.sim.race import Race
from game_core.view.codes import Move

JUMP_HEIGHT = 52.0  # offset units: over a barrier
TRIP_TICKS = 22
BLEND_STEP = 0.34  # of a move, a tick
SKID_LEAN = 1.1  # further into the steering, while the feet have yet to follow it
NARROW_FROM = (ROAD_EDGE + 2 * NARROW_EDGE) / 3  # the road's edge, from where it counts as narrow
UNDERFOOT = {PAD.name: Move.DASH, SAND.name: Move.WADE, ICE.name: Move.SKID}


def jump_height(flown: float) -> float:
    """Offset units above the road, from take-off (0) to landing (1). It rises at once, as off a ramp."""
    return JUMP_HEIGHT * float(max(0.0, sin(pi * flown**0.8)) ** 0.6)


def skid(race: Race) -> float:
    """How far the runner's feet are behind their steering, from -1 to 1. It is 0 except on ice."""
    runner = race.runner
    return max(-1.0, min(1.0, runner.steer - runner.drift / race.physics.steer_step))


class Moves:
    """One move shows at a time. It blends out before the next blends in, unless that is a jolt."""

    def __init__(self, race: Race) -> None:
        self._tripped_until = 0
        self._lift = self._last_lift = jump_height(race.runner.flown)
        self.move = Move.VAULT if race.runner.airborne else Move.NONE
        self.amount = float(self.move != Move.NONE)
        self.lean = 0.0

    def observe(self, race: Race, edge: float) -> None:
        runner = race.runner
        self._last_lift, self._lift = self._lift, jump_height(runner.flown) if runner.airborne else 0.0
        wanted = self._wanted(race, edge)
        if wanted == self.move:
            self.amount = min(1.0, self.amount + BLEND_STEP) if wanted else 0.0
        elif self.amount <= BLEND_STEP or wanted in (Move.VAULT, Move.TRIP):
            self.move, self.amount = wanted, BLEND_STEP if wanted else 0.0
        else:
            self.amount -= BLEND_STEP
        self.lean = SKID_LEAN * skid(race) if wanted == Move.SKID else 0.0

    def lift(self, blend: float) -> float:
        return self._last_lift + (self._lift - self._last_lift) * blend

    def _wanted(self, race: Race, edge: float) -> int:
        wanted = Move.BALANCE if edge < NARROW_FROM else Move.NONE
        for piece in reversed(race.runner.touched):  # so that a pad wins over sand, and sand over ice
            if piece.kind is BARRIER:
                self._tripped_until = race.tick + TRIP_TICKS
            wanted = UNDERFOOT.get(piece.kind.name, wanted)
        if race.events and any(event.kind == events.STRUCK for event in race.events):
            self._tripped_until = race.tick + TRIP_TICKS
        if race.runner.airborne:
            return Move.VAULT
        return Move.TRIP if race.tick < self._tripped_until else wanted
