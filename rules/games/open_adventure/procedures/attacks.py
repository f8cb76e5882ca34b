"""Melee, ranged and special attacks, Disarm and the Coup de Grâce."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta, structs

from rules.engine import conditions, reactions
from rules.engine.events import Modifier, Tone, sum_of
from rules.engine.inputs import AnyInput, Choice, Option
from rules.engine.moments import Struck
from rules.engine.prompts import Steps
from rules.engine.statuses import Doing
from rules.games.open_adventure import injury, scores, status, weapons
from rules.games.open_adventure.attempts import Attempt
from rules.games.open_adventure.mishaps import drop, drop_weapon
from rules.games.open_adventure.plans import CheckPlan
from rules.games.open_adventure.procedures.base import (
    Procedure,
    item_input,
    kind_input,
    picked_item,
    words_input,
    wrong_item,
)
from rules.games.open_adventure.procedures.rolled import Rolled
from rules.games.open_adventure.sheet import Attribute, Hero, Kind, Sheet, Trait, Weapon
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Act, Action, Character, Play, Situation


def protector_of(table: Situation, attacker: Character, target: Character) -> Character:
    """Whoever an attack on the target comes to, down a line of Sacrifices."""
    stances = status.marks(table.others(attacker), Status.SHIELDING)
    line = [target]
    for shielded in line:
        line += [
            protector
            for protector, stance in stances
            if stance.other == shielded.id
            and protector not in line
            and table.board.adjacent(protector, shielded)
        ][:1]
    return line[-1]


def protectors(table: Situation, act: Act) -> list[Character]:
    found = (protector_of(table, act.actor, target) for target in act.targets)
    return list({each.id: each for each in found}.values())


def _shielded(table: Situation, act: Act) -> str | None:
    protector = protector_of(table, act.actor, act.target)
    return None if protector is act.target else f"{protector} is in the way"


def as_attack(plan: CheckPlan, weapon: Weapon | None) -> CheckPlan:
    """Add what every Attack Check has. Against several, the hardest to get at counts."""
    table, actor = plan.table, plan.actor
    openings = (scores.openings(table, actor, victim) for victim in plan.rivals)
    plan = plan.plus(*min(openings, key=sum_of, default=()))
    plan = plan.minus(Modifier(Status.PRONE.label, table.house.prone * actor.has(Status.PRONE)))
    if weapon is None:
        return plan
    plan = plan.minus(Modifier("Damaged", weapons.wear(table, weapon)))
    return plan.plus(weapons.benefit(weapon)).minus(Modifier("Unwieldy", max(-weapon.attack, 0)))


def armed_score(table: Situation, character: Character, action: Action, weapon: Weapon) -> int:
    fixed = action.attributes if isinstance(action, Rolled) else ()
    own = scores.own_score(table, character, action, fixed or weapon.attributes, weapon.keys)
    return own + weapons.benefit(weapon).value


@dataclass
class Blow(Struck[Sheet]):
    kind: Kind


def land(
    play: Play, act: Act, target: Character, effect: int, kind: Kind, weapon: Weapon | None
) -> Steps[None]:
    if victim := (yield from reactions.land(play, Blow(act, target, kind, die=effect))):
        trait = weapon.trait if weapon else Trait.NONE
        pierce, lethal = trait is Trait.PIERCING, trait is not Trait.NON_LETHAL
        effect += conditions.damage_bonus(play, act.actor, victim)
        by = weapon.keys if weapon else ()
        yield from injury.hurt(play, victim, effect, kind, pierce=pierce, lethal=lethal, by=by)


class Aimed(Rolled, frozen=True, kw_only=True):
    """An Attack Check against one foe or, as a Stunt, several."""

    attack: bool = True
    bonus: Annotated[int, Meta(title="Effect bonus", ge=0, le=99)] = 0

    def target_inputs(
        self, table: Situation, actor: Character, reach: int | None
    ) -> list[AnyInput]:
        foes = status.opponents(table, actor)
        inputs: list[AnyInput] = [table.target(actor, foes, reach=reach)]
        if isinstance(actor.sheet.stats, Hero):
            label = "More targets, as a Stunt"
            more = table.targets(actor, foes, reach=reach, label=label, optional=True)
            inputs.append(structs.replace(more, advanced=True))
        return inputs

    def rivals(self, table: Situation, act: Act) -> Sequence[Character]:
        return protectors(table, act)

    def attacked(self, table: Situation, act: Act) -> list[Character]:
        return list(self.rivals(table, act))

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        several = len(plan.rivals) > 1
        plan = plan.minus(Modifier("Several targets", len(plan.rivals) * several))
        return replace(plan, stunt=plan.stunt or several)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        for target in act.targets:
            if (protector := protector_of(play, act.actor, target)) is not target:
                play.tell(f"{protector} stands between {act.actor} and {target}.")
        yield from super().resolve(play, act)


class Attack(Aimed, frozen=True, kw_only=True):
    harms: Annotated[Kind, Meta(title="Harms")] = Kind.BODY

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        arms = [*weapons.usable(actor), weapons.UNARMED]
        if (reach := self.reach.yards(table)) is not None:
            reach = max(reach, *(weapons.farthest(table, each) for each in arms))
        choices = (
            Option("best", "The best for the distance"),
            *(Option(each.id, each.name) for each in arms),
        )
        return [
            *self.target_inputs(table, actor, reach),
            Choice(name="weapon", label="Weapon", options=choices, advanced=True),
        ]

    def weapon(self, table: Situation, act: Act) -> Weapon:
        arms = [*weapons.usable(act.actor), weapons.UNARMED]
        chosen = (weapon for weapon in arms if weapon.id == act.text("weapon"))
        return next(chosen, None) or weapons.best(table, act.actor, act.target)

    def objection(self, table: Situation, act: Act) -> str | None:
        weapon, actor, reach = self.weapon(table, act), act.actor, self.reach.yards(table)
        for target in () if act.overruled or reach != 0 else act.targets:
            if not weapons.reaches(table, actor, weapon, target):
                return f"{weapon.name} cannot reach {target} from there"
        return super().objection(table, act)

    def suggested(self, table: Situation, act: Act) -> Sequence[Attribute]:
        return self.attributes or self.weapon(table, act).attributes

    def using(self, table: Situation, act: Act) -> Collection[str]:
        return self.weapon(table, act).keys

    def fail(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        actor, weapon = act.actor, self.weapon(play, act)
        if attempt.result.fumbled and "fragile" in weapon.keys:
            play.tell(f"{actor}'s {weapon.name} snaps.", tone=Tone.HARM)
            play.game.use_up(play, actor, weapon)
        elif attempt.result.fumbled and "dangerous" in weapon.keys:
            roll = yield from play.roll("d6", "Damage", actor)
            play.tell(f"{actor} is caught by their own {weapon.name}.", roll, tone=Tone.HARM)
            yield from injury.hurt(play, actor, roll.total)
        else:
            yield from super().fail(play, act, attempt)

    def usual_score(self, table: Situation, character: Character) -> int:
        return armed_score(table, character, self, weapons.best(table, character))

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        table, weapon = plan.table, self.weapon(plan.table, act)
        awkward = max(weapons.range_drawback(table, act.actor, weapon, c) for c in act.targets)
        plan = as_attack(super().adjust(plan, act), weapon)
        return plan.minus(Modifier(awkward, int(bool(awkward))))

    def headline(self, table: Situation, act: Act, plan: CheckPlan) -> str:
        victims = " and ".join(map(str, plan.rivals))
        return f"{act.actor} attacks {victims} ({self.weapon(table, act).name})"

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        weapon = self.weapon(play, act)
        for victim in attempt.plan.rivals:
            effect = attempt.effect + weapons.effect(play, act.actor, weapon, victim) + self.bonus
            yield from land(play, act, victim, effect, self.harms, weapon)


class SpecialAttack(Aimed, frozen=True, kw_only=True):
    defenses: Annotated[tuple[Kind, ...], Meta(title="Defenses", min_length=1)] = tuple(Kind)

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [
            *self.target_inputs(table, actor, self.reach.yards(table)),
            kind_input("Against their", self.defenses),
            words_input(),
        ]

    def suggested(self, table: Situation, act: Act) -> Sequence[Attribute]:
        return self.attributes or Kind(act.text("kind")).attributes

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        return as_attack(super().adjust(plan, act), None).at_defense(Kind(act.text("kind")))

    def appeal(self, table: Situation, actor: Character) -> int:
        return 0

    def headline(self, table: Situation, act: Act, plan: CheckPlan) -> str:
        victims = " and ".join(map(str, plan.rivals))
        return f"{act.actor} makes a special attack on {victims} ({Kind(act.text('kind')).label})"

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        kind = attempt.plan.against.kind or Kind(act.text("kind"))
        for victim in attempt.plan.rivals:
            yield from land(play, act, victim, attempt.effect + self.bonus, kind, None)


class Disarm(Rolled, frozen=True, kw_only=True):
    counts_as: tuple[str, ...] = (Doing.ATTACKING,)

    def lacks(self, table: Situation, actor: Character) -> str | None:
        armed = any(foe.sheet.in_hand for foe in status.opponents(table, actor))
        return None if armed else "No foe holds anything"

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        armed = [foe for foe in status.opponents(table, actor) if foe.sheet.in_hand]
        target = table.target(actor, armed, reach=self.reach.yards(table))
        return [target, item_input(armed, target, "Make them drop", "Their best weapon")]

    def objection(self, table: Situation, act: Act) -> str | None:
        return wrong_item(act) or _shielded(table, act) or super().objection(table, act)

    def suggested(self, table: Situation, act: Act) -> Sequence[Attribute]:
        return self.attributes or weapons.best(table, act.actor, act.target).attributes

    def usual_score(self, table: Situation, character: Character) -> int:
        return armed_score(
            table, character, table.actions["attack"], weapons.best(table, character)
        )

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        table = plan.table
        weapon = weapons.best(table, act.actor, act.target)
        unarmed = Modifier("No weapon", table.house.missing_tool * (weapon is weapons.UNARMED))
        return as_attack(plan.like(table.actions["attack"], weapon.keys), weapon).minus(unarmed)

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        if item := picked_item(act):
            drop(play, act.target, item)
        else:
            drop_weapon(play, act.target)
        yield from ()

    def fail(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        outrolled = attempt.plan.opposed and attempt.result.total < attempt.base
        if outrolled and weapons.droppable(act.actor):
            drop_weapon(play, act.actor)
        else:
            yield from super().fail(play, act, attempt)


class CoupDeGrace(Procedure, frozen=True, kw_only=True):
    def _helpless(self, table: Situation, actor: Character) -> list[Character]:
        return [c for c in status.noticed(table, actor) if c.opposes(actor) and status.down(c)]

    def lacks(self, table: Situation, actor: Character) -> str | None:
        if not weapons.usable(actor):
            return "No weapon in hand"
        return None if self._helpless(table, actor) else "No foe is helpless"

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [table.target(actor, self._helpless(table, actor), reach=0)]

    def objection(self, table: Situation, act: Act) -> str | None:
        return _shielded(table, act)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        play.tell(f"{act.actor} finishes {act.target} off.")
        injury.kill(play, act.target)
        yield from ()
