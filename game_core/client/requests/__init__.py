"""What the page can ask of the game. `ask("lap.pause")` calls `lap.pause(game)`.

Only a request that needs the running game has that parameter.
Every public function here is a request, and `npm run generate` gives JavaScript its annotations as types.
Arguments are JSON values, so an object among them is a TypedDict. A reply may also hold NamedTuples, which
arrive as objects. `object` stands for stored or typed-in data that the request checks itself.

A module is imported when it is first asked for.
"""
