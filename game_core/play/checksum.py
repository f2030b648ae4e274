"""A checksum of every bit of a lap, tick by tick.

Two machines can agree on a time to the millisecond and still differ in the last bit somewhere. The golden
laps hold this checksum, and a change that alters it is a new rules version.
"""

from array import array
from binascii import crc32

from game_core.formats.inputs import unpack_inputs
from game_core.formats.run_file import Run
from game_core.play.replay import start_race
from game_core.sim.laser_race import LaserRace
from game_core.sim.race import Race


def lap_checksum(run: Run) -> str:
    race = start_race(run)
    checksum = 0
    for buttons in unpack_inputs(run.inputs):
        race.step(buttons)
        checksum = crc32(state_bytes(race), checksum)
    return f"{checksum:08x}"


def state_bytes(race: Race) -> bytes:
    """The race as it stands, with every float's exact bits."""
    runner = race.runner
    state = array("d", (race.tick, runner.distance, runner.speed, runner.offset, runner.surge))
    if isinstance(race, LaserRace):
        state.extend((race.charge, race.next_drone, len(race.waiting)))
        for lock in race.locks:
            state.extend(lock)
        for drone_id, captive in race.captives.items():
            state.extend((drone_id, captive.x, captive.y, captive.hits))
        for laser in race.lasers:
            state.extend((laser.id, laser.x, laser.y, laser.heading_x, laser.heading_y, laser.gain))
    return state.tobytes()
