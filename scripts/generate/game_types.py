"""TypeScript for game_core's requests and notifications, read from their annotations."""

import inspect
import json
import pkgutil
import re
from collections.abc import Callable, Iterator
from importlib import import_module
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from game_core.client import requests
from game_core.client.draft import Draft
from game_core.client.notifications import Notification
from game_core.client.requests.links import Page
from game_core.saved.records import RECORDS
from scripts.generate import HEADER, OUTPUT

SCREENS = OUTPUT.with_name("screens")
SCALARS = {
    int: "number",
    float: "number",
    str: "string",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
}


class Declarations:
    """Translates annotations, and gathers an interface for each TypedDict and NamedTuple that they name."""

    def __init__(self) -> None:
        self.classes: dict[str, type] = {}
        self.lines: list[str] = []

    def type(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint == Page:
            return " | ".join(json.dumps(file.stem) for file in sorted(SCREENS.glob("*.js")))
        if origin is NotRequired or (origin is Annotated and callable(parts[1])):  # with a check
            return self.type(parts[0])
        if origin is Annotated:  # with the values that it may have
            return " | ".join(map(json.dumps, parts[1]))
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(self.type, parts))
        if origin is tuple and any(hasattr(part, "_fields") for part in parts):
            raise TypeError(f"{hint} must be a list, or its NamedTuples would reach JavaScript as arrays")
        if origin is list or (origin is tuple and parts[-1] is ...):
            return f"Array<{self.type(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.type, parts))}]"
        if origin is dict:
            values = self.type(parts[1])  # JSON leaves out an undefined value, which is as good as a null one
            return f"Record<string, {values.replace('| null', '| null | undefined')}>"
        if is_typeddict(hint) or hasattr(hint, "_fields"):
            return self._named(hint)
        if hint not in SCALARS:
            raise TypeError(f"{hint} cannot cross to JavaScript; use a TypedDict or a NamedTuple")
        return SCALARS[hint]

    def arguments(self, function: Callable[..., object]) -> str:
        """Those that the page gives, by name."""
        hints = get_type_hints(function, include_extras=True)
        parameters = [
            p
            for p in inspect.signature(function).parameters.values()
            if p.name not in ("self", "game", "seat")
        ]
        fields = [
            f"{p.name}{'' if p.default is p.empty else '?'}: {self.type(hints[p.name])}" for p in parameters
        ]
        return f"{{ {'; '.join(fields)} }}"

    def declare(self, name: str, fields: dict[str, str]) -> None:
        self.lines += [
            f"export type {name} = {{",
            *(f"  {key}: {kind};" for key, kind in fields.items()),
            "};",
        ]

    def _named(self, shape: Any) -> str:
        name: str = shape.__name__
        if name not in self.classes:
            self.classes[name] = shape
            hints = get_type_hints(shape, include_extras=True)
            optional = {field: f"{field}?" for field in getattr(shape, "__optional_keys__", ())}
            self.declare(name, {optional.get(field, field): self.type(hint) for field, hint in hints.items()})
        if self.classes[name] is not shape:
            raise TypeError(f"{shape} and {self.classes[name]} need different names")
        return name


def public_functions(owner: object, module: str) -> Iterator[tuple[str, Callable[..., object]]]:
    """Those that it defines or assigns, and not those that it only imports."""
    assigned = re.findall(r"(?m)^(\w+) = ", inspect.getsource(import_module(module)))
    for name, value in vars(owner).items():
        if inspect.isfunction(value) and (value.__module__ == module or name in assigned) and name[0] != "_":
            yield name, value


def game_types() -> str:
    types, table = Declarations(), {}
    for found in pkgutil.iter_modules(requests.__path__):
        module = import_module(f"{requests.__name__}.{found.name}")
        for name, function in public_functions(module, module.__name__):
            reply = types.type(get_type_hints(function, include_extras=True)["return"])
            table[f'"{found.name}.{name}"'] = f"{{ arguments: {types.arguments(function)}; reply: {reply} }}"
    types.declare("Requests", table)
    types.declare("Records", {name: types.type(record.shape) for name, record in RECORDS.items()})
    types.declare(
        "Edits", {name: types.arguments(edit) for name, edit in public_functions(Draft, Draft.__module__)}
    )
    notifications = f"export type Notification = {types.type(Notification)};"
    return HEADER + "\n".join(["export as namespace Game;", *types.lines, notifications, ""])
