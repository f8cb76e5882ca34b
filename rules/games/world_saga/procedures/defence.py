"""The defender's side of an Attack Test."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.engine.events import Tone
from rules.engine.inputs import AnyInput
from rules.engine.moments import Moment
from rules.engine.prompts import Steps
from rules.games.world_saga import rolls, status
from rules.games.world_saga.effects.base import Context
from rules.games.world_saga.outcomes import Basic, outcome_for
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.rolls import Mod, Score, Trial
from rules.games.world_saga.sheet import Sheet
from rules.games.world_saga.terms import Effort, Group, Skill, Use
from rules.games.world_saga.types import Character, Situation


@dataclass
class Incoming(Moment[Sheet]):
    """A blow or a shot on its way."""

    target: Character
    penalty: Mod
    ranged: bool
    score: Score | None = None
    turned: bool = False

    def describe(self) -> str:
        return f"{self.actor} attacks {self.target}"


@dataclass
class Parried(Moment[Sheet]):
    by: Character

    def describe(self) -> str:
        return f"{self.actor} fails to get past their Parry"


class Defence(Tested, frozen=True, kw_only=True):
    prompted: str = "Offered when attacked"
    provokes: bool = False
    effort: Effort = Effort.FREE
    made_with: tuple[Group, ...] = ()

    @property
    def rolled(self) -> Skill:
        return self.test.skill if isinstance(self.test, Basic) else Skill.DODGE

    def guard(self, who: Character, incoming: Incoming | None = None) -> Trial:
        mods = [incoming.penalty] if incoming else []
        if incoming and incoming.ranged and self.rolled is Skill.DODGE:
            mods.append(Mod("Against a shot", -2))
        return Trial(who, self.rolled, mods, [Use.DEFENCE])

    def price(self, table: Situation, actor: Character) -> str:
        return f"{rolls.target_number(table, self.guard(actor))} or under"

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return ()

    def happen(self, context: Context) -> Steps[None]:
        play, actor, incoming = context.play, context.actor, context.act.moment
        if not isinstance(incoming, Incoming) or incoming.score is None:
            return
        result = yield from rolls.roll(play, self.guard(actor, incoming))
        incoming.turned = not incoming.score.beats(result.score)
        verdict = "stops it" if incoming.turned else "is not enough" if result.passed else "fails"
        row = outcome_for(self.rows, result.degree)
        tone = Tone.SUCCESS if incoming.turned else Tone.FAILURE
        play.tell(f"{actor}'s {self.name} {verdict}. {row.says}".strip(), result.roll, tone=tone)
        yield from context.apply(row.effects)
        status.wear_out(play, actor, next(iter(actor.sheet.wielding(*self.made_with)), None))
