"""Finds a course's best lap and sets its medals. Pure computation: no database, network or event loop."""

from server.solver.solving import estimate, solve

__all__ = ["estimate", "solve"]
