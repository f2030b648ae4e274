"""Stands in for Pyodide's event loop, which nothing here uses."""


def _initialize_event_loop() -> None:
    pass
