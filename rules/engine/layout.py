"""Marks, in a field's annotation, that tell a form how to lay the field out."""

from collections.abc import Container

from msgspec import Meta


def titled(title: str, note: str | None = None, *bounds: float) -> Meta:
    """An editable field. For a number, `bounds` are the least and the most."""
    least, most = bounds or (None, None)
    return Meta(title=title, description=note, ge=least, le=most)


class Folded:
    """Seldom used, so a form keeps it under "More"."""


class Adds:
    """What one row of a list is called, as in "Add an effect"."""

    def __init__(self, noun: str) -> None:
        self.noun = noun


class Tab:
    """The tab of the Rules editor that shows a field of a definition."""

    def __init__(self, title: str) -> None:
        self.title = title


class HiddenIf:
    """The field does not apply while each of the named fields has one of the given values.

    A name is looked up in the field's own struct, and then in those around it.
    """

    def __init__(self, **values: Container[object]) -> None:
        self.values = values


class AnyBut:
    def __init__(self, *values: object) -> None:
        self.values = values

    def __contains__(self, value: object) -> bool:
        return value not in self.values
