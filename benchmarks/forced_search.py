"""The solver's search, made to take every pad and ramp of a course in Time Attack."""

from unittest.mock import patch

import numpy as np

from game_core.formats.run_file import Run
from game_core.sim.pieces import PAD, RAMP
from game_core.sim.race import Race
from harness.road_laps import quick_lap
from server.solver import batch, search
from server.solver.arrays import Floats

MISS = 100.0  # digits charged for one that is left out: more than any lap can gain by it


class ForcedBatch(batch.Batch[Race]):
    """Charges a runner who does not cross the middle of a pad or ramp, on the ground and in its lane."""

    def __init__(self, race: Race) -> None:
        super().__init__(race)
        self.course = race.course
        self.wanted = [piece for piece in race.course.pieces if piece.kind in (PAD, RAMP)]

    def move(self, push: Floats) -> None:
        before, grounded = self.distance, self.airborne == 0
        super().move(push)
        first, last = before.min(), self.distance.max()
        for piece in self.wanted:
            if first < (middle := piece.digit + 0.5) <= last:
                across = np.abs(self.offset - self.course.lane_centre(piece.lane, middle))
                taken = grounded & (across < self.course.edge(middle) / 3)
                self.penalty += MISS * ((before < middle) & (middle <= self.distance) & ~taken)


def forced_lap(course: str) -> Run:
    """`quick_lap` in all else. Where no lap takes them all, it leaves out as few as it can."""
    with patch.dict(search.BATCHES, {Race.mode: ForcedBatch}):
        return quick_lap(course)
