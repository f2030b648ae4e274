"""One frame's draw commands and sound events, in one flat buffer that JavaScript reads in place.

Crossing from Python to JavaScript costs far more than drawing, so a frame crosses once.
"""

from array import array
from collections.abc import Sequence

from game_core.view.codes import END, Op

CAPACITY = 131_072  # floats: room for 1,000 lasers of 48 beads, and more

Edge = tuple[float, float]  # an offset from the centre of the road, and a height above it


class DrawList:
    """Commands gather in `pending`, until `finish` hands them over in `floats`."""

    def __init__(self) -> None:
        self.floats = array("f", [0.0]) * CAPACITY
        self.pending = array("f")

    def clear(self) -> None:
        del self.pending[:]

    def finish(self) -> int:
        """Put the frame into `floats`, and say how many it took."""
        memoryview(self.floats)[: len(self.pending)] = self.pending
        return len(self.pending)

    def add(self, *command: float) -> None:
        """A command that has no method here, laid out as `codes.Op` says."""
        self.pending.fromlist(list(command))

    def add_list(self, start: Sequence[float], values: Sequence[float]) -> None:
        """A command that ends in a list. A long list is far quicker to add if it is an `array("f")`."""
        self.add(*start)
        self.pending.extend(values if isinstance(values, array) else array("f", values))
        self.pending.append(END)

    def sound(self, cue: int, a: float = 0.0, b: float = 0.0) -> None:
        self.add(Op.SOUND, cue, a, b)

    def fill(self, colour: int, alpha: float = 1.0) -> None:
        """Cover the whole canvas."""
        self.add(Op.FILL, colour, alpha)

    def line(
        self, x0: float, y0: float, x1: float, y1: float, width: float, colour: int, alpha: float = 1.0
    ) -> None:
        self.add(Op.LINE, x0, y0, x1, y1, width, colour, alpha)

    def circle(self, x: float, y: float, radius: float, colour: int, alpha: float = 1.0) -> None:
        self.add(Op.CIRCLE, x, y, radius, colour, alpha)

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
        self.add(Op.RING, x, y, radius, width, colour, alpha, share)

    def glow(self, x: float, y: float, across: float, down: float, colour: int, alpha: float = 1.0) -> None:
        """A soft oval of added light."""
        self.add(Op.GLOW, x, y, across, down, colour, alpha)

    def slab(self, x: float, y: float, width: float, height: float, colour: int, alpha: float = 1.0) -> None:
        """A rectangle, slanted like the lettering."""
        self.add(Op.SLAB, x, y, width, height, colour, alpha)

    def meter(self, box: Sequence[float], cells: int, share: float, colour: int) -> None:
        """A bar that fills from the left, in cells, or smoothly if there are none."""
        self.add(Op.METER, *box, cells, share, colour)

    def band(
        self, paint: int, edge: Edge, other_edge: Edge, rows: tuple[float, float], alpha: float = 1.0
    ) -> None:
        """Fill between two edges that are swept along the road, from one of its rows to another."""
        self.add(Op.BAND, paint, alpha, *edge, *other_edge, *rows)

    def band_pair(
        self, paint: int, edge: Edge, other_edge: Edge, rows: tuple[float, float], alpha: float = 1.0
    ) -> None:
        """A band on the right, and its mirror image on the left."""
        self.add(Op.BAND_PAIR, paint, alpha, *edge, *other_edge, *rows)

    def burst(self, x: float, y: float, radius: float, age: float, colour: int, seed: int = 0) -> None:
        """A flare and sparks. `age` runs from 0 to 1, and `seed` turns the sparks."""
        self.add(Op.BURST, x, y, radius, age, colour, seed)

    def sprite(self, sprite: int, x: float, y: float, height: float, alpha: float = 1.0) -> None:
        self.add(Op.SPRITE, sprite, x, y, height, alpha)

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
        self.add(Op.TEXT, x, y, size, zoom, anchor, colour, alpha, *text.encode(), END)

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
        self.add(Op.WORD, word, x, y, size, zoom, anchor, colour, alpha)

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
        self.add_list((Op.THIN_BEAM if thin else Op.BEAM, colour, width, alpha, blend), points)
