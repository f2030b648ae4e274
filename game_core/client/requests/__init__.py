"""What the page can ask of the game. `ask("lap.pause")` calls `lap.pause(seat)`.

Only a request that needs the player's `seat`, or the whole `game`, has that parameter.
Every public function that is defined or assigned here is a request, and `npm run generate` gives JavaScript
its annotations as types.
Arguments and replies are JSON values, in which a TypedDict or a NamedTuple is an object. `object` stands for
data from a file, a link or the player, which the request checks itself.

A module is imported when it is first asked for.
"""
