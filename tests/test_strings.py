"""Every word on the page exists in English and Japanese. Browser tests also fail on one that is missing."""

import json
import re
import shutil
import subprocess

import pytest

from game_core.formats.errors import MESSAGES as CORE_MESSAGES
from server.errors import MESSAGES as SERVER_MESSAGES
from tests.services import ROOT

SCRIPTS = ROOT / "web/js"
READ_TABLES = """
const tables = {};
for (const url of process.argv.slice(1)) tables[url.split("/").pop()] = (await import(url)).default;
console.log(JSON.stringify(tables));
"""


@pytest.fixture(scope="module")
def tables():
    urls = [path.as_uri() for path in SCRIPTS.glob("strings/*.js")]
    command = [shutil.which("node"), "--input-type=module", "--eval", READ_TABLES, *urls]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


def test_every_string_has_both_languages_with_the_same_placeholders(tables):
    for table in tables.values():
        for key, string in table.items():
            assert string.keys() == {"en", "ja"}, key
            assert all(string.values()), key
            assert placeholders(string["en"]) == placeholders(string["ja"]), key
            assert (
                not string["ja"].isascii() or len(re.findall(r"(?<![{\w])[A-Za-z]{2,}", string["en"])) < 2
            ), key


def test_every_string_that_a_script_asks_for_is_in_a_table_that_it_imports(tables):
    asked = 0
    for path in SCRIPTS.rglob("*.js"):
        source = path.read_text(encoding="utf-8")
        known = {key for name in re.findall(r"strings/([\w-]+\.js)", source) for key in tables[name]}
        if not known:
            continue
        for key in re.findall(r'\bt\(\s*"([^"]+)"\s*[,)]', source):
            asked += 1
            assert key in known, path
        for start in re.findall(r"\bt\(\s*`([^`$]*)\$", source):
            assert any(key.startswith(start) for key in known), (path, start)
    assert asked > 100


def test_every_error_has_a_translation(tables):
    strings = tables["errors.js"] | tables["server-errors.js"]
    for code, message in (CORE_MESSAGES | SERVER_MESSAGES).items():
        assert placeholders(strings[f"error.{code}"]["ja"]) <= placeholders(message), code
