"""The messages whose keys come from Python. `npm run types` checks the rest, and the translations."""

import ast
import re

import pytest

from game_core.campaign.cups import ALL_CUPS, TOUR
from game_core.words import VARIABLE, format_message, read_catalogue
from harness.services import ROOT
from server.errors import STATUSES
from server.text.guest_names import LANGUAGES, guest_name
from server.text.user_text import MAX_LENGTHS, read_line

ENGLISH = read_catalogue("en")
SOURCES = [path for package in ("game_core", "server") for path in (ROOT / package).rglob("*.py")]
NODES = [
    node
    for path in SOURCES
    if path != ROOT / "server/errors.py"  # it gives codes a status, which is no use of them
    for node in ast.walk(ast.parse(path.read_bytes()))
]
PAGE_CODES = {
    code
    for path in (ROOT / "web/js").rglob("*.js")
    for code in re.findall(r'(?:new Fault\(\{\s*code: |failure\()"(\w+)"', path.read_text(encoding="utf-8"))
} | {"unexpected", "unreachable"}
TEXT_CODES = {f"{kind}_too_long" for kind in MAX_LENGTHS} | {
    f"{node.args[1].value}_empty"
    for node in NODES
    if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("require_line")
}


def keys_after(prefix):
    return {key.removeprefix(prefix) for key in ENGLISH if key.startswith(prefix)}


def test_every_error_that_is_raised_has_a_message_and_gives_it_its_values():
    raised = [
        node.args
        for node in NODES
        if isinstance(node, ast.Call)
        and ast.unparse(node.func) in ("FormatError", "RequestError")
        and isinstance(node.args[0], ast.Constant)
    ]
    assert len(raised) > 50
    for code, *values in raised:
        needed = set(re.findall(VARIABLE, ENGLISH[f"error-{code.value}"]))
        if not values or isinstance(values[0], ast.Dict):
            assert needed <= {key.value for given in values for key in given.keys}, code.value
    with_status = {code for codes in STATUSES.values() for code in codes}
    assert with_status | PAGE_CODES | TEXT_CODES <= keys_after("error-")


def test_every_error_message_is_used():
    in_python = {node.value for node in NODES if isinstance(node, ast.Constant)}
    assert keys_after("error-") - in_python - PAGE_CODES - TEXT_CODES == set()


def test_each_cup_and_course_has_a_name_and_an_idea_and_no_other_has():
    for prefix, entries in (("campaign-cup-", ALL_CUPS), ("campaign-course-", TOUR)):
        assert keys_after(prefix) == {entry.id + end for entry in entries for end in ("", "-idea")}


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_python_reads_has_only_text_and_variables(language):
    for key, message in read_catalogue(language).items():
        if key.startswith(("error-", "guest-")):
            assert "{" not in re.sub(VARIABLE, "", message), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_guest_name_is_one_that_a_player_could_choose(language):
    assert keys_after("guest-") == {"name", "adjectives", "animals"}
    words = read_catalogue(language)
    longest = {kind: max(words[f"guest-{kind}s"].split(), key=len) for kind in ("adjective", "animal")}
    name = format_message("guest-name", {**longest, "number": 59}, language)
    assert read_line(name, "name") == name


def test_a_guest_is_named_in_the_language_asked_for_or_else_in_english():
    assert not guest_name("ja").isascii()
    for language in ("en", None, "tlh", "../words/ja"):
        assert re.fullmatch(r"[A-Z][a-z]+ [A-Z][a-z]+ \d+", guest_name(language))


def test_japanese_is_not_left_in_english():
    for key, message in read_catalogue("ja").items():
        words = re.findall(r"[A-Za-z]{2,}", re.sub(r"\{.*?\}", "", message))
        assert not message.isascii() or len(words) < 2, key
