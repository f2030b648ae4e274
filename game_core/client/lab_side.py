"""One rule's half of the Laser Lab: its volleys, its score and its arena."""

from typing import TYPE_CHECKING

from game_core.lab.settings import LabSettings
from game_core.lab.trace import Point
from game_core.lab.volley import LabVolley, forecast
from game_core.view.arena import Arena
from game_core.view.arena_trails import Trails
from game_core.view.codes import Op

if TYPE_CHECKING:
    from game_core.client.notifications import LabScore

REST_TICKS = 54  # from the end of a volley to the next: longer than the longest trail takes to run dry
CROWD = 32  # lasers; earlier volleys fly on beside a new one while there are no more than this
BURST_TICKS = 24
BURST_GAP = 4  # ticks; hits closer together than this share a burst
MOST_WORKINGS = 8  # lasers that are drawn with their arrows


class LabSide:
    def __init__(self, rule: str, arena: Arena, settings: LabSettings) -> None:
        self.rule = rule
        self.arena = arena
        self._volleys: list[tuple[LabVolley, Trails]] = []
        self._bursts: list[int] = []  # the tick of each
        self._ticks = self._rested = 0
        self.adopt(settings)
        self.fire()

    @property
    def latest(self) -> LabVolley:
        return self._volleys[-1][0]

    def adopt(self, settings: LabSettings) -> None:
        """Lasers in flight keep the settings that they were fired with."""
        self._settings = settings
        self._forecast = forecast(settings, self.rule)

    def move_to(self, arena: Arena) -> None:
        self.arena = arena
        for _, trails in self._volleys:
            trails.move_to(arena)

    def fire(self, alone: bool = False) -> None:
        self._launch(alone)
        self.scored = self.latest

    def _launch(self, alone: bool) -> None:
        volley = LabVolley(self._settings, self.rule)
        self._volleys.append((volley, Trails(self.arena, volley.lasers)))
        while len(self._volleys) > 1 and (
            alone or sum(len(each.lasers) for each, _ in self._volleys) > CROWD
        ):
            del self._volleys[0]
        self._rested = 0

    def repeat(self) -> None:
        """Call before each tick, to have a volley follow the last by itself."""
        self._rested += not self.latest.flying
        if self._rested > REST_TICKS:
            self._launch(alone=False)

    def tick(self, target: Point, slowly: bool) -> bool:
        """Fly one tick, and say whether a burst began."""
        self._ticks += 1
        hits = 0
        for volley, trails in self._volleys:
            hits += volley.step(target)
            trails.observe(int(self._settings.beads))
        if slowly or not self.latest.flying:  # at full speed, scoring a repeat as it flies would only flicker
            self.scored = self.latest
        self._bursts = [tick for tick in self._bursts if self._ticks - tick < BURST_TICKS]
        if not hits or (self._bursts and self._ticks - self._bursts[-1] < BURST_GAP):
            return False
        self._bursts.append(self._ticks)
        return True

    def score(self) -> "LabScore":
        volley = self.scored
        hits = volley.hit_ticks
        return {
            "ticks": volley.ticks,
            "lasers": len(volley.lasers),
            "flying": len(volley.flying),
            "hits": len(hits),
            "quickest": hits[0] if hits else None,
            "slowest": hits[-1] if hits else None,
        }

    def draw(self, target: Point, blend: float, workings: bool) -> None:
        arena, settings = self.arena, self._settings
        arena.out.add(Op.CLIP, *arena.window)
        arena.draw_grid()
        arena.draw_circle(target, settings.radius, heeded=self.rule != "plain")
        for path in self._forecast:
            arena.draw_path(path)
        for _, trails in self._volleys:
            trails.draw(blend)
        arena.draw_launcher(settings.launcher, settings.aim)
        arena.draw_target(
            target, [(tick, (self._ticks - tick + blend) / BURST_TICKS) for tick in self._bursts]
        )
        if workings:
            flying = self.latest.flying
            for laser in flying[:: len(flying) // (MOST_WORKINGS + 1) + 1]:
                arena.draw_workings(laser, target, blend)
        arena.out.add(Op.UNCLIP)
