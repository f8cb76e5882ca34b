"""Every action, read from the data files in this folder."""

from pathlib import Path
from typing import TypeVar

from rules.engine import catalogues
from rules.games.world_saga.procedures.action import SagaAction
from rules.games.world_saga.procedures.attack import Attack, Shot
from rules.games.world_saga.procedures.defence import Defence
from rules.games.world_saga.procedures.footwork import Escape, Sneak, Stride, Tumble
from rules.games.world_saga.procedures.labour import Brew, Ensnare, Hunt, Repair, Work
from rules.games.world_saga.procedures.tactics import Devise, Seek, Steal
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.procedures.timing import CallOff, Delay, Draw, Maneuver, Ready, StepIn

A = TypeVar("A", bound=SagaAction)

PROCEDURES = (
    *(SagaAction, Tested, Attack, Shot, Defence),
    *(Escape, Sneak, Stride, Tumble),
    *(Brew, Ensnare, Hunt, Repair, Work),
    *(Devise, Seek, Steal),
    *(CallOff, Delay, Draw, Maneuver, Ready, StepIn),
)
FILES = sorted(Path(__file__).parent.glob("*.yaml"))
"""Their numbers give the order of the tray."""
ACTIONS = tuple(action for path in FILES for action in catalogues.actions(path, PROCEDURES))


def entry(action_id: str, procedure: type[A]) -> A:
    """An action that a rule takes on someone's behalf."""
    return next(each for each in ACTIONS if each.id == action_id and isinstance(each, procedure))
