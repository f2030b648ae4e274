"""How a lap's inputs are stored: a byte for the format's version, then their JSON, compressed."""

import json
import zlib

from game_core.formats.inputs import Inputs
from game_core.sim.race import MAX_TICKS
from server.errors import RequestError

VERSION = b"\x01"
MAX_JSON_BYTES = 10 * MAX_TICKS  # a lap whose buttons change on every tick takes 7 a tick


def pack(inputs: Inputs) -> bytes:
    return VERSION + zlib.compress(json.dumps(inputs, separators=(",", ":")).encode())


def unpack(packed: bytes) -> Inputs:
    return tuple(map(tuple, json.loads(unpack_json(packed))))


def is_whole(packed: bytes) -> bool:
    try:
        return bool(unpack_json(packed))
    except RequestError:
        return False


def unpack_json(packed: bytes) -> bytes:
    """What would unpack to more than any lap is damage too."""
    unpacker = zlib.decompressobj()
    try:
        unpacked = unpacker.decompress(packed[len(VERSION) :], MAX_JSON_BYTES)
    except zlib.error as error:
        raise RequestError("database_damaged") from error
    if not unpacker.eof:
        raise RequestError("database_damaged")
    return unpacked
