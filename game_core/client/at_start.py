"""Prepares what nearly every visit needs. The page keeps Python's memory as it is then, for the next one."""

from importlib import import_module

from game_core.formats.links import read_address

MODULES = (
    "client.requests.attempts",
    "client.requests.bests",
    "client.requests.saved",
    "client.requests.campaign",
    "client.requests.course",
    "client.requests.display",
    "client.requests.lap",
    "client.requests.links",
    "client.requests.medals",
    "client.requests.modes",
    "client.requests.scenery",
    "client.requests.times",
    "client.requests.wardrobe",
)

for name in MODULES:
    import_module(f"game_core.{name}")

read_address("/c/5?ghost=1")  # so that `re` has compiled the patterns of a shared link
