"""Requests about watching a lap, and about run files."""

import json
from typing import TypedDict

from game_core.campaign.demo_lap import DEMO_LAP
from game_core.client.replay_scene import DemoScene, ReplayScene
from game_core.client.seat import Seat
from game_core.formats.run_file import declares, decode_run_file, read_run
from game_core.play import input_timeline
from game_core.play.input_timeline import Timeline
from game_core.play.recording import record
from game_core.saved.bests import DeclaredRun, declared


class ReplayLength(TypedDict):
    ticks: int
    time_ms: int


def watch(seat: Seat, lap: object) -> ReplayLength:
    recording = record(read_run(lap))
    seat.scene = ReplayScene(seat, recording)
    return {"ticks": recording.ticks, "time_ms": recording.time_ms}


def demo(seat: Seat) -> None:
    """Play the demo lap, or leave it playing."""
    if not isinstance(seat.scene, DemoScene):
        seat.scene = DemoScene(seat, record(DEMO_LAP))


def seek(seat: Seat, tick: int) -> None:
    scene = seat.showing(ReplayScene)
    scene.seek(tick)
    scene.report()


def set_rate(seat: Seat, rate: float) -> None:
    seat.showing(ReplayScene).rate = rate


def timeline(seat: Seat) -> Timeline:
    lap = seat.showing(ReplayScene).lap
    return input_timeline.timeline(lap, 0, lap.ticks)


def close_up(seat: Seat, tick: int) -> Timeline | None:
    return input_timeline.close_up(seat.showing(ReplayScene).lap, tick)


def load_file(saved: list[int]) -> DeclaredRun:
    """The run in a file's bytes, provided that it is a whole lap."""
    fields = decode_run_file(bytes(saved))
    return declared(record(read_run(fields)).run, declares(fields, "assisted"))


def dump_file(lap: object) -> str:
    return json.dumps(declared(read_run(lap), declares(lap, "assisted")), separators=(",", ":"))
