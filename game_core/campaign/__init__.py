"""The campaign: its cups and roads, the laps that ship for them, and what they award."""
