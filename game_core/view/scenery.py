"""Draws what `roadside` placed, from the horizon to the camera, so that near things cover far ones."""

from bisect import bisect

from game_core.view.camera import Camera
from game_core.view.codes import Op, Paint
from game_core.view.draw_list import DrawList
from game_core.view.road import VERGE_EDGE, Road
from game_core.view.roadside import ARCH, FINISH, START, Fixture, fixtures, tunnels
from game_core.view.track import LEAD_IN, STEP, VIEW_LINES, Track

SIGHT_LINES = (120, 136, 152)  # how far ahead scenery is drawn, at each level of detail
PAGE_LINES = 1600
FOG_LINES = 40.0  # things come out of the fog over this many lines
NEAREST_DEPTH = 7.0  # lines from the camera; anything closer has left the screen
CHEQUER_LINES = 2.0  # how much road the start and finish lines cover

# Arches melt away between these depths, in lines: close to, a row of them would strobe.
ARCH_GONE, ARCH_WHOLE = 15.0, 36.0

# A tunnel's tinted roof and the strip lights along it, as edges (offset, height) that follow the arches' art.
TUNNEL_SLOPE, TUNNEL_TOP = ((204, 150), (150, 226)), ((-150, 226), (150, 226))
TUNNEL_LIGHTS = (((VERGE_EDGE, 148), (VERGE_EDGE, 151)), ((150, 226), (145, 228)))


class Scenery:
    """Fixtures are placed a page at a time, so that an editor can rebuild the longest course at each drag."""

    def __init__(self, track: Track, detail: int) -> None:
        self.detail = detail
        self._track = track
        self._tunnels = tunnels(track)
        self._page = -1
        self._lines: list[float] = []
        self._fixtures: list[Fixture] = []

    def _turn_to(self, page: int) -> None:
        start = max(0, page * PAGE_LINES - LEAD_IN)
        end = min((page + 1) * PAGE_LINES + VIEW_LINES, int(self._track.samples[-1][0]))
        self._page = page
        self._fixtures = fixtures(self._track, self.detail, range(start, end))
        self._lines = [fixture.line for fixture in self._fixtures]

    def draw_tunnels(self, out: DrawList, camera: Camera, road: Road) -> None:
        """What joins a tunnel's arches. Its sides are open, so it hides no corner."""
        for arches in self._tunnels:
            ahead = arches[0] - camera.line
            if ahead >= SIGHT_LINES[0]:
                break
            if camera.line < arches.stop:
                rows = (road.row_at(arches[0]), road.row_at(arches[-1]))
                alpha = min(1.0, (SIGHT_LINES[0] - ahead) / FOG_LINES)
                if self.detail:
                    out.band_pair(Paint.GLASS, *TUNNEL_SLOPE, rows, alpha)
                    out.band(Paint.GLASS, *TUNNEL_TOP, rows, alpha)
                for edge, other_edge in TUNNEL_LIGHTS:
                    out.band_pair(Paint.STRIP_LIGHT, edge, other_edge, rows, alpha)

    def draw(self, out: DrawList, camera: Camera, start_lights: int) -> None:
        if (page := int(camera.line) // PAGE_LINES) != self._page:
            self._turn_to(page)
        nearest, limit = camera.eye_line + NEAREST_DEPTH, camera.line + SIGHT_LINES[self.detail]
        in_view = self._fixtures[bisect(self._lines, nearest) : bisect(self._lines, limit)]
        for line, kind, offset, height in reversed(in_view):
            sample = self._track.samples[(line + LEAD_IN) // STEP]
            x, y, scale = camera.project(sample, offset)
            alpha = min(1.0, (limit - line) / FOG_LINES)
            if kind == ARCH:
                near = (line - camera.eye_line - ARCH_GONE) / (ARCH_WHOLE - ARCH_GONE)
                if near > 0.0:
                    out.add(Op.ARCH, x, y, scale, min(alpha, near))
            elif kind == START:
                out.add(Op.GATE, x, y, scale, alpha, start_lights, 0)
            elif kind == FINISH:
                out.add(Op.GATE, x, y, scale, alpha, -1, camera.depth_of(sample, CHEQUER_LINES))
            else:
                out.sprite(kind, x, y, height * scale, alpha)
