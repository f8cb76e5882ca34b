"""Formulas: dice notation in which `@skill` is a number of the actor's, `@target.skill` theirs."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache

from msgspec import Struct, inspect

from rules import dice
from rules.dice.expression import Term
from rules.engine.errors import Unplayable
from rules.engine.fields import titled_fields, titled_fields_of

NAME = r"[^\W\d]\w*"
PATH = rf"{NAME}(?:\.{NAME})*"
SHARE = r"(?:\s*\*\s*(\d{1,4}))?\s*/\s*([1-9]\d{0,3})(?!\d)"
"""A field may be divided, rounding down: `@speed/2`, or `@speed*3/4`."""
FIELD = re.compile(rf"@({PATH})(?:{SHARE})?", re.IGNORECASE)
DICE = rf"[dw](?:[\d%f]|@{PATH})(?:\s*(?:[!khld\d<>=]|r[or]|cs|@{PATH}))*"
DICE_COUNT = re.compile(
    rf"(?P<count>{FIELD.pattern}\s+|\([^()@]*@[^()]*\)\s*)(?P<dice>{DICE})", re.IGNORECASE
)
"""Fields that say how many dice are rolled: `@level d6`, or `(@brawn+@brawling)d10`."""
DIE_SIZE = re.compile(rf"(?<![^\W\d])([dw])@(?!target\.){PATH}", re.IGNORECASE)
TARGETS = "target."
STAND_INS = ((2, 0), (3, 1), (20, -3))
"""For the first field of a formula, and how much more for each field after it."""
NOTHING = dice.Expression("0")


def read(
    formula: str, number: Callable[[str], int], private: Callable[[str], str] = str
) -> dice.Expression:
    """The formula with its fields filled in. An empty one is 0.

    Why it cannot be worked out may quote their values, and so goes through `private`.
    """

    def counted(found: re.Match[str]) -> str:
        count = dice.parse(FIELD.sub(filled, found["count"]))
        if count.terms:
            raise dice.DiceError("Dice cannot say how many dice are rolled.")
        return f"{count.constant} {found['dice']}" if count.constant > 0 else "0 "

    def filled(found: re.Match[str]) -> str:
        value, rest = number(found[1].casefold()), found.string[found.end(1) : found.end()]
        # A product is worked out from the left, so in `2*@level/3` it is not the field's share.
        if not found.string[: found.start()].rstrip().endswith(tuple("*/xX×÷")):
            value, rest = value * int(found[2] or 1) // int(found[3] or 1), ""
        return (f"({value})" if value < 0 else f"{value} ") + rest

    if not formula.strip():
        return NOTHING
    try:
        return dice.parse(FIELD.sub(filled, DICE_COUNT.sub(counted, formula)))
    except dice.DiceError as error:
        raise Unplayable(f"“{formula}” cannot be worked out.{private(f' {error}')}") from None


def tried(formula: str) -> dice.Expression:
    """With numbers that stand in for its fields. It is refused only if none of them serve.

    No one number would do: `@pool d10kh3` needs 3 or more, and `6/(@a-@b)` two that differ.
    """
    fields = list(dict.fromkeys(fields_in(formula)))
    for first, step in STAND_INS if fields else ():
        numbers = {field: max(first + step * place, 1) for place, field in enumerate(fields)}
        with suppress(Unplayable):
            return read(formula, numbers.__getitem__)
    return read(formula, lambda field: 2)


def reads_target(*formulas: str) -> bool:
    return any(f"@{TARGETS}" in each.lower() for each in formulas)


def fields_in(formula: str) -> list[str]:
    return [found[1].casefold() for found in FIELD.finditer(formula)]


@lru_cache(maxsize=1024)
def fields_shaping_dice(formula: str) -> frozenset[str]:
    """The fields that its dice give away: by their number, what they keep or count, and so on.

    The size of the roller's own die is left out, since anyone can see a weapon.
    """
    sized = DIE_SIZE.sub(r"\g<1>100", formula)
    usual = dict.fromkeys(fields_in(sized), 3)

    def dice_with(field: str, value: int) -> str | None:
        with suppress(Unplayable):
            return dice_of(read(sized, (usual | {field: value}).__getitem__))
        return None

    def shapes(field: str) -> bool:
        written = {dice_with(field, value) for value in (2, 3, 60)}
        return len(written) > 1 or None in written

    return frozenset(filter(shapes, usual))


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
