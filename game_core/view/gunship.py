"""A gunship in the sky: its points and their locks, its hatches' countdown, its shield and its tether.

What lasts is read from the race, so a replay can jump anywhere. Only brief effects are remembered, and those
in the ship's own units, so the window can change size.
"""

from math import ceil, sin

from game_core.sim import events
from game_core.sim.course import LINES_PER_DIGIT
from game_core.sim.events import Event
from game_core.sim.fight import ARRIVAL_TICKS, FIRST_POINT_ID, IDS_PER_SHIP, SHIELD_REACH, Fight
from game_core.sim.fight_advice import FIRST_LANDING, LAST_LANDING
from game_core.sim.laser_race import LaserRace
from game_core.sim.race import TICKS_PER_SECOND
from game_core.sim.ships import SHIPS, Ship
from game_core.view import explosion
from game_core.view.camera import Camera
from game_core.view.codes import MIDDLE, Colour, Op, Sprite, Word
from game_core.view.draw_list import DrawList
from game_core.view.hud import Hud
from game_core.view.lane_marks import Strikes, draw_firing_place
from game_core.view.locks import draw_clock
from game_core.view.road import Road
from game_core.view.runner_figure import HEIGHT
from game_core.view.ship_layout import CANNON, DIAL, POINT_SIZE, Point, ShipLayout
from game_core.view.sky import LOCK_HEIGHT, Sky
from game_core.view.track import VIEW_LINES, Track

BEAT_TICKS = 36  # for each number of the hatches' countdown, as at the start
BLOCKED_TICKS = 40
LEAVING_TICKS = 50  # past the finish
TETHER_TICKS = 16  # for the tether to reach the runner, and to snap
SHIELD_EASE = 0.25  # share of the way to its next lane that the shield is drawn moving in a tick
SHIELD_ASPECT = 3.3  # the width of its pane, for the height of its artwork
SHIELD_HEIGHT = 27.0  # offset units at the runner
FIRES = 6  # the latest scars burn
TETHER_ARROWS = 6
BAR_HEIGHT = 16  # HUD units under the HUD's ceiling, for what is left of the ship


def countdown(fight: Fight, ticks_on: int = 0) -> tuple[int, float] | None:
    """Beats until a volley would land on open hatches (0 while it would), and the share of that left."""
    hatches = fight.ship.hatches
    if not hatches or fight.age < 0:
        return None
    good_ticks = hatches.open_ticks - (LAST_LANDING - FIRST_LANDING)
    since = fight.age + ticks_on + FIRST_LANDING - hatches.first
    if since >= 0 and since % hatches.period < good_ticks:
        return 0, 1 - since % hatches.period / good_ticks
    wait = -since if since < 0 else -since % hatches.period
    return ceil(wait / BEAT_TICKS), min(1.0, wait / (hatches.period - good_ticks))


def live_fight(race: LaserRace) -> Fight | None:
    """The fight, once the ship has arrived and until the finish."""
    fight = race.fight
    return fight if fight and fight.age >= 0 and race.time_ms is None else None


