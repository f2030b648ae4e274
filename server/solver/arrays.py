"""Names for the arrays that a batch is made of. Each has an entry for every runner."""

import numpy as np
from numpy.typing import NDArray

from game_core.sim.physics import Physics

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]


class Runners:
    """What the road acts on in a batch: the fields of `Runner`, with an entry for each runner."""

    physics: Physics
    distance: Floats
    speed: Floats
    offset: Floats
    surge: Floats
    airborne: Ints
    drift: Floats
    sidestep: Floats  # offset that its steering asks for in a tick

    def still_stands(self, runners: Ints, cells: Ints) -> Flags | bool:
        """Whether a barrier in each of these cells would be in its runner's way."""
        return True
