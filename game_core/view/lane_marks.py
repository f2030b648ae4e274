"""What a fight puts on the road: the lanes that a gunship marks and strikes, and the place to fire from.

A marked lane is fenced and crossed out. It fills from the horizon, and is struck as that reaches the runner.
"""

from game_core.sim import events
from game_core.sim.fight import WARNING_TICKS, Fight
from game_core.sim.fight_advice import BEHIND_SHIELD, is_good_place, refuge
from game_core.sim.laser_race import LaserRace
from game_core.sim.runner import OUTER_LIMIT
from game_core.view.camera import REST_DISTANCE, Camera
from game_core.view.codes import MIDDLE, Colour, Op, Paint, Sprite
from game_core.view.draw_list import DrawList
from game_core.view.hud import SPEED_SHOWN
from game_core.view.road import ALL_ROWS, Road
from game_core.view.runner_figure import HEIGHT
from game_core.view.ship_layout import Point
from game_core.view.track import Track

STRIKE_TICKS = 26
STRUCK_TICKS = 60

# Lines ahead of the runner. Marks keep pace with the runner, as the ship does, so none streams past.
FARTHEST = 150.0
CROSS_LINES = (0.5, 7.0, 18.0)
SHIELD_LINES = (-1.0, 5.0, 15.0)
FIRE_LINES = (60.0, 30.0, 15.0, 6.0, 0.0)
SIGN_LINE = 11.0

FENCE = 3.5  # offset units


def draw_firing_place(
    out: DrawList, camera: Camera, track: Track, fight: Fight, at: float, offset: float
) -> None:
    """A strip behind the shield, which is now at `at`. It bears the shield's shape, and is lit underfoot."""
    alpha = 1.0 if is_good_place(fight, offset) else 0.55
    left, right = at - BEHIND_SHIELD, at + BEHIND_SHIELD
    out.band(Paint.SHELTER, (left, 0), (right, 0), ALL_ROWS, alpha * 0.3)
    for side in (left, right):
        out.band(Paint.SHELTER, (side - 1, 0), (side + 1, 0), ALL_ROWS, alpha)
    for ahead in SHIELD_LINES:
        x, y, scale = camera.project(track.place(camera.line + ahead), at)
        out.sprite(Sprite.SHELTER, x, y, BEHIND_SHIELD * 0.8 * scale, alpha)


