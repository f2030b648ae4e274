"""The generated types describe the JSON that `Game` really sends."""

import json
from typing import Any, Literal, NamedTuple, TypedDict

import pytest

from game_core.client.game import Game
from scripts.generate.game_types import Declarations


class Lap(NamedTuple):
    inputs: tuple[tuple[int, int], ...]


class Raced(TypedDict):
    type: Literal["raced"]
    laps: list[Lap] | None


def test_a_named_tuple_is_an_object_and_a_plain_one_an_array_in_both_the_type_and_the_json():
    types, sent = Declarations(), []
    Game(sent.append).notify(Raced(type="raced", laps=[Lap(((4, 60),))]))
    assert json.loads(sent[0]) == {"type": "raced", "laps": [{"inputs": [[4, 60]]}]}
    assert types.type(Raced) == "Raced"
    assert " ".join(" ".join(types.lines).split()) == (
        "export type Lap = { inputs: Array<[number, number]>; }; "
        'export type Raced = { type: "raced"; laps: Array<Lap> | null; };'
    )


@pytest.mark.parametrize("hint", [Any, dict[str, Any], bytes, tuple[Lap, ...]])
def test_what_cannot_be_typed_truly_is_refused(hint):
    with pytest.raises(TypeError, match="JavaScript"):
        Declarations().type(hint)
