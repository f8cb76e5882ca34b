"""What Troika! supplies to the language of effects."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from rules.engine.actions import Timing
from rules.engine.display import Fact
from rules.engine.effects.context import Result
from rules.engine.effects.language import GameTest, Verdict
from rules.engine.effects.vocabulary import Requirement, SpecialRule, Vocabulary
from rules.engine.events import Modifier
from rules.engine.labels import Labelled
from rules.engine.prompts import Steps
from rules.engine.statuses import Rolls
from rules.games.troika import harm, inventory, oops, rolls, script_rolls, sorcery, status, turns
from rules.games.troika.conditions import OwnRolls
from rules.games.troika.house import House
from rules.games.troika.inventory import Weapon
from rules.games.troika.local import Local
from rules.games.troika.procedures import melee
from rules.games.troika.script_rolls import LUCK, Degree, TroikaContext
from rules.games.troika.sheet import Sheet
from rules.games.troika.spells import RANDOM_SPELLS, SPELLS
from rules.games.troika.types import Act, Character, Play, Situation
from rules.games.troika.weapons import DAMAGE_ROWS, MAGIC_ROWS
from rules.games.troika.world import World

STAMINA = "stamina"
ROWS = {
    str(key): Weapon(key.replace("_", " ").title(), row)
    for key, row in (DAMAGE_ROWS | MAGIC_ROWS).items()
}
HARMS = {STAMINA: "Stamina, whatever the armour", LUCK: "Luck"} | {
    key: f"A Damage Roll as {weapon.name}" for key, weapon in ROWS.items()
}


class Effort(Labelled):
    TURN = "turn", "A token"


def _attack(context: TroikaContext, targets: Sequence[Character], bonus: int) -> Steps[None]:
    for target in targets:
        if not (target is context.actor or status.dead(target) or status.down(context.actor)):
            weapon = rolls.at_hand(context.actor)[0]
            yield from melee.trade_blows(context.play, context.act, target, weapon, bonus)


def _weapon_damage(context: TroikaContext, victims: Sequence[Character], bonus: int) -> Steps[None]:
    actor, extra = context.actor, Modifier(context.act.action.name, bonus)
    for victim in victims:
        weapons = rolls.at_hand(actor)
        yield from harm.deal_damage(context.play, actor, victim, weapons, context.blow, extra)


def _drain(context: TroikaContext, victims: Sequence[Character], amount: int) -> Steps[None]:
    for victim in [each for each in victims if amount > 0 and not status.dead(each)]:
        yield from harm.hurt(context.play, victim, amount, "", *context.shown())
        harm.heal(context.play, context.actor, amount // 2)


def _oops(context: TroikaContext, targets: Sequence[Character], amount: int) -> Steps[None]:
    return oops.roll(context.play, context.actor, next(iter(targets), None))


def _random_spell(context: TroikaContext, targets: Sequence[Character], amount: int) -> Steps[None]:
    play, spell = context.play, SPELLS[context.play.pick(context.play.pick(RANDOM_SPELLS))]
    play.tell(f"{context.actor} has cast {spell.name}{f' on {targets[0]}' if targets else ''}.")
    for target in targets or ([] if spell.hostile else [context.actor]):
        yield from sorcery.take_effect(play, context.act, spell, target)


def _terms(labels: Mapping[str, str]) -> Sequence[Labelled]:
    members = {key: (key, label) for key, label in labels.items()}
    return tuple(Labelled("Term", members))  # type: ignore[arg-type]


def _is(label: str, refusal: str, met: Callable[[Situation, Character], object]) -> Requirement:
    return Requirement(label, refusal, lambda table, actor, subject: met(table, subject))


class TroikaVocabulary(Vocabulary[Sheet, World, House, Local]):
    efforts = tuple(Effort)
    tests = _terms(script_rolls.TESTS)
    harms = _terms(HARMS)
    results = (*Verdict, *Degree)
    falls_back = {
        Degree.MIGHTY: Verdict.SUCCESS,
        Degree.TIE: Verdict.FAILURE,
        Degree.FUMBLE: Verdict.FAILURE,
    }
    rolls = (*Rolls, *OwnRolls)
    context_type = TroikaContext
    requirements = {
        "alive": _is("Is alive", "Dead", lambda _, who: not status.dead(who)),
        "fighting": _is(
            "Is in a fight", "Not fighting", lambda t, who: t.state.is_fighting(who.id)
        ),
        "off_guard": _is("Is unaware or helpless", "On guard", status.off_guard),
        "hand_free": _is(
            "Has a hand free", "No hand free", lambda _, who: inventory.free_hands(who.sheet) > 0
        ),
    }
    specials = {
        "attack": SpecialRule("Trade blows as in a Hit, at this bonus", _attack),
        "weapon_damage": SpecialRule("Damage by the weapon in hand, at this bonus", _weapon_damage),
        "drain": SpecialRule("Take this much Stamina, and regain half", _drain),
        "oops": SpecialRule("Roll on the Oops! table", _oops),
        "random_spell": SpecialRule("A random spell takes effect", _random_spell),
    }
    numbers = {
        "armour": harm.armour,
        "load": lambda _, who: inventory.load(who.sheet),
        "nearby": lambda table, _: int(table.house.nearby / table.board.scale.per_square),
    }

    def cannot_take(
        self, table: Situation, actor: Character, effort: str, timing: Timing
    ) -> str | None:
        return turns.cannot_pay(table, actor, timing)

    def take(self, play: Play, act: Act, effort: str) -> None:
        turns.pay(play, act)

    def roll_test(
        self, context: Any, test: GameTest, who: Character, rival: Character | None, purpose: str
    ) -> Steps[Result]:
        return script_rolls.roll(context, test, who, rival, purpose)

    def forecast_test(
        self, table: Situation, act: Act, test: GameTest, rival: Character | None
    ) -> Iterable[Fact]:
        return script_rolls.forecast(table, act, test, rival)

    def harm(self, context: Any, victim: Character, amount: int, kind: str) -> Steps[None]:
        play, actor, blow = context.play, context.actor, context.blow
        if kind == LUCK:
            yield from super().harm(context, victim, amount, kind)
        elif kind == STAMINA:
            yield from harm.hurt(play, victim, amount, "", *context.shown())
        else:
            amount += sum(each.value for each in harm.damage_modifiers(play, actor, victim, blow))
            yield from harm.wound(play, actor, victim, [ROWS[kind]], amount, blow, *context.shown())

    def heal(self, context: Any, patient: Character, amount: int, pool: str) -> Steps[None]:
        if pool == STAMINA:
            harm.heal(context.play, patient, amount, *context.shown())
        else:
            yield from super().heal(context, patient, amount, pool)
