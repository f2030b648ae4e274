"""Live races.

The rules of a room (`room`, `match`, `roster`, `round`, `racer`, with `hosting`, `knockout`, `endings`,
`nearby` and `results`) are plain objects that are given the time and touch no socket.
One process owns each room (`owned_rooms`), and a player's `connection` may be to any
process. The `dispatcher` passes messages between the two, through `redis_broker` when the processes differ.
`saved_rooms` keeps them in the database for a restart.
`client_messages` and `server_messages` define the protocol.

Times are milliseconds since 1970, so that a room can move between machines.
"""
