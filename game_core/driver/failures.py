"""Why a driver stopped. A code's text is the message `error-CODE`, which leaves out the line and tick."""

import re
from traceback import walk_tb
from typing import NamedTuple

from game_core.driver import MAX_DETAIL
from game_core.driver.road import Road

FILE_NAME = "<driver>"  # as tracebacks have it


class Failure(NamedTuple):
    code: str
    values: dict[str, str | int]
    line: int | None = None
    tick: int | None = None  # None if no call of `drive` is to blame


class Stopped(BaseException):
    """Ends a run. It is no `Exception`, so that a driver's own `except Exception` lets it by."""

    def __init__(self, code: str, values: dict[str, str | int], line: int | None = None) -> None:
        self.code, self.values, self.line = code, values, line


def explain(error: BaseException, tick: int | None) -> Failure:
    """The line is the innermost one of the driver's own."""
    lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE_NAME]
    line = lines[-1] if lines else None
    if isinstance(error, Stopped):
        return Failure(error.code, error.values, error.line or line, tick)
    if isinstance(error, SyntaxError) and not lines:
        if stray := re.search(r"character.*U\+([0-9A-F]{4,})", error.msg):
            return Failure("driver_character", {"value": chr(int(stray[1], 16))}, error.lineno, tick)
        code = "driver_indent" if isinstance(error, IndentationError) else "driver_syntax"
        return Failure(code, {"detail": error.msg[:MAX_DETAIL]}, error.lineno, tick)
    code, name = _plainly(error)
    values: dict[str, str | int] = {"name": name[:MAX_DETAIL], "detail": str(error)[:MAX_DETAIL]}
    return Failure(code, values, line, tick)


def _plainly(error: BaseException) -> tuple[str, str]:
    """A code for each slip that beginners often make, and the name that its message is about."""
    match error:
        case UnboundLocalError() if name := re.search(r"'(\w+)'", str(error)):
            return "driver_global", name[1]
        case NameError(name=str(missing)):
            return "driver_name", missing
        case AttributeError(obj=Road(), name=str(missing)) if "for setting" not in str(error):
            return "driver_reading", missing
        case AttributeError() if "'Road' object" in str(error):
            return "driver_read_only", ""
        case ModuleNotFoundError(name=str(missing)):
            return "driver_module", missing
    kinds = {
        ZeroDivisionError: "driver_zero",
        IndexError: "driver_index",
        RecursionError: "driver_recursion",
        MemoryError: "driver_memory",
        SystemExit: "driver_exit",
    }
    return kinds.get(type(error), "driver_exception"), type(error).__name__
