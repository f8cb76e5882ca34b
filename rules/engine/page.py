"""What a game declares about the page on which a sheet is read.

A path names a titled field of the sheet, with dots. One that a kind of sheet lacks is passed over,
and a field that the page does not name is still shown, after the rest.
"""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any


@dataclass(frozen=True)
class Figure:
    """A number that follows from the sheet. It rolls the check whose id is its key, if any."""

    key: str
    label: str
    value: object
    check: str | None = None
    """The id of a check to roll in place of that one, or empty for none."""


Number = str | Figure
"""A figure, or the path of a field or of a struct of them. A field rolls the check of its name."""


@dataclass(frozen=True)
class Numbers:
    title: str
    numbers: Sequence[Number]
    unless_zero: bool = False
    """Whether it is left out while they are all 0."""


@dataclass(frozen=True)
class Checks:
    title: str
    ids: Sequence[str]
    folded: bool = False


@dataclass(frozen=True)
class Does:
    """An action that a row is used for. It is offered while its input has an option for the row.

    With `when`, it is also offered while the action has no such input, having nothing to ask.
    """

    action: str
    input: str = ""
    """The name of the `Choice` in which the row is picked."""
    option: str = "{id}"
    label: str = ""
    """A shorter word than the action's name."""
    when: Callable[[Any], bool] | None = None
    """Which rows it is for."""


@dataclass(frozen=True)
class Rows:
    path: str
    _: KW_ONLY
    shows: Sequence[str | Callable[[Any], str]] = ()
    """What stands beside a row's name: fields, or functions of the row. Its other fields unfold."""
    check: str = ""
    """The id of the check that a row rolls, with `{id}` for the row's own."""
    does: Sequence[Does] = ()
    """The first that applies is the row's button."""


Section = Numbers | Checks | Rows


@dataclass(frozen=True, kw_only=True)
class Page:
    headline: Sequence[str] = ()
    """The paths of what says who this is, such as a calling and a rank."""
    numbers: Sequence[Number] | None = None
    """Those that matter most, beside the pools. By default, all at the top of the sheet."""
    sections: Sequence[Section] = ()
    advancement: Sequence[str] = ()
    """The ids of the actions by which a character gets better."""
    omits: Sequence[str] = ()
    """The paths of fields that a pool, a figure or a check already speaks for."""

    @property
    def figures(self) -> list[Figure]:
        groups = [each.numbers for each in self.sections if isinstance(each, Numbers)]
        numbers = (each for group in (self.numbers or (), *groups) for each in group)
        return [each for each in numbers if isinstance(each, Figure)]
