"""Laser Run's part of the picture: drones, the sight, locks, volleys and gunships."""

from game_core.sim.drones import Drone
from game_core.sim.laser_race import LaserRace
from game_core.view.aim import Aim, draw_guide, is_lined_up
from game_core.view.camera import Camera
from game_core.view.draw_list import DrawList
from game_core.view.drones import Drones
from game_core.view.gunship import Gunship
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
        self._gunship.resize(hud, self._sky)

    def begin(self) -> None:
        self._locks = Locks()
        self._volley = Volley()
        self._gunship = Gunship(self.camera, self.track, self.hud, self._sky)
        self.hides_streaks = False

    def observe(self, race: LaserRace) -> None:
        self._locks.observe(race)
        self._volley.observe(race, self._sky, self._place_of)
        if race.ships_met:
            self._gunship.observe(race)
        self.hides_streaks = self._volley.dusk > 0 or race.fight is not None

    def draw_behind_road(self, out: DrawList) -> None:
        self._volley.draw_dusk(out)

    def draw_on_road(self, out: DrawList, road: Road, race: LaserRace, offset: float) -> None:
        self._aim = self._aim or Aim(race)
        self._aim.draw_lanes(out, self.camera, road, race)
        if race.fight:
            self._gunship.draw_on_road(out, road, race, offset)
        else:
            draw_guide(out, offset)

    def draw_preview(self, out: DrawList, race: LaserRace) -> None:
        self._gunship.draw_parked(out, race)

    def draw_above_road(self, out: DrawList, race: LaserRace, offset: float, blend: float) -> None:
        """What has yet to be locked goes over what already is."""
        camera, track = self.camera, self.track
        if race.ships:
            self._gunship.draw_ship(out, race, offset, blend)
        self._locks.draw(out, camera, track, self._sky, race)
        self._volley.draw(out, camera, race.tick, blend)
        if race.ships_met:
            self._gunship.draw_over_lasers(out, race, blend)
        self._drones = self._drones or Drones(race, track)
        self._drones.draw(out, camera, race)

    def draw_over_pieces(self, out: DrawList, race: LaserRace, offset: float, blend: float) -> None:
        if race.course.pieces:
            draw_barrier_locks(out, self.camera, self.track, race)
        if self._aim and (not race.fight or is_lined_up(race)):  # a gunship is locked from anywhere
            self._aim.draw_sight(out, self.camera, self.track, race, offset)
        if race.ships_met:
            self._gunship.draw_over_pieces(out, race)

    def draw_over_runner(self, out: DrawList, race: LaserRace, offset: float, blend: float) -> None:
        if race.ships_met:
            self._gunship.draw_over_runner(out, race, offset, blend)

    def draw_hud(self, out: DrawList, race: LaserRace, blend: float) -> None:
        self.hud.draw_locks(out, len(race.locks))
        self._gunship.draw_hud(out, race)
        aside = self._gunship.fills_sky(race)
        self._volley.draw_reward(out, self.camera, self.hud.unit, race.tick - 1 + blend, aside)

    def _place_of(self, race: LaserRace, target: Drone) -> tuple[float, float]:
        if not target.barrier:
            return self._gunship.place_of(race, target.id)
        x, y, _ = barrier_place(self.camera, self.track, target)
        return x, y
