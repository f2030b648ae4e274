"""The beads behind a volley in the Laser Lab: each is a place where the head was on an earlier tick."""

from array import array

from game_core.sim.laser import Laser
from game_core.view.arena import Arena

MOST_RIBBONS = 16  # a larger volley is drawn as threads, which are far cheaper
RIBBON_WIDTH = 7.0  # in the laser's units
THREAD_WIDTH = 3.5
AFTERGLOW = 0.91  # share of its light that a trail keeps each tick, once its laser has ended
FULL_GLOW_THREADS = 24  # light adds up, so more threads than this are each dimmer


class Trails:
    """A trail is its pixels from tail to head: x, y, x, y. When its laser has ended, it runs dry."""

    def __init__(self, arena: Arena, lasers: list[Laser]) -> None:
        self._arena = arena
        self._ticks = 0
        self._trails = [(laser, array("f", arena.pixel(laser.x, laser.y) * 2)) for laser in lasers]

    def move_to(self, arena: Arena) -> None:
        """Carry on in an arena of another size."""
        old, self._arena = self._arena, arena
        for _, trail in self._trails:
            for at in range(0, len(trail), 2):
                x, y = (trail[at] - old.left) / old.scale, (trail[at + 1] - old.top) / old.scale
                trail[at], trail[at + 1] = arena.pixel(x, y)

    def observe(self, beads: int) -> None:
        """Call after each tick."""
        self._ticks += 1
        for laser, trail in self._trails:
            if laser.age >= self._ticks - 1:  # one more bead after the last step holds the head still
                trail.extend(self._arena.pixel(laser.x, laser.y))
                del trail[: -2 * (beads + 1)]
            else:
                del trail[:2]

    def draw(self, blend: float) -> None:
        arena, count = self._arena, len(self._trails)
        thin = count > MOST_RIBBONS
        width = (THREAD_WIDTH if thin else RIBBON_WIDTH) * arena.scale
        full_alpha = min(1.0, (FULL_GLOW_THREADS / count) ** 0.5)
        for laser, trail in self._trails:
            if trail:
                alpha = full_alpha * AFTERGLOW ** (self._ticks - laser.age)
                arena.out.beam(trail, width, arena.colour, alpha, blend, thin)
