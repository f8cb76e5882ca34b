"""Rows of lists, which are named by id so that no edit lands on a neighbour."""

import copy
from collections.abc import Callable
from itertools import count
from typing import TYPE_CHECKING, Any, Self, TypeVar, dataclass_transform

from msgspec import Struct, field
from msgspec.structs import replace

T = TypeVar("T")
_HOLDERS = (Struct, list, tuple, dict)

if TYPE_CHECKING:
    from msgspec import StructMeta

    @dataclass_transform(field_specifiers=(field,))
    class _RowMeta(StructMeta):
        """Tells type checkers what msgspec allows: a subclass of `Row` may be frozen or not."""

else:
    _RowMeta = type(Struct)


class Row(Struct, kw_only=True, metaclass=_RowMeta):
    """A game's rules leave the id empty. The engine fills it in before the state is saved."""

    id: str = ""

    def go_on_from(self, above: Self) -> None:
        """Called on a blank row that a form adds under another, so that a table can count on."""


def with_ids(value: T, new_id: Callable[[], str]) -> T:
    """Give an id to every row inside a value that has none, or that repeats one in its list.

    An id with a dot, which a file may bring, is replaced too, because no path could name it.
    What is mutable is changed in place, since a paused procedure may be holding it.
    """
    result: Any = value
    if isinstance(value, Struct):
        for name in value.__struct_fields__:
            old = getattr(value, name)
            if isinstance(old, _HOLDERS) and (new := with_ids(old, new_id)) is not old:
                result = _with_field(result, name, new)
    elif isinstance(value, list | tuple) and any(isinstance(each, _HOLDERS) for each in value):
        rows = _distinct([with_ids(each, new_id) for each in value], new_id)
        if isinstance(value, list):
            value[:] = rows
        elif any(new is not old for new, old in zip(rows, value, strict=True)):
            result = tuple(rows)
    elif isinstance(value, dict):
        value.update({key: with_ids(each, new_id) for key, each in value.items()})
    return result  # type: ignore[no-any-return]


def numbered(value: T) -> T:
    """The value with the same ids every time, for rows that were written in code or in a file."""
    numbers = count(1)
    return with_ids(value, lambda: f"r{next(numbers)}")


def _distinct(rows: list[Any], new_id: Callable[[], str]) -> list[Any]:
    taken = {row.id for row in rows if isinstance(row, Row)} | {""}
    seen = {""}
    for place, row in enumerate(rows):
        if not isinstance(row, Row):
            continue
        if row.id in seen or "." in row.id:
            fresh = next(each for each in iter(new_id, None) if each not in taken)
            rows[place] = _with_field(copy.deepcopy(row) if row.id else row, "id", fresh)
        seen.add(rows[place].id)
    return rows


def _with_field(struct: Any, name: str, value: object) -> Any:
    if struct.__struct_config__.frozen:
        return replace(struct, **{name: value})
    setattr(struct, name, value)
    return struct
