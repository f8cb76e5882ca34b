"""Abilities and Spells, cast at once or after a turn of concentration."""

import math
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.engine import conditions
from rules.engine.actions import Timing, declare, hindrance
from rules.engine.display import Fact
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Choice, Option, Targets
from rules.engine.prompts import Question, Steps
from rules.engine.reactions import perform
from rules.engine.statuses import Doing
from rules.games.break_rpg import economy
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.economy import Effort
from rules.games.break_rpg.effects import Result, inflict
from rules.games.break_rpg.harm import heal, hurt
from rules.games.break_rpg.procedures.base import TurnAction, unaware_input
from rules.games.break_rpg.rolls import CIRCUMSTANCES, SUCCESS, Degree, Odds, check, check_odds
from rules.games.break_rpg.sheet import Ability, Aptitude, Effect, Use
from rules.games.break_rpg.types import Act, Character, Play, Situation
from rules.games.break_rpg.values import approachable, evasion


def _ability(actor: Character, ability_id: str) -> Ability:
    return next(each for each in actor.sheet.abilities if each.id == ability_id)


def _chosen(act: Act) -> Ability:
    return _ability(act.actor, act.text("ability"))


def _spells(actor: Character) -> list[Ability]:
    return [each for each in actor.sheet.abilities if each.use is Use.SPELL]


def _why_not(table: Situation, actor: Character, ability: Ability) -> str:
    if ability.use is Use.SPELL and (reason := conditions.forbidding(table, actor, Doing.CASTING)):
        return reason
    return "Not enough Mana" if ability.cost > actor.sheet.mana else ""


def _ability_input(
    table: Situation, actor: Character, offered: Sequence[Ability], label: str
) -> Choice:
    options = tuple(
        Option(
            ability.id,
            ability.name,
            f"{ability.use.label}, {ability.reach} ft, {ability.cost or 'no'} Mana",
            _why_not(table, actor, ability),
        )
        for ability in offered
    )
    return Choice(name="ability", label=label, options=options)


def _targets_input(table: Situation, actor: Character, offered: Sequence[Ability]) -> Targets:
    foes = table.foes(actor)
    friends = [each for each in approachable(table, actor) if not each.opposes(actor)]
    return table.targets(
        actor,
        [*foes, *friends] if any(ability.hostile for ability in offered) else [*friends, *foes],
        reach=max((ability.reach for ability in offered), default=0),
        most=max((ability.targets for ability in offered), default=1),
    )


def _dodge(table: Situation, act: Act, spell: Ability, target: Character) -> int:
    unwilling = spell.hostile and not target.allied_with(act.actor)
    unaware = "unaware" in act and act.flag("unaware")
    return evasion(table, target, unaware=unaware) if unwilling else 0


class Casting(TurnAction, frozen=True, kw_only=True):
    fight_only: bool = False

    def objection(self, table: Situation, act: Act) -> str | None:
        ability = _chosen(act)
        if len(act.targets) > ability.targets:
            return f"Too many targets: the most for {ability.name} is {ability.targets}"
        if len(self.reached(table, act)) < len(act.targets):
            return f"{ability.name} reaches only {ability.reach} ft"
        return None

    def reached(self, table: Situation, act: Act) -> list[Character]:
        reach = _chosen(act).reach
        return [t for t in act.targets if act.overruled or table.board.within(act.actor, t, reach)]

    def attempt(self, play: Play, act: Act) -> Steps[tuple[Degree, float]]:
        """How it comes out, and with how much to spare. Without a roll, nobody can dodge."""
        yield from ()
        return Degree.SUCCESS, math.inf

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        caster, ability = act.actor, _chosen(act)
        if not (targets := self.reached(play, act)):
            return self.lose(play, act, "the target is out of reach")
        others = ", ".join(str(each) for each in targets if each is not caster)
        verb = "casts" if self.casts(act) else "uses"
        play.tell(f"{caster} {verb} {ability.name}{others and f' on {others}'}.")
        degree, margin = yield from self.attempt(play, act)
        if margin < 0:
            return act.report(degree)
        caster.sheet.mana = max(caster.sheet.mana - ability.cost, 0)
        for target in targets:
            if margin < _dodge(play, act, ability, target):
                act.report(False, target)
                play.tell(f"{target} dodges it.", tone=Tone.FAILURE)
                continue
            act.report(degree, target)
            if ability.hearts < 0:
                yield from hurt(play, target, -ability.hearts)
            elif ability.hearts:
                heal(play, target, ability.hearts)
            if ability.effect is not Effect.WORDS:
                inflict(play, caster, target, Result(ability.effect, ability.name))


