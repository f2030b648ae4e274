"""What happened in one tick, for pictures and sounds. The rules never read these back."""

from typing import NamedTuple

LOCK = "lock"  # number: locks now held
LAPSE = "lapse"  # number: locks still held
FIRE = "fire"  # number: the volley's size; at the runner, with no drone
HIT = "hit"  # number: the laser's place in its volley, from 1; boost: the surge it gave
DESTROYED = "destroyed"  # number: the drone's armour; follows its last hit
LANDED = "landed"  # number: the volley's size; boost: the surge it gave in all; follows its last hit
SHIP_COMES = "ship-comes"  # number: its lock points
MARK = "mark"  # number: the runner's lane, which the ship has marked; at the runner, as are the next two
STRUCK = "struck"  # number: the runner's lane
DODGED = "dodged"  # number: the runner's lane
SHIELDED = "shielded"  # number: the laser's place in its volley; where it met the shield
SHUT_OUT = "shut-out"  # number: the same; at the point whose hatch was shut
SHIP_DESTROYED = "ship-destroyed"  # number: ticks that the fight took; follows its last point's


class Event(NamedTuple):
    """`x` and `y` say where, in the lasers' plane."""

    kind: str
    drone_id: int | None
    x: float
    y: float
    number: int
    boost: float = 0.0
