"""Acts, and the points in them at which others may cut in."""

from rules.engine.reactions.blows import land, strike
from rules.engine.reactions.calling import call_now
from rules.engine.reactions.performing import (
    HAPPENING,
    MAX_DEPTH,
    MAX_NESTING,
    answer_happenings,
    cut_in,
    offer,
    perform,
    window,
)
from rules.engine.reactions.walking import walk, walk_aside

__all__ = [
    "HAPPENING",
    "MAX_DEPTH",
    "MAX_NESTING",
    "answer_happenings",
    "call_now",
    "cut_in",
    "land",
    "offer",
    "perform",
    "strike",
    "walk",
    "walk_aside",
    "window",
]
