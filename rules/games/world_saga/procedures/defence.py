"""The defender's side of an Attack Test."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.engine.effects import applying, running
from rules.engine.effects.language import GameTest, Script
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput
from rules.engine.moments import Moment
from rules.engine.prompts import Steps
from rules.games.world_saga import rolls, status
from rules.games.world_saga.context import Context
from rules.games.world_saga.procedures import tested
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.rolls import Mod, Score, Trial
from rules.games.world_saga.sheet import Sheet
from rules.games.world_saga.statuses import Use
from rules.games.world_saga.terms import Group, Skill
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
    made_with: tuple[Group, ...] = ()

    @classmethod
    def plain(cls, key: str, skill: Skill) -> "Defence":
        """For a skill that no action defends with, such as Brawl."""
        return cls(id=key, name=skill.label, summary="", script=Script(roll=GameTest(skill)))

    @property
    def test(self) -> GameTest:
        roll = self.script.roll
        return roll if isinstance(roll, GameTest) else GameTest(Skill.DODGE)

    @property
    def rolled(self) -> Skill:
        return Skill(self.test.test)

    def guard(self, who: Character, incoming: Incoming | None = None) -> Trial:
        mods = [incoming.penalty] if incoming else []
        if incoming and incoming.ranged and self.rolled is Skill.DODGE:
            mods.append(Mod("Against a shot", -2))
        return Trial(who, self.rolled, mods, [Use.DEFENCE])

    def price(self, table: Situation, actor: Character) -> str:
        trial = tested.foreseen(table, self.test, self.guard(actor))
        return f"{rolls.target_number(table, trial)} or under"

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return ()

    def happen(self, context: Context) -> Steps[None]:
        play, actor, incoming = context.play, context.actor, context.act.moment
        if not isinstance(incoming, Incoming) or incoming.score is None:
            return
        yield from applying.apply(context, self.script.effects)
        result = yield from tested.roll(context, self.test, self.guard(actor, incoming))
        incoming.turned = not incoming.score.beats(result.score)
        verdict = "stops it" if incoming.turned else "is not enough" if result.passed else "fails"
        context.die, row = result.score.die, running.outcome_for(context, result.degree)
        tone = Tone.SUCCESS if incoming.turned else Tone.FAILURE
        text = f"{actor}'s {self.name} {verdict}. {context.worded(row.says)}"
        play.tell(text.strip(), *context.shown(), result.roll, tone=tone)
        yield from applying.apply(context, row.effects)
        status.wear_out(play, actor, next(iter(actor.sheet.wielding(*self.made_with)), None))
