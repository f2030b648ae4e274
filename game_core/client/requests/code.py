"""Requests of the page at /code. They are given a driver's buttons, and never run its source."""

import json
from typing import NamedTuple

from game_core.client.driver_scene import DriverScene
from game_core.client.lessons import LESSONS, Lesson, Mark, mark
from game_core.client.seat import Seat
from game_core.driver.road import Road, readings
from game_core.formats.errors import FormatError
from game_core.formats.run_file import read_run
from game_core.play.recording import PartRecording, record
from game_core.play.replay import replay


class Driven(NamedTuple):
    ticks: int
    time_ms: int | None  # None if it stopped short of the finish
    mark: Mark | None


class Moment(NamedTuple):
    tick: int
    readings: dict[str, str]


def lessons() -> list[Lesson]:
    return list(LESSONS)


def watch(seat: Seat, lap: object, finished: bool, lesson: str) -> Driven:
    run = read_run(lap)
    recording = record(run) if finished else PartRecording(run)
    seat.scene = DriverScene(seat, recording)
    if not finished:
        return Driven(recording.ticks, None, None)
    taught = [each for each in LESSONS if (each.id, each.course, each.mode) == (lesson, run.course, run.mode)]
    return Driven(recording.ticks, recording.time_ms, mark(taught[0], recording) if taught else None)


def ghosts(seat: Seat, laps: list[object]) -> None:
    seat.showing(DriverScene).ghosts = [record(read_run(lap)) for lap in laps]


def moment(seat: Seat) -> Moment:
    """What `drive` was given at the tick that is showing."""
    scene = seat.showing(DriverScene)
    race = scene.race if scene.race.tick <= scene.lap.ticks else scene.lap.race_at(scene.lap.ticks)
    return Moment(race.tick, {name: _written(value) for name, value in readings(Road(race)).items()})


def lap_time(lap: object) -> int:
    return replay(read_run(lap))


def read_file(saved: list[int]) -> str:
    try:
        return bytes(saved).decode(json.detect_encoding(bytes(saved)))
    except UnicodeError as error:
        raise FormatError("code_not_text") from error


def _written(value: object) -> str:
    """As Python writes it, but with shorter numbers, and with a line for each piece or drone."""
    if hasattr(value, "_asdict"):
        return ", ".join(f"{name}={_written(field)}" for name, field in value._asdict().items())
    if isinstance(value, tuple) and value and isinstance(value[0], tuple):
        return "\n".join(map(_written, value))
    return f"{value:z.2f}" if isinstance(value, float) else repr(value)
