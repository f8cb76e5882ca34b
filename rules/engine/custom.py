"""A table's own actions: declarations stored as data."""

from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from rules.engine.changes import plain
from rules.engine.decoding import strictly
from rules.engine.errors import Refused
from rules.engine.fields import titled_fields
from rules.engine.rows import numbered
from rules.engine.state import CustomAction

A = TypeVar("A", bound=Struct)

ID_PREFIX = "own_"
ActionKey = Annotated[str, Meta(pattern=f"^{ID_PREFIX}[0-9a-f]{{12}}$", max_length=16)]


def tuned(base: A, custom: CustomAction) -> A:
    tunable = titled_fields(base)
    try:
        changes = {
            name: strictly(_over(base, name, value), tunable[name].annotation)
            for name, value in custom.changes.items()
        }
    except KeyError as error:
        raise Refused(f"This action has no setting called {error}.") from None
    except msgspec.ValidationError as error:
        raise Refused(f"That setting does not fit this action: {error}.") from None
    return numbered(msgspec.structs.replace(numbered(base), id=custom.id, **changes))


def _over(base: Struct, name: str, change: Any) -> Any:
    """A change may give only some fields of a struct, and the rest are then the original's."""
    original = getattr(base, name, None)
    if not (isinstance(original, Struct) and isinstance(change, dict)):
        return change
    if original.__struct_config__.tag is not None:
        return change
    return plain(original) | {key: _over(original, key, each) for key, each in change.items()}


def changes_from(base: Struct, action: Struct) -> dict[str, Any]:
    """The titled fields in which an action differs from the one it was copied from."""
    base = numbered(base)
    return {
        name: plain(getattr(action, name))
        for name in titled_fields(base)
        if getattr(action, name) != getattr(base, name)
    }
