"""Hit and Grapple: either side can win."""

from collections.abc import Iterable, Sequence

from rules.engine import conditions, cues, reactions
from rules.engine.display import Fact
from rules.engine.events import Deed, Modifier, Tone
from rules.engine.inputs import AnyInput, Option
from rules.engine.prompts import Question, Steps
from rules.engine.statuses import Span
from rules.games.troika import exchange, harm, inventory, rolls
from rules.games.troika.conditions import Status
from rules.games.troika.exchange import Exchange, Outcome, Result
from rules.games.troika.inventory import FISTS, Weapon
from rules.games.troika.procedures import base
from rules.games.troika.rolls import DOUBLE_ONE, DOUBLE_SIX, at_hand
from rules.games.troika.sheet import Trait
from rules.games.troika.skills import SkillKey
from rules.games.troika.topics import Topic
from rules.games.troika.types import Act, Character, Play, Situation


class Hit(base.Attack, frozen=True, kw_only=True):
    damage_bonus: base.DamageBonus = 0

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        target = base.within_a_step(table, actor, base.opponents(table, actor))
        return [target, base.weapon_input(actor, _weapons(actor)), *base.CIRCUMSTANCES]

    def appeal(self, table: Situation, actor: Character) -> int:
        return 1 if at_hand(actor)[0] is FISTS else 12

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        weapon = base.chosen_weapon(act, _weapons(act.actor))
        yield from base.retrieval_facts(act.actor, weapon.item)
        yield from _fencing(table, act, act.target, weapon, self.bonus).forecast(table)
        yield Fact(f"{weapon.name} damage", str(weapon.row), (act.actor,))

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        weapon = base.chosen_weapon(act, _weapons(act.actor))
        if (yield from base.close_in(play, act, act.target)) and (
            yield from base.retrieve(play, act.actor, weapon.item)
        ):
            yield from trade_blows(play, act, act.target, weapon, self.bonus, self.damage_bonus)


class Grapple(base.Attack, frozen=True, kw_only=True):
    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [base.within_a_step(table, actor, base.opponents(table, actor)), *base.CIRCUMSTANCES]

    def appeal(self, table: Situation, actor: Character) -> int:
        return 1 + rolls.rank(actor, SkillKey.WRESTLING)

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        return self._exchange(table, act).forecast(table)

    def _exchange(self, table: Situation, act: Act) -> Exchange:
        mine = rolls.wrestling(act.actor).plus(self.name, self.bonus)
        return exchange.attack(table, act, mine, rolls.wrestling(act.target), melee=True)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor, target = act.actor, act.target
        if not (yield from base.close_in(play, act, target)):
            return
        contest = self._exchange(play, act)
        result = yield from contest.roll(play, f"{actor} grapples {target}")
        if result.won:
            if held := (yield from reactions.strike(play, act, target)):
                yield from (_knock_out if result.mighty else _bring_down)(play, actor, held, result)
            return
        cues.miss(play, act.actor, target)
        act.report(False, target)
        failed = result.outcome is Outcome.LOSS or play.house.tied_grapple_fails
        if result.both(DOUBLE_SIX):
            for wrestler in (actor, target):
                yield from _shatter(play, wrestler, FISTS)
        elif contest.hits_back and not result.unopposed and (failed or result.fumbled):
            yield from _punish(play, act, result)


def trade_blows(
    play: Play, act: Act, target: Character, weapon: Weapon, bonus: int, damage_bonus: int = 0
) -> Steps[None]:
    actor, parried_with = act.actor, at_hand(target)[0]
    contest = _fencing(play, act, target, weapon, bonus)
    result = yield from contest.roll(play, f"{actor} attacks {target}")
    both_fumble = contest.hits_back and result.both(DOUBLE_ONE)
    if result.won or both_fumble:
        extra = Modifier(act.action.name, damage_bonus)
        yield from _strike(play, act, actor, target, weapon, result, extra)
    else:
        cues.miss(play, act.actor, target)
        act.report(False, target)
    lost = contest.hits_back and result.outcome is Outcome.LOSS and not result.unopposed
    if lost or both_fumble:
        yield from _strike(play, act, target, actor, parried_with, result.turned())
    elif result.both(DOUBLE_SIX) and not result.won:
        yield from _shatter(play, actor, weapon)
        yield from _shatter(play, target, parried_with)


