"""The difference between two states, field by field, and its reversal."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec import UNSET, Struct

Plain = dict[str, Any]


class Change(Struct, frozen=True):
    """A field that changed. A side is unset where the field was not there; a list is one field."""

    path: tuple[str, ...]
    before: Any = UNSET
    after: Any = UNSET


def plain(value: Struct) -> Plain:
    """As it reads back from JSON, so that what is fresh compares equal to what was stored."""
    return msgspec.json.decode(msgspec.json.encode(value), type=Plain)


def diff(before: Plain, after: Plain, path: tuple[str, ...] = ()) -> Iterator[Change]:
    for key in before | after:
        old, new = before.get(key, UNSET), after.get(key, UNSET)
        if old == new:
            continue
        if isinstance(old, dict) and isinstance(new, dict):
            yield from diff(old, new, (*path, key))
        else:
            yield Change((*path, key), old, new)


def revert(data: Plain, changes: Sequence[Change]) -> list[Change]:
    """Take the changes back in place, last first. Returns those that had been changed again."""
    overtaken = []
    for change in reversed(changes):
        *parents, key = change.path
        holder: Any = data
        for parent in parents:
            holder = holder.get(parent) if isinstance(holder, dict) else None
        if not isinstance(holder, dict):
            overtaken.append(change)
            continue
        if holder.get(key, UNSET) != change.after:
            overtaken.append(change)
        if change.before is UNSET:
            holder.pop(key, None)
        else:
            holder[key] = change.before
    return overtaken
