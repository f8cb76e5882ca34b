"""Formulas: dice notation in which `@skill` is a number of the actor's, `@target.skill` theirs."""

import re
from collections.abc import Callable, Iterator, Mapping

from msgspec import Struct, inspect

from rules import dice
from rules.dice.expression import Term
from rules.engine.errors import Unplayable
from rules.engine.fields import titled_fields, titled_fields_of

NAME = r"[^\W\d]\w*"
SHARE = r"(?:\s*\*\s*(\d{1,4}))?\s*/\s*([1-9]\d{0,3})(?!\d)"
"""A field may be divided, rounding down: `@speed/2`, or `@speed*3/4`."""
FIELD = re.compile(rf"@({NAME}(?:\.{NAME})*)(?:{SHARE})?", re.IGNORECASE)
DICE_COUNT = re.compile(
    rf"{FIELD.pattern}\s+[dw](?:\d+|%|f)(?:[!khld\d<>=]|r[or]|cs)*", re.IGNORECASE
)
"""A field that says how many dice are rolled: `@level d6`."""
TARGETS = "target."
NOTHING = dice.Expression("0")


def read(formula: str, number: Callable[[str], int]) -> dice.Expression:
    """The formula with its fields filled in. An empty one is 0."""

    def value_of(found: re.Match[str]) -> int:
        return number(found[1].casefold()) * int(found[2] or 1) // int(found[3] or 1)

    def unless_none(found: re.Match[str]) -> str:
        return found[0] if value_of(found) > 0 else "0 "

    def filled(found: re.Match[str]) -> str:
        value = value_of(found)
        return f"({value})" if value < 0 else f"{value} "

    if not formula.strip():
        return NOTHING
    try:
        return dice.parse(FIELD.sub(filled, DICE_COUNT.sub(unless_none, formula)))
    except dice.DiceError as error:
        raise Unplayable(f"“{formula}” cannot be worked out. {error}") from None


def reads_target(*formulas: str) -> bool:
    return any(f"@{TARGETS}" in each.lower() for each in formulas)


def fields_in(formula: str) -> list[str]:
    return [found[1].casefold() for found in FIELD.finditer(formula)]


def counts_dice(formula: str) -> bool:
    """Whether a field says how many dice are rolled, so that they give the sheet away."""
    return DICE_COUNT.search(formula) is not None


def renamed(formula: str, names: Mapping[str, str]) -> str:
    """With new names for some fields, the target's too."""

    def new(found: re.Match[str]) -> str:
        return f"@{found[1] or ''}{names.get(found[2].casefold(), found[2])}"

    return re.sub(rf"@({re.escape(TARGETS)})?({NAME})", new, formula, flags=re.IGNORECASE)


def dice_of(expression: dice.Expression) -> str:
    """Its dice alone. The rest is shown as a modifier, which is as secret as the sheet."""
    return "".join(map(_written, expression.terms)).removeprefix("+") or "0"


def _written(term: Term) -> str:
    times = f"*{abs(term.weight)}" if abs(term.weight) != 1 else ""
    return f"{'-' if term.weight < 0 else '+'}{term.notation}{times}"


def numbers_on(sheet: Struct, prefix: str = "") -> Iterator[tuple[str, int]]:
    """Each titled whole number that is not in a list, with its path."""
    for name in titled_fields(sheet):
        value = getattr(sheet, name)
        if isinstance(value, Struct):
            yield from numbers_on(value, f"{prefix}{name}.")
        elif type(value) is int:
            yield prefix + name, value


def paths_in(sheet_type: object) -> list[str]:
    """The paths that `numbers_on` can give for any sheet of this type, which may be a union."""
    return list(dict.fromkeys(_paths(inspect.type_info(sheet_type), "")))


def _paths(shape: inspect.Type, path: str) -> Iterator[str]:
    match shape:
        case inspect.IntType():
            yield path
        case inspect.UnionType():
            for member in shape.types:
                yield from _paths(member, path)
        case inspect.StructType():
            for name, field in titled_fields_of(shape.cls).items():
                yield from _paths(field.shape, f"{path}.{name}".lstrip("."))


def names(path: str, name: str) -> bool:
    """A field goes by its whole path, or by the end of it."""
    return f".{path}".endswith(f".{name}")
