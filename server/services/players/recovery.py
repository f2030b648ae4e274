"""A recovery code brings a player to another device, and that device's guest laps join theirs."""

import secrets
import unicodedata

from pydantic import Field

from server.errors import RequestError
from server.services.events.counting import follow_merge
from server.services.laps import leaderboards
from server.services.players.accounts import Player, SignedIn, lock, sign_in
from server.store import favourites, players, reports, runs, wardrobes
from server.store.database import Database
from server.store.transaction import Transaction
from server.text.ids import hash_secret

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32: no letter that looks like a digit
LOOKALIKES = str.maketrans("OIL", "011")
LENGTH = 20  # 100 bits
GROUP = 4
LONG_VOWEL = "ー"  # what the hyphen key gives on a Japanese keyboard; Unicode counts it a letter
MAX_TYPED = 200  # characters


class Recovered(SignedIn):
    merged: bool = Field(description="Whether the caller's laps are now this player's")


def new_code(db: Database, player: Player) -> str:
    """Only its hash is stored, and any earlier code stops working."""
    code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
    with db.write() as tx:
        lock(tx, player)
        players.set_recovery_code(tx, player.id, hash_secret(code))
    return "-".join(code[start : start + GROUP] for start in range(0, LENGTH, GROUP))


def read_code(typed: str) -> str:
    """The code in any case, width, spacing or quoting."""
    letters = unicodedata.normalize("NFKC", typed[:MAX_TYPED]).upper().translate(LOOKALIKES)
    code = "".join(letter for letter in letters if letter.isalnum() and letter != LONG_VOWEL)
    if len(code) != LENGTH:
        raise RequestError("recovery_malformed", {"length": LENGTH, "found": len(code)})
    return code


def recover(db: Database, guest: Player, typed: str) -> Recovered:
    code_hash = hash_secret(read_code(typed))
    with db.write() as tx:
        found = players.with_recovery_code(tx, code_hash)
        if found is None:
            raise RequestError("recovery_unknown")
        owner = Player(id=found.id, name=found.name)
        locked = {player.id: lock(tx, player) for player in sorted((guest, owner), key=lambda one: one.id)}
        # Whoever made a code of their own is no guest: on a shared computer they keep what is theirs.
        # Nor may a hidden player's laps come back under another name.
        is_guest = locked[guest.id].recovery_hash is None and not locked[guest.id].hidden
        if is_guest:
            _merge(tx, guest.id, owner.id)
        return Recovered(**sign_in(tx, owner).model_dump(), merged=is_guest or guest.id == owner.id)


def take_in(db: Database, here: Player, token: str) -> None:
    """Join the player whose token another page handed over with the player here.

    Anyone can make a link that hands over a token, so its holder must never gain what is here.
    """
    token_hash = hash_secret(token)
    with db.write() as tx:
        found = players.with_tokens(tx, [token_hash]).get(token_hash)
        if found is None:
            raise RequestError("carried_unknown", {"deleted": players.is_deleted_token(tx, token_hash)})
        both = sorted((here, Player(id=found.id, name=found.name)), key=lambda one: one.id)
        carried = {player.id: lock(tx, player) for player in both}[found.id]
        players.remove_token(tx, token_hash)
        if carried.id == here.id:
            return
        if players.has_nothing_to_lose(tx, here.id):
            _merge(tx, here.id, carried.id)
        elif carried.recovery_hash is None and not carried.hidden:
            players.remove_tokens_of(tx, carried.id)
            _merge(tx, carried.id, here.id)
        else:
            raise RequestError("carried_separate", {"name": carried.name})


def _merge(tx: Transaction, guest_id: str, owner_id: str) -> None:
    raced = runs.boards_of(tx, guest_id)
    wardrobes.merge(tx, guest_id, owner_id)
    reports.merge(tx, guest_id, owner_id)
    favourites.merge(tx, guest_id, owner_id)
    players.merge(tx, guest_id, owner_id)
    for board in raced:
        leaderboards.leave(tx, board, guest_id)
        leaderboards.recompute_best(tx, board, owner_id)
    follow_merge(tx, guest_id, owner_id)
    players.remove(tx, guest_id)
