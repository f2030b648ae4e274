"""The one object that the page talks to.

The page calls `frame` once a frame, `press` when a button changes, and `ask` for everything rare.
The game answers a frame with a buffer of draw commands, and tells the page of rare changes by `notify`.
Only numbers and JSON text cross between the languages, so no proxy object is ever left to leak.
"""

import json
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from game_core.client.controls import Controls
from game_core.client.detail import DetailGovernor
from game_core.client.seat import Seat
from game_core.formats.errors import FormatError
from game_core.saved.shapes import read_arguments
from game_core.view.draw_list import DrawList

if TYPE_CHECKING:
    from game_core.client.notifications import Notification


def _as_json(value: object) -> object:
    """Turn each NamedTuple into an object. Plain tuples are not searched, so long ones are quick."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {name: _as_json(item) for name, item in value.items()}
    return [_as_json(item) for item in value] if isinstance(value, list) else value


class Game:
    def __init__(self, send: Callable[[str], object]) -> None:
        self.out = DrawList()
        self.seat = Seat(self.out, self.notify)
        self.controls = [self.seat.controls, Controls(), Controls()]  # and those of two who share the screen
        self.detail = DetailGovernor()
        self._send = send

    def frame(self, now: float) -> int:
        """Fill `out.floats`, and return how many of them to paint."""
        detail = self.detail.watch(now)
        if detail != self.seat.stage.detail:
            self.seat.stage.detail = detail
            self.notify({"type": "detail", "level": detail})
        self.seat.frame(now)
        count = self.out.finish()
        self.out.clear()  # now, so that a sound asked for between frames goes out with the next
        return count

    def press(self, time: float, buttons: int, player: int = 0) -> None:
        self.controls[player].change(time, buttons)

    def ask(self, request: str, arguments: str) -> str:
        """Answer `"lap.pause"` by calling `requests.lap.pause(**arguments)`, with `seat` if it takes one."""
        module, name = request.split(".")
        function = getattr(import_module(f"game_core.client.requests.{module}"), name)
        offered = {"game": self, "seat": self.seat}
        taken = {name: value for name, value in offered.items() if name in function.__annotations__}
        try:
            return json.dumps(
                {"answer": _as_json(function(**taken, **read_arguments(function, json.loads(arguments))))}
            )
        except FormatError as error:
            return json.dumps({"error": {"code": error.code, "values": error.values}})

    def notify(self, notification: "Notification") -> None:
        self._send(json.dumps(_as_json(notification)))
