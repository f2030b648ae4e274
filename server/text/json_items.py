"""Bounds every list and object in a request's body or a room's message, before it is parsed.

A limit on a model's field comes too late. A megabyte of `[],` is 30 MB once parsed, even in a field that no
model has, and Pydantic spends a kilobyte on each item that it refuses.
"""

from server.errors import RequestError

MAX_ITEMS = 5000  # the largest proper request, an event, has under 100
BEFORE_AN_ITEM = b",[{"  # one of these comes before each. Those within strings are counted too


def count_items(json: bytes, earlier: int = 0) -> int:
    """The most items that `json` can hold, added to those of its `earlier` parts. Too many are refused."""
    items = earlier + sum(map(json.count, BEFORE_AN_ITEM))
    if items > MAX_ITEMS:
        raise RequestError("too_many_items", {"limit": MAX_ITEMS})
    return items
