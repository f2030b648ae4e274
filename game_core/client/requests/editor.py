"""Requests from the course editor. The page keeps the drafts, and hands one over with each request."""

from typing import TypedDict

from game_core.client.cells import PieceName, split
from game_core.client.draft import Draft
from game_core.client.editor_scene import EditorScene
from game_core.client.seat import Seat
from game_core.formats.scenery import SCENERIES
from game_core.sim.course import Course, lane_at
from game_core.sim.drones import UNITS_PER_DIGIT
from game_core.sim.formations import place_drones
from game_core.sim.modes import LASER_RUN
from game_core.sim.pieces import DRONE_KINDS, take_apart
from game_core.sim.sight import SIGHT_Y
from game_core.view.themes import course_seed, theme_of


class Selection(TypedDict):
    course: str
    cursor: int
    anchor: int | None


class Layout(TypedDict):
    """What the strip shows. A place is a digit's index and a lane, or None for right across the road."""

    digits: str
    pieces: tuple[tuple[int, int | None, PieceName], ...]
    automatic_drones: tuple[tuple[int, int], ...]  # where they are locked, if the author has placed none


def starter() -> Draft:
    return Draft()


def edit(draft: Selection, name: str, values: dict[str, object]) -> Draft:
    """The draft after the edit `name`, which is a method of `Draft`."""
    edited: Draft = getattr(Draft(**draft), name)(**values)
    return edited


def section(draft: Selection) -> str:
    """The spelling of the selected digits, which is a course too."""
    return "".join(split(draft["course"])[Draft(**draft).section])


def usual_scenery(course: str) -> str:
    """The scenery of a link that names none."""
    return SCENERIES[theme_of(course, course_seed(course), None)]


def layout(course: str, mode: str) -> Layout:
    digits, pieces = take_apart(course)
    automatic = mode == LASER_RUN and not any(piece.kind in DRONE_KINDS for piece in pieces)
    return {
        "digits": digits,
        "pieces": tuple(
            [(digit, lane if kind.has_lane else None, kind.name) for digit, kind, lane in pieces]
        ),
        "automatic_drones": _drone_places(course) if automatic else (),
    }


def preview(seat: Seat, draft: Selection, mode: str, scenery: str) -> None:
    """Show a draft. Its scenery holds for a test run too."""
    seat.stage.scenery = scenery
    if isinstance(seat.scene, EditorScene):
        seat.scene.draft, seat.scene.mode = Draft(**draft), mode
    else:
        seat.scene = EditorScene(seat, Draft(**draft), mode)


def _drone_places(course: str) -> tuple[tuple[int, int], ...]:
    road = Course(course)
    places = {
        (int(drone.distance - SIGHT_Y / UNITS_PER_DIGIT), lane_at(drone.lane, road.edge(drone.distance)))
        for drone in place_drones(course)
        if not drone.barrier
    }
    return tuple(sorted(places))
