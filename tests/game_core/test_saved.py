"""The table of a browser's records, and the save file, through the requests that the page makes."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game_core.campaign.grand_prix import FIELD
from game_core.client.game import Game
from game_core.formats.look import DEFAULT_LOOK
from game_core.saved.records import OF_A_PLAYER, OF_THE_BROWSER, find_record

BEST, ATTEMPTS, OUTBOX = "best/time-attack/1/5", "attempts/time-attack/1/5", "outbox/17-x"
PLAYERS = {
    BEST: {"time_ms": 1680, "inputs": [[4, 101]], "sectors": [1680], "medal": "gold", "unconfirmed": False},
    ATTEMPTS: {"times": [1700, 1680], "laps": 2, "earlier_ms": None, "raced_at": 9},
    OUTBOX: {"rules": 1, "mode": "time-attack", "course": "5", "inputs": [[4, 101]]},
    "wardrobe": {"look": DEFAULT_LOOK | {"top": "red"}, "chosen_at": 1, "earned": ["trail/ember"]},
    "last-course": {"id": "green-light"},
    "ceremonies/laser-run": {"harbour": "silver"},
    "grand-prix/laser-run/harbour": {
        "heats": [{"course": "5", "times": dict.fromkeys(FIELD, 2000)}],
        "best_place": 2,
    },
    "late-lap/k3Qx": 4020,
}
DRAFT = {"digits": "575", "cursor": 1, "text": "575", "title": "坂", "edited": 5}
BROWSERS = {"settings": {"music": 0.5}, "draft.1-2": DRAFT}
EVERY = PLAYERS | BROWSERS
NAMES = sorted({name for value in EVERY.values() if isinstance(value, dict) for name in value})
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-5, 5000) | st.sampled_from(["", "5", "gold", 0.5]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(NAMES), inner, max_size=3),
    max_leaves=6,
)
quick = settings(derandomize=True, deadline=None, max_examples=150)
game = Game(print)


def ask(request, **values):
    reply = json.loads(game.ask(request, json.dumps(values)))
    return reply.get("answer", reply.get("error"))


def add(other, stored, own=True):
    return stored | ask("saved.merged", stored=stored, other=other, own=own)


def read_file(content):
    return ask("saved.read_file", bytes_as_text=content.decode("latin-1"))


@st.composite
def damaged(draw):
    """Every record, each one whole, or with one field or all of it replaced."""
    records = {}
    for key, value in EVERY.items():
        field = draw(st.sampled_from([None, *value] if isinstance(value, dict) else [None]))
        junk = draw(ANY_JSON)
        records[key] = draw(st.sampled_from([value, {**value, field: junk} if field else junk]))
    return records


def test_there_is_an_example_of_every_record():
    assert [find_record(key) for key in sorted(EVERY)] == sorted(
        OF_A_PLAYER + OF_THE_BROWSER, key=lambda record: re.sub("{.*", "", record.key)
    )


@quick
@given(st.sets(st.sampled_from(sorted(EVERY))), st.sets(st.sampled_from(sorted(EVERY))))
def test_moving_a_player_keeps_every_record_of_both(moved, there):
    after = add({key: EVERY[key] for key in moved}, {key: EVERY[key] for key in there})
    assert after == {key: EVERY[key] for key in moved | there}


@quick
@given(damaged(), damaged())
def test_damaged_records_merge_and_merging_again_changes_nothing(stored, other):
    once = add(other, stored)
    assert once.keys() >= stored.keys()
    assert add(other, once).keys() == once.keys()
    assert add(EVERY, once)[BEST]["time_ms"] <= 1680


def test_an_older_file_takes_nothing_away_and_counts_no_lap_twice():
    later = {
        BEST: PLAYERS[BEST] | {"time_ms": 1600, "sectors": [1600], "medal": "ace"},
        ATTEMPTS: {"times": [1700, 1680, 1600], "laps": 3, "earlier_ms": None, "raced_at": 12},
        "draft.1-2": DRAFT | {"digits": "5757", "edited": 8},
    }
    after = add(EVERY, add(EVERY, later))
    assert after.items() >= later.items()
    assert sorted(value["digits"] for key, value in after.items() if "draft" in key) == ["575", "5757"]


def test_laps_that_may_be_another_players_are_never_posted():
    after = add(PLAYERS, {}, own=False)
    assert after[BEST]["unconfirmed"] and OUTBOX not in after


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_opens_as_an_editor_saves_it_and_never_carries_a_token(encoding):
    token = {"player": {"token": "secret"}}
    saved = ask("saved.make_file", player="a", of_player=PLAYERS | token, of_browser=BROWSERS | token)
    assert (saved["of_player"], saved["of_browser"]) == (PLAYERS, BROWSERS)
    edited = saved | {"of_browser": BROWSERS | token}
    assert read_file(json.dumps(edited, indent=2, ensure_ascii=False).encode(encoding)) == saved


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b'{"lockline_save": 1, "player": "a", "of_pl', "save_unreadable"),
        (json.dumps(PLAYERS[OUTBOX]).encode(), "save_unreadable"),
        (b"\x89PNG\xff", "save_unreadable"),
        (b'{"lockline_save": 2}', "save_newer"),
    ],
)
def test_another_file_is_refused_with_its_cause(content, code):
    assert read_file(content)["code"] == code
