"""Requests about players' names."""

from game_core.formats.names import name_tags

tags = name_tags
