"""An entry as a form edits it."""

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any, Generic

import msgspec
from msgspec import Meta, Struct

from rules.engine.content import CREATURE, AnyEntry, AnyKind, Entry
from rules.engine.entries import MAX_NOTES, NAMING
from rules.engine.errors import Refused
from rules.engine.fields import made
from rules.engine.icons import Icon
from rules.engine.slots import Slot
from rules.engine.state import S

if TYPE_CHECKING:
    from rules.engine.game import AnyGame


class Form(Struct, Generic[S], kw_only=True):
    name: Annotated[str, Meta(title="Name", min_length=1, max_length=60)]
    description: Annotated[str, Meta(title="Description", max_length=2000)]
    icon: Icon
    secret: Annotated[bool, Meta(title="Keep it from the players")]
    squares: Annotated[int, Meta(title="Size in squares", ge=1, le=8)]
    gm_notes: Annotated[str, Meta(title="Private notes", max_length=MAX_NOTES)]
    sheet: Annotated[S, Meta(title="Sheet")]
    """The struct of its kind, under the name that gives a creature's lists their stock."""


AnyForm = Form[Any]


def blank(kind: AnyKind, entry_id: str, name: str) -> AnyEntry:
    return renamed(Entry(kind=kind.key, id=entry_id, name=name, value=made(kind.type)), name)


def renamed(entry: AnyEntry, name: str) -> AnyEntry:
    form = form_of(entry)
    form.name = Slot.at(form, "name").parse(name)
    return filled(entry, form)


def form_of(entry: AnyEntry) -> AnyForm:
    names = (name for name in Form.__struct_fields__ if name != "sheet")
    return Form(sheet=entry.copy(), **{name: getattr(entry, name) for name in names})


def filled(entry: AnyEntry, form: AnyForm) -> AnyEntry:
    """The entry with what its form now holds."""
    fields = msgspec.structs.asdict(form)
    sheet = fields.pop("sheet")
    naming = {name: fields[name] for name in NAMING if name in sheet.__struct_fields__}
    return replace(entry, value=msgspec.structs.replace(sheet, **naming), **fields)


def slots(game: "AnyGame", kind: AnyKind, form: AnyForm) -> list[Slot]:
    """Those that this kind has a use for, in the order that a form shows them."""
    name, description, icon, secret, squares, notes, sheet = game.slot(form, "").children
    own = [each for each in sheet.children if each.key not in NAMING]
    if kind.key == CREATURE:
        return [name, icon, squares, description, *own, notes]
    return [name, icon, *([] if kind.gm_only else [secret]), description, *own]


def twin_of(kind: AnyKind, form: AnyForm, path: str) -> Slot | None:
    twins = {**kind.twins, **{other: one for one, other in kind.twins.items()}}
    if twin := twins.get(path.removeprefix("sheet.")):
        with suppress(Refused):  # Another kind of sheet may lack it.
            return Slot.at(form, f"sheet.{twin}")
    return None
