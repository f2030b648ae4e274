"""Everything about a posted lap that needs no database: read it, replay it, compare it and pack it.

This runs in a worker process, so it imports little and takes and returns only small things.
"""

import hashlib
from typing import NamedTuple

from game_core.formats.errors import FormatError
from game_core.formats.run_file import Run, load_run
from game_core.play.copies import fingerprints, is_copy, probes
from game_core.play.replay import replay
from server.errors import Refusal
from server.store.packing import pack, unpack

DIGEST_BYTES = 16
SALT_BYTES = 7  # a salted fingerprint still fits a signed 64-bit column


class CheckedLap(NamedTuple):
    course: str
    mode: str
    rules: int
    time_ms: int
    inputs: bytes
    digest: bytes  # equal for equal inputs
    fingerprints: list[int]
    probes: list[int]


def check_lap(run_file: bytes) -> CheckedLap:
    try:
        run = load_run(run_file)
    except FormatError as error:
        if isinstance(error.__cause__, RecursionError):
            raise Refusal("body_too_deep") from None
        raise
    time_ms = replay(run)
    digest = hashlib.blake2b(repr(run.inputs).encode(), digest_size=DIGEST_BYTES).digest()
    own, sought = salted(run.course, fingerprints(run)), salted(run.course, probes(run))
    return CheckedLap(run.course, run.mode, run.rules, time_ms, pack(run.inputs), digest, own, sought)


def salted(course: str, prints: list[int]) -> list[int]:
    """Fingerprints made particular to a course. Not to a mode: steering can be copied across."""
    salt = int.from_bytes(hashlib.blake2b(course.encode(), digest_size=SALT_BYTES).digest())
    return [fingerprint ^ salt for fingerprint in prints]


def copies_any(lap: CheckedLap, originals: list[bytes]) -> bool:
    run = Run(lap.rules, lap.mode, lap.course, unpack(lap.inputs))
    return any(is_copy(run, run._replace(inputs=unpack(original))) for original in originals)
