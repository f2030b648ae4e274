"""A time is one integer of milliseconds, and this is the one way to write it."""


def write_time(time_ms: int) -> str:
    """Seconds with three decimals, however long the lap: `19.849`."""
    return f"{time_ms // 1000}.{time_ms % 1000:03d}"


def write_gap(gap_ms: int) -> str:
    """A difference between times, always signed: `+0.120` is behind and `-0.120` is ahead."""
    return ("-" if gap_ms < 0 else "+") + write_time(abs(gap_ms))
