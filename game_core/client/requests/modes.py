"""Requests about the modes. The page has no list of its own."""

from typing import Annotated

from game_core.sim.modes import MODES, race_type

ModeName = Annotated[str, tuple(MODES)]  # one of these


def names() -> list[ModeName]:
    return list(MODES)


def fires(mode: str) -> bool:
    return race_type(mode).fires
