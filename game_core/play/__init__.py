"""Whole laps: replaying, recording and splitting them, and telling copies and programs."""
