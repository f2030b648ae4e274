"""Decides what is heard. `web/js/audio/` makes the sounds.

Most of a race is heard by watching the runner tick by tick. What only a scene knows, such as a countdown
or a record, it asks for by name.
"""

from game_core.client.sound_warnings import SoundWarnings
from game_core.sim import events
from game_core.sim.course import ROAD_EDGE
from game_core.sim.fight import Fight
from game_core.sim.pieces import BARRIER, ICE, PAD, RAMP, SAND, Piece
from game_core.sim.race import TICKS_PER_SECOND, Race
from game_core.sim.runner import Runner
from game_core.view.codes import Cue
from game_core.view.draw_list import DrawList
from game_core.view.gunship import countdown
from game_core.view.moves import NARROW_FROM, skid
from game_core.view.road import WARNING_REACH
from game_core.view.runner_figure import CADENCE_PER_SPEED, SLOWEST_CADENCE, TOP_SPEED

REPORT_TICKS = 4  # how often the wind and the turbo tone are updated; they glide in between
WALKING_PACE = 1.0  # below this speed the feet make no sound
BEATS_HEARD = 4  # of the hatches' countdown: 3, 2, 1 and the moment to fire
CATCH_TICKS = 12  # turbo must have been off this long for its return to be announced

NAMED_CUES = {
    "count": Cue.COUNT,
    "go": Cue.GO,
    "split": Cue.SPLIT,
    "record": Cue.RECORD,
    "medal": Cue.MEDAL,
    "pass": Cue.PASS,
}
EVENT_CUES = {
    events.LOCK: Cue.LOCK,
    events.LAPSE: Cue.LAPSE,
    events.FIRE: Cue.FIRE,
    events.HIT: Cue.HIT,
    events.DESTROYED: Cue.DESTROYED,
    events.LANDED: Cue.LANDED,
    events.SHIP_COMES: Cue.SHIP_COMES,
    events.MARK: Cue.MARK,
    events.DODGED: Cue.STRIKE,
    events.STRUCK: Cue.STRUCK,
    events.SHIELDED: Cue.SHIELDED,
    events.SHUT_OUT: Cue.SHUT_OUT,
    events.SHIP_DESTROYED: Cue.SHIP_DESTROYED,
}
MIDDLE, NEAR_EDGE, OFF_ROAD = range(3)


class Sounds:
    def __init__(self, out: DrawList) -> None:
        self._out = out
        self.warns = False  # of bends and hazards that are coming
        self.sustains = True  # the wind and the turbo tone
        self._tick = -1
        self._start_afresh(finished=False)

    def _start_afresh(self, finished: bool) -> None:
        self._stride = 0.0  # in footfalls
        self._turbo_tick = -CATCH_TICKS  # the latest with turbo on
        self._zone = MIDDLE
        self._airborne = self._narrow = False
        self._cleared = 0  # barriers shot away
        self._pad: Piece | None = None  # the latest that was run on
        self._finished = finished
        self._warnings = SoundWarnings(self._out)

    def observe(self, race: Race) -> None:
        """Call after each tick that the player should hear."""
        runner, tick = race.runner, race.tick
        if tick != self._tick + 1:  # a restart, or a jump in a replay
            self._start_afresh(finished=race.time_ms is not None)
        self._tick = tick
        pace = runner.speed + runner.surge
        self._stride += 2 * (SLOWEST_CADENCE + pace * CADENCE_PER_SPEED)  # in step with the drawn legs
        if self._stride >= 1:
            self._stride -= 1
            if pace > WALKING_PACE and not runner.airborne:
                self._footfall(race, pace / TOP_SPEED)
        if runner.turbo:
            if tick - self._turbo_tick > CATCH_TICKS:
                self._out.sound(Cue.CATCH)
            self._turbo_tick = tick
        if tick % REPORT_TICKS == 0 and self.sustains:
            self._report(runner, pace / TOP_SPEED)
        edge = self._watch_pieces(race) if race.course.pieces else ROAD_EDGE
        near_edge = abs(runner.offset) >= edge - WARNING_REACH
        self._watch_edge(runner, near_edge and not runner.airborne)
        if race.time_ms is not None and not self._finished:
            self._finished = True
            self._out.sound(Cue.FINISH)
        for event in race.events:
            shattered = event.kind == events.DESTROYED and len(runner.cleared) > self._cleared
            self._cleared += shattered
            cue = Cue.SHATTER if shattered else EVENT_CUES[event.kind]
            self._out.sound(cue, event.number, event.x / ROAD_EDGE)
        self._cleared = len(runner.cleared)
        if (fight := race.fight) and not self._finished:
            self._watch_hatches(fight)
        if self.warns and not self._finished:
            self._warnings.observe(race)

    def cue(self, name: str, value: int = 0) -> None:
        """`value` is as for `Stage.moment`: a split's gap in ms, or a medal from 0 to 3."""
        self._out.sound(NAMED_CUES[name], value)

    def hush(self) -> None:
        """Stop the wind and the turbo tone at once. Without ticks they soon die away by themselves."""
        self._out.sound(Cue.HUSH)

    def _report(self, runner: Runner, rush: float) -> None:
        self._out.sound(Cue.WIND, rush, runner.off_road)
        self._out.sound(Cue.TURBO, rush if runner.turbo else 0.0, runner.offset / ROAD_EDGE)

    def _footfall(self, race: Race, rush: float) -> None:
        runner = race.runner
        if runner.touches(SAND):
            self._out.sound(Cue.SAND_STEP, rush)
        elif runner.touches(ICE) and not runner.off_road:
            self._out.sound(Cue.ICE_STEP, abs(skid(race)), runner.offset / ROAD_EDGE)
        else:
            self._out.sound(Cue.STEP, rush, runner.off_road)

    def _watch_pieces(self, race: Race) -> float:
        """Announce each piece as it is met, and return the road's edge."""
        runner, sound = race.runner, self._out.sound
        for piece in runner.touched:
            if piece.kind is PAD and piece != self._pad:
                self._pad = piece
                sound(Cue.PAD, 0, piece.lane)
            elif piece.kind is BARRIER:
                sound(Cue.CRASH, 0, piece.lane)
            elif piece.kind is RAMP:
                sound(Cue.TAKE_OFF, runner.flight / TICKS_PER_SECOND)
        if self._airborne and not runner.airborne:
            sound(Cue.TOUCH_DOWN)
        edge = race.course.edge(runner.distance)
        if edge < NARROW_FROM and not self._narrow:
            sound(Cue.NARROWS)
        self._airborne, self._narrow = runner.airborne > 0, edge < NARROW_FROM
        return edge

    def _watch_hatches(self, fight: Fight) -> None:
        if fight.is_open() != fight.is_open(-1):
            self._out.sound(Cue.HATCHES, fight.is_open())
        now, before = countdown(fight), countdown(fight, -1)
        if now and before and now[0] < min(before[0], BEATS_HEARD):
            self._out.sound(Cue.HATCH_COUNT, now[0])

    def _watch_edge(self, runner: Runner, near_edge: bool) -> None:
        """Each step outwards is announced once. Coming back in is silent."""
        zone = OFF_ROAD if runner.off_road else NEAR_EDGE if near_edge else MIDDLE
        if zone > self._zone:
            self._out.sound(Cue.STUMBLE if zone == OFF_ROAD else Cue.EDGE, 0, runner.offset / ROAD_EDGE)
        self._zone = zone
