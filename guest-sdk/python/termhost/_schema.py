"""Derives JSON Schema from type hints."""

from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

Schema = dict[str, Any]

MAIN: Schema = {"x-main": True}
"""In `Annotated`, marks the argument that a command line fills from its words."""

_SCALARS = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}


def schema_of(hint: Any) -> Schema:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        schema = schema_of(parts[0])
        for note in parts[1:]:
            if isinstance(note, str):
                schema["description"] = note
            elif isinstance(note, dict):
                schema |= note
        return schema
    if origin in (Union, UnionType):
        options = [schema_of(part) for part in parts if part is not NoneType]
        return options[0] if len(options) == 1 else {"anyOf": options}
    if origin is Literal:
        return {"enum": list(parts)}
    if origin is list:
        return {"type": "array", "items": schema_of(parts[0])}
    if origin is dict and parts[0] is str:
        return {"type": "object", "additionalProperties": schema_of(parts[1])}
    if hint in _SCALARS:
        return {"type": _SCALARS[hint]}
    raise TypeError(
        f"{hint} cannot be an argument; use str, int, float, bool, Literal, list[T] or dict[str, T]"
    )


def allows_none(hint: Any) -> bool:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return allows_none(parts[0])
    return (origin in (Union, UnionType) and any(map(allows_none, parts))) or hint is NoneType
