"""Fills a game's `Page` in from one sheet, as lines of text."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any, Literal

import msgspec
from msgspec import Struct

from rules.engine.abilities import Ability
from rules.engine.bosses import Part
from rules.engine.carrying import Load
from rules.engine.effects.describing import describe
from rules.engine.effects.language import Script
from rules.engine.fields import shown
from rules.engine.items import Item
from rules.engine.page import Checks, Does, Figure, Number, Numbers, Rows, Section
from rules.engine.situation import Situation
from rules.engine.slots import Slot
from rules.engine.state import AnyCharacter

DESCRIPTION = "character:description"
LONG_TEXT = 120


@dataclass(frozen=True)
class Line:
    key: str
    """Names it in `Character.known`."""
    label: str
    value: str = ""
    check: str = ""
    description: str = ""
    effects: str = ""
    """What its script does."""
    note: str = ""
    details: Sequence["Line"] = ()
    abilities: Sequence["Line"] = ()
    field: str = ""
    """For a row, the path of its list."""
    row: Any = None
    does: Sequence[Does] = ()

    @property
    def is_item(self) -> bool:
        return isinstance(self.row, Item)

    @property
    def unfolds(self) -> bool:
        return bool(self.description or self.effects or self.details or self.abilities)

    @property
    def as_known(self) -> "Line":
        """All that making it known gives away."""
        return Line(self.key, self.label, self.value, "", self.description, self.effects)


@dataclass(frozen=True)
class Block:
    kind: Literal["numbers", "facts", "rolls", "rows", "text"]
    title: str
    lines: Sequence[Line]
    folded: bool = False
    load: Load | None = None


class Reading:
    """A whole sheet. For anyone who may not read it, there is only `known`."""

    def __init__(
        self, table: Situation[Any, Any, Any, Any], character: AnyCharacter, *, to_gm: bool
    ) -> None:
        self._table, self._character, self._to_gm = table, character, to_gm
        self._unrolled = {each.id: each for each in table.game.checks(table, character)}
        self._fields = dict(_fields(Slot.at(character.sheet, "")))
        self.page = page = table.game.page(table, character)
        self.pools = [
            (pool, self._line(pool.path, pool.label, f"{pool.value}/{pool.maximum}", pool.path))
            for pool in table.game.pools(table, character)
        ]
        self._take(*page.omits, *(pool.path for pool, _ in self.pools))
        self.headline = [
            Line(slot.path, slot.field.title, shown(slot.value), note=_brief(slot))
            for slot in self._take(*page.headline)
            if slot.value != ""
        ]
        counts = [k for k, slot in self._fields.items() if "." not in k and type(slot.value) is int]
        self.numbers = self._numbers(counts if page.numbers is None else page.numbers)
        blocks = [*map(self._block, page.sections), *self._remainder()]
        self.blocks = [block for block in blocks if block.lines or block.load]

    @property
    def knowable(self) -> list[Block]:
        """Whatever can be made known by itself."""
        text = self._character.description
        blocks = [
            Block("text", "", [Line(DESCRIPTION, "Card text", description=text)] if text else []),
            Block("facts", "", self.headline),
            Block("numbers", "", [*(line for _, line in self.pools), *self.numbers]),
            *self.blocks,
        ]
        return [
            replace(block, lines=lines)
            for block in blocks
            if (lines := [line for line in block.lines if line.value or line.row or not line.check])
        ]

    @property
    def known(self) -> list[Block]:
        keys = set(self._character.known)
        return [
            Block(block.kind, block.title, lines)
            for block in self.knowable
            if (lines := [line.as_known for line in block.lines if line.key in keys])
        ]

    def _take(self, *paths: str) -> list[Slot]:
        """The fields at or under these paths that the page has not yet placed."""
        found = [key for path in paths for key in self._fields if f"{key}.".startswith(f"{path}.")]
        return [self._fields.pop(key) for key in dict.fromkeys(found)]

    def _line(self, key: str, label: str, value: object, check: str) -> Line:
        """The first line to name a check is the one that rolls it."""
        rolls = self._unrolled.pop(check, None) is not None
        label, value = (self._table.state.say(x, to_gm=self._to_gm) for x in (label, shown(value)))
        return Line(key, label, value, check if rolls else "")

    def _numbers(self, numbers: Iterable[Number]) -> list[Line]:
        lines = []
        for each in numbers:
            if isinstance(each, Figure):
                check = each.key if each.check is None else each.check
                lines.append(self._line(f"figure:{each.key}", each.label, each.value, check))
                continue
            for slot in self._take(each):
                lines.append(self._line(slot.path, slot.field.title, slot.value, slot.key))
        return lines

    def _rolls(self, ids: Iterable[str]) -> list[Line]:
        checks = [self._unrolled[each] for each in ids if each in self._unrolled]
        return [self._line(f"check:{each.id}", each.label, each.value, each.id) for each in checks]

    def _block(self, section: Section) -> Block:
        match section:
            case Numbers():
                lines = self._numbers(section.numbers)
                is_idle = section.unless_zero and all(line.value == "0" for line in lines)
                return Block("numbers", section.title, [] if is_idle else lines)
            case Checks():
                return Block("rolls", section.title, self._rolls(section.ids), section.folded)
        if not (found := self._take(section.path)):
            return Block("rows", "", [])
        lines = [self._row(row, section) for row in found[0].children]
        has_words = any(line.description or line.effects for line in lines)
        has_more = any(line.unfolds or line.does or line.is_item for line in lines)
        is_grid = not (has_words if section.check else has_more)
        game = self._table.game
        is_last = [section.path] == list(game.item_lists)[-1:]
        load = game.carrying.load(self._table, self._character) if is_last else None
        return Block("rolls" if is_grid else "rows", found[0].field.title, lines, load=load)

    def _row(self, slot: Slot, section: Rows) -> Line:
        row = slot.value
        if not isinstance(row, Struct):
            return Line(slot.path, shown(row))
        cells = {each.key: each for each in slot.children if each.applies}
        name = getattr(row, "name", "") or f"{slot.field.title} {slot.key}"
        check = self._unrolled.get(section.check.format(id=slot.key))
        notes = [f"× {row.count}"] if isinstance(row, Item) and row.count != 1 else []
        for each in section.shows:
            notes.append(each(row) if callable(each) else _brief(cells.pop(each, None)))
        said = {"name", "description", "icon", *(["count"] if isinstance(row, Item) else [])}
        details = [each for key, each in cells.items() if key not in said and _is_set(each)]
        script, attack = getattr(row, "script", None), getattr(row, "attack", False) is True
        abilities = cells["abilities"].children if "abilities" in cells else []
        return replace(
            self._line(slot.path, name, check.value if check else "", check.id if check else ""),
            description=getattr(row, "description", ""),
            effects=describe(self._table.game, script, attack=attack, to_gm=self._to_gm)
            if isinstance(script, Script)
            else "",
            note=" · ".join(filter(None, notes)),
            details=[Line(each.path, each.field.title, shown(each.value)) for each in details],
            abilities=[self._row(each, Rows("")) for each in abilities],
            field=section.path,
            row=row,
            does=[
                *self._played_as(slot),
                *(replace(each, option=each.option.format(id=slot.key)) for each in section.does),
            ],
        )

    def _played_as(self, slot: Slot) -> Iterator[Does]:
        """The action of an ability that is taken from the tray."""
        ability = slot.value
        if isinstance(ability, Ability) and ability.does_something and not ability.is_triggered:
            holder = slot.parent and slot.parent.parent and slot.parent.parent.value
            action = self._table.game.ability_action(
                ability, holder if isinstance(holder, Item | Part) else None
            )
            yield Does(action.id, label="Cast" if ability.spell else "Use")

    def _remainder(self) -> Iterator[Block]:
        """What the page did not name."""
        for path in [key for key, slot in self._fields.items() if slot.is_rows]:
            yield self._block(Rows(path))
        yield Block("rolls", "Rolls", self._rolls(list(self._unrolled)))
        texts, facts, is_declared = [], [], self.page.numbers is not None
        for path, slot in self._fields.items():
            if not (slot.applies and (_is_set(slot) if is_declared else slot.value)):
                continue
            title = slot.field.title
            if is_prose(slot):
                texts.append(Line(path, title, description=slot.value))
                continue
            if slot.parent and slot.parent.parent and slot.parent.field.title != title:
                title = f"{slot.parent.field.title}: {title}"
            facts.append(Line(path, title, shown(slot.value)))
        yield Block("text", "Text", texts)
        yield Block("facts", "More", facts, folded=is_declared)


def is_prose(slot: Slot) -> bool:
    """Whether it holds more than a line. In a row, only a field that says so does."""
    if type(slot.value) is not str or slot.field.words or slot.field.is_formula:
        return False
    longest = getattr(slot.field.shape, "max_length", None)
    if slot.parent and slot.parent.is_row:
        return longest is not None and longest > LONG_TEXT
    return (longest or LONG_TEXT) >= LONG_TEXT


def _fields(slot: Slot) -> Iterator[tuple[str, Slot]]:
    """Each titled field by its path, looking into structs but not into lists."""
    for child in slot.children:
        if isinstance(child.value, Struct):
            yield from _fields(child)
        else:
            yield child.path, child


def _is_set(cell: Slot) -> bool:
    """Whether a field says something: a number but 0, or a choice other than the usual."""
    if not cell.value or cell.is_rows or isinstance(cell.value, Struct):
        return False
    fields = msgspec.structs.fields(cell.parent.value) if cell.parent else ()
    usual = next(each.default for each in fields if each.name == cell.key)
    return not (isinstance(cell.value, Enum) and cell.value == usual)


def _brief(slot: Slot | None) -> str:
    if slot is None or not slot.value:
        return ""
    if isinstance(slot.value, bool):
        return slot.field.title
    is_number = isinstance(slot.value, int | float) and not isinstance(slot.value, Enum)
    return f"{slot.field.title} {shown(slot.value)}" if is_number else shown(slot.value)
