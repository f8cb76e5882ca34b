"""An entry in words, for someone who looks it up."""

from collections.abc import Iterator
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from rules.engine.content import AnyEntry
from rules.engine.effects.describing import describe
from rules.engine.effects.language import Script
from rules.engine.entries import NAMING, defaults_of
from rules.engine.fields import shown
from rules.engine.slots import Slot

if TYPE_CHECKING:
    from rules.engine.game import AnyGame


class Part(NamedTuple):
    """An entry, or a row of one of its lists."""

    name: str
    description: str
    facts: list[tuple[str, str]]
    script: str
    lists: list[tuple[str, list["Part"]]]


def in_words(game: "AnyGame", entry: AnyEntry, *, to_gm: bool) -> Part:
    twins = game.entry_kinds[entry.kind].twins
    whole = game.slot(entry.value, "")
    reader = _Reader(game, to_gm, dict(twins))
    part = reader.part(whole)
    facts = [(title, text) for title, text in part.facts if text != entry.description]
    return part._replace(name=entry.name, description=entry.description, facts=facts)


class _Reader(NamedTuple):
    game: "AnyGame"
    to_gm: bool
    twins: dict[str, str]

    def part(self, slot: Slot) -> Part:
        if not isinstance(slot.value, Struct):
            return Part(self.text(slot), "", [], "", [])
        facts, scripts, lists = [], [], []
        for title, each in self.leaves(slot, ""):
            if isinstance(each.value, Script):
                attack = getattr(slot.value, "attack", False)
                scripts.append(describe(self.game, each.value, attack=attack, to_gm=self.to_gm))
            elif not each.is_rows:
                facts.append((title, self.text(each)))
            elif isinstance(each.value[0], Struct):
                lists.append((title, [self.part(row) for row in each.children]))
            else:
                facts.append((title, ", ".join(map(self.text, each.children))))
        name, description = (getattr(slot.value, each, "") for each in ("name", "description"))
        facts = [(title, text) for title, text in facts if text != name]
        return Part(name, description, facts, " ".join(filter(None, scripts)), lists)

    def leaves(self, slot: Slot, heading: str) -> Iterator[tuple[str, Slot]]:
        """The fields that say something, with those of the structs within it."""
        struct: type[Struct] = type(slot.value)
        defaults = defaults_of(struct)
        children = slot.children
        number = next((each for each in children if _is_number(each.value)), None)
        values = {each.path: each.value for each in children}
        repeated = [b for a, b in self.twins.items() if values.get(a) == values.get(b)]
        for each in children:
            value, title = each.value, each.field.title
            if each.key in NAMING or each.path in repeated or not each.applies:
                continue
            if isinstance(value, dict):
                yield from ((keyed.field.title, keyed) for keyed in each.children if keyed.value)
            elif isinstance(value, Struct) and not isinstance(value, Script):
                yield from self.leaves(each, title)
            elif _says_something(each, defaults[each.key], not slot.is_row or each is number):
                yield f"{heading}: {title}" if heading else title, each

    def text(self, slot: Slot) -> str:
        if slot.field.words:
            return self.game.vocabulary.words[slot.field.words].get(slot.value, str(slot.value))
        return shown(slot.value)


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool | Enum)


def _says_something(slot: Slot, default: object, is_main: bool) -> bool:
    """An entry's numbers and a row's first do even at their defaults, but for 0 or a count of 1."""
    if slot.value is None or slot.value in ("", [], ()):
        return False
    is_number = is_main and _is_number(slot.value)
    return slot.value != default or (is_number and slot.value != 0 and slot.key != "count")
