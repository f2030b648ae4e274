"""Plays back ticks that arrive in bursts at an even pace, by staying a little behind the newest."""

CUSHION = 20.0  # ticks kept in hand: they come six at a time over two hops, each with its own jitter
SETTLE_TICKS = 150.0  # over which a wrong cushion is put right, so the pace barely changes
BRAKE_TICKS = 4.0  # with less than this in hand, it slows to a stop rather than hit the end
JUMP_TICKS = 120.0  # further behind than this, it skips ahead


class Playhead:
    def __init__(self) -> None:
        self.position = 0.0  # in ticks

    def advance(self, passed: float, known: int) -> None:
        """`passed` ticks of time have gone by, and `known` ticks have arrived."""
        in_hand = known - self.position
        if in_hand > JUMP_TICKS:
            self.position = known - CUSHION
        elif self.position or in_hand >= CUSHION:
            rate = min(in_hand / BRAKE_TICKS, 1 + (in_hand - CUSHION) / SETTLE_TICKS)
            self.position = min(known, self.position + rate * passed)
