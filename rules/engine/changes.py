"""The difference between two states, field by field and row by row, and how to apply one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from hashlib import blake2b
from typing import Any

import msgspec
from msgspec import UNSET, Struct

from rules.engine.rows import Row

Plain = dict[str, Any]
Path = tuple[str, ...]

ORDER = ""
"""In a path, stands for the order of a list's rows. No row has this id."""


class Change(Struct, frozen=True, omit_defaults=True):
    """A field, or a row named by its id, that changed. A side is unset where it was not there."""

    path: Path
    before: Any = UNSET
    after: Any = UNSET
    place: int = 0
    """Where in its list a row came or went."""


def plain(value: object) -> Any:
    """The value as it reads back from JSON, so that it compares equal to what was stored."""
    return value if value is UNSET else msgspec.json.decode(msgspec.json.encode(value))


def digest(value: object) -> str:
    return blake2b(msgspec.json.encode(value, order="deterministic"), digest_size=10).hexdigest()


def diff(before: Any, after: Any, path: Path = ()) -> Iterator[Change]:
    """The changes between two structs or mappings, with their values as plain data."""
    if before is after or before == after:
        return
    if isinstance(before, Mapping) and isinstance(after, Mapping):
        for key in {**before, **after}:
            old, new = before.get(key, UNSET), after.get(key, UNSET)
            if old is not new:
                yield from diff(old, new, (*path, _as_json_key(key)))
    elif type(before) is type(after) and _has_named_fields(before):
        for field, name in zip(
            before.__struct_fields__, before.__struct_encode_fields__, strict=True
        ):
            yield from diff(getattr(before, field), getattr(after, field), (*path, name))
    elif _has_ids(before) and _has_ids(after):
        yield from _diff_rows(before, after, path)
    elif (old := plain(before)) != (new := plain(after)):
        yield Change(path, old, new)


def _as_json_key(key: object) -> str:
    return key if isinstance(key, str) else str(plain(key))


def _has_named_fields(value: object) -> bool:
    """Whether it is a struct whose JSON names every one of its fields."""
    if not isinstance(value, Struct):
        return False
    return not (value.__struct_config__.array_like or value.__struct_config__.omit_defaults)


def _has_ids(value: object) -> bool:
    return isinstance(value, list | tuple) and all(isinstance(r, Row) and r.id for r in value)


def _diff_rows(before: Sequence[Row], after: Sequence[Row], path: Path) -> Iterator[Change]:
    """Removals, then the order of what stays, then additions, so that every place is exact."""
    old, new = {row.id: row for row in before}, {row.id: row for row in after}
    for place, row in reversed(list(enumerate(before))):
        if row.id not in new:
            yield Change((*path, row.id), before=plain(row), place=place)
    was, now = [key for key in old if key in new], [key for key in new if key in old]
    if was != now:
        yield Change((*path, ORDER), was, now)
    for place, row in enumerate(after):
        if row.id in old:
            yield from diff(old[row.id], row, (*path, row.id))
        else:
            yield Change((*path, row.id), after=plain(row), place=place)


def inverse(changes: Sequence[Change]) -> list[Change]:
    """The changes that take these back."""
    return [Change(each.path, each.after, each.before, each.place) for each in reversed(changes)]


def apply(data: Plain, changes: Iterable[Change]) -> list[Change]:
    """Make the changes in place. Returns those that did not find the value that they expected."""
    return [change for change in changes if not _apply(data, change)]


def _apply(data: Plain, change: Change) -> bool:
    *parents, key = change.path
    holder: Any = data
    for parent in parents:
        holder = _get(holder, parent)
    if isinstance(holder, list) and key == ORDER:
        return _reorder(holder, change)
    found, value = _get(holder, key), plain(change.after)
    if isinstance(holder, list):
        place = change.place if found is UNSET else holder.index(found)
        holder[place : place + (found is not UNSET)] = [] if value is UNSET else [value]
    elif not isinstance(holder, dict):
        return False
    elif value is UNSET:
        holder.pop(key, None)
    else:
        holder[key] = value
    return bool(found == change.before)


def _get(holder: object, key: str) -> Any:
    if isinstance(holder, list):
        return next((r for r in holder if isinstance(r, dict) and r.get("id") == key), UNSET)
    return holder.get(key, UNSET) if isinstance(holder, dict) else UNSET


def _reorder(rows: list[Plain], change: Change) -> bool:
    """Rows that have been added since keep their places."""
    places = [place for place, row in enumerate(rows) if row["id"] in change.after]
    found = [rows[place]["id"] for place in places]
    moved = sorted((rows[place] for place in places), key=lambda row: change.after.index(row["id"]))
    for place, row in zip(places, moved, strict=True):
        rows[place] = row
    return found == [key for key in change.before if key in found]


def overwrite(old: Any, new: Any) -> Any:
    """Make one value equal another, in place wherever it is mutable, and return it."""
    if old == new:
        return old
    if type(old) is not type(new):
        return new
    if isinstance(old, Struct) and not old.__struct_config__.frozen:
        for name in old.__struct_fields__:
            setattr(old, name, overwrite(getattr(old, name), getattr(new, name)))
    elif isinstance(old, dict):
        values = {key: overwrite(old.get(key), value) for key, value in new.items()}
        old.clear()
        old.update(values)
    elif isinstance(old, list) and _has_ids(old) and _has_ids(new):
        rows = {row.id: row for row in old}
        old[:] = [overwrite(rows.get(row.id), row) for row in new]
    elif isinstance(old, list):
        old[:] = map(overwrite, old, new) if len(old) == len(new) else new
    else:
        return new
    return old
