"""What a commit has outdated among the things that are in no view, such as sheets and drawers.

Each function gives the names that go into an update's `changed`.
"""

from collections.abc import Collection
from typing import Any

import msgspec

from rules.engine.slots import Slot
from rules.engine.state import AnyCharacter
from vtt.play import sheet_page
from vtt.play.pins import pins_seen
from vtt.play.view_builder import ViewBuilder


def trays(then: ViewBuilder, now: ViewBuilder, own: Collection[str]) -> list[str]:
    """Custom actions and a secret readied one are in no shared view, yet a tray follows them."""
    old, new = then.state.characters, now.state.characters
    return [k for k in own if k in old and k in new and _tray(then, k) != _tray(now, k)]


def _tray(builder: ViewBuilder, key: str) -> object:
    owner, customs = builder.state.characters[key], builder.state.custom_actions
    known = [each for each in customs if each.for_everyone or each.id in owner.own_actions]
    return owner.readied, known, builder.game.definition


def things(then: ViewBuilder, now: ViewBuilder) -> list[str]:
    """The GM's drawer holds more of them than any view does."""
    old, new = then.state.scene, now.state.scene
    same = (old.layers.things, old.zones) == (new.layers.things, new.zones)
    return ["things"] if now.is_gm and not same else []


def pins(then: ViewBuilder, now: ViewBuilder) -> list[str]:
    old, new = (pins_seen(now.table.table.id, each.scene, is_gm=now.is_gm) for each in (then, now))
    return [] if old == new else ["pins"]


def sheets(then: ViewBuilder, now: ViewBuilder) -> list[str]:
    old, new = then.state.characters, now.state.characters
    touched = [k for k in old | new if old.get(k) is not new.get(k)]
    edited = [k for k in touched if but_place(old.get(k)) != but_place(new.get(k))]
    return [k for k in edited if _sheet_differs(then, now, k)]


def but_place(character: Any) -> object:
    return character and msgspec.structs.replace(character, at=None, spotted_at=None)


def _sheet_differs(then: ViewBuilder, now: ViewBuilder, key: str) -> bool:
    old, new = then.state.characters.get(key), now.state.characters.get(key)
    if old and new and then.reads(old) and now.reads(new):
        fields_differ = _differs(Slot.at(old, ""), Slot.at(new, ""))
        return fields_differ or _beside_fields(then, old) != _beside_fields(now, new)
    return _closed_sheet(then, old) != _closed_sheet(now, new)


def _beside_fields(builder: ViewBuilder, character: AnyCharacter) -> object:
    known = character.known if builder.is_gm else ()
    return character.standing, builder.card(character), known, builder.game.definition


def _closed_sheet(builder: ViewBuilder, character: AnyCharacter | None) -> object:
    """What is known of it, or True if it is open."""
    return character and (builder.reads(character) or sheet_page.known(builder, character) or None)


def _differs(old: Slot, new: Slot) -> bool:
    """Whether any titled field does."""
    if old.value == new.value:
        return False
    was, now = old.children, new.children
    if not was or [each.key for each in was] != [each.key for each in now]:
        return True
    return any(map(_differs, was, now))
