"""Stands in for Pyodide's package installer, which would bring in zipfile, shutil and every compressor."""

from collections import UserString

# Pyodide calls `__str__` on these from JavaScript, where a plain `str` would arrive without it.
SITE_PACKAGES = UserString("/lib/python3.14/site-packages")
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    pass
