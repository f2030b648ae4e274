"""Finds the programs that the tests drive, and installs one that is missing where that needs no password."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import Playwright

from server.assets.npm import Package, fetch

AXE = Package(
    "axe-core",
    "4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
    ("axe.min.js",),
)
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
FIREFOX_NAMES = ("firefox-esr", "firefox")


def chromium_path(playwright: Playwright) -> str:
    """The system's Chromium, or else Playwright's own, downloaded on first use."""
    if found := _find_or_install(CHROMIUM_NAMES):
        return found
    if not Path(playwright.chromium.executable_path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"], check=True)
    return playwright.chromium.executable_path


def firefox_path() -> str:
    if found := _find_or_install(FIREFOX_NAMES):
        return found
    if os.environ.get("CI"):
        pytest.fail("Firefox is not on the PATH")
    pytest.skip("Firefox is not on the PATH")


def _find_or_install(names: tuple[str, ...]) -> str | None:
    """The first name is also the Debian package, which is installed only when running as root."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    if shutil.which("apt-get") and os.geteuid() == 0:
        unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for command in (["update"], ["install", "--yes", "--no-install-recommends", names[0]]):
            subprocess.run(["apt-get", "-qq", *command], env=unattended, check=False)
    return shutil.which(names[0])


def axe_script() -> Path:
    """axe-core, from npm."""
    return fetch(AXE) / AXE.files[0]