class UseAbility(Casting, frozen=True, kw_only=True):
    def unmet(self, table: Situation, actor: Character) -> str | None:
        return super().unmet(table, actor) or (None if actor.sheet.abilities else "No Abilities")

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        if any(a.use is Use.FREE and not _why_not(table, actor, a) for a in actor.sheet.abilities):
            return economy.lacking(table, actor, Effort.FREE if self.takes_action else "", timing)
        return super().unaffordable(table, actor, timing)

    def effort_of(self, act: Act) -> str:
        effort = super().effort_of(act)
        return Effort.FREE if effort and _chosen(act).use is Use.FREE else effort

    def casts(self, act: Act) -> bool:
        return any(each.id == act.text("ability") for each in _spells(act.actor))

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        abilities = actor.sheet.abilities
        choice = _ability_input(table, actor, abilities, "Ability")
        targets = _targets_input(table, actor, abilities)
        harmful = any(_ability(actor, each).hostile for each in choice.prefilled)
        if harmful and not any(foe.id in targets.available for foe in table.foes(actor)):
            targets = replace(targets, optional=True)  # Or it would start out aimed at a friend.
        return [choice, targets, unaware_input(table, actor), *CIRCUMSTANCES]

    def objection(self, table: Situation, act: Act) -> str | None:
        if spent := economy.lacking(table, act.actor, self.effort_of(act), act.timing):
            return spent
        return super().objection(table, act) if act.targets else "Pick a target"

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        if (spell := _chosen(act)).use is Use.SPELL:
            odds = self._odds(table, act)
            yield from odds.facts()
            yield odds.check_chance(table, "To cast")
            for target in act.targets:
                needed = SUCCESS + _dodge(table, act, spell, target)
                fact = odds.check_chance(table, f"To affect {target}", needed=needed)
                yield replace(fact, reads=(act.actor, target))

    def appeal(self, table: Situation, actor: Character) -> int:
        first = next((a for a in actor.sheet.abilities if a.cost <= actor.sheet.mana), None)
        nearest = table.foes(actor)[:1]
        if first and first.hostile and nearest:
            return 12 * table.board.within(actor, nearest[0], first.reach)
        return 0

    def attempt(self, play: Play, act: Act) -> Steps[tuple[Degree, float]]:
        if not self.casts(act):
            return (yield from super().attempt(play, act))
        degree, roll = yield from check(play, self._odds(play, act))
        return degree, roll.total - SUCCESS

    def _odds(self, table: Situation, act: Act) -> Odds:
        return check_odds(table, act.actor, Aptitude.INSIGHT, *act.targets).under(act)


class Concentrate(TurnAction, frozen=True, kw_only=True):
    effort: str = Effort.SOLE
    counts_as: tuple[str, ...] = (Doing.CASTING,)
    readiable: bool = False

    def price(self, table: Situation, actor: Character) -> str:
        return "Whole turn"

    def listed(self, table: Situation, actor: Character) -> bool:
        return bool(_spells(actor))

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        if timing is Timing.TURN and table.local.turn.moved:
            return "Already moved this turn"
        return super().unaffordable(table, actor, timing)

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [_ability_input(table, actor, _spells(actor), "Spell")]

    def appeal(self, table: Situation, actor: Character) -> int:
        return 2

    def pay(self, play: Play, act: Act) -> None:
        super().pay(play, act)
        if act.timing is Timing.TURN:
            play.local.turn.yielded = True

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        spell = _chosen(act)
        conditions.end(play, act.actor, Status.CONCENTRATING)
        conditions.add(play, act.actor, Status.CONCENTRATING, subject=spell.id, note=spell.name)
        play.tell(f"{act.actor} stands still and concentrates on {spell.name}.")
        yield from ()


class ReleaseSpell(Casting, frozen=True, kw_only=True):
    prompted: str = "Offered a turn after concentrating"
    spell: bool = True
    takes_action: bool = False
    readiable: bool = False

    def listed(self, table: Situation, actor: Character) -> bool:
        return False

    def unmet(self, table: Situation, actor: Character) -> str | None:
        broken = None if actor.has(Status.CONCENTRATING) else "Concentration is broken"
        return super().unmet(table, actor) or broken

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        ids = [mark.subject for mark in actor.marked(Status.CONCENTRATING)]
        spell = [each for each in _spells(actor) if each.id in ids][:1]
        return [_ability_input(table, actor, spell, "Spell"), _targets_input(table, actor, spell)]

    def offer(self, play: Play, caster: Character) -> Steps[None]:
        """Let someone who has concentrated aim the Spell, which cannot fail."""
        if not (yield from self._released(play, caster)):
            play.tell(f"{caster}'s Spell fades.", tone=Tone.MINOR)
        conditions.end(play, caster, Status.CONCENTRATING)

    def _released(self, play: Play, caster: Character) -> Steps[bool]:
        if hindrance(play, caster, self, Timing.FREE):
            return False
        spell = _ability(caster, self.inputs(play, caster)[0].prefilled[0])
        targets = _targets_input(play, caster, [spell])
        foe_in_reach = any(foe.id in targets.available for foe in play.foes(caster))
        cast, drop = Option("cast", "Cast"), Option("drop", "Let it go", declines=True)
        choices = (cast, drop) if foe_in_reach or not spell.hostile else (drop, cast)
        reply = yield from play.ask(
            Question(
                to=caster.id,
                text=f"{spell.name} is ready, and cannot fail. On whom?",
                inputs=(targets,),
                options=choices,
                default=choices[0].value,
            )
        )
        if reply.choice == "drop":
            return False
        try:
            act = declare(play, caster, self, reply.entries, Timing.FREE)
        except Refused:  # The GM changed something while the question was open.
            return False
        return (yield from perform(play, act))
