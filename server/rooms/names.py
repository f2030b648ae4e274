"""The names and looks that a room shows, as the database has them now."""

from server.rooms.member import PlayerName
from server.store import players, wardrobes
from server.store.database import Database
from server.store.transaction import Transaction


def names_of(db: Database, player_ids: list[str]) -> list[PlayerName]:
    with db.read() as tx:
        return [_shown(tx, player_id) for player_id in player_ids]


def _shown(tx: Transaction, player_id: str) -> PlayerName:
    row = players.find(tx, player_id)
    if row is None or row.hidden:
        return PlayerName(player_id, None)
    return PlayerName(player_id, row.name, wardrobes.of_player(tx, row.id).look)


def arriving(db: Database, player_id: str) -> PlayerName:
    """With the ids that they had before a merge, by which a room may already know them."""
    with db.read() as tx:
        return _shown(tx, player_id)._replace(former_ids=players.former_ids(tx, player_id))
