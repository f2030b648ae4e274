"""Finds the programs that the tests drive, and installs a missing browser where that needs no password."""

import os
import shutil
import subprocess
import sys
import tempfile
import warnings
from contextlib import suppress
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import Playwright

from server.assets.npm import node_modules

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
FIREFOX_NAMES = ("firefox-esr", "firefox")
SNAPS = Path("/snap/bin")  # Ubuntu's browsers, which cannot see the files that a test puts in /tmp


def chromium_path(playwright: Playwright) -> str:
    """The system's Chromium, or else Playwright's own, downloaded on first use."""
    if not (SNAPS / "chromium").exists() and (found := _find_or_install(CHROMIUM_NAMES, "chromium")):
        return found
    if not Path(playwright.chromium.executable_path).exists():
        _announce("Chromium is not on the PATH, so Playwright's is being downloaded.")
        subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"], check=True)
    return playwright.chromium.executable_path


def firefox_path() -> str:
    return _require(FIREFOX_NAMES, "firefox-esr")


def firefox_profile() -> tempfile.TemporaryDirectory[str]:
    """A new folder that Firefox can use, even as a snap."""
    parent = Path.home() / "snap/firefox/common" if (SNAPS / "firefox").exists() else None
    if parent:
        parent.mkdir(parents=True, exist_ok=True)
    return tempfile.TemporaryDirectory(prefix="lockline-", dir=parent, ignore_cleanup_errors=True)


def webkit_driver_path() -> str:
    return _require(("WebKitWebDriver",), "webkit2gtk-driver")


def xvfb_path() -> str:
    return _require(("Xvfb",), "xvfb")


def _require(names: tuple[str, ...], package: str) -> str:
    if found := _find_or_install(names, package):
        return found
    reason = f"{names[0]} is not on the PATH (Debian's package {package})"
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def _announce(message: str) -> None:
    """pytest hides what a test prints, so this goes to the terminal itself, and into the closing summary."""
    with suppress(OSError):
        Path("/dev/tty").write_text(f"\n{message}\n")
    warnings.warn(message, stacklevel=2)


def _find_or_install(names: tuple[str, ...], package: str) -> str | None:
    """The Debian package is installed only when running as root."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    if shutil.which("apt-get") and os.geteuid() == 0:
        _announce(f"{names[0]} is not on the PATH, so the tests are running `apt-get install {package}`.")
        unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for command in (["update"], ["install", "--yes", "--no-install-recommends", package]):
            with FileLock(Path(tempfile.gettempdir(), "lockline-apt.lock")):  # test workers take turns
                subprocess.run(["apt-get", "-qq", *command], env=unattended, check=False)
    return shutil.which(names[0])


def axe_script() -> Path:
    """axe-core, from npm."""
    return node_modules(dev=True) / "axe-core/axe.min.js"