class Strikes:
    def __init__(self, camera: Camera, track: Track) -> None:
        self._camera, self._track = camera, track
        self._marked: tuple[int, ...] = ()  # as of the tick before
        self._strike: tuple[int, tuple[int, ...]] = (-STRIKE_TICKS, ())  # the latest one's tick and lanes
        self._struck = (-STRUCK_TICKS, 0.0)  # the latest tick that the runner was, and the pace that it cost
        self._pace = 0.0  # as of the tick before

    def observe(self, race: LaserRace) -> None:
        pace = race.runner.speed + race.runner.surge
        for event in race.events:
            if event.kind in (events.STRUCK, events.DODGED):
                self._strike = (race.tick, self._marked)
            if event.kind == events.STRUCK:
                self._struck = (race.tick, max(0.0, self._pace - pace))
        self._marked, self._pace = race.fight.marked if race.fight else (), pace

    def _place(self, race: LaserRace, lane: int, ahead: float) -> tuple[float, float, float]:
        offset = race.course.lane_centre(lane, race.runner.distance)
        return self._camera.project(self._track.place(self._camera.line + ahead), offset)

    def draw_fill(self, out: DrawList, road: Road, race: LaserRace, fight: Fight, cannon: Point) -> None:
        """It goes under the barriers, which it would otherwise hide."""
        left = (fight.strikes_at - fight.age) / WARNING_TICKS
        # So that the front comes down the screen at an even pace.
        ahead = min(FARTHEST, REST_DISTANCE * left / max(0.01, 1 - left))
        front = road.row_at(self._camera.line + ahead)
        for lane in fight.marked:
            near, far = _sides(race, lane)
            out.band(Paint.DANGER, (near, 0), (far, 0), (0, front), 0.22)
            out.band(Paint.DANGER, (near, 0), (far, 0), (front, ALL_ROWS[1]), 0.62)
            out.band(Paint.DANGER_EDGE, (near, 0), (far, 0), (front, front + 0.3 + ahead / 40))
            x, y, _ = self._place(race, lane, ahead)
            out.line(*cannon, x, y, 0.7 * self._camera.scale, Colour.RED)
        charge = (8 + 14 * (1 - left)) * self._camera.scale
        out.glow(*cannon, charge, charge, Colour.RED)

    def draw_fences(self, out: DrawList, race: LaserRace, fight: Fight) -> None:
        for lane in fight.marked:
            for side in _sides(race, lane):
                out.band(Paint.DANGER_EDGE, (side - FENCE / 2, 0), (side + FENCE / 2, 0), ALL_ROWS)
            for line in CROSS_LINES:
                x, y, scale = self._place(race, lane, line)
                out.sprite(Sprite.CROSS, x, y, race.course.edge(race.runner.distance) * 0.17 * scale)

    def draw_warning(self, out: DrawList, race: LaserRace, fight: Fight, offset: float) -> None:
        """A sign on each marked lane, in a clock that runs down, and an arrow to the way out."""
        camera, unit = self._camera, self._camera.scale
        for lane in fight.marked:
            x, y, scale = self._place(race, lane, SIGN_LINE)
            y -= 48 * scale
            out.circle(x, y, 14 * unit, Colour.INK, 0.85)
            out.ring(
                x, y, 12 * unit, 3 * unit, Colour.WHITE, 1.0, (fight.strikes_at - fight.age) / WARNING_TICKS
            )
            out.sprite(Sprite.WARNING, x, y - 1.5 * unit, 15 * unit)
        safe = refuge(race, offset)
        if safe is not None and any(
            min(_sides(race, n)) <= offset <= max(_sides(race, n)) for n in fight.marked
        ):
            side = 1 if safe > offset else -1
            x, y = camera.runner_x(offset) + side * 30 * unit, camera.ground_y - HEIGHT * 0.55 * unit
            out.sprite(Sprite.DODGE, x, y, side * 22 * unit)

    def draw_strike(self, out: DrawList, race: LaserRace, cannon: Point, now: float) -> None:
        tick, lanes = self._strike
        age = max(0.0, now - tick) / STRIKE_TICKS
        for lane in lanes if age < 1 else ():
            near, far = _sides(race, lane)
            out.band(Paint.DANGER, (near, 0), (far, 0), ALL_ROWS, 0.7 * (1 - age))
            x, y, scale = self._place(race, lane, self._camera.nearest_line - self._camera.line)
            for width, colour in ((60, Colour.RED), (24, Colour.WHITE)):
                thick = width * scale * (1 - age) ** 2
                out.add(Op.RAY, *cannon, thick / 9, x, y, thick, colour, 0.9)
            for n, line in enumerate(FIRE_LINES):
                x, y, scale = self._place(race, lane, line)
                out.sprite(
                    Sprite.FIREBALL, x, y - 14 * scale, (56 if n % 2 else -56) * scale, 1.5 * (1 - age)
                )

    def draw_struck(self, out: DrawList, offset: float, unit: float, now: float) -> None:
        """Sparks on the runner, a red frame round the screen, and the speed that it cost."""
        tick, lost = self._struck
        age = max(0.0, now - tick) / STRUCK_TICKS
        if age >= 1:
            return
        camera, alpha = self._camera, min(1.0, 3 - 3 * age)
        x, y = camera.runner_x(offset), camera.ground_y - HEIGHT * camera.scale / 2
        if age < 0.5:
            out.burst(x, y, 44 * camera.scale, 2 * age, Colour.RED)
        corners = ((0.0, 0.0), (camera.width, 0.0), (camera.width, camera.height), (0.0, camera.height))
        for n, corner in enumerate(corners):
            out.line(*corners[n - 1], *corner, 36 * unit * (1 - age), Colour.RED, alpha)
        y = camera.ground_y + 10 * unit
        out.slab(x - 80 * unit, y - 28 * unit, 160 * unit, 56 * unit, Colour.RED, alpha)
        out.text(f"-{round(lost * SPEED_SHOWN)}", x, y, 48 * unit, MIDDLE, Colour.INK, alpha)


def _sides(race: LaserRace, lane: int) -> tuple[float, float]:
    """An outer lane goes on over the verge, which is no way out."""
    third = race.course.edge(race.runner.distance) / 3
    return (lane * third, lane * OUTER_LIMIT) if lane else (-third, third)
