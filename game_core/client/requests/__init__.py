"""What the page can ask of the game. `ask("lap.pause", {})` calls `lap.pause(game)`.

Arguments and answers are plain JSON values. A module is imported when it is first asked for.
"""
