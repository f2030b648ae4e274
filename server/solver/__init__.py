"""Finds a course's best lap and sets its medals. Pure computation: no database, network or event loop."""

from server.solver.solving import solve

__all__ = ["solve"]
