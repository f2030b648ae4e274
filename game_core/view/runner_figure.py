"""How the player's runner looks: the stride, the lean, the turbo's trail and what the feet kick up.

The rules flip between states in a single tick. Each look here eases towards its state instead, so that
tapping a key never makes anything flash.
"""

from math import copysign

from game_core.sim.course import ROAD_EDGE
from game_core.sim.race import Race
from game_core.view.camera import Camera
from game_core.view.codes import Colour, Move, Op, Sprite
from game_core.view.draw_list import DrawList
from game_core.view.moves import Moves
from game_core.view.road import edge_warning
from game_core.view.view_state import ViewState

HEIGHT = 66.0  # offset units
TOP_SPEED = 31.8  # with turbo (PETIT RUN)
SPRINT_SPEED = 5.0  # the stride is at full stretch from here up, as it is on the verge
TRAIL_SPEED = 14.0  # and the trail at its brightest
SLOWEST_CADENCE = 1.3 / 60  # strides (two steps each) a tick
CADENCE_PER_SPEED = 1.15 / 60 / TOP_SPEED  # which makes a sprinter's 2.45 a second at top speed
BREATHS_A_SECOND = 0.3
FADE_STEP = 1 / 12  # the most that a light changes in a tick: on and off again takes 0.4 s
LEAN_EASE = 0.2  # share of the way to the wanted lean that is covered in a tick
FULL_BOOST = 8.0  # the surge at which its glow is brightest
RISE_STEP = 1 / 40  # of the starting crouch, a tick
DUST_TICKS = 26
DUST_EVERY = 3  # ticks
SPRAY_EVERY = 6  # ticks, on sand and ice
WITHOUT_TRAIL = (Move.VAULT, Move.SKID, Move.TRIP)  # the heels are not where a sprint has them
SPRAYS = {Move.WADE: Sprite.SAND_SPRAY, Move.SKID: Sprite.ICE_SPRAY}

Puff = tuple[int, float, int]  # the tick and the offset at which it was kicked up, and its sprite


def fade(level: float, wanted: float) -> float:
    return max(level - FADE_STEP, min(level + FADE_STEP, wanted))


class RunnerFigure:
    def __init__(self, race: Race) -> None:
        runner = race.runner
        self.distance = self.last_distance = runner.distance
        self.offset = self.last_offset = runner.offset
        self.pace = runner.speed + runner.surge
        self.rush = self.pace / TOP_SPEED  # pace as the camera feels it, a little late
        self.phase = self.cadence = self.lean = self.stumble = self.cheer = self.crouch = self.boost = 0.0
        self.turbo = float(runner.turbo and not runner.off_road)
        self.warning = edge_warning(runner.offset, race.course.edge(runner.distance))
        self.moves = Moves(race)
        self._dust: list[Puff] = []
        self._tick = race.tick

    def observe(self, race: Race) -> None:
        runner = race.runner
        self._tick = race.tick
        self.last_distance, self.distance = self.distance, runner.distance
        self.last_offset, self.offset = self.offset, runner.offset
        self.pace = pace = runner.speed + runner.surge
        self.rush += (pace / TOP_SPEED - self.rush) * 0.08
        self.cadence = SLOWEST_CADENCE + pace * CADENCE_PER_SPEED
        self.phase = (self.phase + self.cadence) % 1.0
        bend = race.course.curvature(runner.distance)
        moves, edge = self.moves, ROAD_EDGE
        if race.course.pieces:
            edge = race.course.edge(runner.distance)
            moves.observe(race, edge)
        self.lean += (runner.steer * 0.7 + bend * self.rush * 0.09 + moves.lean - self.lean) * LEAN_EASE
        self.turbo = fade(self.turbo, 1.0 if runner.turbo and not runner.off_road else 0.0)
        self.crouch = max(0.0, self.crouch - RISE_STEP)
        self.boost = fade(self.boost, min(1.0, runner.surge / FULL_BOOST))
        self.stumble = fade(self.stumble, 1.0 if runner.off_road else 0.0)
        if race.time_ms is not None:
            self.cheer = fade(self.cheer, 1.0)
        # A warning is no use late, so it comes on at once and only fades out.
        self.warning = max(edge_warning(runner.offset, edge), self.warning - FADE_STEP / 2)
        if runner.off_road and pace > 2 and race.tick % DUST_EVERY == 0:
            self._dust.append((race.tick, runner.offset, Sprite.DUST))
        elif moves.move in SPRAYS and pace > 2 and race.tick % SPRAY_EVERY == 0:
            self._dust.append((race.tick, runner.offset, SPRAYS[moves.move]))
        if self._dust and race.tick - self._dust[0][0] >= DUST_TICKS:
            del self._dust[0]

    def draw(self, out: DrawList, camera: Camera, offset: float, view: ViewState) -> None:
        blend, moves = view.blend, self.moves
        scale, ground_y = camera.scale, camera.ground_y
        x, y = camera.runner_x(offset), ground_y - moves.lift(blend) * scale
        out.sprite(Sprite.SHADOW, x, ground_y + 4 * scale, 9 * scale)
        if self.turbo:
            out.glow(x, y + 3 * scale, 30 * scale, 11 * scale, Colour.TRAIL, self.turbo * 0.5)
        if self.boost:
            colour = Colour.GREEN if moves.move == Move.DASH else Colour.MAGENTA
            out.glow(x, y - HEIGHT * scale / 2, 32 * scale, 50 * scale, colour, self.boost * 0.7)
        if self.warning > 0:
            beside = copysign(24 * scale, offset)
            out.sprite(Sprite.WARNING, x + beside, y - 44 * scale, 14 * scale, self.warning * 2)
        phase = self.phase - self.cadence * (1 - blend) if self.pace else view.seconds * BREATHS_A_SECOND % 1
        effort = 1.0 if self.pace >= SPRINT_SPEED else (self.pace / SPRINT_SPEED) ** 0.5
        trail = 0.0 if moves.move in WITHOUT_TRAIL else self.turbo
        if self.pace < TRAIL_SPEED:
            trail *= (self.pace / TRAIL_SPEED) ** 3
        move = (Move.CHEER, self.cheer) if self.cheer else (moves.move, moves.amount)
        if self.crouch:
            move = (Move.CROUCH, self.crouch)
        out.add(Op.RUNNER, x, y, HEIGHT * scale, phase, effort, self.lean, self.stumble, trail, *move)
        self._draw_dust(out, x, ground_y, scale, offset, self._tick + blend)

    def _draw_dust(self, out: DrawList, x: float, y: float, scale: float, offset: float, now: float) -> None:
        for tick, puff_offset, sprite in self._dust:
            age = (now - tick) / DUST_TICKS
            spread, rise = tick * 7 % 11 - 5, (tick * 5 % 7 - 2) * 4  # scattered, the same way every time
            across = puff_offset - offset + spread * (1.0 + 8.0 * age)
            size = (10.0 + 26.0 * age) * scale
            out.sprite(sprite, x + across * scale, y - rise * age * scale, size, 0.8 - 0.8 * age)
