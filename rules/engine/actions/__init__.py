"""What characters can do."""

from rules.engine.actions.action import Act, Action, AnyAction, Automation, Scripted, Timing
from rules.engine.actions.declaring import (
    NOBODY_IN_REACH,
    NOT_THEIR_TURN,
    can_take_any,
    declare,
    hindrance,
    timing_for,
    unavailable,
)

__all__ = [
    "NOBODY_IN_REACH",
    "NOT_THEIR_TURN",
    "Act",
    "Action",
    "AnyAction",
    "Automation",
    "Scripted",
    "Timing",
    "can_take_any",
    "declare",
    "hindrance",
    "timing_for",
    "unavailable",
]
