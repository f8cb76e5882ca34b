"""Lays out any struct's titled fields as a form: a sheet, the house rules, a scene."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import msgspec
from msgspec import Struct, inspect

from rules.engine.abilities import Ability
from rules.engine.actions import Scripted
from rules.engine.effects import describing
from rules.engine.effects.checking import field_names
from rules.engine.effects.language import Script
from rules.engine.fields import Field, kind_key, kind_name, shown, titled_fields_of
from rules.engine.game import AnyGame
from rules.engine.layout import Adds, Folded
from rules.engine.reading import is_prose
from rules.engine.slots import Slot

MOST_COLUMNS = 4


@dataclass(frozen=True)
class Editor:
    """Where a form's edits go, when it shows neither a character nor the table."""

    command: str
    key: str | None = None


@dataclass(frozen=True)
class Widget:
    slot: Slot
    game: AnyGame
    for_gm: bool = False
    """Otherwise it offers no creature, nor any entry that the GM keeps secret."""

    @property
    def title(self) -> str:
        return self.slot.field.title

    @cached_property
    def children(self) -> "list[Widget]":
        """Those that apply, and that leave something to choose in this game."""
        return [
            widget_for(child, self.game, for_gm=self.for_gm)
            for child in self.slot.children
            if child.applies and self._has_words(child.field)
        ]

    def _has_words(self, field: Field) -> bool:
        return not field.words or bool(self._words(field))

    def _words(self, field: Field) -> Mapping[str, str]:
        return (self.game if self.for_gm else self.game.for_players).vocabulary.words[field.words]

    @property
    def is_folded(self) -> bool:
        return bool(self.slot.field.marks(Folded))

    @property
    def line(self) -> "list[Widget]":
        """The children that stand side by side, above the `blocks`."""
        return [each for each in self.children if each.is_plain and not each.is_folded]

    @property
    def blocks(self) -> "list[Widget]":
        return [each for each in self.children if not each.is_plain and not each.is_folded]

    @property
    def folded(self) -> "list[Widget]":
        return [each for each in self.children if each.is_folded]

    @property
    def is_bulky(self) -> bool:
        """Whether a row keeps it folded away, as it does a description and abilities."""
        return self.is_folded or self.kind in ("prose", "rows")

    @property
    def bulky(self) -> "list[Widget]":
        return [each for each in self.children if each.is_bulky]

    @property
    def uses_folded(self) -> bool:
        """Whether something that is folded away has been set."""
        fields = msgspec.structs.fields(self.slot.value)
        defaults = {field.name: field.default for field in fields}
        return any(each.slot.value != defaults[each.slot.key] for each in self.folded)

    @cached_property
    def kind(self) -> str:
        shape, value = self.slot.field.shape, self.slot.value
        if self.slot.is_group:
            return "section"
        if self.slot.is_rows:
            return "series" if value and all(row.is_plain for row in self.children) else "rows"
        if isinstance(value, bool):
            return "flag"
        if self.slot.field.is_formula:
            return "formula"
        if self.slot.field.is_icon:
            return "icon"
        if self.slot.field.words or isinstance(shape, inspect.LiteralType | inspect.EnumType):
            return "select"
        if isinstance(shape, inspect.StrType):
            return "prose" if is_prose(self.slot) else "text"
        return "number"

    @property
    def input_mode(self) -> str:
        """The keyboard for a number. An iPhone's keypad has no minus, and may have no point.

        It is typed as text, since a browser's number input turns `1,5` into 15 without a word.
        """
        shape = self.slot.field.shape
        is_count = isinstance(shape, inspect.IntType) and shape.ge is not None and shape.ge >= 0
        return "numeric" if is_count else "text"

    @property
    def rows(self) -> "list[tuple[Widget, Widget | None]]":
        """Each row of a list, with the one above it."""
        return list(zip(self.children, [None, *self.children], strict=False))

    @property
    def is_plain(self) -> bool:
        return self.kind not in ("section", "script", "rows", "series")

    @property
    def is_tabular(self) -> bool:
        """Whether its rows are alike and short, so that one line of titles serves them all."""
        return not self.slot.field.row.kinds and all(
            0 < len(row.children) <= MOST_COLUMNS
            and all(cell.is_plain and not cell.is_bulky for cell in row.children)
            for row in self.children
        )

    @property
    def shown(self) -> str:
        return shown(self.slot.value)

    @property
    def choices(self) -> list[tuple[object, str, bool]]:
        shape, value = self.slot.field.shape, self.slot.value
        if words := self.slot.field.words:
            blank = {"": self.slot.field.blank} if self.slot.field.blank else {}
            labels = blank | dict(self._words(self.slot.field))
            labels.setdefault(value, self.game.vocabulary.words[words].get(value, value))
            return [(key, label, key == value) for key, label in labels.items()]
        members = shape.values if isinstance(shape, inspect.LiteralType) else type(value)
        return [(getattr(each, "value", each), shown(each), each == value) for each in members]

    @property
    def kinds(self) -> list[tuple[str, str, bool]]:
        """What a member of a union can be turned into."""
        if not (kinds := self._offered(self.slot.field)):
            return []
        own = type(self.slot.value)
        kinds[kind_key(own)] = own
        return [(name, kind_name(kind), kind is own) for name, kind in kinds.items()]

    def _offered(self, field: Field) -> dict[str, type[Struct]]:
        """The members of a union, less those that need a word of which this game has none."""
        return {
            name: kind
            for name, kind in field.kinds.items()
            if all(each.blank or self._has_words(each) for each in titled_fields_of(kind).values())
        }

    @property
    def formula_fields(self) -> list[str]:
        return field_names(self.game)

    @property
    def stock(self) -> list[tuple[str, str]]:
        rows = self.game.stock_for(self.slot)
        return [(key, getattr(row, "name", key)) for key, row in rows.items()]

    @property
    def row_kinds(self) -> list[tuple[str, str]]:
        return [(key, kind_name(kind)) for key, kind in self._offered(self.slot.field.row).items()]

    @property
    def row_noun(self) -> str:
        return next((mark.noun for mark in self.slot.field.marks(Adds)), "a row")

    @property
    def can_grow(self) -> bool:
        shape = self.slot.field.shape
        longest = getattr(shape, "max_length", None)
        return longest is None or longest != getattr(shape, "min_length", None)


class ScriptWidget(Widget):
    """What an action or an ability does. `play/fields/script.html` draws it."""

    kind = "script"

    @property
    def _holder(self) -> object:
        return self.slot.parent and self.slot.parent.value

    @property
    def description(self) -> str:
        attack = getattr(self._holder, "attack", False)
        return describing.describe(self.game, self.slot.value, attack=attack)

    @property
    def lacks_target(self) -> bool:
        """A procedure may pick a target of its own."""
        stands_alone = isinstance(self._holder, Scripted | Ability)
        return stands_alone and describing.lacks_target(self.slot.value)


def widget_for(slot: Slot, game: AnyGame, *, for_gm: bool) -> Widget:
    return (ScriptWidget if isinstance(slot.value, Script) else Widget)(slot, game, for_gm)
