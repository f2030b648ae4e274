"""Tells a copy of someone's lap from an honest lap that happens to be close.

Nobody can repeat their own steering to the tick, let alone another's, so a lap is known by the ticks on
which its steering changes. Fire, the accelerator and left-with-right play no part, so adding them hides
nothing. Nor does steering in the air, which moves nobody.

A stored lap is indexed by its few `fingerprints`. A new lap looks up all its `probes` there, which finds
the few laps worth comparing however large the board is, and `is_copy` compares.
"""

from functools import lru_cache

from game_core.formats.inputs import unpack_inputs
from game_core.formats.run_file import Run
from game_core.play.replay import race_of
from game_core.sim.buttons import ACCELERATE, STEER
from game_core.sim.pieces import RAMP

MIN_CHANGES = 20  # with fewer steering changes, honest laps can be identical
TELLING_CHANGES = 8  # of buttons; nobody makes so many on the same ticks twice
COMPARED = 400  # changes from the start; bounds the work on the busiest lap
MOST_SHIFT = 12  # ticks by which nudges may have moved the rest of a lap
FREE_NUDGES = 3  # a copy differs in at most this many changes…
NUDGE_EVERY = 6  # …and one more for every this many…
MOST_NUDGES = 12  # …up to this; steady tapping by two honest drivers can be only 16 nudges apart
SOLVER_MATCHES = 8  # changes of steering or accelerator, each to the tick, that only a copy shares

FINGERPRINTS = 8  # at most, for one lap
PHRASE = 5  # steering changes in one fingerprint
PROBED = 56  # changes from the start: the fingerprints' 40, and room for added ones
RHYTHM_BASE = 1021  # a prime; changes within a third as many ticks of a phrase's start never collide
PERIOD = 64  # ticks; a fingerprint also says in which period of the lap its phrase begins
HASH_MODULUS = 2**61 - 1  # a prime, and small enough for a database's signed 64-bit integer
HASH_MULTIPLIER = 0x1E3779B97F4A7C15

# For each value of the buttons, a number that differs when the steering or the accelerator does.
CONTROLS = tuple(steer + (0 if buttons & ACCELERATE else 3) for buttons, steer in enumerate(STEER))

Change = tuple[int, int]  # the tick, and what is held from then on
Changes = tuple[Change, ...]


def steering_changes(run: Run) -> Changes:
    return _changes(run, STEER, _ticks_in_the_air(run))


def button_changes(run: Run) -> set[int]:
    """The ticks after the start on which any button changes."""
    return {tick for tick, _ in _changes(run, tuple(range(len(STEER))), frozenset()) if tick}


def anyone_can_repeat(run: Run) -> bool:
    """Whether the very same buttons may honestly come twice, as those of a flat-out lap do."""
    return len(button_changes(run)) < TELLING_CHANGES


def fingerprints(run: Run) -> list[int]:
    """What to index a lap by. Its phrases do not overlap, so it takes a nudge in each to hide a copy.

    A lap with too few changes for eight such phrases also gets some made of every other change.
    """
    changes = steering_changes(run)[:PROBED]
    interleaved = [phrase for start, phrase in enumerate(_phrases(changes, 2)) if start % (2 * PHRASE) < 2]
    phrases = (_phrases(changes, 1)[::PHRASE] + interleaved)[:FINGERPRINTS]
    return sorted({_hash(_rhythm(phrase), phrase[0][0]) for phrase in phrases})


def probes(run: Run) -> list[int]:
    """Every fingerprint that the original of this lap could have, if it is a copy."""
    changes = steering_changes(run)[:PROBED]
    phrases = _phrases(changes, 1) + (_phrases(changes, 2) if len(changes) < PROBED else [])
    rhythms = [(_rhythm(phrase), phrase[0][0]) for phrase in phrases]
    shifts = (-MOST_SHIFT, MOST_SHIFT)
    return sorted({_hash(rhythm, start + shift) for rhythm, start in rhythms for shift in shifts})


