"""One frame's draw commands and sound events, in one flat buffer that JavaScript reads in place.

Crossing from Python to JavaScript costs far more than drawing, so a frame crosses once. Commands gather
in a plain list, which is the quickest thing for Python to extend. Packing them costs as much again, so long
commands that seldom change are kept packed by their owners.
"""

from array import array
from collections.abc import Sequence
from struct import pack

from game_core.view.codes import END, Op

CAPACITY = 131_072  # floats: room for 1,000 lasers of 48 beads, and more
FLOAT_BYTES = 4


def packed(values: Sequence[float]) -> bytes:
    return pack(f"{len(values)}f", *values)


class DrawList:
    """Hot loops may extend `pending` themselves, in the layouts that `codes.Op` gives."""

    __slots__ = ("_bytes", "_parts", "floats", "pending")

    def __init__(self) -> None:
        self.floats = array("f", bytes(FLOAT_BYTES * CAPACITY))
        self._bytes = memoryview(self.floats).cast("B")
        self._parts: list[bytes] = []  # what comes before `pending`
        self.pending: list[float] = []

    def clear(self) -> None:
        self._parts.clear()
        self.pending.clear()

    def add_packed(self, values: bytes) -> None:
        pending = self.pending
        self._parts += (packed(pending), values)
        pending.clear()

    def finish(self) -> int:
        """Put the frame into `floats`, and say how many it took."""
        self.add_packed(b"")
        frame = b"".join(self._parts)
        self._bytes[: len(frame)] = frame
        return len(frame) // FLOAT_BYTES

    def sound(self, cue: int, a: float = 0.0, b: float = 0.0) -> None:
        self.pending += (Op.SOUND, cue, a, b)

    def fill(self, colour: int, alpha: float = 1.0) -> None:
        """Cover the whole canvas."""
        self.pending += (Op.FILL, colour, alpha)

    def clip(self, x: float, y: float, width: float, height: float) -> None:
        """Draw only inside a rectangle, until `unclip`."""
        self.pending += (Op.CLIP, x, y, width, height)

    def unclip(self) -> None:
        self.pending.append(Op.UNCLIP)

    def line(
        self, x0: float, y0: float, x1: float, y1: float, width: float, colour: int, alpha: float = 1.0
    ) -> None:
        self.pending += (Op.LINE, x0, y0, x1, y1, width, colour, alpha)

    def circle(self, x: float, y: float, radius: float, colour: int, alpha: float = 1.0) -> None:
        self.pending += (Op.CIRCLE, x, y, radius, colour, alpha)

    def ring(
        self,
        x: float,
        y: float,
        radius: float,
        width: float,
        colour: int,
        alpha: float = 1.0,
        share: float = 1.0,
    ) -> None:
        """A circle's outline, or a share of it clockwise from the top."""
        self.pending += (Op.RING, x, y, radius, width, colour, alpha, share)

    def glow(self, x: float, y: float, across: float, down: float, colour: int, alpha: float = 1.0) -> None:
        """A soft oval of added light."""
        self.pending += (Op.GLOW, x, y, across, down, colour, alpha)

    def slab(self, x: float, y: float, width: float, height: float, colour: int, alpha: float = 1.0) -> None:
        """A rectangle, slanted like the lettering."""
        self.pending += (Op.SLAB, x, y, width, height, colour, alpha)

    def burst(self, x: float, y: float, radius: float, age: float, colour: int, seed: int = 0) -> None:
        """A flare and sparks. `age` runs from 0 to 1, and `seed` turns the sparks."""
        self.pending += (Op.BURST, x, y, radius, age, colour, seed)

    def sprite(self, sprite: int, x: float, y: float, height: float, alpha: float = 1.0) -> None:
        self.pending += (Op.SPRITE, sprite, x, y, height, alpha)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        anchor: float,
        colour: int,
        alpha: float = 1.0,
        zoom: float = 1.0,
    ) -> None:
        """Figures in fixed-width cells, centred on `y`. Animate `zoom`: each `size` is baked afresh."""
        self.pending += (Op.TEXT, x, y, size, zoom, anchor, colour, alpha, *text.encode(), END)

    def word(
        self,
        word: int,
        x: float,
        y: float,
        size: float,
        anchor: float,
        colour: int,
        alpha: float = 1.0,
        zoom: float = 1.0,
    ) -> None:
        """One of `codes.Word`, in the player's language."""
        self.pending += (Op.WORD, word, x, y, size, zoom, anchor, colour, alpha)

    def beam(
        self,
        points: Sequence[float],
        width: float,
        colour: int,
        alpha: float = 1.0,
        blend: float = 1.0,
        thin: bool = False,
    ) -> None:
        """A laser along `points`, one for each tick (x, y, x, y, ... from tail to head).

        `blend` is how far the head has come along its last step. `thin` suits hundreds at once.
        """
        pending = self.pending
        pending += (Op.THIN_BEAM if thin else Op.BEAM, colour, width, alpha, blend)
        pending += points
        pending.append(END)
