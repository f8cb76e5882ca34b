"""Hit and Grapple: either side can win."""

from collections.abc import Iterable, Sequence

from rules.engine import timers
from rules.engine.display import Fact
from rules.engine.events import Deed, Modifier, Tone
from rules.engine.inputs import AnyInput, Option
from rules.engine.prompts import Question, Steps
from rules.engine.state import Until
from rules.games.troika import harm, inventory, rolls
from rules.games.troika.conditions import Status
from rules.games.troika.exchange import (
    Exchange,
    Outcome,
    Result,
    at_hand,
    best_first,
    covered,
    wielding,
)
from rules.games.troika.inventory import FISTS, Weapon
from rules.games.troika.procedures import base
from rules.games.troika.rolls import DOUBLE_ONE, DOUBLE_SIX
from rules.games.troika.sheet import StatLine
from rules.games.troika.skills import SkillKey
from rules.games.troika.topics import Topic
from rules.games.troika.types import Act, Character, Play, Situation
from rules.games.troika.weapons import Melee


class Hit(base.TurnAction, frozen=True, kw_only=True):
    attack: bool = True
    bonus: base.Bonus = 0
    damage_bonus: base.DamageBonus = 0

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [
            base.within_a_step(table, actor, base.opponents(table, actor)),
            base.weapon_input(actor, _weapons(actor)),
            base.COVER,
            base.UNAWARE,
            base.STEP_AFTER,
        ]

    def appeal(self, table: Situation, actor: Character) -> int:
        if not base.foe_in_reach(table, actor):
            return 0
        return 1 if at_hand(actor)[0] is FISTS else 12

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        weapon = _chosen(act)
        yield from base.retrieval_facts(act.actor, weapon.item)
        yield from self._exchange(act, weapon).forecast()
        yield Fact(f"{weapon.name} damage", str(weapon.row), (act.actor,))

    def _exchange(self, act: Act, weapon: Weapon) -> Exchange:
        actor, target = act.actor, act.target
        return Exchange(
            wielding(actor, weapon).against(target).plus(self.name, self.bonus),
            covered(wielding(target, at_hand(target)[0]).against(actor), act.number("cover")),
            unaware=base.caught_unaware(act),
            hits_back=True,
        )

    def carry_out(self, play: Play, act: Act) -> Steps[None]:
        actor, target, weapon = act.actor, act.target, _chosen(act)
        yield from base.close_in(play, act, target)
        if not (yield from base.retrieve(play, actor, weapon.item)):
            return
        parried_with = at_hand(target)[0]
        result = yield from self._exchange(act, weapon).roll(play, f"{actor} attacks {target}")
        both_fumble = result.both(DOUBLE_ONE)
        if result.both(DOUBLE_SIX):
            yield from _shatter(play, actor, weapon)
            yield from _shatter(play, target, parried_with)
        if result.outcome is Outcome.WIN or both_fumble:
            extra = Modifier(self.name, self.damage_bonus)
            yield from _strike(
                play, actor, target, weapon, [*result.openings, extra], mighty=result.mighty
            )
        if (result.outcome is Outcome.LOSS and not result.unopposed) or both_fumble:
            turned = result.turned()
            yield from _hit_back(play, act, parried_with, turned.openings, mighty=turned.mighty)


class Grapple(base.TurnAction, frozen=True, kw_only=True):
    attack: bool = True
    bonus: base.Bonus = 0

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        target = base.within_a_step(table, actor, base.opponents(table, actor))
        return [target, base.COVER, base.UNAWARE, base.STEP_AFTER]

    def appeal(self, table: Situation, actor: Character) -> int:
        return 1 + rolls.rank(actor, SkillKey.WRESTLING) if base.foe_in_reach(table, actor) else 0

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        return self._exchange(act).forecast()

    def _exchange(self, act: Act) -> Exchange:
        return Exchange(
            rolls.wrestling(act.actor).against(act.target).plus(self.name, self.bonus),
            covered(rolls.wrestling(act.target).against(act.actor), act.number("cover")),
            unaware=base.caught_unaware(act),
            hits_back=True,
        )

    def carry_out(self, play: Play, act: Act) -> Steps[None]:
        actor, target = act.actor, act.target
        yield from base.close_in(play, act, target)
        result = yield from self._exchange(act).roll(play, f"{actor} grapples {target}")
        if result.both(DOUBLE_SIX):
            for wrestler in (actor, target):
                yield from _shatter(play, wrestler, FISTS)
        elif result.fumbled:
            yield from _hit_back(play, act, _deadliest(target), mighty=True)
        elif result.mighty:
            yield from _knock_out(play, act)
        elif result.outcome is Outcome.WIN:
            yield from _bring_down(play, act, result)
        elif result.outcome is Outcome.TIE and not play.house.tied_grapple_fails:
            return
        elif not result.unopposed:
            yield from _punish(play, act, mighty=result.turned().mighty)


