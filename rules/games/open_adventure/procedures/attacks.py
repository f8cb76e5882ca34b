"""Melee, ranged and special attacks, Disarm and the Coup de Grâce."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from msgspec import Meta, structs

from rules.engine.events import Modifier
from rules.engine.inputs import AnyInput, Choice, Option
from rules.engine.moments import Struck
from rules.engine.prompts import Steps
from rules.engine.reactions import window
from rules.games.open_adventure import injury, scores, status, weapons
from rules.games.open_adventure.mishaps import drop_weapon
from rules.games.open_adventure.plans import CheckPlan
from rules.games.open_adventure.procedures.base import Procedure, kind_input, words_input
from rules.games.open_adventure.procedures.rolled import Attempt, Rolled
from rules.games.open_adventure.sheet import Attribute, Hero, Kind, Trait, Weapon
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Act, Character, Play, Situation


def protector_of(table: Situation, attacker: Character, target: Character) -> Character:
    """Whoever has Sacrificed themselves for the target, or else the target."""
    protectors = (
        protector
        for protector, stance in status.marks(table.others(attacker), Status.SHIELDING)
        if stance.other == target.id and table.board.adjacent(protector, target)
    )
    return next(protectors, target)


def with_weapon(plan: CheckPlan, weapon: Weapon) -> CheckPlan:
    helped = plan.plus(Modifier(weapon.name, max(weapon.attack, 0)))
    return helped.minus(Modifier("Unwieldy", max(-weapon.attack, 0)))


def land(
    play: Play, act: Act, target: Character, effect: int, kind: Kind, weapon: Weapon | None
) -> Steps[None]:
    """Apply a hit, after the chance to Intercept one that harms the Body."""
    struck = Struck(act, target)
    if kind is Kind.BODY:
        yield from window(play, struck)
    trait = weapon.trait if weapon else Trait.NONE
    pierce, lethal = trait is Trait.PIERCING, trait is not Trait.NON_LETHAL
    yield from injury.hurt(play, struck.target, effect, kind, pierce=pierce, lethal=lethal)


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
        protectors = (protector_of(table, act.actor, target) for target in act.targets)
        return list({protector.id: protector for protector in protectors}.values())

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        table, victim, several = plan.table, plan.rivals[0], len(plan.rivals) > 1
        underfoot = victim.has(Status.PRONE) and table.board.adjacent(act.actor, victim)
        plan = plan.plus(
            Modifier("Harry", len(victim.marked(Status.HARRIED))),
            Modifier("Sacrifice", int(victim.has(Status.SHIELDING))),
            Modifier("Prone target", table.house.prone * underfoot),
        ).minus(
            Modifier(Status.PRONE.label, table.house.prone * act.actor.has(Status.PRONE)),
            Modifier("Several targets", len(plan.rivals) * several),
        )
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

    def usual_score(self, table: Situation, character: Character) -> int:
        weapon = weapons.best(table, character)
        own = scores.own_score(table, character, self, self.attributes or weapon.attributes)
        return own + max(weapon.attack, 0)

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        weapon = self.weapon(plan.table, act)
        awkward = weapons.range_drawback(plan.table, act.actor, weapon, act.target)
        plan = with_weapon(super().adjust(plan, act), weapon)
        return plan.minus(Modifier(awkward, int(bool(awkward))))

    def headline(self, table: Situation, act: Act, plan: CheckPlan) -> str:
        victims = " and ".join(map(str, plan.rivals))
        return f"{act.actor} attacks {victims} ({self.weapon(table, act).name})"

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        weapon = self.weapon(play, act)
        for victim in attempt.plan.rivals:
            effect = attempt.effect + weapon.effect + self.bonus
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
        return super().adjust(plan, act).at_defense(Kind(act.text("kind")))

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
    def lacks(self, table: Situation, actor: Character) -> str | None:
        armed = any(foe.sheet.in_hand for foe in status.opponents(table, actor))
        return None if armed else "No foe holds anything"

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        armed = [foe for foe in status.opponents(table, actor) if foe.sheet.in_hand]
        return [table.target(actor, armed, reach=self.reach.yards(table))]

    def suggested(self, table: Situation, act: Act) -> Sequence[Attribute]:
        return self.attributes or weapons.best(table, act.actor, act.target).attributes

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        table, attack = plan.table, plan.table.actions["attack"]
        weapon = weapons.best(table, act.actor, act.target)
        plan = with_weapon(plan, weapon).plus(scores.expertise(table, act.actor, attack))
        unarmed = Modifier("No weapon", table.house.missing_tool * (weapon is weapons.UNARMED))
        return replace(
            plan.minus(unarmed), trained=plan.trained or scores.trained(table, act.actor, attack)
        )

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        drop_weapon(play, act.target)
        yield from ()

    def fail(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        beaten = attempt.result.shortfall > attempt.plan.tie_break or attempt.result.fumbled
        if beaten and weapons.droppable(act.actor):
            drop_weapon(play, act.actor)
        yield from ()


class CoupDeGrace(Procedure, frozen=True, kw_only=True):
    def _helpless(self, table: Situation, actor: Character) -> list[Character]:
        foes = (other for other in status.in_play(table, actor) if other.opposes(actor))
        return [foe for foe in foes if status.down(foe) and not foe.has(Status.DEAD)]

    def lacks(self, table: Situation, actor: Character) -> str | None:
        if not weapons.usable(actor):
            return "No weapon in hand"
        return None if self._helpless(table, actor) else "No foe is helpless"

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [table.target(actor, self._helpless(table, actor), reach=0)]

    def objection(self, table: Situation, act: Act) -> str | None:
        protector = protector_of(table, act.actor, act.target)
        return None if protector is act.target else f"{protector} is in the way"

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        play.tell(f"{act.actor} finishes {act.target} off.")
        injury.kill(play, act.target)
        yield from ()
