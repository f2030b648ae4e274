"""Measurements, each a ratio to a baseline from the same run. Run one as `python -m benchmarks.NAME`."""
