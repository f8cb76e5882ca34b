"""Strict decoding of stored state, so that no stored field is dropped in silence."""

from typing import Any, TypeVar

import msgspec

T = TypeVar("T")

FORMAT = 2
"""The version of stored rules state. A change of shape raises it, with a data migration."""


def strictly(data: object, kind: type[T]) -> T:
    """Convert like `msgspec.convert`, but refuse an unknown field at any depth."""
    value = msgspec.convert(data, kind, str_keys=True)
    refuse_unknown_fields(data, value)
    return value


def refuse_unknown_fields(given: Any, decoded: Any, place: str = "$") -> None:
    """A game's structs need not forbid unknown fields themselves, so this compares the two."""
    if isinstance(given, list):
        rows = decoded if isinstance(decoded, list | tuple) else ()
        for number, pair in enumerate(zip(given, rows, strict=False)):
            refuse_unknown_fields(*pair, f"{place}[{number}]")
    elif isinstance(given, dict) and isinstance(decoded, dict):
        for (name, value), made in zip(given.items(), decoded.values(), strict=False):
            refuse_unknown_fields(value, made, f"{place}.{name}")
    elif isinstance(given, dict) and isinstance(decoded, msgspec.Struct):
        names = dict(zip(decoded.__struct_encode_fields__, decoded.__struct_fields__, strict=True))
        for name, value in given.items():
            if name in names:
                refuse_unknown_fields(value, getattr(decoded, names[name]), f"{place}.{name}")
            elif name != decoded.__struct_config__.tag_field:
                raise msgspec.ValidationError(f"Unknown field `{name[:60]}` - at `{place}`")
