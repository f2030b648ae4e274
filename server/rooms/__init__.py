"""Live races.

The rules of a room (`room`, `roster`, `round`, `racer`) are plain objects that are told the time and touch
no socket. One process keeps each room (`keeper`), a player's socket (`line`) may end at any process, and
the `hub` joins the two, through Redis (`exchange`) when they differ.

Times are milliseconds since 1970, so that a room can move between machines.
"""
