"""The player's own lap: waiting on the line, counting down, racing, paused, and past the finish.

It writes down each tick's buttons, which are all that the server is ever told, and notes anything
that makes the lap practice rather than a record.
"""

from time import time as wall_seconds
from typing import TYPE_CHECKING

from game_core.client.clock import GAP_REFRESH_TICKS, TICK_MS, Clock
from game_core.client.ghosts import ghost_poses
from game_core.client.hints import Hints
from game_core.client.overtaking import Overtaking
from game_core.client.seat import Seat
from game_core.formats.inputs import pack_inputs
from game_core.formats.run_file import Run
from game_core.play.assists import Assistant, Assists
from game_core.play.presses import pressed_by_program
from game_core.play.recording import Recording, run_out
from game_core.play.splits import split_marks
from game_core.sim.race import MAX_TICKS, TICKS_PER_SECOND, Race, passing_ms
from game_core.view.view_state import ViewState

if TYPE_CHECKING:
    from game_core.client.notifications import PhaseChanged, Place, Practice

TICKS_PER_COUNT = 36  # a restart counts once, so it is racing again in 0.6 s
PLACE_TICKS = 20  # neck and neck, the place changes no more than three times a second
# A lap ran slower than the clock if the wall clock saw it take longer by this share and these seconds.
SLOW_SHARE, SLOW_SECONDS = 1.03, 1.25


def at_work(assists: Assists, race: Race | type[Race]) -> Assists:
    """Without those that do nothing in the race's mode."""
    return assists._replace(fire=assists.fire and race.fires)


