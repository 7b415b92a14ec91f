"""Small dataclasses as JSON. A value that is missing or damaged takes its default, alone."""

import json
from collections.abc import Container
from dataclasses import Field, field, fields, is_dataclass
from typing import Any, TypeVar, get_args, get_origin

RecordT = TypeVar("RecordT")
ValueT = TypeVar("ValueT")


def one_of(allowed: Container[ValueT], default: ValueT) -> ValueT:
    """A field that takes only these values."""
    return field(default=default, metadata={"allowed": allowed})


def from_json(kind: type[RecordT], data: bytes) -> RecordT:
    return from_fields(kind, json_object(data))


def json_object(data: bytes) -> dict[str, Any]:
    try:
        stored = json.loads(data)
    except (ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}


def from_fields(kind: type[RecordT], stored: dict[str, Any]) -> RecordT:
    assert is_dataclass(kind)
    values: dict[str, Any] = {}
    for each in fields(kind):
        value = stored.get(each.name)
        if isinstance(each.type, type) and is_dataclass(each.type) and isinstance(value, dict):
            values[each.name] = from_fields(each.type, value)
        elif _is_valid(value, each):
            values[each.name] = value
    return kind(**values)


def _is_valid(value: object, described: Field[Any]) -> bool:
    return _has_type(value, described.type) and value in described.metadata.get("allowed", [value])


def _has_type(value: object, kind: Any) -> bool:
    if type(value) is not (get_origin(kind) or kind):
        return False
    if isinstance(value, list | dict):
        items = value.values() if isinstance(value, dict) else value
        return all(_has_type(item, get_args(kind)[-1]) for item in items)
    return not isinstance(value, str) or "\0" not in value
