"""Checks a script that a person wrote, so that no mistake in it first shows during play."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import TYPE_CHECKING, TypeVar

from msgspec import Struct

from rules.engine import icons
from rules.engine.content import words_of
from rules.engine.effects import formulas
from rules.engine.effects.context import OF_THE_ACT
from rules.engine.effects.language import DiceRoll, Effect, GameTest, Script, branches
from rules.engine.errors import Refused
from rules.engine.slots import Slot

if TYPE_CHECKING:
    from rules.engine.game import AnyGame

T = TypeVar("T", bound=Struct)

MAX_NESTING = 4
MAX_EFFECTS = 200


def checked(game: "AnyGame", struct: T, *, references: bool = False) -> T:
    """A script, or anything that holds some, with each word that was left out filled in.

    A sheet outlives a pack and a table's definition, so it may name an entry, or a part of that
    definition, that has gone, unless `references` is set.
    """
    root = Slot.at(struct, "")
    _check(game, root, references)
    return root.value  # type: ignore[no-any-return]


def check_around(game: "AnyGame", edited: Slot) -> None:
    """Check, in place, a slot that has just been changed and any script that holds it."""
    if game.definition is not None and not edited.children:
        _check(game, edited, True)
    holder: Slot | None = edited
    while holder and not isinstance(holder.value, Script):
        holder = holder.parent
    _check(game, holder or edited, False)


def mistakes(game: "AnyGame", slot: Slot) -> Iterator[tuple[Slot, str]]:
    """Each field within it that names something which has gone, and what is wrong with it."""
    if slot.field.words or slot.field.is_formula:
        try:
            _check(game, Slot(None, slot.key, slot.field, slot.value), True)
        except Refused as refusal:
            yield slot, str(refusal).removeprefix(f"{slot.field.title}: ")
    for child in slot.children:
        yield from mistakes(game, child) if child.applies else ()


def _check_size(script: Script) -> None:
    outcomes = (effect for row in script.outcomes for effect in row.effects)
    if _depth([*script.effects, *outcomes]) > MAX_NESTING:
        raise Refused(f"Effects nest at most {MAX_NESTING} deep.")
    if sum(1 for _ in script.every_effect()) > MAX_EFFECTS:
        raise Refused(f"An action holds at most {MAX_EFFECTS} effects.")


def _depth(effects: Sequence[Effect]) -> int:
    deepest = (max(map(_depth, branches(effect)), default=0) for effect in effects)
    return 1 + max(deepest, default=-1)


def _check(game: "AnyGame", slot: Slot, references: bool) -> None:
    if isinstance(slot.value, Script):
        _check_size(slot.value)
    elif slot.value == GameTest() and not game.vocabulary.tests:
        slot.set(DiceRoll())  # A new call for a test, in a game that has only dice.
    elif slot.field.words:
        _check_word(game, slot, references)
    elif slot.field.is_formula:
        _check_formula(game, slot, references)
    elif slot.field.is_icon and slot.value and slot.value not in icons.KEYS:
        slot.set(icons.checked(slot.value))
    for child in slot.children:
        _check(game, child, references)


def _check_word(game: "AnyGame", slot: Slot, references: bool) -> None:
    known = game.vocabulary.words[slot.field.words]
    if slot.value in known or (slot.field.blank and not slot.value):
        return
    may_go = game.definition is not None or slot.field.words in map(words_of, game.entry_kinds)
    if slot.value and may_go and not references:
        return
    typed = slot.value.casefold()
    if meant := [key for key, label in known.items() if typed in (key, label.casefold())]:
        slot.set(str(meant[0]))
        return
    if slot.value:
        raise Refused(
            f"{slot.label}: {game.name} has no “{slot.value}”.{_hint(slot.value, [*known])}"
        )
    if not known:
        raise Refused(f"{game.name} has no {slot.field.words} of its own to choose from.")
    slot.set(next(iter(known)))


def field_names(game: "AnyGame") -> list[str]:
    """What may follow `@` or `@target.`, each by its shortest name."""
    paths = game.vocabulary.fields
    ends = [path.rpartition(".")[2] for path in paths]
    shortest = (
        end if ends.count(end) == 1 else path for path, end in zip(paths, ends, strict=True)
    )
    return list(dict.fromkeys(shortest))


def _check_formula(game: "AnyGame", slot: Slot, references: bool) -> None:
    may_go = game.definition is not None and not references
    try:
        for field in formulas.fields_in(slot.value):
            name = field.removeprefix(formulas.TARGETS)
            if not (may_go or name in OF_THE_ACT or game.vocabulary.has_field(name)):
                raise Refused(f"There is no field @{name}.{_hint(name, field_names(game))}")
        formulas.tried(game.scale.in_squares(slot.value))
    except Refused as refusal:
        raise Refused(f"{slot.label}: {refusal}") from None


def _hint(typed: str, known: Sequence[str]) -> str:
    near = get_close_matches(typed.lower(), known, n=1)
    return f" Did you mean “{near[0]}”?" if near else ""
