"""Drivers: Python files with `def drive(road)`, which returns each tick's buttons. See docs/bots.md."""

MAX_DETAIL = 300  # characters of Python's own message in an error
MAX_PRINTED = 500_000  # characters in a lap
PATIENCE_SECONDS = 3  # for the file to load, and for each call of `drive`
GRACE_SECONDS = 2  # more, for a driver that cannot be interrupted, before its Python is ended
