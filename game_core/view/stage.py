"""Puts a frame together, back to front. This is all of the view that the client sees."""

from bisect import bisect
from math import ceil
from typing import Any

from game_core.sim.course import LINES_PER_DIGIT, Course
from game_core.sim.modes import LASER_RUN
from game_core.sim.race import Race
from game_core.view.camera import Camera, Insets
from game_core.view.codes import Colour, Op
from game_core.view.course_map import CourseMap
from game_core.view.draw_list import DrawList
from game_core.view.fork import Fork, fork_in_view
from game_core.view.ghosts import draw_ghosts, draw_rival_behind
from game_core.view.hud import Hud
from game_core.view.journey_hud import draw_journey_hud
from game_core.view.laser_layer import LaserLayer
from game_core.view.layer import Layer
from game_core.view.moments import Moments, draw_countdown
from game_core.view.road import Road, draw_edge_warning
from game_core.view.road_pieces import RoadPieces
from game_core.view.runner_figure import RunnerFigure
from game_core.view.scenery import Scenery
from game_core.view.themes import course_seed, places_of
from game_core.view.track import Track
from game_core.view.view_state import ViewState

LAYERS: dict[str, type[Layer[Any]]] = {LASER_RUN: LaserLayer}  # of the modes that draw things of their own
FULL_DETAIL = 2
CROWDED = (2.5, 6.0)  # pieces a digit, over a whole course; past each, its decoration loses a level of detail
START_LIGHTS = 3
GATE_CLEARS_TICKS = 12  # after the line, until the gate and its own banner have passed overhead
STREAKS_FROM = 0.8  # share of top speed


