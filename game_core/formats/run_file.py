"""A run file is all it takes to run a lap again: the rules, the mode, the course and the inputs.

It holds no time. Whoever wants one replays the inputs. A program adds `"program": true`, and a lap with
assists `"assisted": true`. Those decide only where the lap counts.
"""

import json
from typing import Any, Literal, NamedTuple

from game_core.formats.course_text import read_course
from game_core.formats.errors import FormatError, quoted
from game_core.formats.inputs import Inputs, read_inputs
from game_core.sim.modes import RACES, newest_rules

MAX_FILE_BYTES = 4_000_000  # the busiest lap, indented by an editor and saved as UTF-16, still fits
FIELDS = {"rules": int, "mode": str, "course": str, "inputs": list}


class Run(NamedTuple):
    rules: int
    mode: str
    course: str
    inputs: Inputs

    def as_json(self) -> dict[str, Any]:
        return {**self._asdict(), "inputs": [list(pair) for pair in self.inputs]}


def read_mode(text: str) -> str:
    mode = text.strip().lower()
    if mode not in RACES:
        raise FormatError("mode_unknown", {"mode": quoted(text), "known": ", ".join(RACES)})
    return mode


def read_rules(mode: str, rules: int | str | None) -> int:
    """A rules version of a known mode; the newest if none is asked for."""
    newest = newest_rules(mode)
    if rules is None:
        return newest
    for known in RACES[mode]:
        if rules in (known, str(known)):
            return known
    raise FormatError("rules_unknown", {"rules": quoted(rules), "mode": mode, "newest": newest})


def read_run(data: object) -> Run:
    """Check decoded JSON. Fields that are not part of a run, such as a claimed time, are ignored."""
    fields = data if isinstance(data, dict) else {}
    for field, kind in FIELDS.items():
        if type(fields.get(field)) is not kind:
            raise FormatError("run_field", {"field": field})
    mode = read_mode(fields["mode"])
    rules = read_rules(mode, fields["rules"])
    return Run(rules, mode, read_course(fields["course"]), read_inputs(fields["inputs"]))


def declares(data: object, flag: Literal["program", "assisted"]) -> bool:
    declared = data.get(flag) if isinstance(data, dict) else None
    if declared is not None and type(declared) is not bool:
        raise FormatError("run_program" if flag == "program" else "run_assisted")
    return bool(declared)


def decode_run_file(saved: bytes) -> object:
    if len(saved) > MAX_FILE_BYTES:
        raise FormatError("run_too_large", {"limit": MAX_FILE_BYTES})
    try:
        return json.loads(saved)
    except (ValueError, RecursionError) as error:
        raise FormatError("run_not_json") from error


def load_run(saved: bytes) -> Run:
    return read_run(decode_run_file(saved))


def dump_run(run: Run) -> str:
    return json.dumps(run._asdict(), separators=(",", ":"))
