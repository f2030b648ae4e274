"""The folder where slow build steps keep their results.

Every result is named after its inputs, so none is ever stale. Several servers may start at once: one makes
the result under a lock and renames it into place, while the others wait and then find it there.
"""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

CHECKOUT = Path(__file__).resolve().parents[2]
DIGEST_CHARACTERS = 16  # 64 bits: no accidental collision, and still a short URL


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:DIGEST_CHARACTERS]


def workshop() -> Path:
    return Path(os.environ.get("LOCKLINE_BUILD_DIR") or CHECKOUT / ".build").absolute()


def made_once(target: Path, make: Callable[[Path], object]) -> Path:
    """`target`, a file or a folder. If it is missing, `make` is given a scratch path to create it at."""
    if target.exists():
        return target
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{target}.lock"):
        if not target.exists():
            with TemporaryDirectory(dir=target.parent) as scratch:
                draft = Path(scratch, target.name)
                make(draft)
                draft.replace(target)
    return target
