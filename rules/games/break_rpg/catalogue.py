"""The actions, which are declared in `catalogue.yaml`."""

from pathlib import Path

from rules.engine import catalogues
from rules.games.break_rpg.creation import Advance
from rules.games.break_rpg.procedures.attack import Attack
from rules.games.break_rpg.procedures.checks import Contest, MakeCheck
from rules.games.break_rpg.procedures.gear import DrawWeapon, RetrieveItem, StowWeapon
from rules.games.break_rpg.procedures.magic import Concentrate, ReleaseSpell, UseAbility
from rules.games.break_rpg.procedures.movement import ExtraMove, Move, StandUp
from rules.games.break_rpg.procedures.react import React
from rules.games.break_rpg.procedures.stunt import AttackStunt
from rules.games.break_rpg.procedures.support import AttackAssist, Defend, FirstAid, TacticalAssist
from rules.games.break_rpg.procedures.trick import CombatTrick
from rules.games.break_rpg.types import Action

PROCEDURES: list[type[Action]] = [
    *(Advance, Attack, Contest, MakeCheck, DrawWeapon, RetrieveItem, StowWeapon, Concentrate),
    *(ReleaseSpell, UseAbility, ExtraMove, Move, StandUp, React, AttackStunt, AttackAssist),
    *(Defend, FirstAid, TacticalAssist, CombatTrick),
]
ACTIONS = catalogues.actions(Path(__file__).with_suffix(".yaml"), PROCEDURES)
[RELEASE_SPELL] = (each for each in ACTIONS if isinstance(each, ReleaseSpell))
