"""Tests whose skill, target or opposition depends on more than a script can say."""

from collections.abc import Sequence

from rules.engine.effects.language import GameTest
from rules.engine.inputs import AnyInput, Flag
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.rolls import Trial
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import Skill
from rules.games.world_saga.types import Act, Character, Situation


class Devise(Tested, frozen=True, kw_only=True):
    def skill(self, table: Situation, act: Act, test: GameTest) -> Skill:
        return act.targets[0].sheet.lore if act.targets else super().skill(table, act, test)


class Seek(Tested, frozen=True, kw_only=True):
    """The one action that can be aimed at the Hidden."""

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        hidden = [foe for foe in table.foes(actor) if foe.has(Is.HIDDEN)]
        return [table.target(actor, hidden), *super().inputs(table, actor)]


class Steal(Tested, frozen=True, kw_only=True):
    """Opposed only by someone who is on the alert, as the Suspicious always are."""

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [*super().inputs(table, actor), Flag(name="unaware", label="They suspect nothing")]

    def resistance(
        self, table: Situation, act: Act, test: GameTest, rival: Character | None
    ) -> Trial | None:
        alert = rival and (rival.has(Is.SUSPICIOUS) or not act.ticked("unaware"))
        return super().resistance(table, act, test, rival) if alert else None
