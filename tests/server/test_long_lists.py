"""No list or object that a client sends is parsed past a bound. The cases come from the schemas."""

import json
import tracemalloc

import pytest

from server.app import create_api
from server.errors import RequestError
from server.rooms.client_messages import CLIENT_MESSAGE, parse_message
from server.text.json_items import MAX_ITEMS
from tests.server.laps import lap
from tests.server.visitors import expect, refusal

TOO_MANY = (413, "too_many_items")
LONG = ([0] * MAX_ITEMS, dict.fromkeys(range(MAX_ITEMS), 0))
WARDROBE = {"look": {}, "chosen_at": 0, "earned": []}
WITH_BODIES = [
    (method, path)
    for path, methods in create_api().openapi()["paths"].items()
    for method, operation in methods.items()
    if "requestBody" in operation and not path.endswith("/runs")  # a run file has a test of its own below
]
MESSAGE_TYPES = list(CLIENT_MESSAGE.json_schema()["discriminator"]["mapping"])


@pytest.mark.parametrize(("method", "path"), WITH_BODIES)
def test_every_route_refuses_a_long_list_or_object_in_any_field(any_site, method, path):
    player = any_site.player()
    for long in LONG:
        assert refusal(player.send(method, path, {"anything": [long]})) == TOO_MANY


@pytest.mark.parametrize("kind", MESSAGE_TYPES)
def test_every_room_message_refuses_one(kind):
    for long in LONG:
        with pytest.raises(RequestError, match=f"at most {MAX_ITEMS}"):
            parse_message(json.dumps({"type": kind, "anything": [long]}))


def test_a_lap_has_as_many_inputs_as_it_has_ticks(any_site):
    player, fidgets = any_site.player(), [[0, 1], [8, 1]] * MAX_ITEMS
    player.run(lap() | {"inputs": [*fidgets, *lap()["inputs"]]})
    assert player.run(lap() | {"inputs": fidgets * 10}, status=422)["code"] == "inputs_too_long"


def test_items_are_counted_across_a_bodys_parts_and_nesting_counts(any_site):
    parts = [b'{"name": [', *[b"0," * (MAX_ITEMS // 2)] * 3, b"0]}"]
    assert refusal(any_site.post("/api/players", content=iter(parts))) == TOO_MANY
    assert refusal(any_site.post("/api/players", content="[" * 400_000 + "]" * 400_000)) == TOO_MANY
    expect(any_site.post("/api/players", json={"unknown": [0] * (MAX_ITEMS - 1)}), 201)


@pytest.mark.parametrize("field", ["earned", "unknown"])
def test_a_megabyte_of_items_takes_little_memory(any_site, field):
    player, body = any_site.player(), json.dumps(WARDROBE | {field: [[]] * 240_000}).encode()
    player.send("PUT", "/api/me/wardrobe", WARDROBE).raise_for_status()
    tracemalloc.start()
    try:
        reply = player.send("PUT", "/api/me/wardrobe", content=body)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert refusal(reply) == TOO_MANY
    assert peak < 5 * len(body)
