"""The build's steps, and how each one fails."""

import ast
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from server.assets import BuildError
from server.assets.imports import stdlib_imports
from server.assets.npm import OXANIUM, PYODIDE, fetch, unpack
from server.assets.workshop import CHECKOUT, made_once


def test_a_download_that_is_not_the_pinned_one_is_refused(tmp_path):
    archive = tmp_path / "pyodide.tgz"
    archive.write_bytes(b"something else")
    with pytest.raises(BuildError, match="does not match its pinned hash"):
        unpack(PYODIDE, archive, tmp_path / "unpacked")
    assert not (tmp_path / "unpacked").exists()


def test_a_machine_without_node_is_told_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("LOCKLINE_BUILD_DIR", str(tmp_path))
    with pytest.raises(BuildError, match=r"needs Node\.js"):
        fetch(OXANIUM)


def test_the_types_come_from_the_pyodide_that_is_served():
    package = json.loads((CHECKOUT / "package.json").read_bytes())
    assert package["devDependencies"]["pyodide"] == PYODIDE.version


def test_servers_that_start_together_build_once(tmp_path):
    together, builds = Barrier(8), []

    def build(draft):
        builds.append(draft)
        draft.write_text("whole")

    def start(_):
        together.wait()
        return made_once(tmp_path / "result", build).read_text()

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(start, range(8))) == ["whole"] * 8
    assert len(builds) == 1


def test_a_failed_step_leaves_nothing_half_made(tmp_path):
    def fail(draft):
        draft.write_text("half")
        raise BuildError

    with pytest.raises(BuildError):
        made_once(tmp_path / "result", fail)
    assert made_once(tmp_path / "result", lambda draft: draft.write_text("whole")).read_text() == "whole"


def test_imports_are_found_however_they_are_written():
    source = b"import os.path, game_core\nfrom urllib import parse\nfrom . import json\ndef f(): import re"
    assert stdlib_imports(source) == {"os.path", "urllib", "urllib.parse", "re"}


def test_game_core_needs_only_the_standard_library():
    imported = set()
    for path in (CHECKOUT / "game_core").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names == {"game_core"}
