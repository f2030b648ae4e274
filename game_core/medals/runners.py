"""Medal runners: real laps that finish in a medal's time, made from the solver's lap.

A runner sets off as the solver did. It then follows the solver's line on a timetable that falls further and
further behind, so it leads a player out and can be caught. It is never slower than its medal, so to beat
the runner is to win the medal.
"""

from functools import lru_cache
from itertools import accumulate

from game_core.formats.inputs import pack_inputs
from game_core.formats.run_file import Run
from game_core.play.forecast import slide
from game_core.play.recording import Recording, record
from game_core.play.replay import race_of
from game_core.sim.buttons import ACCELERATE, FIRE, LEFT, RIGHT
from game_core.sim.course import lane_at
from game_core.sim.fight import Fight
from game_core.sim.fight_advice import refuge, should_fire
from game_core.sim.laser_race import LaserRace, has_lasers
from game_core.sim.pieces import BARRIER, ICE, RAMP, Piece
from game_core.sim.race import TICKS_PER_SECOND, Race
from game_core.sim.runner import SPEED_PER_DIGIT

TICK_MS = 1000 / TICKS_PER_SECOND
REACTION_TICKS = 6  # time to spare up to this is spent on the line, as a player's reaction is
# Ticks on the timetable for each tick to be lost. Where one cannot be kept, the next is tried.
SPANS = (16.0, 9.0, 5.0, 3.0, 2.0, 1.6, 1.2)
FADE = 0.4  # the time lost on a tick grows as this power of the way through the timetable
RUN_UP_TICKS, RUN_UP_SHARE = 150, 0.005  # it loses less before a ramp, so as not to land short
CATCH_UP = 0.04  # share of its pace that a runner adds for each tick that it is late
LOOK_TICKS = 3  # it steers for where the line will be this much later
ICE_LOOK_TICKS = 12
LEEWAY = 9.0  # offset from the line that it puts up with
CLEARANCE = 22.0  # offset inside its lane at which it passes a barrier or takes a ramp
CLEARING_TICKS = 16  # and how early it moves there
TRIM_TICKS = 64  # the last milliseconds are lost by lifting, no further than this from the finish


@lru_cache(maxsize=16)
def medal_run(best: Run, time_ms: int) -> Run:
    """A lap of `best`'s course in `time_ms` or a few milliseconds less. It is never quicker than `best`."""
    line = record(best)
    lap, lap_ms = _nearest_lap(line, time_ms)
    wait = bytes(max(0, int((time_ms - lap_ms - 1) / TICK_MS)))
    return best._replace(inputs=pack_inputs(_trim(race_of(best), bytearray(wait + lap), time_ms)))


@lru_cache(maxsize=16)
def paced_run(best: Run, time_ms: int) -> Run:
    """A lap of `best`'s course in about `time_ms`. It takes one replay, where `medal_run` takes many."""
    line = record(best)
    lap, _, _ = _follow(line, 0, max(0.0, (time_ms - line.time_ms) / TICK_MS))
    return best._replace(inputs=pack_inputs(lap))


def _nearest_lap(line: Recording, time_ms: int) -> tuple[bytes, int]:
    """A lap within a reaction of `time_ms` that hits no barrier, or else the nearest that was found."""
    laps = [(bytes(line.buttons[: line.ticks]), line.time_ms)]
    spare, soonest_ms = (time_ms - line.time_ms) / TICK_MS, time_ms - REACTION_TICKS * TICK_MS
    if line.time_ms >= soonest_ms:
        return laps[0]
    for span in sorted({min(line.ticks, int(spare * span)) for span in SPANS}, reverse=True):
        lap, lap_ms, crashed = _follow(line, line.ticks - span, spare - 1)
        if soonest_ms <= lap_ms <= time_ms and not crashed:
            return lap, lap_ms
        if lap_ms <= time_ms:
            laps.append((lap, lap_ms))
    return max(laps, key=lambda found: min(found[1], soonest_ms))


