"""An installed Lockline serves the whole game, away from the checkout and with no Node on the PATH.

With LOCKLINE_PYODIDE_BUILD set, as CI sets it, the wheel is built as in the Dockerfile.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from harness.services import Lockline
from server.assets.bundle import unzipped, zipped
from server.assets.cache import cache_folder, digest
from server.assets.errors import BuildError
from server.assets.release import build_release
from server.assets.site import ON_DEMAND
from tests.browser.player import Player
from tests.build.hosts import FileHost

UV = os.environ.get("UV") or shutil.which("uv") or "uv"
PYODIDE_BUILD = os.environ.get("LOCKLINE_PYODIDE_BUILD", "")


def run(*command, cwd, pyodide_build=""):
    settings = {"LOCKLINE_BUILD_DIR": str(cache_folder()), "LOCKLINE_PYODIDE_BUILD": pyodide_build}
    result = subprocess.run(command, cwd=cwd, env=os.environ | settings, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def installed(requirement, folder):
    """A server, not yet started, from a new environment that holds only `requirement`."""
    run(UV, "venv", "--python", sys.executable, cwd=folder)
    run(UV, "pip", "install", "--python", ".venv", requirement, cwd=folder)
    server = Lockline()
    command = shutil.which("lockline", path=folder / ".venv" / ("Scripts" if os.name == "nt" else "bin"))
    server.command[: server.command.index("serve")] = [command]
    server.options["cwd"] = folder
    server.options["env"]["PATH"] = ""
    return server


def play_a_lap(browser, server):
    player = Player(browser, server.url)
    with player.context:
        assert player.open("/c/5555", "ready").run_lap([(4, 242)]) == 4020
    assert player.faults == []


@pytest.fixture(scope="module")
def wheel(copy, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(UV, "build", "--out-dir", folder, cwd=copy, pyodide_build=PYODIDE_BUILD)  # by way of the sdist
    return next(folder.glob("*.whl"))


def test_the_wheel_plays_and_exports(browser, wheel, tmp_path):
    with installed(wheel, tmp_path) as server, FileHost() as host:
        play_a_lap(browser, server)
        command = server.command[: server.command.index("serve")]
        subprocess.run([*command, "export", host.folder / "game"], check=True, **server.options)
        player = Player(browser, host.url)
        with player.context:
            player.open("/game/#/c/5555", "ready")


def test_the_wheel_carries_game_core_as_bytecode_and_the_licences(wheel):
    files = unzipped(wheel.read_bytes())
    game = unzipped(files["server/assets/built/game/game_core.zip"])
    assert {name.rpartition(".")[2] for name in game} == {"pyc"}
    licences = {name.rpartition("/")[2] for name in files if ".dist-info/licenses/" in name}
    assert licences >= {"LICENSE", "notice.txt", "oxanium.txt", "pyodide.txt", "python.txt"}
    assert b"SIL Open Font License" in files["server/assets/built/web/licences/npm.txt"]


def test_a_first_visit_downloads_at_most_3_9_mb(wheel):
    files = unzipped(wheel.read_bytes())
    in_bundle = {name: name.partition("/built/")[2].partition("/")[2] for name in files}
    on_demand = {digest(files[name]) for name in files if in_bundle[name].startswith(ON_DEMAND)}
    sent = [name for name in files if name.endswith(".br") and Path(name).stem not in on_demand]
    assert 2_500_000 < sum(len(files[name]) for name in sent) <= 3_900_000


def test_an_install_from_a_git_url_plays(browser, copy, tmp_path):
    repository = shutil.copytree(copy, tmp_path / "repository")
    run("git", "init", cwd=repository)
    run("git", "add", "--all", cwd=repository)
    identity = ("-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false")
    run("git", *identity, "commit", "--message", "Lockline", cwd=repository)
    with installed(f"git+{repository.as_uri()}", tmp_path) as server:
        play_a_lap(browser, server)
        with httpx.Client(base_url=server.url, trust_env=False) as client:
            stored = set(re.findall(r'"(/static/\w+/[^\\]+)', client.get("/sw.js").text))
            assert {"app.js", "page.css", "game_core.zip"} <= {url.rpartition("/")[2] for url in stored}
            assert {client.head(url).status_code for url in stored} == {200}


def test_bytecode_from_another_python_is_refused(tmp_path, monkeypatch):
    def compile_for_python_311(_command, _step, archive, **_):
        archive.write_bytes(zipped({"game_core/__init__.pyc": b"\xa7\r\r\n"}))

    monkeypatch.setattr("server.assets.release.run_tool", compile_for_python_311)
    with pytest.raises(BuildError, match=r"on Python 3\.14"):
        build_release(tmp_path, py_compile="pyodide")
