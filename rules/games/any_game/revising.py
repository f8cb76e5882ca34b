"""Takes a table from one definition to the next, so that nothing on a sheet is lost."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Any

import msgspec
from msgspec.structs import replace

from rules.engine.effects import formulas
from rules.engine.effects.context import OF_THE_ACT
from rules.engine.errors import Refused
from rules.engine.rows import numbered
from rules.engine.slots import Slot
from rules.games.any_game.definition import (
    MOST,
    Definition,
    Named,
    PoolRule,
    Removed,
    Stat,
    TokensFromABag,
    handle_for,
)
from rules.games.any_game.stats import names_in

LISTS = Removed.__struct_fields__
OF_THE_SHEET = ("pools", "numbers", "derived")
RESERVED = (*OF_THE_ACT, "target")
MAX_FORMER, MAX_REMOVED = 50, 100
MAX_BYTES = 200_000
LONGEST_FORMULA = 100


def revised(old: Definition, new: Definition) -> Definition:
    """The new one with an id for each row and a memory of the old one, or a refusal."""
    for name in LISTS:
        new = replace(new, **{name: tuple(_carried_over(old, new, name))})
    gone = {name: _gone(old, new, name) for name in LISTS}
    new = numbered(replace(_follow_renames(old, new), removed=Removed(**gone)))
    _check_names(new)
    _check_health(new.pools[0])
    _check_fixed_formulas(new)
    _check_for_circles(new)
    if len(msgspec.json.encode(replace(new, removed=Removed()))) > MAX_BYTES:
        raise Refused(f"The rules hold at most {MAX_BYTES // 1000} kB. Remove something first.")
    return new


def identified(definition: Definition) -> Definition:
    """One from a file, which may leave an id to follow from the name."""
    lists = {
        name: tuple(
            replace(row, id=row.id or handle_for(row.name)) for row in getattr(definition, name)
        )
        for name in LISTS
    }
    _check_names(definition := replace(definition, **lists))
    return definition


def _carried_over(old: Definition, new: Definition, name: str) -> Iterator[Named]:
    """A row with no id is new, unless one of its name was removed."""
    rows: Sequence[Named] = getattr(new, name)
    before: dict[str, Named] = {each.id: each for each in getattr(old, name)}
    rivals = OF_THE_SHEET if name in OF_THE_SHEET else [name]
    in_use = {each.id for listed in rivals for each in getattr(new, listed)}
    removed = [each for each in getattr(old.removed, name) if each.id not in in_use]
    for row in rows:
        if not row.id:
            handle = handle_for(row.name)
            earlier = next((r for r in removed if handle_for(r.name) == handle), None)
            taken = in_use | {each.id for each in removed if each.id != handle}
            row = replace(
                earlier or row, name=row.name, id=earlier.id if earlier else _unused(handle, taken)
            )
            in_use.add(row.id)
        was = before.get(row.id)
        if isinstance(row, Stat) and isinstance(was, Stat) and was.handle != row.handle:
            former = dict.fromkeys([*row.former, *was.former, was.handle])
            row = replace(row, former=tuple(former)[-MAX_FORMER:])
        yield row


def _unused(handle: str, taken: set[str]) -> str:
    numbered_ids = (f"{handle}_{number}" for number in range(2, len(taken) + 3))
    return next(each for each in (handle, *numbered_ids) if each and each not in taken)


def _gone(old: Definition, new: Definition, name: str) -> Any:
    kept = {each.id for each in getattr(new, name)}
    earlier = (*getattr(old, name), *getattr(old.removed, name))
    return tuple(each for each in earlier if each.id not in kept)[:MAX_REMOVED]


def _follow_renames(old: Definition, new: Definition) -> Definition:
    """Formulas within the definition take a new name. Those elsewhere go on by the former one."""
    before, taken = {each.id: each.handle for each in old.stats}, {s.handle for s in new.stats}
    names = {
        prefix + before[stat.id]: prefix + stat.handle
        for stat in new.stats
        if stat.id in before and before[stat.id] not in taken
        for prefix in (("", MOST) if isinstance(stat, PoolRule) else ("",))
    }
    if not names:
        return new
    root = Slot.at(numbered(new), "")
    _rename_in(root, names)
    return root.value  # type: ignore[no-any-return]


def _rename_in(slot: Slot, names: Mapping[str, str]) -> None:
    if slot.field.is_formula:
        text = formulas.renamed(slot.value, names)
        if text != slot.value and len(text) <= LONGEST_FORMULA:
            slot.set(text)
    for child in slot.children:
        _rename_in(child, names)


def _check_names(definition: Definition) -> None:
    for rows in (definition.rolls, definition.allowances, definition.conditions):
        _check_distinct(rows)
    _check_distinct(definition.stats)
    for stat in definition.stats:
        if stat.handle.startswith(MOST) or stat.id.startswith(MOST):
            raise Refused(f"@{MOST}… is the size that every pool has. Add a pool without “Max”.")
        if stat.handle in RESERVED:
            raise Refused(f"Formulas use @{stat.handle} for something else. Choose another name.")


def _check_distinct(rows: Iterable[Named]) -> None:
    handles: dict[str, Named] = {}
    ids: dict[str, Named] = {}
    for row in rows:
        if not (handle := handle_for(row.name)):
            raise Refused(f"“{row.name}” needs a letter or a digit in it.")
        if (other := handles.setdefault(handle, row)) is not row:
            raise Refused(f"There is already one called {other.name}.")
        if ids.setdefault(row.id, row) is not row or not re.fullmatch(r"\w{1,100}", row.id):
            raise Refused(f"{row.name} needs an id of its own, in letters, digits and _.")


def _check_health(pool: PoolRule) -> None:
    if pool.starts_empty:
        raise Refused(f"{pool.name} cannot both come first and start empty: at 0, one is down.")


def _worked_out(definition: Definition) -> dict[Stat, str]:
    """The formula of each value that has one."""
    found: dict[Stat, str] = {each: each.size for each in definition.pools}
    return found | {each: each.value for each in definition.derived}


def _check_fixed_formulas(definition: Definition) -> None:
    fixed = [(stat.name, formula) for stat, formula in _worked_out(definition).items()]
    fixed += [(each.name, each.count) for each in definition.allowances]
    fixed.append(("Movement", definition.scale.in_squares(definition.movement.squares)))
    if isinstance(definition.order, TokensFromABag):
        fixed.append(("The number of tokens", definition.order.tokens))
    for name, formula in fixed:
        fields = formulas.fields_in(formula)
        if formulas.reads_target(formula) or set(fields) & set(OF_THE_ACT):
            raise Refused(f"{name} can use only the fields of its own sheet.")
        if formulas.tried(formula).terms:
            raise Refused(f"{name} is not rolled, so it can have no dice.")


def _check_for_circles(definition: Definition) -> None:
    names = names_in(definition)
    uses = {
        stat.name: [names[each][0].name for each in formulas.fields_in(formula) if each in names]
        for stat, formula in _worked_out(definition).items()
    }
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        first, *rest = reversed(error.args[1])
        circle = ", which uses ".join(rest)
        raise Refused(f"That goes round in a circle: {first} uses {circle}.") from None
