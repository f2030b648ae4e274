"""The page writes times with the same two functions as the HUD and the command line."""

from game_core.formats.times import write_gap, write_time


def time(ms: int) -> str:
    return write_time(ms)


def gap(ms: int) -> str:
    return write_gap(ms)
