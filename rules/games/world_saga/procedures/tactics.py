"""Devise, whose skill depends on its target."""

from rules.games.world_saga.outcomes import Basic
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.terms import Skill
from rules.games.world_saga.types import Act, Situation


class Devise(Tested, frozen=True, kw_only=True):
    def skill(self, table: Situation, act: Act, test: Basic) -> Skill:
        return act.target.sheet.lore