def is_copy(run: Run, original: Run) -> bool:
    """Whether `run` is `original` with at most a few steering changes moved, added or taken out."""
    ours, theirs = steering_changes(run), _changes(original, STEER, _ticks_in_the_air(run))
    if run.course != original.course or not MIN_CHANGES <= len(ours) <= 2 * len(theirs):
        return False
    compared = theirs[:COMPARED]
    return _within_nudges(compared, set(ours), min(FREE_NUDGES + len(compared) // NUDGE_EVERY, MOST_NUDGES))


def copies_solver(run: Run, solver_lap: Run) -> bool:
    """Like `is_copy`, but the solver's lap is guarded even when it is too calm for that.

    On the sharpest courses the best line is a handful of long turns, and its skill is in the accelerator.
    """
    airborne = _ticks_in_the_air(run)
    ours, theirs = _changes(run, CONTROLS, airborne), _changes(solver_lap, CONTROLS, airborne)[:COMPARED]
    spare = len(theirs) - SOLVER_MATCHES
    if run.course != solver_lap.course or spare < 0 or len(ours) > 2 * len(theirs):
        return is_copy(run, solver_lap)
    return _within_nudges(theirs, set(ours), min(spare // 2, FREE_NUDGES)) or is_copy(run, solver_lap)


@lru_cache(maxsize=1)
def _ticks_in_the_air(run: Run) -> frozenset[int]:
    """A copy jumps where its original does, so of two laps only the new one is replayed for these."""
    if RAMP.letter not in run.course:
        return frozenset()
    race = race_of(run)
    from_the_start: list[int] = []
    for buttons in unpack_inputs(run.inputs):
        if from_the_start or buttons & ACCELERATE:
            from_the_start.append(race.runner.airborne)
        race.step(buttons)
    return frozenset(tick for tick, airborne in enumerate(from_the_start) if airborne)


@lru_cache(maxsize=16)  # the new lap's and the solver's are asked for again and again
def _changes(run: Run, meanings: tuple[int, ...], airborne: frozenset[int]) -> Changes:
    """Ticks count from the first acceleration, so waiting on the line moves nothing.

    A change in the air counts from the landing, if it lasts until then.
    """
    changes = []
    tick = meaning = 0
    for buttons, ticks in run.inputs:
        if tick or buttons & ACCELERATE:
            felt, tick = tick, tick + ticks
            while felt < tick and felt in airborne:
                felt += 1
            if felt < tick and meanings[buttons] != meaning:
                meaning = meanings[buttons]
                changes.append((felt, meaning))
    return tuple(changes)


def _phrases(changes: Changes, stride: int) -> list[Changes]:
    if len(changes) < MIN_CHANGES:
        return []
    span = (PHRASE - 1) * stride + 1
    return [changes[start : start + span : stride] for start in range(len(changes) - span + 1)]


def _rhythm(phrase: Changes) -> int:
    """A phrase as one number, the same wherever in the lap it comes."""
    start = phrase[0][0]
    value = 0
    for tick, steer in phrase:
        value = value * RHYTHM_BASE + 3 * (tick - start) + steer
    return value


def _hash(rhythm: int, start: int) -> int:
    return (rhythm * HASH_MULTIPLIER + start // PERIOD) * HASH_MULTIPLIER % HASH_MODULUS


def _within_nudges(original: Changes, changes: set[Change], limit: int) -> bool:
    """A nudge either moves one of the original's changes, or shifts all the later ones with it."""
    shifts = range(-MOST_SHIFT, MOST_SHIFT + 1)
    nudges = [int(shift != 0) for shift in shifts]  # the fewest that explain the lap so far, by its shift now
    fewest = 0
    for tick, steer in original:
        nudges = [
            (count if count <= fewest else fewest + 1) + ((tick + shift, steer) not in changes)
            for shift, count in zip(shifts, nudges, strict=True)
        ]
        fewest = min(nudges)
        if fewest > limit:
            return False
    return True
