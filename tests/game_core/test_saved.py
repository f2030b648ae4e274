"""The table of a browser's records, and the save file, through the requests that the page makes."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game_core.campaign.grand_prix import FIELD
from game_core.client.game import Game
from game_core.formats.look import DEFAULT_LOOK
from game_core.saved.records import RECORDS, find_record

BEST, ATTEMPTS, OUTBOX = "best/time-attack/1/5", "attempts/time-attack/1/5", "outbox/17-x"
PLAYERS = {
    BEST: {"time_ms": 1680, "inputs": [[4, 101]], "sectors": [1680], "medal": "gold", "unconfirmed": False},
    ATTEMPTS: {"times": [1700, 1680], "laps": 2, "earlier_ms": None, "raced_at": 9},
    OUTBOX: {"rules": 1, "mode": "time-attack", "course": "5", "inputs": [[4, 101]]},
    "wardrobe": {"look": DEFAULT_LOOK | {"top": "red"}, "chosen_at": 1, "earned": ["trail/ember"]},
    "last-course": {"id": "green-light"},
    "ceremonies/laser-run": {"harbour": "silver"},
    "grand-prix/laser-run/harbour": {
        "heats": [{"course": "5", "times": dict.fromkeys(FIELD, 2000), "assisted": False}],
        "best_place": 2,
        "races": 6,
        "assisted_place": 1,
    },
    "journey/fixed": {
        "seen": ["", "l"],
        "endings": [],
        "best": {"metres": 4000, "time_left_ms": 0, "ways": "l"},
    },
    "late-lap/k3Qx": 4020,
    "lessons": ["go"],
    "server-bests": [
        {"course": "5", "mode": "laser-run", "rules": 1, "time_ms": 9, "medal": None, "run_id": "r"}
    ],
}
PLAYERS |= {f"assisted-{key}": PLAYERS[key] for key in (BEST, ATTEMPTS, "journey/fixed")}
PLAYERS[f"flagged-{OUTBOX}"] = PLAYERS[OUTBOX] | {"assisted": True}
FIRST_DRAFT = {"digits": "575", "cursor": 1, "text": "575", "title": "坂", "edited": 5}  # as 0.1 stored it
ADDED = {"anchor": None, "description": None, "mode": "", "scenery": "", "source": None, "laps": []}
TEST_LAP = {"time_ms": 1680, "run": PLAYERS[OUTBOX]}
DRAFT = FIRST_DRAFT | ADDED | {"laps": [TEST_LAP], "source": {"course": "55", "id": ""}}
DRIVER = {"source": "# 坂", "name": "", "lesson": "go", "course": "5", "mode": "laser-run", "edited": 5}
BROWSERS = {"settings": {"music": 0.5}, "draft.1-2": DRAFT, "driver.1-2": DRIVER}
EVERY = PLAYERS | BROWSERS
PLAYER = {"id": "a", "token": "t", "name": "Ann", "has_code": True, "hidden": False, "leaving": False}
ASSISTS = {"speed": 80, "steering": True, "fire": False}
CONTESTANT = {"name": "Bo", "look": DEFAULT_LOOK, "assists": ASSISTS, "head_start": 5, "wins": 2}
UNMERGED = {
    "player": PLAYER,
    "copied-section": "57",
    "carried/https://a.example": {"settings": "{}"},
    "asked-to-persist": 7,
    "versus": [CONTESTANT, CONTESTANT | {"name": ""}],
}
EXAMPLES = {
    name: value
    for key, value in (EVERY | UNMERGED).items()
    for name, record in RECORDS.items()
    if record is find_record(key, RECORDS)
}
NAMES = sorted({name for value in EXAMPLES.values() if isinstance(value, dict) for name in value})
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


def read(name, stored):
    return ask("saved.read", name=name, stored=stored)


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
    assert {name: read(name, EXAMPLES[name]) for name in RECORDS} == EXAMPLES


def spoilt(value):
    """Copies of a value, each with junk in one place, however deep."""
    yield from (None, True, -1, 10**9, 0.5, "", "x", [], [[]], {}, {"x": {}})
    if isinstance(value, dict):
        yield from ({**value, name: junk} for name, item in value.items() for junk in spoilt(item))
    elif isinstance(value, list) and value:
        yield from ([junk, *value[1:]] for junk in spoilt(value[0]))


BOARD = {"course": "5", "mode": "time-attack", "rules": 1}
USES = {
    "best": lambda held: ask("bests.replayed", held=held, board=BOARD),
    "server_bests": lambda rows: ask("bests.overview", rows=rows),
    "attempts": lambda history: ask("attempts.chart", history=history, medals={"gold": 1690}),
    "wardrobe": lambda held: ask("wardrobe.rewards", held=held, bests=[], unassisted=[]),
    "ceremonies": lambda shown: ask("trophies.cabinet", mode="laser-run", rows=[], shown=shown),
    "grand_prix": lambda prix: ask("grand_prix.state", prix=prix, courses=["5", "55"]),
    "late_lap": lambda ms: ask("times.time", ms=ms),
    "draft": lambda draft: ask(
        "editor.section",
        draft={"course": draft["digits"], "cursor": draft["cursor"], "anchor": draft["anchor"]},
    ),
    "carried": lambda texts: ask("saved.read_handover", texts=texts),
}


@pytest.mark.parametrize("name", RECORDS)
def test_a_damaged_record_reads_as_none_or_as_one_that_its_pages_can_use(name):
    for stored in spoilt(EXAMPLES[name]):
        sound = read(name, stored)
        if sound is not None:
            assert type(sound) is type(EXAMPLES[name])
            assert read(name, sound) == sound
            assert "code" not in str(USES.get(name, type)(sound)), stored


def test_a_late_lap_that_was_turned_into_an_object_is_forgotten():
    assert read("late_lap", {}) is None


def test_older_drafts_open_whole_and_a_damaged_field_costs_only_itself():
    assert read("draft", FIRST_DRAFT) == FIRST_DRAFT | ADDED
    assert read("draft", DRAFT | {"laps": {"time-attack": TEST_LAP}}) == DRAFT
    assert read("draft", DRAFT | {"cursor": 99, "mode": "x", "title": 7}) == DRAFT | {
        "cursor": 0,
        "title": "",
    }


def test_a_file_that_is_loaded_again_spares_a_draft_that_came_from_it_and_was_edited():
    once = add(BROWSERS, {"draft.1-2": DRAFT | {"digits": "5757"}})
    (copy,) = once.keys() - BROWSERS.keys()
    after = add(BROWSERS, once | {copy: DRAFT | {"digits": "5755"}})
    assert sorted(value["digits"] for key, value in after.items() if "draft" in key) == [
        "575",
        "5755",
        "5757",
    ]


def test_a_handover_is_sorted_by_player_without_what_is_damaged_or_unknown():
    stored = {f"players/a/{key}": value for key, value in PLAYERS.items()} | BROWSERS | UNMERGED
    texts = {key: json.dumps(value) for key, value in stored.items()} | {"players/b/wardrobe": "{", "x": "1"}
    handover = ask("saved.read_handover", texts=texts)
    assert handover == {"player": PLAYER, "of_players": {"a": PLAYERS}, "of_browser": BROWSERS}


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
    assert after[BEST]["unconfirmed"] and not any("outbox" in key for key in after)
    assert add(after, {})[BEST]["unconfirmed"], "nor once their holder has joined another player"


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
