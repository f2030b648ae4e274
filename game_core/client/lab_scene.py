"""The Laser Lab: the same volley under each rule, at full speed, slowly, or a tick at a time."""

from typing import TYPE_CHECKING

from game_core.client.clock import TICK_MS
from game_core.client.lab_side import LabSide
from game_core.client.seat import Seat
from game_core.lab.settings import FIELD_HEIGHT, FIELD_WIDTH, LabSettings
from game_core.lab.trace import RULES, Point
from game_core.lab.volley import target_after
from game_core.sim.targets import MAX_LOCKS
from game_core.view.arena import Arena, Box
from game_core.view.codes import Colour, Cue

if TYPE_CHECKING:
    from game_core.client.notifications import LabReport

COLOURS = (Colour.AMBER, Colour.MAGENTA)  # of each of RULES
SIDES = (-0.5, 0.5)  # where each is heard
NOWHERE = (0.0, 0.0, 1.0, 1.0)  # until the page has been laid out
MOST_TICKS_A_FRAME = 4  # a slow device runs slowly, rather than falling further and further behind
SETTLE_MS = 150  # after the last change, a volley shows what it did


class LabScene:
    def __init__(self, seat: Seat, settings: LabSettings) -> None:
        self.seat = seat
        self.settings = settings
        self.rate = 1.0  # of full speed; 0 is paused
        self.sides = [
            LabSide(rule, self._arena(colour, NOWHERE, NOWHERE), settings)
            for rule, colour in zip(RULES, COLOURS, strict=True)
        ]
        self._blend = 1.0  # how far the frame is from the previous tick to the latest
        self._moved = 0  # ticks since the target set off
        self._now: float | None = None
        self._settling: float | None = None  # ms left
        self._heard = False  # only a volley that was asked for makes a sound
        self._reported: object = None

    def _arena(self, colour: int, window: Box, field: Box) -> Arena:
        return Arena(self.seat.out, colour, window, field, (FIELD_WIDTH, FIELD_HEIGHT))

    def lay_out(self, boxes: list[tuple[Box, Box]]) -> None:
        for side, (window, field) in zip(self.sides, boxes, strict=True):
            side.move_to(self._arena(side.arena.colour, window, field))

    def change(self, settings: LabSettings) -> None:
        """While paused, the target can be moved under a volley, to see the lasers think again."""
        old, self.settings = self.settings, settings
        if settings.moving != old.moving:
            self._moved = 0
        only_target = settings._replace(target_x=old.target_x, target_y=old.target_y) == old
        for side in self.sides:
            side.adopt(settings)
        if self.rate:
            self._settling = SETTLE_MS
        elif not only_target:
            self._launch(alone=True)

    def set_rate(self, rate: float) -> None:
        if self._settling is not None:
            self._launch(alone=True)
        self.rate = rate

    def fire(self) -> None:
        self._launch(alone=self._settling is not None or self.rate < 1)
        self._heard = True
        self.seat.out.sound(Cue.FIRE, min(MAX_LOCKS, self.settings.lasers))

    def _launch(self, alone: bool) -> None:
        self._settling = None
        for side in self.sides:
            side.fire(alone)

    def step(self) -> None:
        """One tick, while paused."""
        self._tick()
        self._blend = 1.0

    def _tick(self) -> None:
        self._moved += 1
        target = target_after(self.settings, self._moved)
        for side, heard_at in zip(self.sides, SIDES, strict=True):
            if not self.seat.stage.reduced_motion:
                side.repeat()
            if side.tick(target, slowly=self.rate < 1) and self._heard:
                self.seat.out.sound(Cue.HIT, max(1, min(MAX_LOCKS, len(side.latest.hit_ticks))), heard_at)
        self._heard = self._heard and all(side.latest.flying for side in self.sides)

    def _pass_time(self, elapsed: float) -> None:
        if self._settling is not None:
            self._settling -= elapsed
            if self._settling <= 0:
                self._launch(alone=True)
        self._blend += min(MOST_TICKS_A_FRAME, elapsed / TICK_MS * self.rate)
        while self._blend > 1:
            self._blend -= 1
            self._tick()

    def frame(self, now: float) -> None:
        self._pass_time(0 if self._now is None else now - self._now)
        self._now = now
        target = target_after(self.settings, max(0.0, self._moved - 1 + self._blend))
        self.seat.out.fill(Colour.INK)
        for side in self.sides:
            side.draw(target, self._blend, workings=self.rate < 1)
        self._report(target)

    def _report(self, target: Point) -> None:
        scores = [side.score() for side in self.sides]
        report: LabReport = {"type": "lab", "scores": scores, "target": target}
        if report != self._reported:
            self._reported = report
            self.seat.notify(report)
