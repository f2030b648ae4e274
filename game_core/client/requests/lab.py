"""Requests from the Laser Lab. Each that changes the settings answers with all of them."""

from typing import TypedDict

from game_core.client.lab_scene import LabScene
from game_core.client.seat import Seat
from game_core.lab import volley
from game_core.lab.settings import RANGES, LabSettings, Range, RefusedValue, read_settings
from game_core.view.arena import Box


class LabStart(TypedDict):
    settings: LabSettings
    ranges: dict[str, Range]
    refusals: list[RefusedValue]


def begin(seat: Seat, query: dict[str, str]) -> LabStart:
    settings, refusals = read_settings(query)
    seat.scene = LabScene(seat, settings)
    return {"settings": settings, "ranges": RANGES, "refusals": refusals}


def lay_out(seat: Seat, boxes: list[tuple[Box, Box]]) -> None:
    """For each rule, where its window and its field are on the canvas."""
    seat.showing(LabScene).lay_out(boxes)


def change(seat: Seat, values: dict[str, float]) -> LabSettings:
    return _adopt(seat, seat.showing(LabScene).settings.changed(values))


def aim_at(seat: Seat, x: float, y: float) -> LabSettings:
    return _adopt(seat, seat.showing(LabScene).settings.aimed_at(x, y))


def reset(seat: Seat) -> LabSettings:
    return _adopt(seat, LabSettings())


def fire(seat: Seat) -> None:
    seat.showing(LabScene).fire()


def set_rate(seat: Seat, rate: float) -> None:
    seat.showing(LabScene).set_rate(rate)


def step(seat: Seat) -> None:
    seat.showing(LabScene).step()


def example(seat: Seat) -> str:
    return volley.example(seat.showing(LabScene).settings)


def _adopt(seat: Seat, settings: LabSettings) -> LabSettings:
    seat.showing(LabScene).change(settings)
    return settings
