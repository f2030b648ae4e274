"""Laser Run's part of the picture: drones, the sight, locks and volleys."""

from game_core.sim.drones import Drone
from game_core.sim.laser_race import LaserRace
from game_core.view.aim import Aim, draw_guide
from game_core.view.camera import Camera
from game_core.view.draw_list import DrawList
from game_core.view.drones import Drones
from game_core.view.hud import Hud
from game_core.view.layer import Layer
from game_core.view.locks import Locks, barrier_place, draw_barrier_locks
from game_core.view.road import Road
from game_core.view.sky import Sky
from game_core.view.track import Track
from game_core.view.volley import Volley


class LaserLayer(Layer[LaserRace]):
    takes_sky = True  # for the locked drones

    def __init__(self, camera: Camera, track: Track, hud: Hud) -> None:
        super().__init__(camera, track, hud)
        self._sky = Sky(camera, hud.ceiling)
        self._drones: Drones | None = None  # these two are made when a frame first needs them
        self._aim: Aim | None = None
        self.begin()

    def go_on(self) -> None:
        self._drones = self._aim = None

    def resize(self, hud: Hud) -> None:
        super().resize(hud)
        before, self._sky = self._sky, Sky(self.camera, hud.ceiling)
        self._volley.move(before, self._sky)

    def begin(self) -> None:
        self._locks = Locks()
        self._volley = Volley()
        self.hides_streaks = False

    def observe(self, race: LaserRace) -> None:
        self._locks.observe(race)
        self._volley.observe(race, self._sky, self._place_of)
        self.hides_streaks = self._volley.dusk > 0

    def draw_behind_road(self, out: DrawList) -> None:
        self._volley.draw_dusk(out)

    def draw_on_road(self, out: DrawList, road: Road, race: LaserRace, offset: float) -> None:
        self._aim = self._aim or Aim(race)
        self._aim.draw_lanes(out, self.camera, road, race)
        draw_guide(out, offset)

    def draw_above_road(self, out: DrawList, race: LaserRace, offset: float, blend: float) -> None:
        """What has yet to be locked goes over what already is."""
        camera, track = self.camera, self.track
        self._locks.draw(out, camera, track, self._sky, race)
        self._volley.draw(out, camera, race.tick, blend)
        self._drones = self._drones or Drones(race, track)
        self._drones.draw(out, camera, race)

    def draw_over_pieces(self, out: DrawList, race: LaserRace, offset: float, blend: float) -> None:
        if race.course.pieces:
            draw_barrier_locks(out, self.camera, self.track, race)
        if self._aim:
            self._aim.draw_sight(out, self.camera, self.track, race, offset)

    def draw_hud(self, out: DrawList, race: LaserRace, blend: float) -> None:
        self.hud.draw_locks(out, len(race.locks))
        self._volley.draw_reward(out, self.camera, self.hud.unit, race.tick - 1 + blend)

    def _place_of(self, barrier: Drone) -> tuple[float, float]:
        x, y, _ = barrier_place(self.camera, self.track, barrier)
        return x, y
