"""What is built on whole laps: replays, ghosts, splits, medals and the campaign."""
