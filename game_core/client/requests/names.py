"""Requests about players' names."""

from game_core.formats.names import name_tags


def tags(names: dict[str, str]) -> dict[str, str]:
    return name_tags(names)
