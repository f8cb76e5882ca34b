"""Within an entry, `"sword"` or `{"from": "sword", "count": 2}` stands for a copy of another."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any

from msgspec import Struct, inspect

from rules.engine.changes import Plain
from rules.engine.content import AnyKind
from rules.engine.errors import Refused

FROM = "from"
MAX_VALUES = 1_000_000
"""Copies of copies multiply, so what one load may make of them is bounded."""

Lookup = Callable[[AnyKind, str], Plain | None]
"""The fields of the entry that has an id or a name."""

_shape = cache(inspect.type_info)


@cache
def _field_shapes(struct: type[Struct]) -> Mapping[str, inspect.Type]:
    shape = _shape(struct)
    assert isinstance(shape, inspect.StructType)
    return {each.encode_name: each.type for each in shape.fields}


class Copier:
    """Fills in a copy wherever a struct is of the very type that some kind has."""

    def __init__(self, kinds: Iterable[AnyKind], lookup: Lookup) -> None:
        self.kinds = list(kinds)
        self.lookup = lookup
        self.values = 0

    def filled_in(self, fields: Plain, struct: Any) -> Plain:
        filled: Plain = self._filled(fields, _shape(struct), ())
        return filled

    def _filled(self, data: Any, shape: inspect.Type, within: tuple[object, ...]) -> Any:
        self.values += 1 + (len(data) // 50 if isinstance(data, str) else 0)
        if self.values > MAX_VALUES:
            raise Refused("With its copies of other entries, the pack is too large.")
        match shape.type if isinstance(shape, inspect.Metadata) else shape:
            case inspect.CollectionType(item_type=row) if isinstance(data, list):
                return [self._filled(each, row, within) for each in data]
            case inspect.UnionType(types=members) if isinstance(data, dict):
                structs = [each for each in members if isinstance(each, inspect.StructType)]
                for each in structs:
                    if len(structs) == 1 or data.get(each.tag_field) == each.tag:
                        return self._filled(data, each, within)
            case inspect.StructType(cls=struct) if isinstance(data, str | dict):
                return self._struct({FROM: data} if isinstance(data, str) else data, struct, within)
        return data

    def _struct(self, data: Plain, struct: type[Struct], within: tuple[object, ...]) -> Plain:
        shapes, copied = _field_shapes(struct), {}
        if FROM in data:
            name = str(data[FROM])
            if (struct, name) in within:
                raise Refused(f"“{name[:60]}” is copied from itself.")
            copied = self._struct(self._original(struct, name), struct, (*within, (struct, name)))
        return copied | {
            name: self._filled(each, shapes[name], within) if name in shapes else each
            for name, each in data.items()
            if name != FROM
        }

    def _original(self, struct: type[Struct], name: str) -> Plain:
        kinds = [each for each in self.kinds if each.type is struct]
        if not kinds:
            raise Refused(f"“{name[:60]}” stands where an object with fields should.")
        for kind in kinds:
            if (found := self.lookup(kind, name)) is not None:
                return found
        what = " or ".join(each.label.lower() for each in kinds)
        raise Refused(f"There is no {what} called “{name[:60]}” to copy.")