class Gunship:
    def __init__(self, camera: Camera, track: Track, hud: Hud, sky: Sky) -> None:
        self._camera, self._track = camera, track
        self._strikes = Strikes(camera, track)
        self._effects: list[tuple[int, Ship, Event]] = []  # points broken and lasers blocked, by tick
        self._wreck: tuple[int, Ship] | None = None
        self._shield: float | None = None  # its offset, while it moves
        self.resize(hud, sky)

    def resize(self, hud: Hud, sky: Sky) -> None:
        self._hud, self._sky = hud, sky
        self._layouts: dict[Ship, ShipLayout] = {}

    def _layout(self, ship: Ship) -> ShipLayout:
        if ship not in self._layouts:
            self._layouts[ship] = ShipLayout(
                ship, self._camera, self._hud.ceiling + BAR_HEIGHT * self._hud.unit
            )
        return self._layouts[ship]

    def place_of(self, race: LaserRace, point_id: int) -> Point:
        layout = self._layout(_latest_ship(race))
        return layout.place(*layout.points[_index(point_id)])

    def fills_sky(self, race: LaserRace) -> bool:
        return bool(race.fight or self._wreck)

    def observe(self, race: LaserRace) -> None:
        self._strikes.observe(race)
        for event in race.events:
            on_ship = (event.drone_id or 0) >= FIRST_POINT_ID
            if event.kind == events.SHIELDED or (
                on_ship and event.kind in (events.DESTROYED, events.SHUT_OUT)
            ):
                self._effects.append((race.tick, _latest_ship(race), event))
            elif event.kind == events.SHIP_DESTROYED:
                self._wreck = (race.tick, _latest_ship(race))
        while self._effects and race.tick - self._effects[0][0] > explosion.BREAK_TICKS:
            del self._effects[0]
        if self._wreck and race.tick - self._wreck[0] >= explosion.EXPLOSION_TICKS:
            self._wreck = None
        wanted = race.fight.shield_offset if race.fight else None
        if wanted is None or self._shield is None:
            self._shield = wanted
        else:
            self._shield += (wanted - self._shield) * SHIELD_EASE

    def _shield_offset(self, fight: Fight) -> float | None:
        return fight.shield_offset if self._shield is None else self._shield

    def draw_on_road(self, out: DrawList, road: Road, race: LaserRace, offset: float) -> None:
        self._road = road
        if (fight := live_fight(race)) and (at := self._shield_offset(fight)) is not None:
            draw_firing_place(out, self._camera, self._track, fight, at, offset)

    def draw_ship(self, out: DrawList, race: LaserRace, offset: float, blend: float) -> None:
        """Under the lasers."""
        sway, now = self._camera.sway, race.tick - 1 + blend
        if fight := live_fight(race):
            self._draw_fighting(out, race, fight, offset, now)
        elif race.fight:
            self._draw_passing(out, race, race.fight, blend)
        elif race.ships and not race.runner.distance:  # unseen, to be baked before the start
            layout = self._layout(ship := SHIPS[race.ships[0].kind])
            layout.draw(out, _whole(ship), (layout.x, layout.y), alpha=0.0)
        if self._wreck:
            explosion.draw_explosion(out, self._layout(self._wreck[1]), max(0.0, now - self._wreck[0]), sway)

    def _draw_passing(self, out: DrawList, race: LaserRace, fight: Fight, blend: float) -> None:
        """It comes from overhead, and past the finish it gets away. With reduced motion it only fades."""
        layout, sway = self._layout(fight.ship), self._camera.sway
        gone = (
            0.0
            if race.time_ms is None
            else (race.tick - race.time_ms * TICKS_PER_SECOND / 1000) / LEAVING_TICKS
        )
        coming = max(0.0, min(1.0, (1 - blend - fight.age) / ARRIVAL_TICKS)) if fight.age < 0 else 0.0
        if gone < 1:
            y = layout.y - (coming**3 * 2.6 + gone * gone) * layout.y * sway
            zoom = 1 + (1.3 * coming * coming - 0.8 * gone) * sway
            alpha = min(1.0, 2 - 2 * gone) * (1.0 if sway else 1 - coming)
            layout.draw(out, _sprites(fight), (layout.x, y), zoom, alpha)

    def draw_parked(self, out: DrawList, race: LaserRace) -> None:
        """In the editor, the next ship waits over its digit."""
        camera = self._camera
        for piece in race.course.pieces:
            ahead = piece.digit * LINES_PER_DIGIT - camera.line
            if piece.kind in SHIPS and -LINES_PER_DIGIT / 2 < ahead < VIEW_LINES:
                layout, zoom = self._layout(SHIPS[piece.kind]), 1 / (1 + max(0.0, ahead) / LINES_PER_DIGIT)
                x, _, _ = camera.project(self._track.place(camera.line + max(0.0, ahead)))
                y = camera.rest_horizon + (layout.y - camera.rest_horizon) * zoom**0.5
                layout.draw(out, _whole(SHIPS[piece.kind]), (x, y), zoom)
                return

    def _draw_fighting(self, out: DrawList, race: LaserRace, fight: Fight, offset: float, now: float) -> None:
        layout, sway = self._layout(fight.ship), self._camera.sway
        unit, bob = layout.unit, sin(fight.age / 24) * 1.5 * layout.down * sway

        def place(point: Point) -> Point:
            x, y = layout.place(*point)
            return x, y + bob

        sprites = _sprites(fight)
        layout.draw(out, sprites, place((0, 0)))
        for index in [index for index, sprite in enumerate(sprites) if sprite == Sprite.SCAR][-FIRES:]:
            explosion.draw_fire(out, place(layout.points[index]), unit, now * sway, index)
        locked = {lock.drone_id for lock in race.locks}  # the others have lasers on the way
        for point_id, target in race.targets.items():
            if point_id >= FIRST_POINT_ID:
                x, y = place(layout.points[_index(point_id)])
                out.sprite(Sprite.POINT_LOCK, x, y, POINT_SIZE * 1.6 * unit)
                if point_id in locked:
                    draw_clock(out, x, y, POINT_SIZE * 1.25 * unit / LOCK_HEIGHT, target.drone, race)
        self._draw_tether(out, place(CANNON), offset, fight.age, now * sway)
        if (at := self._shield_offset(fight)) is not None:
            height = 2 * SHIELD_REACH * self._sky.shield_scale / SHIELD_ASPECT
            stretch, alpha = SHIELD_HEIGHT * self._camera.scale / height, (fight.age + 1) / TETHER_TICKS
            out.add(Op.STRETCHED, Sprite.SHIELD, *self._sky.at_shield(at), height, stretch, alpha)

    def _waist(self, offset: float) -> Point:
        camera = self._camera
        return camera.runner_x(offset), camera.feet_y - HEIGHT * 0.58 * camera.scale

    def _draw_tether(self, out: DrawList, start: Point, offset: float, age: int, now: float) -> None:
        """A beam that bears down on the runner."""
        (x, y), (end_x, end_y), scale = start, self._waist(offset), self._camera.scale
        grown = min(1.0, (age + 1) / TETHER_TICKS)
        across, down = (end_x - x) * grown, (end_y - y) * grown
        out.add(Op.RAY, x, y, 2 * scale, x + across, y + down, 30 * scale * grown, Colour.AMBER, 0.2)
        for n in range(TETHER_ARROWS):
            along = ((n + now / 24 % 1) / TETHER_ARROWS) ** 1.5
            out.sprite(Sprite.DRAG, x + across * along, y + down * along, (1.5 + 10 * along) * scale, 0.8)

    def draw_over_lasers(self, out: DrawList, race: LaserRace, blend: float) -> None:
        now, sway = race.tick - 1 + blend, self._camera.sway
        for tick, ship, event in self._effects:
            layout, ticks = self._layout(ship), max(0.0, now - tick)
            if event.kind == events.DESTROYED:
                explosion.draw_break(out, layout, _index(event.drone_id or 0), ticks, sway)
            elif ticks < BLOCKED_TICKS:
                self._draw_blocked(out, layout, event, ticks / BLOCKED_TICKS)
        layout = self._layout(_latest_ship(race))
        self._strikes.draw_strike(out, race, layout.place(*CANNON), now)
        fight = live_fight(race)
        if fight and fight.marked:
            self._strikes.draw_fill(out, self._road, race, fight, layout.place(*CANNON))
        if fight and (count := countdown(fight)):
            _draw_dial(out, *layout.place(*DIAL), max(layout.unit, 1.15 * self._hud.unit), *count)

    def _draw_blocked(self, out: DrawList, layout: ShipLayout, event: Event, age: float) -> None:
        """A laser splashes on the shield, and glances off a hatch. Either leaves a sign."""
        unit, left = layout.unit, 1 - age
        if event.kind == events.SHIELDED:
            x, y = self._sky.at_shield(event.x)
            for reach in (34 * unit * (1 - left**3), 20 * unit * (1 - left**2)):
                out.add(Op.OVAL, x, y, reach, reach * 0.7, 3 * unit * left, Colour.CYAN, left, 1)
            out.burst(x, y, 22 * unit, age, Colour.CYAN, event.number)
        else:
            x, y = layout.place(*layout.points[_index(event.drone_id or 0)])
            across, up = (1 if event.x > 0 else -1) * (30 + 8 * event.number) * unit, 70 * unit
            head, tail = 1 - left**3, age
            ends = (x + across * tail, y - up * tail, 0, x + across * head, y - up * head, 4 * unit * left)
            out.add(Op.RAY, *ends, Colour.WHITE, 1.0)
            out.burst(x, y, 12 * unit, age, Colour.SILVER, event.number)
        out.sprite(Sprite.BLOCKED, x, y, 20 * unit, 3 * left)

    def draw_over_pieces(self, out: DrawList, race: LaserRace) -> None:
        if (fight := live_fight(race)) and fight.marked:
            self._strikes.draw_fences(out, race, fight)

    def draw_over_runner(self, out: DrawList, race: LaserRace, offset: float, blend: float) -> None:
        """The tether's hoops, which burst with the ship, and then what the runner must not miss."""
        (x, y), scale, now = self._waist(offset), self._camera.scale, race.tick - 1 + blend
        fight = live_fight(race)
        if fight and fight.age >= TETHER_TICKS:
            for down in (-3 * scale, 3 * scale):
                out.add(Op.OVAL, x, y + down, 15 * scale, 4.5 * scale, 1.6 * scale, Colour.AMBER, 1.0, 0.76)
        if self._wreck and (age := max(0.0, now - self._wreck[0]) / (2 * TETHER_TICKS)) < 1:
            reach = (15 + 70 * age * self._camera.sway) * scale
            out.add(Op.OVAL, x, y, reach, reach * 0.3, 3 * scale * (1 - age), Colour.AMBER, 1 - age, 1)
            out.burst(x, y, 30 * scale, age, Colour.AMBER)
        if fight and fight.marked:
            self._strikes.draw_warning(out, race, fight, offset)
        self._strikes.draw_struck(out, offset, self._hud.unit, now)

    def draw_hud(self, out: DrawList, race: LaserRace) -> None:
        """A cell for each point that is left, and a tag on the speed."""
        if fight := live_fight(race):
            hud, points = self._hud, len(fight.ship.points)
            unit, width = hud.unit, (120 + 7 * points) * hud.unit
            x, y = hud.centre_x - width / 2, hud.ceiling + 5 * unit
            out.slab(x - 4 * unit, y - 3 * unit, width + 8 * unit, 15 * unit, Colour.INK, 0.8)
            out.meter((x, y, width, 9 * unit), points, len(fight.standing) / points, Colour.RED)
            hud.draw_slowed(out)


