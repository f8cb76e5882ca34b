"""What the language of effects means here: AP, skill rolls that can be defended, and armor."""

from collections.abc import Iterator

from rules.engine import conditions
from rules.engine.actions import Timing
from rules.engine.display import Fact
from rules.engine.effects.context import Result, evaluate
from rules.engine.effects.language import At, GameTest, Verdict, Words
from rules.engine.effects.vocabulary import Requirement, SpecialRule
from rules.engine.events import Modifier
from rules.engine.labels import Labelled, terms
from rules.engine.moments import Moment
from rules.engine.prompts import Steps
from rules.engine.statuses import Doing, Rolls
from rules.games.action_points import awareness, effort, motion, wounds
from rules.games.action_points.arithmetic import AVERAGE_ROLL
from rules.games.action_points.procedures.defences import Incoming, defend
from rules.games.action_points.rolls import SKILLS, SkillRoll, skill_roll
from rules.games.action_points.sheet import Sheet
from rules.games.action_points.status import Activity
from rules.games.action_points.types import (
    Act,
    Character,
    Context,
    Play,
    Scripted,
    Situation,
    Vocabulary,
)


class Injury(Labelled):
    WOUND = "wound", "Damage, less armor"
    PIERCING = "piercing", "Damage that ignores armor"
    STAMINA = "stamina", "Stamina"
    WIND = "wind", "Wind"
    AP = "ap", "AP"


class Own(Scripted, frozen=True, kw_only=True):
    """A custom action that copies none."""

    def fits(self, table: Situation, actor: Character, moment: Moment[Sheet]) -> bool:
        return self.is_involuntary or awareness.penalty(actor, moment.actor) is not None

    def take_effect(self, play: Play, act: Act, script: Steps[None]) -> Steps[None]:
        yield from super().take_effect(play, act, script)
        if self.attack:
            act.actor.sheet.hiding = None


def _stop_sneaking(context: Context, whom: list[Character], amount: int) -> None:
    for character in (each for each in whom if each.sheet.hiding):
        character.sheet.hiding = None
        context.play.tell(f"{character} stops sneaking.")


def _change_armor(context: Context, whom: list[Character], amount: int) -> None:
    for character in whom:
        character.sheet.armor.change(amount)
        context.play.tell(f"{character}'s armor is {'patched' if amount > 0 else 'torn'}.")


def _exert(context: Context, whom: list[Character], stamina_dc: int) -> None:
    for character in whom:
        effort.strain(context.play, character, stamina_dc)


class PointsVocabulary(Vocabulary):
    efforts = terms({str(ap): f"{ap} AP" for ap in (4, 1, 2, 3, 5, 6, 8, 12)})
    tests = terms(SKILLS)
    trap_test, trap_harm = "dodge", "4d10"
    rolls = (*Rolls, *tests)
    harms = tuple(Injury)
    doings = (*Doing, *Activity)
    requirements = {
        "sneaking": Requirement("Sneaking", "Not sneaking", lambda t, a, who: who.sheet.hiding),
        "on_land": Requirement(
            "On land", "Not while swimming", lambda table, a, who: not motion.afloat(table, who)
        ),
    }
    specials = {
        "stop_sneaking": SpecialRule("Stop sneaking", _stop_sneaking),
        "armor": SpecialRule("Change Defense Rating by the amount", _change_armor),
        "exert": SpecialRule("Make an effort of this Stamina DC", _exert),
    }

    def pool_labels(self) -> dict[str, str]:
        return {"health": "Health", "ap": "AP", "stamina": "Stamina", "wind": "Wind"}

    def candidates(self, table: Situation, actor: Character, at: At) -> list[Character]:
        everyone = super().candidates(table, actor, at)
        return [each for each in everyone if awareness.penalty(actor, each) is not None]

    def cannot_take(
        self, table: Situation, actor: Character, ap: str, timing: Timing
    ) -> str | None:
        return effort.shortfall(actor, int(ap), timing)

    def take(self, play: Play, act: Act, ap: str) -> None:
        effort.spend(act.actor, int(ap), act.timing)

    def _skill_roll(
        self,
        table: Situation,
        act: Act,
        skill: str,
        who: Character,
        rival: Character | None,
        n: int,
    ) -> SkillRoll:
        side = Rolls.ATTACK if who is act.actor else Rolls.DEFENCE
        kind, skill = side if act.action.attack else Rolls.ANY, self.key(Words.TESTS, skill)
        return skill_roll(table, who, skill, Modifier("Modifier", n), kind=kind, against=rival)

    def roll_test(
        self,
        context: Context,
        test: GameTest,
        who: Character,
        rival: Character | None,
        purpose: str,
    ) -> Steps[Result]:
        """The DC is raised by an opposing roll or, in an attack without one, by a defence."""
        play, act = context.play, context.act
        modifier = yield from context.amount(test.modifier)
        needed = yield from context.amount(_difficulty(test))
        mine, shown = self._skill_roll(play, act, test.test, who, rival, modifier), context.shown()
        if rival and test.against:
            theirs = yield from self._skill_roll(play, act, test.against, rival, who, 0).roll(play)
            needed, shown = max(needed, theirs.total), [*shown, theirs]
        elif rival and act.action.attack and who is act.actor:
            far = not play.board.adjacent(who, rival)
            incoming = Incoming(act, rival, act.action.name, 0, mine.bonus, needed, missile=far)
            needed = max(needed, (yield from defend(play, incoming)) or needed)
        roll = yield from mine.roll(play)
        key, verb = (
            (Verdict.SUCCESS, "succeeds") if roll.total >= needed else (Verdict.FAILURE, "fails")
        )
        text = f"{who} rolls {roll.label} {purpose or f'for {act.action.name}'}, and {verb}."
        return Result(key, roll.natural, text, [roll, *shown])

    def forecast_test(
        self, table: Situation, act: Act, test: GameTest, rival: Character | None
    ) -> Iterator[Fact]:
        modifier, needed = (
            evaluate(table, each, act.actor, rival) for each in (test.modifier, _difficulty(test))
        )
        mine = self._skill_roll(table, act, test.test, act.actor, rival, modifier.constant)
        if modifier.terms or needed.terms or test.against:
            return (Fact.of(each) for each in mine.modifiers if each.value)
        return mine.odds(needed.constant)

    def harm(self, context: Context, victim: Character, amount: int, kind: str) -> Steps[None]:
        play, actor = context.play, context.actor
        if kind not in (Injury.WOUND, Injury.PIERCING):
            yield from super().harm(context, victim, amount, kind)
            return
        if context.act.action.attack:
            amount += conditions.damage_bonus(play, actor, victim)
        armor = victim.sheet.armor.rating * (kind == Injury.WOUND)
        working = f"{amount} - {armor} armor."
        wounds.hurt(play, victim, amount - armor, *context.shown(), working=working)


def _difficulty(test: GameTest) -> str:
    """Where it is opposed, only the other roll need be met."""
    return test.difficulty.strip() or str(-999 if test.against else AVERAGE_ROLL)
