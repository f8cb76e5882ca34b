"""What characters can do."""

from rules.engine.actions.action import Act, Action, AnyAction, Automation, Scripted, Timing
from rules.engine.actions.declaring import declare, hindrance, timing_for, unavailable

__all__ = [
    "Act",
    "Action",
    "AnyAction",
    "Automation",
    "Scripted",
    "Timing",
    "declare",
    "hindrance",
    "timing_for",
    "unavailable",
]
