"""The actions, which are declared in `catalogue.yaml`."""

from pathlib import Path

from rules.engine import catalogues
from rules.games.action_points.procedures.attacks import Watch
from rules.games.action_points.procedures.base import Stance
from rules.games.action_points.procedures.crafts import PickLock, RepairArmor, TendWounds
from rules.games.action_points.procedures.dodge import Dodge
from rules.games.action_points.procedures.melee import DisableArmor, Melee
from rules.games.action_points.procedures.movement import CatchBreath, Run, Swim
from rules.games.action_points.procedures.parry import Parry
from rules.games.action_points.procedures.ranged import Shoot
from rules.games.action_points.procedures.readiness import Draw, Load
from rules.games.action_points.procedures.stealth import Notice, Sneak
from rules.games.action_points.procedures.trails import HideTrail, Track
from rules.games.action_points.types import Action

PROCEDURES: list[type[Action]] = [
    *(Watch, Stance, PickLock, RepairArmor, TendWounds, Dodge, DisableArmor, Melee, CatchBreath),
    *(Run, Swim, Parry, Shoot, Draw, Load, Notice, Sneak, HideTrail, Track),
]
ACTIONS = catalogues.actions(Path(__file__).with_suffix(".yaml"), PROCEDURES)
