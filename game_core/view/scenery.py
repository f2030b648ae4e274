"""Draws what `roadside` placed, from the horizon to the camera, so that near things cover far ones."""

from bisect import bisect

from game_core.view.camera import Camera
from game_core.view.codes import Op, Paint
from game_core.view.draw_list import DrawList
from game_core.view.road import VERGE_EDGE, Road
from game_core.view.roadside import ARCH, START, fixtures, tunnels
from game_core.view.track import LEAD_IN, STEP, VIEW_LINES, Track

SIGHT_LINES = (120, 136, 152)  # how far ahead scenery is drawn, at each level of detail
PAGE_LINES = 1600
FOG_LINES = 40.0  # things come out of the fog over this many lines
NEAREST_DEPTH = 7.0  # lines from the camera; anything closer has left the screen
CHEQUER_LINES = 2.0  # how much road the start and finish lines cover

# Arches melt away between these depths, in lines: close to, a row of them would strobe.
ARCH_GONE, ARCH_WHOLE = 15.0, 36.0

# A tunnel's tinted roof and the strip lights along it, as edges (offset, height) that follow the arches' art.
TUNNEL_SLOPE, TUNNEL_TOP = (204, 150, 150, 226), (-150, 226, 150, 226)
TUNNEL_LIGHTS = ((VERGE_EDGE, 148, VERGE_EDGE, 151), (150, 226, 145, 228))


def _tunnel_bands(detail: int) -> list[tuple[int, int, tuple[float, ...]]]:
    """The command, the paint and the two edges of each."""
    roof = [(Op.BAND_PAIR, Paint.GLASS, TUNNEL_SLOPE), (Op.BAND, Paint.GLASS, TUNNEL_TOP)] if detail else []
    return [*roof, *((Op.BAND_PAIR, Paint.STRIP_LIGHT, edges) for edges in TUNNEL_LIGHTS)]


class Scenery:
    """Fixtures are placed a page at a time, so that an editor can rebuild the longest course at each drag."""

    __slots__ = ("_fixtures", "_lines", "_page", "_track", "_tunnel_bands", "_tunnels", "detail")

    def __init__(self, track: Track, detail: int) -> None:
        self.detail = detail
        self._track = track
        self._tunnels = [(tunnel.start, tunnel[-1], tunnel.stop) for tunnel in tunnels(track)]
        self._tunnel_bands = _tunnel_bands(detail)
        self._page = -1
        self._lines: list[float] = []
        self._fixtures: list[tuple[float, ...]] = []

    def _turn_to(self, page: int) -> None:
        samples = self._track.samples
        start = max(0, page * PAGE_LINES - LEAD_IN)
        end = min((page + 1) * PAGE_LINES + VIEW_LINES, int(samples[-1][0]))
        self._page = page
        self._fixtures = [
            (*samples[(line + LEAD_IN) // STEP], float(kind), float(offset), float(height))
            for line, kind, offset, height in fixtures(self._track, self.detail, range(start, end))
        ]
        self._lines = [fixture[0] for fixture in self._fixtures]

    def draw_tunnels(self, out: DrawList, camera: Camera, road: Road) -> None:
        """What joins a tunnel's arches. Its sides are open, so it hides no corner."""
        for first_arch, last_arch, end in self._tunnels:
            ahead = first_arch - camera.line
            if ahead >= SIGHT_LINES[0]:
                break
            if camera.line < end:
                rows = (road.row_at(first_arch), road.row_at(last_arch))
                alpha = min(1.0, (SIGHT_LINES[0] - ahead) / FOG_LINES)
                for command, paint, edges in self._tunnel_bands:
                    out.pending += (command, paint, alpha, *edges, *rows)

    def draw(self, out: DrawList, camera: Camera, start_lights: int) -> None:
        """`Camera.project` again, inlined."""
        if (page := int(camera.line) // PAGE_LINES) != self._page:
            self._turn_to(page)
        pending, sprite = out.pending, float(Op.SPRITE)  # a float is the quickest to pack
        eye_line, focal, far_scale, gain, ahead_x, eye_x, horizon, eye = camera.lens
        limit = camera.line + SIGHT_LINES[self.detail]
        foggy = limit - FOG_LINES
        in_view = self._fixtures[bisect(self._lines, eye_line + NEAREST_DEPTH) : bisect(self._lines, limit)]
        for line, sideways, hill, kind, offset, height in reversed(in_view):
            scale = focal / (line - eye_line)
            x = ahead_x + (sideways * gain + offset - eye_x) * scale
            y = horizon + (eye - hill) * (scale - far_scale)
            alpha = (limit - line) / FOG_LINES if line > foggy else 1.0
            if kind >= 0.0:
                pending += (sprite, kind, x, y, height * scale, alpha)
            elif kind == ARCH:
                near = (line - eye_line - ARCH_GONE) / (ARCH_WHOLE - ARCH_GONE)
                if near > 0.0:
                    pending += (Op.ARCH, x, y, scale, alpha if alpha < near else near)
            elif kind == START:
                pending += (Op.GATE, x, y, scale, alpha, start_lights, 0)
            else:
                line_depth = (eye - hill) * scale * scale * CHEQUER_LINES / focal
                pending += (Op.GATE, x, y, scale, alpha, -1, line_depth)
