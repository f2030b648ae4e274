"""Turns the state of a race into one flat list of draw commands."""
