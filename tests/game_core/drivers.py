"""Drivers of different kinds, which between them use all of `road` and the modules that the page offers."""

from collections import namedtuple

from game_core import start_race
from game_core.driver.running import DriverRun
from game_core.formats.inputs import pack_inputs

Outcome = namedtuple("Outcome", "inputs prints error")

SEARCH = (
    "def drive(road):\n    return min((4, 5, 6), key=lambda buttons: abs(road.after(buttons, 8).offset))\n"
)
STEER = """
def towards(road, offset):
    return ACCELERATE | (LEFT if road.offset > offset + 8 else RIGHT if road.offset < offset - 8 else 0)
"""
SOURCES = [
    ("5555", "time-attack", "def drive(road):\n    return ACCELERATE"),
    ("5577335", "time-attack", SEARCH),
    (
        "55882255",
        "time-attack",
        STEER + "def drive(road):\n    return towards(road, 20 * road.bend(0.5) * road.edge() / 128)",
    ),
    (
        "55pl5pr5xc5jc55",
        "time-attack",
        STEER
        + """
def drive(road):
    pads = [piece for piece in road.pieces if piece.kind == "pad"]
    return towards(road, pads[0].offset if pads else 0)""",
    ),
    (
        "55dl5wr5hc555",
        "laser-run",
        STEER
        + """
def drive(road):
    fire = road.locks > 3 or (road.lapse_in or 999) < 200
    return towards(road, road.drones[0].offset if road.drones else 0) | (FIRE if fire else 0)""",
    ),
    (
        "55g555555555555",
        "laser-run",
        STEER
        + """
def drive(road):
    ship = road.gunship
    lane = 85 if ship and 0 in ship.marked else 0
    return towards(road, lane) | (FIRE if ship and ship.exposed and road.locks == 8 else 0)""",
    ),
    (
        "556655",
        "time-attack",
        """
import random
print(random.Random("a").random())
def drive(road):
    return random.choice([4, 4, 5, 6]) if random.random() < 0.9 else random.randrange(16)""",
    ),
    (
        "554455",
        "time-attack",
        """
import collections, statistics
from dataclasses import asdict, dataclass, field, replace
@dataclass(frozen=True, slots=True)
class Memory:
    offsets: collections.deque = field(default_factory=lambda: collections.deque([0, 0], maxlen=4))
memory = replace(Memory())
print(asdict(memory), statistics.stdev([1, 3]), statistics.mode("aab"), statistics.NormalDist().mean)
def drive(road):
    memory.offsets.append(round(road.offset))
    return 5 if statistics.median(memory.offsets) > 0 else 6""",
    ),
    (
        "557755",
        "time-attack",
        """
import functools, heapq, itertools, math
@functools.cache
def plans():
    return list(itertools.product((4, 5, 6), repeat=2))
@functools.singledispatch
def cost(road):
    return math.floor(abs(road.offset))
def drive(road):
    return heapq.nsmallest(1, plans(), lambda plan: cost(road.after(plan[0]).after(plan[1], 2)))[0][0]""",
    ),
    (
        "553355",
        "time-attack",
        """
from __future__ import annotations
import bisect, contextlib, copy, datetime, decimal, enum, fractions, json, numbers, operator, pprint
import queue, re, string, struct, textwrap, time, traceback, typing
class Way(enum.IntEnum):
    RIGHT = 6
    ON = 4
    LEFT = 5
class Pair(typing.NamedTuple):
    low: int
pprint.pprint([copy.deepcopy(Pair(1)), typing.get_type_hints(Pair), fractions.Fraction("1/3")])
print(decimal.Decimal("1.5") * 2, datetime.datetime.strptime("2020", "%Y"), json.dumps("é"), "é😀")
print(string.Template("$a").substitute(a=1), textwrap.shorten("a b", 9), time.time() > 0)
try:
    1 / 0
except ZeroDivisionError:
    print(traceback.format_exc().splitlines()[-1])
def drive(road: Road) -> int:
    return list(Way)[bisect.bisect([-10, 10], road.offset)]""",
    ),
]
JOBS = [{"course": course, "mode": mode, "source": source} for course, mode, source in SOURCES]


def run_driver(source, course="5555", mode="time-attack"):
    """In this Python. The prints are by tick."""
    pressed, prints = [], {}

    def hear(report):
        if isinstance(report, int):
            pressed.append(report)
        elif report:
            prints[len(pressed)] = report

    error = DriverRun(hear).run(source, start_race(course, mode))
    return Outcome(pack_inputs(pressed), prints, error)
