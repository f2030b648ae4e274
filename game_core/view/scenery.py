"""Draws what `roadside` placed, from the horizon to the camera, so that near things cover far ones."""

from bisect import bisect

from game_core.view.camera import Camera
from game_core.view.codes import Op, Paint
from game_core.view.draw_list import DrawList
from game_core.view.road import VERGE_EDGE, Road, band
from game_core.view.roadside import ARCH, START, fixtures, tunnels
from game_core.view.track import LEAD_IN, STEP, Track

SIGHT_LINES = (120, 144, 168)  # how far ahead scenery is drawn, at each level of detail
FOG_LINES = 50.0  # things come out of the fog over this many lines
NEAREST_DEPTH = 7.0  # lines from the camera; anything closer has left the screen
CHEQUER_LINES = 2.0  # how much road the start and finish lines cover

# A tunnel's glass, as edges (offset, height) of its right half; the arches' art follows the same outline.
TUNNEL_PANES = (((VERGE_EDGE, 96), (VERGE_EDGE, 104)), ((150, 226), (128, 234)))


class Scenery:
    __slots__ = ("_fixtures", "_lines", "_tunnels", "detail")

    def __init__(self, track: Track, detail: int) -> None:
        self.detail = detail
        self._tunnels = tunnels(track)
        placed = fixtures(track, detail)
        self._lines = [fixture.line for fixture in placed]
        self._fixtures = [
            (*track.samples[(line + LEAD_IN) // STEP], kind, float(offset), float(height))
            for line, kind, offset, height in placed
        ]

    def draw_tunnels(self, out: DrawList, camera: Camera, road: Road) -> None:
        """The strips of light that join a tunnel's arches. Its walls are open, so it hides no corner."""
        for tunnel in self._tunnels:
            if tunnel.start - SIGHT_LINES[0] < camera.line < tunnel.stop:
                rows = (road.row_at(tunnel.start), road.row_at(tunnel[-1]))
                for (offset, height), (other, other_height) in TUNNEL_PANES:
                    out.pending += band(Paint.GLASS, (offset, height), (other, other_height), 1.0, rows)
                    out.pending += band(Paint.GLASS, (-offset, height), (-other, other_height), 1.0, rows)

    def draw(self, out: DrawList, camera: Camera, start_lights: int) -> None:
        """`Camera.project` again, inlined."""
        pending, sprite = out.pending, Op.SPRITE
        eye_line, focal, far_scale, gain, ahead_x, eye_x, horizon, eye = camera.lens
        limit = camera.line + SIGHT_LINES[self.detail]
        in_view = self._fixtures[bisect(self._lines, eye_line + NEAREST_DEPTH) : bisect(self._lines, limit)]
        for line, sideways, hill, kind, offset, height in reversed(in_view):
            scale = focal / (line - eye_line)
            x = ahead_x + (sideways * gain + offset - eye_x) * scale
            y = horizon + (eye - hill) * (scale - far_scale)
            alpha = (limit - line) / FOG_LINES  # the painter stops at 1
            if kind >= 0:
                pending += (sprite, 5, kind, x, y, height * scale, alpha)
            elif kind == ARCH:
                pending += (Op.ARCH, 4, x, y, scale, alpha)
            elif kind == START:
                pending += (Op.GATE, 6, x, y, scale, alpha, start_lights, 0)
            else:
                pending += (
                    Op.GATE,
                    6,
                    x,
                    y,
                    scale,
                    alpha,
                    -1,
                    (eye - hill) * scale * scale * CHEQUER_LINES / focal,
                )