def _fencing(table: Situation, act: Act, target: Character, weapon: Weapon, bonus: int) -> Exchange:
    mine = rolls.skilled(act.actor, weapon.skill).plus(act.action.name, bonus)
    theirs = rolls.skilled(target, at_hand(target)[0].skill)
    return exchange.attack(table, act, mine, theirs, melee=True)


def _weapons(actor: Character) -> list[Weapon]:
    return rolls.best_first(actor, inventory.melee_weapons(actor.sheet))


def _strike(
    play: Play,
    act: Act,
    attacker: Character,
    target: Character,
    weapon: Weapon,
    result: Result,
    *extras: Modifier,
) -> Steps[None]:
    """Whoever fought with bare hands has not used the weapons that they hold."""
    if attacker is not act.actor:
        play.deeds.append(Deed("hit", out_of_turn=True))
    if victim := (yield from reactions.strike(play, act, target, by=attacker)):
        weapons = [FISTS] if weapon is FISTS else at_hand(attacker)
        yield from harm.deal_damage(play, attacker, victim, weapons, result, *extras)


def _shatter(play: Play, wielder: Character, weapon: Weapon) -> Steps[None]:
    if weapon.row.natural or weapon.trait is Trait.INNATE:
        yield from harm.hurt_by_dice(play, wielder, "d6", "the clash")
        return
    play.tell(f"{wielder}'s {weapon.name} shatters!", tone=Tone.HARM)
    if weapon.item:
        inventory.use_up(wielder.sheet, weapon.item)
    inventory.disarm(wielder.sheet)


def _knock_out(play: Play, actor: Character, target: Character, result: Result) -> Steps[None]:
    roll = yield from play.roll("d6", "Rounds unconscious", actor)
    rounds = max(roll.total, 1)
    conditions.add(play, target, Status.PRONE)
    conditions.add(play, target, Status.UNCONSCIOUS, span=Span.ROUNDS, count=rounds)
    span = f"{rounds} rounds" if rounds > 1 else "a round"
    play.tell(f"{target} is out cold for {span}.", roll, tone=Tone.HARM)


def _bring_down(play: Play, actor: Character, target: Character, result: Result) -> Steps[None]:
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
    if reply.choice == "throw":
        play.tell(f"{actor} throws {target}, and both hit the floor.")
        yield from harm.deal_damage(play, actor, target, [FISTS], result)
        conditions.add(play, actor, Status.PRONE)
    else:
        play.tell(f"{actor} puts {target} on the floor.")
    conditions.add(play, target, Status.PRONE)


def _punish(play: Play, act: Act, result: Result) -> Steps[None]:
    """A failed grapple may be answered with a blow. A Fumble always is, with a Mighty one."""
    actor, target = act.actor, act.target
    blow = Result.plain_win(mighty=True) if result.fumbled else result.turned()
    question = Question(
        to=target.id,
        text=f"{actor} has failed to grapple {target}. Hurt them for it?",
        options=(
            Option("strike", "Strike a Mighty Blow" if blow.mighty else "Strike back"),
            Option("spare", "Let them go", declines=True),
        ),
        default="strike",
        topic=Topic.FAILED_GRAPPLE,
    )
    if result.fumbled or (yield from play.ask(question)).choice == "strike":
        deadliest = max(at_hand(target), key=lambda weapon: sum(weapon.row.damage))
        yield from _strike(play, act, target, actor, deadliest, blow)
    else:
        play.tell(f"{target} lets {actor} go.")
