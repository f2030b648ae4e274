"""Reads decoded JSON as the type that an annotation names, keeping as much of it as is sound."""

from collections.abc import Callable
from contextlib import suppress
from types import UnionType
from typing import Annotated, Any, NotRequired, Union, get_args, get_origin, is_typeddict


class DamagedError(Exception):
    pass


def read_as(shape: Any, value: Any) -> Any:
    """A list or dict loses its damaged items, and a damaged field takes its default if it has one.

    `Annotated[str, check]` is a string that passes `check`. No stored number is negative. A tuple's items
    are not looked at: only a lap's inputs are one, and replaying them checks them.
    """
    origin, parts = get_origin(shape), get_args(shape)
    if shape is object or (type(value) is shape and not (shape is int and value < 0)):
        return value
    if origin is Annotated:
        if parts[1](checked := read_as(parts[0], value)):
            return checked
        raise DamagedError
    if origin in (Union, UnionType, NotRequired):
        for part in parts:
            with suppress(DamagedError):
                return read_as(part, value)
    if isinstance(value, list):
        if origin is tuple:
            return tuple(value)
        if origin is list:
            return list(_sound_items(dict(enumerate(value)), parts[0]).values())
    if isinstance(value, dict):
        if origin is dict:
            return _sound_items(value, parts[1])
        if hasattr(shape, "_fields") or is_typeddict(shape):
            return _read_fields(shape, value)
    raise DamagedError


def read_arguments(function: Callable[..., object], given: dict[str, object]) -> dict[str, object]:
    """Make a NamedTuple of each object that is given for one, such as a record that the page has read."""
    for name, shape in function.__annotations__.items():
        if name in given and any(hasattr(part, "_fields") for part in (shape, *get_args(shape))):
            given[name] = read_as(shape, given[name])
    return given


def _sound_items(items: dict[Any, object], shape: object) -> dict[Any, object]:
    sound = {}
    for name, item in items.items():
        with suppress(DamagedError):
            sound[name] = read_as(shape, item)
    return sound


def _read_fields(shape: Any, stored: dict[str, object]) -> object:
    fields = dict(getattr(shape, "_field_defaults", {}))
    for name, field_shape in shape.__annotations__.items():
        try:
            fields[name] = read_as(field_shape, stored.get(name))
        except DamagedError:
            if name not in fields and get_origin(field_shape) is not NotRequired:
                raise
    return shape(**fields)
