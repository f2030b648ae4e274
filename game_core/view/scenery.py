"""Draws what `roadside` places, from the horizon to the camera, so that near things cover far ones."""

from array import array
from typing import NamedTuple

from game_core.view import roadside
from game_core.view.camera import Camera
from game_core.view.codes import Op, Paint, Prop
from game_core.view.draw_list import DrawList
from game_core.view.fork import Fork
from game_core.view.road import KERB_EDGE, REPEAT_LINES, VERGE_EDGE, Road
from game_core.view.roadside import CHEVRON_HEIGHT, PORTAL_HEIGHT, Fixture
from game_core.view.track import LEAD_IN, STEP, VIEW_LINES, Sample, Track

SIGHT_LINES = (120, 128, 136)  # how far ahead all but the largest things are drawn, at each level of detail
FOG_LINES = 32.0  # things come out of the fog over this many lines
SPACING = 4  # lines; everything stands on a multiple of it
NEAREST_DEPTH = 3.0  # lines from the camera; anything closer has left the screen
TUNNEL_DEPTH = 1.0  # and so has a tunnel's section, from here
START_GATE = 16  # line: far enough ahead for its lights to be seen from the start
CHEQUER_LINES = 2.0  # how much road the start and finish lines cover
TUNNEL_EDGE = 216  # offset of the walls
CHEVRON_OFFSETS = (VERGE_EDGE + 26, VERGE_EDGE - 24)  # in the open, and in a tunnel

# Close to, large things that rush past would make the screen flash. So they blur away, the sooner the faster.
BLUR_DEPTHS = (12.0, 46.0)  # lines from the camera at which they are gone, with no smear and with the most
EDGING_SHARE = 0.55  # of that, for what lines the verge
BLUR_LINES = 16.0


class Row(NamedTuple):
    """What is on one line. Each array is a theme, and then fixtures."""

    line: int
    sample: Sample
    large: "array[float] | None"  # seen as far off as the road is
    edging: "array[float] | None"
    blurring: "array[float] | None"
    chevron: tuple[int, float, float] | None  # its sprite, offset and height


class Scenery:
    """Each row is laid out once, as it comes into view."""

    def __init__(self, track: Track, detail: int) -> None:
        self.detail = detail
        self._track = track
        self._tunnels = roadside.tunnels(track)
        self._lines = range(0)
        self._laid_out: dict[int, Row | None] = {}
        self._rows: list[Row] = []  # those in view that have anything, farthest first

    def _lay_out(self, line: int) -> Row | None:
        track = self._track
        theme = roadside.theme_at(track, line)
        tunnel = next((tunnel for tunnel in self._tunnels if line in tunnel), None)
        if tunnel:
            large = [Fixture(Prop.PORTAL, 0, PORTAL_HEIGHT)] if line == tunnel.start else []
            groups = [large, [], []]
        else:
            large = roadside.landmark(track, line) if self.detail else []
            blurring = roadside.scattered(track, line, self.detail) + roadside.span(track, line)
            groups = [large, roadside.edging(track, line, self.detail), blurring]
        chevron = None
        if board := roadside.chevron(track, line):
            sprite, way = board
            chevron = sprite, -way * CHEVRON_OFFSETS[bool(tunnel)], way * CHEVRON_HEIGHT
        if not (any(groups) or chevron or line in (START_GATE, track.finish)):
            return None
        far, edging, near = (array("f", sum(group, (theme,))) if group else None for group in groups)
        return Row(line, track.samples[(line + LEAD_IN) // STEP], far, edging, near, chevron)

    def _look(self, camera: Camera) -> None:
        farthest = int(camera.line + VIEW_LINES) // SPACING * SPACING
        lines = range(farthest, max(-1, int(camera.eye_line + NEAREST_DEPTH)), -SPACING)
        if lines != self._lines:
            known, self._lines = self._laid_out, lines
            self._laid_out = {line: known[line] if line in known else self._lay_out(line) for line in lines}
            self._rows = [row for row in self._laid_out.values() if row]

    def draw(
        self, out: DrawList, camera: Camera, road: Road, start_lights: int, fork: Fork | None = None
    ) -> None:
        self._look(camera)
        limit, farthest = camera.line + SIGHT_LINES[self.detail], camera.line + VIEW_LINES
        tunnel = next((each for each in self._tunnels if each[-1] > camera.eye_line + TUNNEL_DEPTH), None)
        smear, finish = camera.smear, self._track.finish
        gone = camera.eye_line + BLUR_DEPTHS[0] + (BLUR_DEPTHS[1] - BLUR_DEPTHS[0]) * smear
        edging_gone = camera.eye_line + (gone - camera.eye_line) * EDGING_SHARE
        for line, sample, large, edging, blurring, chevron in self._rows:
            if tunnel and tunnel.start < farthest and line <= tunnel[-1]:
                self._draw_tunnel(out, camera, road, tunnel)
                tunnel = None
            if line >= limit and not large:
                continue
            x, y, scale = camera.project(sample)
            if fork:
                large, edging, blurring = (fork.moved_aside(line, each) for each in (large, edging, blurring))
            if large:
                out.add_list((Op.PROPS, x, y, scale, (farthest - line) / FOG_LINES, 0), large)
            if line >= limit:
                continue
            alpha = (limit - line) / FOG_LINES  # the painter stops at 1
            if blurring and line > gone:
                out.add_list((Op.PROPS, x, y, scale, min(alpha, (line - gone) / BLUR_LINES), smear), blurring)
            if edging and line > edging_gone:
                whole = 2 * (line - edging_gone) / BLUR_LINES
                out.add_list((Op.PROPS, x, y, scale, min(alpha, whole), smear), edging)
            if chevron:
                out.sprite(chevron[0], x + chevron[1] * scale, y, chevron[2] * scale, alpha)
            if line == START_GATE:
                out.add(Op.GATE, x, y, scale, alpha, start_lights, 0)
            elif line == finish:
                out.add(Op.GATE, x, y, scale, alpha, -1, camera.depth_of(sample, CHEQUER_LINES))
        if tunnel and tunnel.start < farthest:  # the camera is about to leave it
            self._draw_tunnel(out, camera, road, tunnel)

    def _draw_tunnel(self, out: DrawList, camera: Camera, road: Road, tunnel: range) -> None:
        track, nearest = self._track, camera.eye_line + TUNNEL_DEPTH
        alpha = min(1.0, (camera.line + VIEW_LINES - tunnel.start) / FOG_LINES)
        rows = road.row_at(tunnel.start), road.row_at(tunnel[-1])
        out.band_pair(Paint.SHADE, (KERB_EDGE, 0), (TUNNEL_EDGE, 0), rows, alpha)
        lines: list[float] = [line for line in tunnel[::-REPEAT_LINES] if line > nearest]
        if nearest >= tunnel.start:
            lines.append(nearest)
        sections = [value for line in lines for value in camera.project(track.place(line))]
        out.add_list((Op.TUNNEL, roadside.theme_at(track, tunnel.start), alpha, camera.smear), sections)
