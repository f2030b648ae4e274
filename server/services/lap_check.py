"""Everything about a posted lap that needs no database: read it, replay it, and pack it for storing.

This runs in a worker process, so it imports little and takes and returns only small things.
"""

import hashlib
from typing import NamedTuple

from game_core.formats.errors import FormatError
from game_core.formats.run_file import load_run
from game_core.play.replay import replay
from server.errors import Refusal
from server.store.packing import pack

DIGEST_BYTES = 16


class CheckedLap(NamedTuple):
    course: str
    mode: str
    rules: int
    time_ms: int
    inputs: bytes
    digest: bytes  # equal for equal inputs


def check_lap(run_file: bytes) -> CheckedLap:
    try:
        run = load_run(run_file)
    except FormatError as error:
        if isinstance(error.__cause__, RecursionError):
            raise Refusal("body_too_deep") from None
        raise
    time_ms = replay(run)
    digest = hashlib.blake2b(repr(run.inputs).encode(), digest_size=DIGEST_BYTES).digest()
    return CheckedLap(run.course, run.mode, run.rules, time_ms, pack(run.inputs), digest)
