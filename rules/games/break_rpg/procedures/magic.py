"""Abilities and Spells, cast at once or after a turn of concentration."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.engine.actions import Timing, declare, hindrance
from rules.engine.display import Fact
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Choice, Option, Targets
from rules.engine.prompts import Question, Steps
from rules.engine.reactions import perform
from rules.engine.state import Condition
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.effects import Result, inflict
from rules.games.break_rpg.harm import heal, hurt
from rules.games.break_rpg.procedures.base import SPENT, TurnAction, unaware_input
from rules.games.break_rpg.rolls import CIRCUMSTANCES, SUCCESS, Odds, check, check_odds
from rules.games.break_rpg.sheet import Ability, Aptitude, Effect, Use
from rules.games.break_rpg.types import Act, Character, Play, Situation
from rules.games.break_rpg.values import companions, evasion, neutrals


def _ability(actor: Character, ability_id: str) -> Ability:
    return next(each for each in actor.sheet.abilities if each.id == ability_id)


def _chosen(act: Act) -> Ability:
    return _ability(act.actor, act.text("ability"))


def _ability_input(actor: Character, offered: Sequence[Ability], label: str) -> Choice:
    options = tuple(
        Option(
            ability.id,
            ability.name,
            f"{ability.use.label}, {ability.reach} ft, {ability.cost or 'no'} Mana",
            "Not enough Mana" if ability.cost > actor.sheet.mana else "",
        )
        for ability in offered
    )
    return Choice(name="ability", label=label, options=options)


def _targets_input(table: Situation, actor: Character, offered: Sequence[Ability]) -> Targets:
    foes = table.foes(actor)
    others = (actor, *companions(table, actor), *neutrals(table, actor))
    friends = [each for each in others if not each.has(Status.DEAD)]
    return table.targets(
        actor,
        [*foes, *friends] if any(ability.hostile for ability in offered) else [*friends, *foes],
        reach=max((ability.reach for ability in offered), default=0),
        most=max((ability.targets for ability in offered), default=1),
    )


def _dodge(table: Situation, act: Act, spell: Ability, target: Character) -> int:
    unwilling = spell.hostile and not target.allied_with(act.actor)
    return evasion(table, target, unaware=act.flag("unaware")) if unwilling else 0


def _work(play: Play, caster: Character, ability: Ability, target: Character) -> Steps[None]:
    if ability.hearts < 0:
        yield from hurt(play, target, -ability.hearts)
    elif ability.hearts:
        heal(play, target, ability.hearts)
    if ability.effect is not Effect.WORDS:
        inflict(play, caster, target, Result(ability.effect, ability.name))


def _spend(caster: Character, ability: Ability) -> None:
    caster.sheet.mana = max(caster.sheet.mana - ability.cost, 0)


def _on(act: Act) -> str:
    others = [str(target) for target in act.targets if target is not act.actor]
    return f" on {', '.join(others)}" if others else ""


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


class UseAbility(Casting, frozen=True, kw_only=True):
    def unmet(self, table: Situation, actor: Character) -> str | None:
        return super().unmet(table, actor) or (None if actor.sheet.abilities else "No Abilities")

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        reason = super().unaffordable(table, actor, timing)
        free = [
            a for a in actor.sheet.abilities if a.cost <= actor.sheet.mana and self._free(table, a)
        ]
        return None if reason == SPENT and free else reason

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        abilities = actor.sheet.abilities
        choice = _ability_input(actor, abilities, "Ability")
        targets = _targets_input(table, actor, abilities)
        harmful = any(_ability(actor, each).hostile for each in choice.prefilled)
        if harmful and not any(foe.id in targets.available for foe in table.foes(actor)):
            targets = replace(targets, optional=True)  # Or it would start out aimed at a friend.
        return [choice, targets, unaware_input(table, actor), *CIRCUMSTANCES]

    def objection(self, table: Situation, act: Act) -> str | None:
        spent = super().unaffordable(table, act.actor, act.timing)
        if spent and not self._free(table, _chosen(act)):
            return spent
        return super().objection(table, act) if act.targets else "Pick a target"

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        if (spell := _chosen(act)).use is Use.SPELL:
            odds = self._odds(table, act)
            yield from odds.facts()
            yield Fact.chance("To cast", odds.chance_of(SUCCESS), act.actor)
            for target in act.targets:
                chance = odds.chance_of(SUCCESS + _dodge(table, act, spell, target))
                yield Fact.chance(f"To affect {target}", chance, act.actor, target)

    def appeal(self, table: Situation, actor: Character) -> int:
        first = next((a for a in actor.sheet.abilities if a.cost <= actor.sheet.mana), None)
        nearest = table.foes(actor)[:1]
        if first and first.hostile and nearest:
            return 12 * table.board.within(actor, nearest[0], first.reach)
        return 0

    def pay(self, play: Play, act: Act) -> None:
        turn = play.local.turn
        acted = turn.acted
        super().pay(play, act)
        if act.timing is Timing.TURN and self._free(play, _chosen(act)):
            turn.acted, turn.used_free_ability = acted, True

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        caster, ability, targets = act.actor, _chosen(act), self.reached(play, act)
        if not targets:
            lost = f"{caster}'s {ability.name} is lost: the target is out of reach."
            play.tell(lost, tone=Tone.FAILURE)
            return
        margin = None
        if ability.use is Use.SPELL:
            play.tell(f"{caster} casts {ability.name}{_on(act)}.")
            margin = (yield from check(play, self._odds(play, act))).total - SUCCESS
            if margin < 0:
                return
        else:
            play.tell(f"{caster} uses {ability.name}{_on(act)}.")
        _spend(caster, ability)
        for target in targets:
            if margin is not None and margin < _dodge(play, act, ability, target):
                play.tell(f"{target} dodges it.", tone=Tone.FAILURE)
            else:
                yield from _work(play, caster, ability, target)

    def _free(self, table: Situation, ability: Ability) -> bool:
        return ability.use is Use.FREE and not table.local.turn.used_free_ability

    def _odds(self, table: Situation, act: Act) -> Odds:
        return check_odds(table, act.actor, Aptitude.INSIGHT, *act.targets).under(act)


class Concentrate(TurnAction, frozen=True, kw_only=True):
    exclusive: bool = True
    readiable: bool = False

    def price(self, table: Situation, actor: Character) -> str:
        return "Whole turn"

    def listed(self, table: Situation, actor: Character) -> bool:
        return any(ability.use is Use.SPELL for ability in actor.sheet.abilities)

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        if timing is Timing.TURN and table.local.turn.moved:
            return "Already moved this turn"
        return super().unaffordable(table, actor, timing)

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        spells = [ability for ability in actor.sheet.abilities if ability.use is Use.SPELL]
        return [_ability_input(actor, spells, "Spell")]

    def appeal(self, table: Situation, actor: Character) -> int:
        return 2

    def pay(self, play: Play, act: Act) -> None:
        super().pay(play, act)
        if act.timing is Timing.TURN:
            play.local.turn.yielded = True

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        spell = _chosen(act)
        act.actor.unmark(Status.CONCENTRATING)
        act.actor.conditions.append(
            Condition(key=Status.CONCENTRATING, subject=spell.id, note=spell.name)
        )
        play.tell(f"{act.actor} stands still and concentrates on {spell.name}.")
        yield from ()


class ReleaseSpell(Casting, frozen=True, kw_only=True):
    prompted: str = "Offered a turn after concentrating"
    takes_action: bool = False
    readiable: bool = False

    def listed(self, table: Situation, actor: Character) -> bool:
        return False

    def unmet(self, table: Situation, actor: Character) -> str | None:
        broken = None if actor.has(Status.CONCENTRATING) else "Concentration is broken"
        return super().unmet(table, actor) or broken

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        ids = [mark.subject for mark in actor.marked(Status.CONCENTRATING)]
        spell = [a for a in actor.sheet.abilities if a.use is Use.SPELL and a.id in ids][:1]
        return [_ability_input(actor, spell, "Spell"), _targets_input(table, actor, spell)]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        spell = _chosen(act)
        _spend(act.actor, spell)
        play.tell(f"{act.actor} releases {spell.name}{_on(act)}.", tone=Tone.SUCCESS)
        for target in act.targets:
            yield from _work(play, act.actor, spell, target)

    def offer(self, play: Play, caster: Character) -> Steps[None]:
        """Let someone who has concentrated aim the Spell, which cannot fail."""
        if not (yield from self._released(play, caster)):
            play.tell(f"{caster}'s Spell fades.", tone=Tone.MINOR)
        caster.unmark(Status.CONCENTRATING)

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
