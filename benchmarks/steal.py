"""On a virtual machine, the host may take the CPU away in the middle of a measurement. This says how much."""

import psutil


def stolen_seconds() -> float:
    """Since the machine started. Only Linux counts it."""
    return float(getattr(psutil.cpu_times(), "steal", 0.0))
