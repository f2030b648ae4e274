"""Scratch copies of the checkout, for tests that edit it, install it or serve it by another route."""

import shutil

import pytest

from harness.services import Lockline
from server.assets.cache import CHECKOUT, cache_folder

DOCKERIGNORE = (CHECKOUT / ".dockerignore").read_text(encoding="utf-8").splitlines()
SOURCES = [line[1:] for line in DOCKERIGNORE if line.startswith("!")]  # what the image is built from


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    """Everything that the game is built from."""
    root = tmp_path_factory.mktemp("checkout")
    for name in SOURCES:
        if (CHECKOUT / name).is_dir():
            shutil.copytree(CHECKOUT / name, root / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(CHECKOUT / name, root)
    return root


@pytest.fixture
def edit(copy):
    """Appends a line to a file of the copy, for one test."""
    originals = {}

    def append(path, line):
        file = copy / path
        originals.setdefault(file, file.read_bytes())
        file.write_bytes(file.read_bytes() + line.encode() + b"\n")

    yield append
    for file, content in originals.items():
        file.write_bytes(content)


@pytest.fixture(scope="module")
def copy_server(copy):
    """The real server, run from the copy."""
    server = Lockline("--no-rate-limit")
    server.options["cwd"] = copy
    server.options["env"]["LOCKLINE_BUILD_DIR"] = str(cache_folder())
    with server:
        yield server
