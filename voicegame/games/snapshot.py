"""Frozen state to JSON values and back, guided by the dataclasses' own annotations.

A field that is added later needs only a default. Any other change needs a new version.
"""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from voicegame.clock import Time
from voicegame.games.errors import BadSnapshot

T = TypeVar("T")

_hints = cache(get_type_hints)


def dump(state: object, version: int) -> dict[str, Any]:
    return {"version": version, **plain(state)}


def load(kind: type[T], snapshot: Mapping[str, Any], version: int) -> T:
    found = snapshot.get("version") if isinstance(snapshot, Mapping) else None
    if found != version:
        raise BadSnapshot(f"it has version {found!r}, and this release reads version {version}")
    try:
        state: T = build(kind, snapshot)
    except (TypeError, ValueError) as error:
        raise BadSnapshot(str(error)) from error
    return state


def plain(value: Any) -> Any:
    """A value made of dataclasses, times and containers, as JSON can hold it."""
    if isinstance(value, Time):
        return str(value)
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    return value


def build(kind: Any, value: Any) -> Any:
    """The inverse of `plain`. Raises TypeError or ValueError when `value` is no `kind`."""
    origin, args = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        (only,) = (arg for arg in args if arg is not NoneType)
        return None if value is None else build(only, value)
    if origin is Literal and value in args:
        return value
    if origin is tuple and isinstance(value, list):
        return tuple(build(args[0], item) for item in value)
    if kind is Time and isinstance(value, str):
        return Time.parse(value)
    if kind is not Time and isinstance(kind, type) and is_dataclass(kind) and isinstance(value, Mapping):
        present = [field.name for field in fields(kind) if field.name in value]
        return kind(**{name: build(_hints(kind)[name], value[name]) for name in present})
    if type(value) is kind or (kind is float and type(value) is int):
        return value
    raise TypeError(f"{value!r:.40} is no {getattr(kind, '__name__', kind)}")
