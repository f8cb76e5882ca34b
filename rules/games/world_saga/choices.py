"""Options of a form, made from the game's terms."""

from collections.abc import Iterable

from rules.engine.inputs import Option
from rules.engine.labels import Labelled


def among(terms: Iterable[Labelled]) -> tuple[Option, ...]:
    return tuple(Option(term, term.label) for term in terms)
