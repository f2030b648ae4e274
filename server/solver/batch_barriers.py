"""The barriers that a Laser Run batch can lock and shoot. Each one within the horizon has a bit."""

import numpy as np

from game_core.sim.laser_race import LaserRace
from server.solver.batch_pieces import COLUMNS

HORIZON = 16.0  # digits; with three barriers on each, the bits fit an integer


class Barriers:
    """The barriers ahead of the race's runner. `held` and `shot` say how they stand in the race itself."""

    def __init__(self, race: LaserRace) -> None:
        here = race.runner.distance
        self.ahead = [drone for drone in race.drones if drone.barrier and 0 < drone.distance - here < HORIZON]
        self.bits = {drone.id: 1 << index for index, drone in enumerate(self.ahead)}
        self.bit_in_cell = np.zeros((race.course.length + 1) * COLUMNS, dtype=np.int64)
        self.held = sum(self.bits.get(lock.drone_id, 0) for lock in race.locks)
        self.shot = sum(self.bits.get(laser.drone_id, 0) for laser in race.lasers + race.waiting)
        for drone in self.ahead:
            assert drone.barrier
            self.bit_in_cell[drone.barrier.digit * COLUMNS + drone.barrier.lane + 1] = self.bits[drone.id]
            self.shot |= self.bits[drone.id] * (drone.barrier in race.runner.cleared)
