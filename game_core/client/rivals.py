"""Other players in a live race, replayed from their inputs and drawn where they are now.

Inputs come some 20 ticks late. A rival drawn that far back would be out of sight behind the camera, and
everyone would seem to lead. So a rival's distance is forecast, which speed makes easy, and the figure eases
towards the forecast. Steering cannot be forecast, so it is shown exactly, a moment late.
"""

from array import array

from game_core.client.playhead import Playhead
from game_core.play.forecast import digits_gained, share_kept, steady_speed
from game_core.play.recording import RUN_OUT_TICKS, run_out
from game_core.sim.buttons import ACCELERATE
from game_core.sim.race import Race
from game_core.sim.runner import SPEED_PER_DIGIT
from game_core.view.view_state import GhostPose

TURBO_SHARE = 0.75  # of its ticks on which a rival is expected to have turbo
LONGEST_FORECAST = 60  # ticks; a rival who has been silent for longer stops
STEPS_A_FRAME = 120  # so that catching up on 15 rivals never stalls the player's own lap
PULL = 0.06  # share of the way to the forecast made up in a tick
MOST_PULL = 6.0  # speed; a wrong forecast is made up slowly rather than with a lurch
EASE = 0.15  # share of a change of pace taken up in a tick
JUMP_DIGITS, JUMP_TICKS = 1.0, 8.0  # further from the forecast, or after a longer frame, there is no easing


class Rival:
    def __init__(self, label: int, start: Race) -> None:
        self.label = label
        self.buttons = bytearray()  # of each tick received so far
        self.race = start.copy()
        self.playhead = Playhead()
        self._distances, self._offsets = array("d", [0.0]), array("d", [0.0])  # after each number of ticks
        self._jump = (0.0, 0.0)  # the distances between which the latest known jump is flown
        self._end: int | None = None  # the last tick of the run-out, once the finish is known
        self._shown, self._pace = 0.0, 0.0
        self._catching_up = False  # after a silence, when there is nothing to ease from

    def add_inputs(self, first: int, buttons: str) -> None:
        """A hex digit for each tick from `first`. After a reconnection, some arrive twice."""
        if first <= len(self.buttons) and self._end is None:
            self.buttons.extend(int(digit, 16) for digit in buttons[len(self.buttons) - first :])

    def advance(self, passed: float) -> None:
        """Call once a frame, with the ticks of time since the previous one."""
        race = self.race
        unplayed = len(self.buttons) - race.tick
        self._catching_up = unplayed > (0 if self._catching_up else LONGEST_FORECAST)
        for buttons in self.buttons[race.tick : race.tick + STEPS_A_FRAME]:
            self._step(buttons)
            if race.time_ms is not None:
                self._run_out()
                break
        # The run-out is known all at once, which must not hurry the finish.
        if self._end is None:
            self.playhead.advance(passed, race.tick)
        else:
            self.playhead.position = min(race.tick, self.playhead.position + passed)

    def pose(self, now: float, passed: float) -> GhostPose | None:
        """Where to draw the rival at the tick `now`. One who has coasted to a stop is left out."""
        if self._end is not None and now >= self._end:
            return None
        target, pace = self._forecast(now)
        error = target - self._shown - pace * passed / SPEED_PER_DIGIT
        if self._catching_up or abs(error) > JUMP_DIGITS or passed > JUMP_TICKS:
            self._shown, self._pace = target, pace
        else:
            wanted = max(0.0, pace + max(-MOST_PULL, min(MOST_PULL, error * SPEED_PER_DIGIT * PULL)))
            self._pace += (wanted - self._pace) * min(1.0, EASE * passed)
            self._shown += self._pace * passed / SPEED_PER_DIGIT
        seen = self.playhead.position
        take_off, landing = self._jump
        flown = (self._shown - take_off) / (landing - take_off) if take_off < self._shown < landing else 0.0
        return GhostPose(self.label, self._shown, _between(self._offsets, seen), self._pace, flown)

    def _step(self, buttons: int) -> None:
        self.race.step(buttons)
        runner = self.race.runner
        self._distances.append(runner.distance)
        self._offsets.append(runner.offset)
        if runner.airborne:
            take_off = runner.distance if runner.airborne == runner.flight else self._jump[0]
            to_go = runner.airborne * (runner.speed + runner.surge) / SPEED_PER_DIGIT
            self._jump = (take_off, runner.distance + to_go)

    def _run_out(self) -> None:
        del self.buttons[self.race.tick :]
        for _ in range(RUN_OUT_TICKS):
            self.buttons.append(run_out(self.race))
            self._step(self.buttons[-1])
        self._end = self.race.tick

    def _forecast(self, now: float) -> tuple[float, float]:
        """Distance and pace at `now`, if the pedal stays as it was last seen."""
        race, runner = self.race, self.race.runner
        if now < race.tick:
            distance = _between(self._distances, now)
            return distance, (_between(self._distances, now + 1) - distance) * SPEED_PER_DIGIT
        ticks = min(now - race.tick, LONGEST_FORECAST)
        pedal = self.buttons[race.tick - 1] & ACCELERATE if race.tick else now > 0
        physics = race.physics
        if fight := race.fight:  # a gunship's pull is one more drag
            physics = physics.changed(drag=physics.drag * fight.speed_kept)
        steady = steady_speed(physics, TURBO_SHARE) if pedal else 0.0
        excess = runner.speed + runner.surge - steady  # drag wears this away
        gained = digits_gained(physics, excess * share_kept(physics, 1), ticks)
        distance = runner.distance + steady * ticks / SPEED_PER_DIGIT + gained
        return distance, steady + excess * share_kept(physics, ticks) if ticks < LONGEST_FORECAST else 0.0


def _between(track: "array[float]", ticks: float) -> float:
    tick = int(ticks)
    if tick + 1 >= len(track):
        return track[-1]
    return track[tick] + (track[tick + 1] - track[tick]) * (ticks - tick)


class Rivals:
    """The rivals of one round, by their numbers in the room. A round is known by when it starts."""

    def __init__(self, starts_at: int, start: Race, racers: list[int]) -> None:
        self.starts_at = starts_at
        self.by_number = {number: Rival(label, start) for label, number in enumerate(racers)}
        self.shown: list[int] | None = None  # in a large round, the nearest; the others cost nothing
        self._previous_frame: float | None = None
        self._passed = 0.0

    def add_inputs(self, inputs: list[tuple[int, int, str]]) -> None:
        for number, first, buttons in inputs:
            if number in self.by_number:
                self.by_number[number].add_inputs(first, buttons)

    def advance(self, frame_ticks: float) -> None:
        """`frame_ticks` is the frame's time, counted in ticks from any moment."""
        self._passed = 0.0 if self._previous_frame is None else max(0.0, frame_ticks - self._previous_frame)
        self._previous_frame = frame_ticks
        for rival in self._shown():
            rival.advance(self._passed)

    def poses(self, now: float, without: Rival | None = None) -> list[GhostPose]:
        poses = (rival.pose(now, self._passed) for rival in self._shown() if rival is not without)
        return [pose for pose in poses if pose]

    def _shown(self) -> list[Rival]:
        numbers = self.by_number if self.shown is None else self.shown
        return [self.by_number[number] for number in numbers if number in self.by_number]
