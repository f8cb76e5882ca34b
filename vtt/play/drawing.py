"""Draws one part of a view with the template of its name in `play/parts`."""

from functools import lru_cache

from django.template.loader import render_to_string

FOR_EACH_ROLE = frozenset({"cast", "progress", "prompts", "zones"})
"""The templates that are told whether a GM is looking. What the others draw serves everyone."""


def draw(name: str, part: object, **context: object) -> str:
    return render_to_string(f"play/parts/{name}.html", {name: part, **context}).strip()


@lru_cache(maxsize=4096)
def draw_piece(name: str, piece: object) -> str:
    """For what comes up again and again: a card or an entry that has not changed, or a die."""
    return draw(name, piece)
