"""Checks a posted lap: reads it, replays it for its time, and sees its kind and whether it is a copy.

This runs in a worker process, on a connection of its own that only reads. What it returns is small and
ready to be stored.
"""

import hashlib
from functools import cache
from typing import NamedTuple

from game_core.formats.errors import FormatError
from game_core.formats.run_file import Run, declares, decode_run_file, read_run
from game_core.play.copies import anyone_can_repeat, copies_solver, fingerprints, is_copy, probes
from game_core.play.presses import pressed_by_program
from game_core.play.replay import replay
from game_core.sim.modes import RACES
from server.errors import RequestError
from server.services.courses.medals import find_solution
from server.store.boards import BoardKey, LapKind
from server.store.database import Database
from server.store.fingerprints import Original, holders_of, likeliest_originals, worth_listing
from server.store.packing import pack, unpack
from server.store.runs import ProgramReason

DIGEST_BYTES = 16
SALT_BYTES = 7  # a salted fingerprint still fits a signed 64-bit column

worker_database = cache(Database)


class Loaded(NamedTuple):
    run: Run
    kind: LapKind
    program: ProgramReason | None  # why it is a program's, if it is
    fields: dict[str, object]  # all of the file's


class CheckedLap(NamedTuple):
    player_id: str
    board: BoardKey
    time_ms: int
    medal: str | None  # None too while the course's medal times are unknown
    copied: bool
    repeatable: bool  # anyone can drive it again
    kind: LapKind
    program: ProgramReason | None
    inputs: bytes
    digest: bytes  # equal for equal inputs
    fingerprints: list[int]


def warm_up(location: str) -> None:
    """Start a worker now, so that the first lap does not wait for one."""
    worker_database(location)


def check_lap(location: str, player_id: str, run_file: bytes) -> CheckedLap:
    run = (loaded := load(run_file)).run
    return judge(location, player_id, loaded, BoardKey(run.course, run.mode, run.rules), replay(run))


def judge(location: str, player_id: str, loaded: Loaded, board: BoardKey, time_ms: int) -> CheckedLap:
    """The rest of the check, after the replay. An original is looked for on `board`'s course."""
    run, kind, program, _ = loaded
    with worker_database(location).autocommit() as tx:
        # Every mode's is checked, since a Laser Run lap that never fires takes its Time Attack time.
        solutions = {key: find_solution(tx, key) for key in _boards_on(run.course)}
        holders = holders_of(tx, salted(board.course, probes(run)))
        originals = likeliest_originals(tx, holders, player_id)
    solution = solutions.get(board)
    solved = [lap for known in solutions.values() if known for lap in (known.run, known.replaced_run) if lap]
    copied = any(copies_solver(run, lap) for lap in solved) or any(
        _copies(run, kind, original) for original in originals
    )
    return CheckedLap(
        player_id=player_id,
        board=board,
        time_ms=time_ms,
        medal=solution.medal_won(time_ms) if solution else None,
        copied=copied,
        repeatable=anyone_can_repeat(run),
        kind=kind,
        program=program,
        inputs=pack(run.inputs),
        digest=digest_of(run),
        # A copy's are not stored, or the original's player could later be accused of copying it.
        fingerprints=[] if copied else worth_listing(salted(board.course, fingerprints(run)), holders),
    )


def digest_of(run: Run) -> bytes:
    return hashlib.blake2b(repr(run.inputs).encode(), digest_size=DIGEST_BYTES).digest()


def load(run_file: bytes) -> Loaded:
    """Assists press buttons as no hand could, so an assisted lap is a program's only if it says so."""
    try:
        data = decode_run_file(run_file)
    except FormatError as error:
        if isinstance(error.__cause__, RecursionError):
            raise RequestError("body_too_deep") from None
        raise
    run = read_run(data)
    assert isinstance(data, dict)
    assisted = declares(data, "assisted")
    if declares(data, "program"):
        return Loaded(run, "programs", "declared", data)
    if not assisted and pressed_by_program(run.inputs):
        return Loaded(run, "programs", "presses", data)
    return Loaded(run, "assisted" if assisted else "people", None, data)


def _copies(run: Run, kind: LapKind, original: Original) -> bool:
    """Two people who start from one program, or who have the same assists, honestly get much the same lap."""
    if kind == original.kind != "people":
        return False
    return is_copy(run, run._replace(inputs=unpack(original.inputs)))


def _boards_on(course: str) -> list[BoardKey]:
    return [BoardKey(course, mode, rules) for mode in RACES for rules in RACES[mode]]


def salted(course: str, prints: list[int]) -> list[int]:
    """Fingerprints made particular to a course. Not to a mode: steering can be copied across."""
    salt = int.from_bytes(hashlib.blake2b(course.encode(), digest_size=SALT_BYTES).digest())
    return [fingerprint ^ salt for fingerprint in prints]
