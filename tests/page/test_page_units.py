"""Runs the `*.test.mjs` files beside this one, which test the page's storage, outbox and sync in Node."""

import subprocess
from pathlib import Path


def test_the_pages_modules_outside_a_browser():
    imports = [f"--import={path.as_uri()}" for path in sorted(Path(__file__).parent.glob("*.test.mjs"))]
    # In one process, so that Python starts once. `node --test tests/page/FILE` runs one file.
    ran = subprocess.run(["node", *imports, "--eval", ""], capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert " pass 0\n" not in ran.stdout
