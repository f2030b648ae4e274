"""Requests about several laps that race together. `replay.set_rate` sets their pace."""

from typing import TypedDict

from game_core.client.projector_scene import Placed, ProjectorScene
from game_core.client.seat import Seat
from game_core.formats.run_file import read_run
from game_core.play.recording import record


class RunningOrder(TypedDict):
    order: list[Placed]
    followed: int
    time_ms: int


def watch(seat: Seat, laps: list[object]) -> None:
    seat.scene = ProjectorScene(seat, [record(read_run(lap)) for lap in laps])


def turn(seat: Seat, step: int) -> None:
    seat.showing(ProjectorScene).turn(step)


def running_order(seat: Seat) -> RunningOrder:
    scene = seat.showing(ProjectorScene)
    return {"order": scene.order(), "followed": scene.followed, "time_ms": scene.view.time_ms}