class LapScene:
    """Every attempt begins from a copy of `start`, and ends at the distance `end` or the finish line."""

    def __init__(self, seat: Seat, start: Race, end: float | None = None) -> None:
        self.seat = seat
        self.start = start
        self.end = start.course.length if end is None else end
        self._whole_lap = end is None and start.runner.distance == 0
        self.ghosts: list[Recording] = []
        self.gap_to_next = False  # measure the gap to whichever ghost is next ahead, and not to the first
        self.overtaking = Overtaking({})
        self.hints: Hints | None = None
        self.line_up()

    def line_up(self) -> None:
        """Wait at the start for a new attempt."""
        self.race = race = self.start.copy()
        self.view = ViewState(race)
        self.phase = "ready"
        self.pressed = bytearray()  # the buttons of each tick so far
        self.practice: Practice | None = None if self._whole_lap else "part_lap"
        self._marks = [mark for mark in split_marks(race.course) if race.runner.distance < mark < self.end]
        self._shown_place: Place | None = None
        self._countdown_ticks = 0
        self._started_at = 0.0
        self.assisted = False
        self._set_going()
        self.seat.stage.begin(race)
        self.seat.struggle.begin_lap()

    def count_down(self, counts: int) -> None:
        self.line_up()
        self._countdown_ticks = counts * TICKS_PER_COUNT
        self._set_going()
        self._enter({"type": "countdown"})

    def _set_going(self) -> None:
        """Start the clock with the seat's assists, which hold until a pause. Once used, they mark the lap."""
        assists = at_work(self.seat.assists, self.race)
        self.assisted = assists.any or (self.assisted and bool(self.pressed))
        self.clock = Clock(assists.speed, self._countdown_ticks)
        self._assistant = Assistant(assists)

    def pause(self) -> None:
        if self.phase == "racing":
            self.practice = self.practice or "paused"
        if self.phase in ("countdown", "racing"):
            self.seat.sounds.hush()
            self._enter({"type": "paused", "practice": self.practice})

    def resume(self) -> None:
        if self.phase == "paused":
            self._set_going()
            self._enter({"type": "countdown"} if self._countdown_ticks else {"type": "racing"})

    def frame(self, now: float) -> None:
        if self.phase != "paused":
            times = self.clock.ticks_due(now)
            if self.clock.skipped and self.phase == "racing":
                self.practice = self.practice or "slow"
            for time in times:
                self._tick(self.seat.controls.read(time))
            self.compose()
        self.seat.stage.draw(self.view)

    def compose(self) -> None:
        """Bring the view up to date with the race."""
        view, phase = self.view, self.phase
        view.blend = self.clock.blend
        view.hud = phase != "ready" and phase != "finished"
        view.countdown = self._countdown_ticks / TICKS_PER_COUNT if phase == "countdown" else None
        tick = self.race.tick
        view.ghosts = ghost_poses(self.ghosts, tick - 1 + view.blend if tick > self.start.tick else tick)

    def _tick(self, buttons: int) -> None:
        self.view.seconds += 1 / TICKS_PER_SECOND
        if self.phase == "racing":
            self._race(self._with_assists(buttons))
        elif self.phase == "finished":
            self._step(run_out(self.race))
        elif self.phase == "countdown":
            self._count()
        hints = self.hints
        if hints and self.phase in ("countdown", "racing") and hints.observe(self.race, buttons):
            self.seat.notify({"type": "hint", "hint": hints.showing, "learnt": hints.learnt})

    def _with_assists(self, buttons: int) -> int:
        return self._assistant.buttons(self.race, buttons)

    def _count(self) -> None:
        if self._countdown_ticks % TICKS_PER_COUNT == 0:
            self.seat.sounds.cue("count")
        self._countdown_ticks -= 1
        if not self._countdown_ticks:
            self._started_at = wall_seconds()
            self.seat.sounds.cue("go")
            self._enter({"type": "racing"})

    def _step(self, buttons: int) -> None:
        self.seat.step(self.race, buttons)

    def _race(self, buttons: int) -> None:
        race, view = self.race, self.view
        before = race.runner.distance
        self._step(buttons)
        self.pressed.append(buttons)
        if race.runner.off_road and self._whole_lap:
            self.seat.struggle.tick_off_road()
        after = race.runner.distance
        view.time_ms = int(race.tick * TICK_MS)
        if race.tick % GAP_REFRESH_TICKS == 0:
            view.gap_ms = self._gap(view.time_ms, after) if after else None
            if (medal := self.overtaking.passed(race.tick, after)) is not None:
                self.seat.moment("pass", medal)
        if race.tick % PLACE_TICKS == 0 and after < self.end:
            self._show_place(self._place(view.time_ms, after))

        if after >= self.end:
            self._finish(passing_ms(race.tick - 1, before, after, self.end))
        elif self._marks and after >= self._marks[0]:
            mark = self._marks.pop(0)
            self._split(self._gap(passing_ms(race.tick - 1, before, after, mark), mark))
        elif race.tick >= MAX_TICKS:
            self.line_up()
            self.seat.notify({"type": "timed_out"})

    def _gap(self, time_ms: int, distance: float) -> int | None:
        """A player who is ahead of every ghost that counts has their lead over the nearest."""
        ghosts = self.ghosts if self.gap_to_next else self.ghosts[:1]
        gaps = [time_ms - ghost.ms_at(distance) for ghost in ghosts]
        return min((gap for gap in gaps if gap > 0), default=max(gaps, default=None))

    def _place(self, time_ms: int, distance: float) -> "Place | None":
        """A dead heat goes to the player, as in a Grand Prix."""
        if not (self.ghosts and self._whole_lap):
            return None
        ahead = sum(ghost.ms_at(distance) < time_ms for ghost in self.ghosts)
        return {"place": ahead + 1, "of": len(self.ghosts) + 1}

    def _show_place(self, place: "Place | None") -> None:
        if place and place != self._shown_place:
            self._shown_place = place
            self.seat.notify({"type": "place", **place})

    def _split(self, gap_ms: int | None) -> None:
        if gap_ms is not None:
            self.seat.moment("split", gap_ms)

    def _finish(self, time_ms: int) -> None:
        race = self.race
        seconds = len(self.pressed) / TICKS_PER_SECOND * self.clock.stretch
        if wall_seconds() - self._started_at > seconds * SLOW_SHARE + SLOW_SECONDS:
            self.practice = self.practice or "slow"
        if self._whole_lap:
            self.seat.struggle.finish_lap(race)
        run = Run(race.rules, race.mode, race.course.text, pack_inputs(self.pressed))
        self.view.time_ms = time_ms
        self._enter(
            {
                "type": "finished",
                "time_ms": time_ms - int(self.start.tick * TICK_MS),
                "gap_ms": self._gap(time_ms, self.end),
                "place": self._place(time_ms, self.end),
                "practice": self.practice,
                "run": run if self._whole_lap else None,
                "program": not self.assisted and pressed_by_program(run.inputs),
                "assisted": self.assisted,
            }
        )

    def _enter(self, notification: "PhaseChanged") -> None:
        self.phase = notification["type"]
        self.seat.notify(notification)
