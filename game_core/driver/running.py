"""Runs a driver's source over a course, in the same way under Pyodide and CPython.

It gives buttons and no time: a driver can tamper with the Python that it runs in, so another replays them.
"""

import ast
import io
import random
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from numbers import Integral
from time import monotonic
from types import ModuleType
from typing import Any, NoReturn

from game_core.driver import MAX_PRINTED, PATIENCE_SECONDS
from game_core.driver.failures import FILE_NAME, Failure, Stopped, explain
from game_core.driver.road import Road
from game_core.formats.errors import quoted
from game_core.sim.buttons import ACCELERATE, ALL_BUTTONS, FIRE, LEFT, RIGHT
from game_core.sim.race import MAX_TICKS, TICKS_PER_SECOND, Race

BUTTONS = {"LEFT": LEFT, "RIGHT": RIGHT, "ACCELERATE": ACCELERATE, "FIRE": FIRE}
START_TICKS = 60 * TICKS_PER_SECOND  # to leave the line, so that a first slip is not ten minutes of nothing


class DriverRun(io.TextIOBase):
    """One run of a driver. It is also the file that the driver prints to."""

    def __init__(self, report: Callable[[int | str], object], patience: float = PATIENCE_SECONDS) -> None:
        """`report` is told, as each tick ends, any text that was printed and then the buttons."""
        self._report, self._patience = report, patience
        self._unreported: list[str] = []
        self._room = MAX_PRINTED
        self._tick: int | None = None
        self._deadline = float("inf")
        self._return_line: int | None = None

    def run(self, source: str, race: Race) -> Failure | None:
        failure = None
        try:
            with redirect_stdout(self), redirect_stderr(self):
                self._drive(source, race)
        except BaseException as error:
            self._deadline = float("inf")
            failure = explain(error, self._tick)
        self._deadline = float("inf")
        self._report_prints()
        return failure

    def check_clock(self, *_: object) -> None:
        """As the handler of a signal that keeps coming, this stops an endless loop at its line."""
        if monotonic() > self._deadline:
            raise Stopped("driver_slow", {"seconds": f"{self._patience:g}"})

    def write(self, text: str) -> int:
        if self._room > 0 and text:
            self._unreported.append(text[: self._room])
        self._room -= len(text)
        if self._room < 0:
            raise Stopped("driver_flood", {"limit": MAX_PRINTED})
        return len(text)

    def _drive(self, source: str, race: Race) -> None:
        self._deadline = monotonic() + self._patience
        drive, first_line = self._load(source)
        self._report("")  # it has loaded, and the first tick has its own allowance
        while race.time_ms is None:
            if race.tick == (MAX_TICKS if race.runner.distance else START_TICKS):
                self._tick = None  # no one tick is to blame
                raise Stopped("driver_unfinished" if race.runner.distance else "driver_still", {})
            self._tick, self._return_line = race.tick, first_line
            self._deadline = monotonic() + self._patience
            buttons = self._as_buttons(drive(Road(race)))
            self._report_prints()
            self._report(buttons)
            race.step(buttons)

    def _load(self, source: str) -> tuple[Callable[[Road], object], int | None]:
        """The driver's `drive`, and the line that defines it."""
        tree, line = ast.parse(source.removeprefix("\ufeff"), FILE_NAME), None
        for node in tree.body:
            if isinstance(node, ast.FunctionDef) and node.name == "drive":
                line = node.lineno
                if not (node.args.args or node.args.posonlyargs or node.args.vararg):
                    raise Stopped("driver_missing", {}, line)
                _mark_returns(node)
        module = sys.modules["driver"] = ModuleType("driver")  # dataclasses look their module up
        names = vars(module)
        names.update(BUTTONS, Road=Road, input=_no_input, __returning__=self._returning)
        random.seed(0)
        exec(compile(ast.fix_missing_locations(tree), FILE_NAME, "exec"), names)
        if not callable(drive := names.get("drive")):
            raise Stopped("driver_missing", {})
        return drive, line

    def _returning(self, value: object, line: int) -> object:
        self._return_line = line
        return value

    def _as_buttons(self, value: Any) -> int:
        if value is None:
            raise Stopped("driver_no_return", {}, self._return_line)
        if isinstance(value, bool) or not isinstance(value, Integral) or not 0 <= int(value) <= ALL_BUTTONS:
            raise Stopped("driver_buttons", {"value": quoted(repr(value))}, self._return_line)
        return int(value)

    def _report_prints(self) -> None:
        if self._unreported:
            self._report("".join(self._unreported))
            self._unreported.clear()


def _mark_returns(parent: ast.AST) -> None:
    """Have each `return` of a function note its line, which Python forgets once it has returned."""
    for node in ast.iter_child_nodes(parent):
        if isinstance(node, ast.Return):
            arguments = [node.value or ast.Constant(None), ast.Constant(node.lineno)]
            node.value = ast.Call(ast.Name("__returning__", ast.Load()), arguments, [])
        elif not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            _mark_returns(node)


def _no_input(*_: object) -> NoReturn:
    raise Stopped("driver_input", {})
