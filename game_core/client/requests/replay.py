"""Requests about watching a lap, and about run files."""

from typing import TypedDict

from game_core.campaign.demo_lap import DEMO_LAP
from game_core.client.game import Game
from game_core.client.replay_scene import DemoScene, ReplayScene
from game_core.formats.run_file import Run, dump_run, load_run, read_run
from game_core.play import input_timeline
from game_core.play.input_timeline import Timeline
from game_core.play.recording import record


class ReplayLength(TypedDict):
    ticks: int
    time_ms: int


def watch(game: Game, lap: object) -> ReplayLength:
    recording = record(read_run(lap))
    game.scene = ReplayScene(game, recording)
    return {"ticks": recording.ticks, "time_ms": recording.time_ms}


def demo(game: Game) -> None:
    """Play the demo lap, or leave it playing."""
    if not isinstance(game.scene, DemoScene):
        game.scene = DemoScene(game, record(DEMO_LAP))


def seek(game: Game, tick: int) -> None:
    scene = game.showing(ReplayScene)
    scene.seek(tick)
    scene.report()


def set_rate(game: Game, rate: float) -> None:
    game.showing(ReplayScene).rate = rate


def timeline(game: Game) -> Timeline:
    lap = game.showing(ReplayScene).lap
    return input_timeline.timeline(lap, 0, lap.ticks)


def close_up(game: Game, tick: int) -> Timeline | None:
    return input_timeline.close_up(game.showing(ReplayScene).lap, tick)


def load_file(saved: list[int]) -> Run:
    """The run in a file's bytes, provided that it is a whole lap."""
    return record(load_run(bytes(saved))).run


def dump_file(lap: object) -> str:
    return dump_run(read_run(lap))