def _follow(line: Recording, first: int, lose: float) -> tuple[bytes, int, bool]:
    """Run as `line` did until tick `first`, and from there lose `lose` ticks.

    Gives the lap, its time, and whether it hit a barrier.
    """
    race, lap = line.race_at(first), line.buttons[:first]
    runner, distance = race.runner, line.distance
    losses, path, crashed = _timetable(line, first, lose), _path(line), False
    lost = [0.0, *accumulate(losses)]
    at = first  # the tick on which the line was where the runner is
    while race.time_ms is None:
        fire = 0
        while distance[at + 1] <= runner.distance:
            at += 1
            fire |= line.buttons[at] & FIRE
        step = distance[at + 1] - distance[at]
        line_tick = at + (runner.distance - distance[at]) / step
        late = race.tick - line_tick - lost[at - first]
        pace = step * SPEED_PER_DIGIT / (1 + losses[at - first])
        slow = runner.speed + runner.surge <= pace * max(0.5, 1 + late * CATCH_UP)
        drive = slow and (line.buttons[at] & ACCELERATE or runner.speed < line.speed[at + 1])
        aim = None
        if has_lasers(race) and race.fight:  # a gunship keeps its own time, so the line is no guide
            aim, fire = _fight(race, race.fight)
        lap.append(_steer(race, path, at, aim) | fire | (ACCELERATE if drive else 0))
        race.step(lap[-1])
        crashed = crashed or bool(runner.touched and runner.touches(BARRIER))
    return bytes(lap), race.time_ms, crashed


def _path(line: Recording) -> list[float]:
    """The line's offsets, moved well inside its lane wherever it shaves a barrier or a ramp's edge."""
    path, course = list(line.offset), line.course
    for digit in {piece.digit for piece in course.pieces if piece.kind in (BARRIER, RAMP)}:
        tick, edge = line.tick_at(digit + 0.5) + 1, course.edges[digit]
        lanes = (lane_at(line.offset[tick] + aside, edge) for aside in (0, -CLEARANCE, CLEARANCE))
        # A runner may miss a barrier that the line shot, so it takes a free lane that is as near.
        lane = min(lanes, key=lambda lane: Piece(digit, BARRIER, lane) in course.pieces_on[digit])
        centre = course.lane_centre(lane, digit + 0.5)
        room = max(0.0, edge / 3 - CLEARANCE)
        shift = max(centre - room, min(centre + room, line.offset[tick])) - line.offset[tick]
        for near in range(max(0, tick - CLEARING_TICKS), tick + LOOK_TICKS + 1):
            path[near] = line.offset[near] + shift
    return path


def _timetable(line: Recording, first: int, lose: float) -> list[float]:
    """The part of `lose` to be lost beside each of the line's ticks from `first`."""
    shares, next_flight = [], line.ticks + RUN_UP_TICKS
    for tick in reversed(range(first, line.ticks)):
        next_flight = tick if line.flown[tick] else next_flight
        shares.append((tick - first + 1) ** FADE * (RUN_UP_SHARE if next_flight - tick < RUN_UP_TICKS else 1))
    total = sum(shares)
    return [lose * share / total for share in reversed(shares)]


def _fight(race: LaserRace, fight: Fight) -> tuple[float | None, int]:
    """The offset to make for, if any, and the fire button."""
    offset = race.runner.offset
    aim = refuge(race, offset)
    return fight.shield_offset if aim is None else aim, FIRE * should_fire(race, fight, offset)


def _steer(race: Race, path: list[float], at: int, aim: float | None) -> int:
    """Towards `aim` or else the line, allowing for the slide, and kept a little further from the edge."""
    runner, course = race.runner, race.course
    on_ice = runner.touched and runner.touches(ICE)
    ticks = ICE_LOOK_TICKS if on_ice else LOOK_TICKS
    sliding = slide(race.physics, course.curvature(runner.distance), runner.speed, runner.surge)
    heading_for = runner.offset + ((runner.drift * 0.7 if on_ice else 0.0) - sliding) * ticks
    room = course.edge(runner.distance) - LEEWAY
    error = max(-room, min(room, path[at + ticks] if aim is None else aim)) - heading_for
    leeway = LEEWAY / 3 if error * runner.steer > 0 else LEEWAY  # a press, once begun, is held
    return RIGHT if error > leeway else LEFT if error < -leeway else 0


def _trim(race: Race, lap: bytearray, time_ms: int) -> bytearray:
    """Lift on single ticks near the finish, wherever the lap still takes no more than `time_ms`."""
    last = len(lap)
    lap += lap[-1:] * TRIM_TICKS
    before_end = TRIM_TICKS
    while before_end:
        tick = max(race.tick, last - before_end)
        for buttons in lap[race.tick : tick]:
            race.step(buttons)
        held, lap[tick] = lap[tick], lap[tick] & ~ACCELERATE
        lap_ms = _finish(race.copy(), lap).time_ms
        if lap_ms == time_ms:
            break
        if lap_ms is None or lap_ms > time_ms:
            lap[tick], before_end = held, before_end * 2 // 3
        else:
            before_end -= 1
    return lap[: _finish(race, lap).tick]


def _finish(race: Race, lap: bytearray) -> Race:
    for buttons in lap[race.tick :]:
        if race.time_ms is None:
            race.step(buttons)
    return race