def _latest_ship(race: LaserRace) -> Ship:
    """The one that is being fought, or was last."""
    return SHIPS[race.ships[race.ships_met - 1].kind]


def _index(point_id: int) -> int:
    return (point_id - FIRST_POINT_ID) % IDS_PER_SHIP


def _whole(ship: Ship) -> list[int]:
    return [Sprite.HATCH if ship.hatches else Sprite.POINT] * len(ship.points)


def _sprites(fight: Fight) -> list[int]:
    sprites, standing = (
        [Sprite.SCAR] * len(fight.ship.points),
        Sprite.POINT if fight.is_open() else Sprite.HATCH,
    )
    for point_id in fight.standing:
        sprites[point_id - fight.first_id] = standing
    return sprites


def _draw_dial(out: DrawList, x: float, y: float, unit: float, beats: int, left: float) -> None:
    """It counts down to the moment to fire, which is half a second before the hatches open."""
    if beats:
        out.circle(x, y, 14 * unit, Colour.INK)
        out.ring(x, y, 12 * unit, 3 * unit, Colour.AMBER, 1.0, left)
        out.text(str(beats), x, y, 18 * unit, MIDDLE, Colour.TEXT)
    else:
        out.slab(x - 29 * unit, y - 14 * unit, 58 * unit, 26 * unit, Colour.INK)
        out.slab(x - 26.5 * unit, y - 12 * unit, 54 * unit, 17 * unit, Colour.GREEN)
        out.word(Word.FIRE, x, y - 3.5 * unit, 16 * unit, MIDDLE, Colour.INK)
        out.meter((x - 28.5 * unit, y + 7 * unit, 54 * unit, 3 * unit), 0, left, Colour.GREEN)
