"""The beads behind a volley in the Laser Lab: each is a place where the head was on an earlier tick."""

from game_core.sim.laser import Laser
from game_core.view.arena import Arena

MOST_RIBBONS = 16  # a larger volley is drawn as threads, which are far cheaper
RIBBON_WIDTH = 7.0  # in the laser's units
THREAD_WIDTH = 3.5
AFTERGLOW = 0.91  # share of its light that a trail keeps each tick, once its laser has ended
FULL_GLOW_THREADS = 24  # light adds up, so more threads than this are each dimmer


class Trails:
    """A trail is a flat list of pixels from tail to head. When its laser has ended, it runs dry."""

    __slots__ = ("_arena", "_ticks", "_trails")

    def __init__(self, arena: Arena, lasers: list[Laser]) -> None:
        self._arena = arena
        self._ticks = 0
        self._trails = [(laser, [*arena.pixel(laser.x, laser.y)] * 2) for laser in lasers]

    def move_to(self, arena: Arena) -> None:
        """Carry on in an arena of another size."""
        old, self._arena = self._arena, arena
        for _, trail in self._trails:
            trail[::2] = [arena.left + (x - old.left) / old.scale * arena.scale for x in trail[::2]]
            trail[1::2] = [arena.top + (y - old.top) / old.scale * arena.scale for y in trail[1::2]]

    def observe(self, beads: int) -> None:
        """Call after each tick."""
        self._ticks = ticks = self._ticks + 1
        left, top, scale = self._arena.left, self._arena.top, self._arena.scale
        kept = -2 * (beads + 1)
        for laser, trail in self._trails:
            if laser.age >= ticks - 1:  # one more bead after the last step holds the head still
                trail += (left + laser.x * scale, top + laser.y * scale)
                del trail[:kept]
            else:
                del trail[:2]

    def draw(self, blend: float) -> None:
        arena, count = self._arena, len(self._trails)
        beam, colour, thin = arena.out.beam, arena.colour, count > MOST_RIBBONS
        width = (THREAD_WIDTH if thin else RIBBON_WIDTH) * arena.scale
        alpha = min(1.0, (FULL_GLOW_THREADS / count) ** 0.5)
        ticks = self._ticks
        for laser, trail in self._trails:
            if laser.age == ticks:
                beam(trail, width, colour, alpha, blend, thin)
            elif trail:
                beam(trail, width, colour, alpha * AFTERGLOW ** (ticks - laser.age), blend, thin)