def _weapons(actor: Character) -> list[Weapon]:
    return best_first(actor, inventory.melee_weapons(actor.sheet))


def _chosen(act: Act) -> Weapon:
    return base.chosen_weapon(act, _weapons(act.actor))


def _deadliest(character: Character) -> Weapon:
    return max(at_hand(character), key=lambda weapon: sum(weapon.row.damage))


def _strike(
    play: Play,
    attacker: Character,
    victim: Character,
    weapon: Weapon,
    modifiers: Sequence[Modifier],
    *,
    mighty: bool,
) -> Steps[None]:
    """Whoever fought with bare hands has not used the weapons that they hold."""
    weapons = [FISTS] if weapon is FISTS else at_hand(attacker)
    modifiers = [*modifiers, harm.from_the_floor(attacker, victim)]
    return harm.deal_damage(play, attacker, victim, weapons, modifiers, mighty=mighty)


def _hit_back(
    play: Play, act: Act, weapon: Weapon, modifiers: Sequence[Modifier] = (), *, mighty: bool
) -> Steps[None]:
    play.deeds.append(Deed("hit", out_of_turn=True))
    return _strike(play, act.target, act.actor, weapon, modifiers, mighty=mighty)


def _shatter(play: Play, wielder: Character, weapon: Weapon) -> Steps[None]:
    if weapon.row.natural:
        yield from harm.hurt_by_dice(play, wielder, "d6", "the clash")
        return
    play.tell(f"{wielder}'s {weapon.name} shatters!", tone=Tone.HARM)
    if weapon.item:
        inventory.use_up(wielder.sheet, weapon.item)
    elif isinstance(wielder.sheet, StatLine):
        wielder.sheet.melee, wielder.sheet.damage, wielder.sheet.pierces = Melee.UNARMED, "", 0


def _knock_out(play: Play, act: Act) -> Steps[None]:
    roll = yield from play.roll("d6", "Rounds unconscious", act.actor)
    rounds = max(roll.total, 1)
    harm.mark(act.target, Status.PRONE)
    harm.mark(act.target, Status.UNCONSCIOUS, Until(timers.ROUND, count=rounds))
    play.local.stack.drop_aim(act.target.id)
    span = f"{rounds} rounds" if rounds > 1 else "a round"
    play.tell(f"{act.target} is out cold for {span}.", roll, tone=Tone.HARM)


def _bring_down(play: Play, act: Act, result: Result) -> Steps[None]:
    actor, target = act.actor, act.target
    reply = yield from play.ask(
        Question(
            to=actor.id,
            text=f"{actor} has hold of {target}. What now?",
            options=(
                Option("floor", "Knock them down", "You stay on your feet"),
                Option("throw", "Throw them", "Unarmed damage, and you both go down"),
            ),
            default="floor",
            topic=Topic.WON_GRAPPLE,
        )
    )
    modifiers = [*result.openings, harm.from_the_floor(actor, target)]
    harm.mark(target, Status.PRONE)
    if reply.choice == "floor":
        play.tell(f"{actor} puts {target} on the floor.")
        return
    harm.mark(actor, Status.PRONE)
    play.tell(f"{actor} throws {target}, and both hit the floor.")
    yield from harm.deal_damage(play, actor, target, [FISTS], modifiers)


def _punish(play: Play, act: Act, *, mighty: bool) -> Steps[None]:
    reply = yield from play.ask(
        Question(
            to=act.target.id,
            text=f"{act.actor} has failed to grapple {act.target}. Hurt them for it?",
            options=(
                Option("strike", "Strike a Mighty Blow" if mighty else "Strike back"),
                Option("spare", "Let them go", declines=True),
            ),
            default="strike",
            topic=Topic.FAILED_GRAPPLE,
        )
    )
    if reply.choice == "strike":
        yield from _hit_back(play, act, _deadliest(act.target), mighty=mighty)
    else:
        play.tell(f"{act.target} lets {act.actor} go.")