class Stage:
    """Call `begin` for each race, `observe` after each of its ticks, and `draw` once a frame.

    `themes.places_of` says which places a course passes through, so a Journey's route needs nothing more.
    A race may change its course beyond the view, as at a fork: `observe` notices, and goes on without a jump.
    """

    def __init__(self, out: DrawList) -> None:
        self.out = out
        self.reduced_motion = False
        self.large_hud = False  # from the next `resize` on
        self.detail = FULL_DETAIL
        self.scenery: str | None = None  # one of SCENERIES, from the next `begin` on
        self._camera = Camera()
        self._road = Road()
        self._window: tuple[float, float, Insets, bool] = (1024, 768, (0, 0, 0, 0), False)
        self._camera.resize(*self._window[:3])
        self._hud = Hud(*self._window)
        self._race_type = Race
        self._map: CourseMap | None = None  # made when a frame first needs it
        self._set_course(Course("5"), 0)
        self._make_layer()
        self.begin(Race(self.track.course), 0)

    def resize(self, width: float, height: float, insets: Insets) -> float:
        """Sizes are CSS pixels. The HUD keeps out of the insets. Returns the size of the HUD's unit."""
        window = max(1.0, width), max(1.0, height), insets, self.large_hud  # a hidden frame has no size
        if window != self._window:
            self._window = window
            self._camera.resize(*window[:3])
            self._hud = Hud(*window)
            self._layer.resize(self._hud)
        return self._hud.unit

    def show_like(self, other: "Stage") -> None:
        """Take the window and the settings of the other half of a split screen."""
        self.reduced_motion, self.large_hud = other.reduced_motion, other.large_hud
        self.detail, self.scenery = other.detail, other.scenery
        self.resize(*other._window[:3])

    def _set_course(self, course: Course, seed: int) -> None:
        self.track = Track(course, seed, places_of(course, seed, self.scenery))
        self._most_detail = FULL_DETAIL - bisect(CROWDED, len(course.pieces) / course.length)
        self._scenery = Scenery(self.track, min(self.detail, self._most_detail))

    def _go_on(self, course: Course) -> None:
        """Keep the seed and all that is in motion. The course must be the same for VIEW_LINES ahead."""
        track = self.track
        track.lay(course, places_of(course, track.seed, self.scenery))
        self._scenery, self._map = Scenery(track, self._scenery.detail), None
        self._layer.go_on()

    def _make_layer(self) -> None:
        layer_type = LAYERS.get(self._race_type.mode, Layer)
        self._layer = layer_type(self._camera, self.track, self._hud)
        self._map = None

    def begin(self, race: Race, seed: int | None = None) -> None:
        """Show a race from where it now is. An editor's `seed` holds the scenery still."""
        if seed is None:
            seed = course_seed(race.course.text)
        track, places = self.track, places_of(race.course, seed, self.scenery)
        if (race.course.text, seed, places) != (track.course.text, track.seed, track.places):
            self._set_course(race.course, seed)
        if self._layer.track is not self.track or type(race) is not self._race_type:
            self._race_type = type(race)
            self._make_layer()
        self.race = race
        self._layer.begin()
        self._figure = RunnerFigure(race)
        self._pieces = RoadPieces(self.track, race) if race.course.pieces else None
        self._moments = Moments(self._layer.takes_sky)
        self._tick = race.tick
        self._finished = race.time_ms is not None

    def observe(self, race: Race) -> None:
        if race.course.text != self.track.course.text:
            self._go_on(race.course)
            self._pieces = self._pieces or (RoadPieces(self.track, race) if race.course.pieces else None)
        self._tick = race.tick
        self._figure.observe(race)
        self._layer.observe(race)
        if self._pieces:
            self._pieces.observe(race)
        if race.tick == 1:
            self.moment("go")
        if race.time_ms is not None and not self._finished:
            self._finished = True
            self._moments.add("finish", 0, race.tick + GATE_CLEARS_TICKS)

    def moment(self, kind: str, value: int = 0) -> None:
        """Mark a "split" (with its gap in ms), a "record", or a "medal" (0 for bronze to 3 for ace)."""
        self._moments.add(kind, value, self._tick)

    def clear_card(self, right: float, bottom: float) -> None:
        """Until the next `begin`, keep the finish and the medal clear of a card that ends here."""
        self._moments.card_corner = right, bottom

    def draw(self, view: ViewState) -> None:
        out, camera, track, figure = self.out, self._camera, self.track, self._figure
        sway = 0.0 if self.reduced_motion else 1.0
        distance = figure.last_distance + (figure.distance - figure.last_distance) * view.blend
        offset = figure.last_offset + (figure.offset - figure.last_offset) * view.blend
        camera.follow(
            track, track.shown_line(distance), offset, figure.rush, sway, figure.moves.lift(view.blend)
        )
        if view.countdown is not None and not figure.pace:
            figure.crouch = max(0.0, min(1.0, (3 - view.countdown) * 2))
        fork = fork_in_view(view.journey, camera, offset)
        self._draw_world(view, offset, fork)
        if sway and self._scenery.detail and figure.rush > STREAKS_FROM and not self._layer.hides_streaks:
            strength = min(figure.rush - STREAKS_FROM, 0.1) * figure.turbo + camera.smear**3
            out.add(Op.STREAKS, camera.centre_x, camera.horizon, distance, strength, Colour.TEXT)
        if view.marked:
            self._layer.draw_preview(out, view.race)
        self._layer.draw_above_road(out, view.race, offset, view.blend)
        if view.ghosts:
            draw_ghosts(out, camera, track, view.ghosts, offset, self._hud.unit, view.bold_ghosts)
        if self._pieces:
            self._pieces.draw_signs(out, camera, view.blend)
        self._layer.draw_over_pieces(out, view.race, offset, view.blend)
        figure.draw(out, camera, offset, view)
        if self._pieces:
            self._pieces.draw_solids(out, camera)
        if view.ghosts and view.hud:
            draw_rival_behind(out, camera, self._hud, view.ghosts, offset)
        self._layer.draw_over_runner(out, view.race, offset, view.blend)
        self._draw_overlay(view, distance, sway)
        if fork:
            fork.draw_signs(out, camera, track, self._hud.unit)

    def _draw_world(self, view: ViewState, offset: float, fork: Fork | None) -> None:
        out, camera, track = self.out, self._camera, self.track
        detail = min(self.detail, self._most_detail)
        if self._scenery.detail != detail:
            self._scenery = Scenery(track, detail)
        theme, *change = camera.themes
        out.add(
            Op.BACKDROP, theme, camera.rest_horizon, camera.horizon, camera.swing, camera.skyline, *change
        )
        self._layer.draw_behind_road(out)
        self._road.draw(out, camera, track, detail, fork)
        if view.marked:
            self._road.mark(out, *(distance * LINES_PER_DIGIT for distance in view.marked))
        if self._pieces:
            self._pieces.draw_patches(out, camera, self._road, self._figure.rush)
        if self._figure.warning > 0:
            draw_edge_warning(out, 1 if offset > 0 else -1, self._figure.warning)
        self._road.finish(out)
        self._layer.draw_on_road(out, self._road, view.race, offset)
        if self._pieces:
            self._pieces.draw_warnings(out, self._road)
        self._scenery.draw(out, camera, self._road, self._start_lights(view), fork)
        if fork:
            fork.draw(out, camera, track)

    def _start_lights(self, view: ViewState) -> int:
        """One more light for each count, and one past them all for green."""
        if view.countdown is not None:
            return START_LIGHTS + 1 - max(1, ceil(view.countdown))
        return START_LIGHTS + 1 if self._tick else 0

    def _draw_overlay(self, view: ViewState, distance: float, sway: float) -> None:
        out, hud = self.out, self._hud
        if view.hud:
            if view.journey:
                draw_journey_hud(out, hud, view.journey, sway)
            else:
                hud.draw_time(out, view)
                self._map = self._map or CourseMap(self.track, view.race.fires)
                self._map.draw(out, hud.map_box, distance, view.ghosts)
            hud.draw(out, view, self._figure)
            self._layer.draw_hud(out, view.race, view.blend)
        if view.hud or self._finished:
            self._moments.draw(out, self._camera, hud, self._tick - 1 + view.blend, sway)
        if view.countdown is not None:
            draw_countdown(out, self._camera, hud.unit, view.countdown, sway)
