"""What melee and ranged attacks share: variations, and what follows a hit."""

import math
from collections.abc import Iterator, Sequence
from typing import Annotated, ClassVar, Generic, TypeVar

from msgspec import Meta

from rules.engine import conditions, reactions, readying
from rules.engine.actions import AnyAction, Scripted, Timing
from rules.engine.display import Fact
from rules.engine.events import Modifier, Tone
from rules.engine.inputs import AnyInput, Choice, Option
from rules.engine.moments import Moment
from rules.engine.prompts import Steps
from rules.engine.rows import Row
from rules.engine.statuses import Rolls
from rules.games.action_points import awareness, effort, hands, wounds
from rules.games.action_points.bounds import modifier, named
from rules.games.action_points.procedures.base import EncumbranceFraction, Priced
from rules.games.action_points.procedures.defences import Incoming
from rules.games.action_points.rolls import SkillRoll, skill_roll
from rules.games.action_points.sheet import Missile, Sheet, WeakPoints, WeaponSkill
from rules.games.action_points.types import Act, Character, Play, Situation

BEST = "best"

Arm = TypeVar("Arm", bound=hands.Arm)


class Variation(Row, frozen=True):
    name: Annotated[str, named()] = "Standard"
    accuracy: Annotated[int, modifier("Accuracy")] = 0
    damage: Annotated[int, modifier("Damage")] = 0
    ap: Annotated[int, modifier("AP")] = 0
    stamina_dc: Annotated[int, modifier("Stamina DC")] = 0
    weak_point: Annotated[bool, Meta(title="Needs a weak point")] = False


STANDARD = Variation(id="standard")
Variations = Annotated[tuple[Variation, ...], Meta(title="Variations")]


def weapon_option(table: Situation, actor: Character, arm: hands.Arm) -> Option:
    time = hands.time_to_ready(table, actor, arm)
    return Option(arm.id, arm.name, f"{time} AP to ready" if time else "")


class Attack(Priced, Generic[Arm], frozen=True, kw_only=True):
    """Its price includes the time to draw and load the weapon."""

    fight_only: ClassVar[bool] = True

    group: str = "Attack"
    attack: bool = True
    encumbrance: EncumbranceFraction = 0.0
    stamina_dc: Annotated[int, modifier("Stamina DC", "0 for no effort.")]
    variations: tuple[Variation, ...] = ()

    def arms(self, actor: Character) -> list[Arm]:
        raise NotImplementedError

    def arm(self, table: Situation, act: Act) -> Arm:
        """The one that was named, or else the best."""
        raise NotImplementedError

    def reach(self, table: Situation, arm: hands.Arm) -> float:
        if isinstance(arm, Missile):
            return table.house.missiles.of(arm.kind).maximum
        return table.house.combat.polearm_reach if arm.skill is WeaponSkill.POLEARMS else 0

    def form_with(
        self, table: Situation, actor: Character, foes: list[Character], *own: AnyInput
    ) -> list[AnyInput]:
        arms = self.arms(actor)
        reach = max((self.reach(table, arm) for arm in arms), default=0)
        options = (Option(BEST, "The best"), *(weapon_option(table, actor, arm) for arm in arms))
        weapon = Choice(name="weapon", label="Weapon", options=options, advanced=True)
        return [table.target(actor, foes, reach=reach), *own, weapon]

    def reaching(self, table: Situation, act: Act) -> list[Arm]:
        """The weapon that was named or, if none was, all of them, as far as they reach."""
        return [
            arm
            for arm in self.arms(act.actor)
            if act.text("weapon") in (BEST, arm.id)
            and (act.overruled or table.board.within(act.actor, act.target, self.reach(table, arm)))
        ]

    def objection(self, table: Situation, act: Act) -> str | None:
        if not self.reaching(table, act):
            return "That weapon does not reach"
        return super().objection(table, act)

    def fits(self, table: Situation, actor: Character, moment: Moment[Sheet]) -> bool:
        return awareness.penalty(actor, moment.actor) is not None

    def variation(self, act: Act) -> Variation:
        return next((v for v in self.variations if v.id == act.values.get("variation")), STANDARD)

    def time(self, variation: Variation) -> int:
        return max(self.cost + variation.ap, 0)

    def least_readying(self, table: Situation, actor: Character) -> int:
        return min((hands.time_to_ready(table, actor, arm) for arm in self.arms(actor)), default=0)

    def price(self, table: Situation, actor: Character) -> str:
        more = self.least_readying(table, actor)
        return f"{self.cost} AP + {more} to ready" if more else f"{self.cost} AP"

    def cheapest(self, table: Situation, actor: Character) -> int:
        return min(map(self.time, (STANDARD, *self.variations))) + self.least_readying(table, actor)

    def cost_with(self, table: Situation, act: Act, arm: hands.Arm) -> int:
        return self.time(self.variation(act)) + hands.time_to_ready(table, act.actor, arm)

    def affords(self, table: Situation, act: Act, arm: hands.Arm) -> bool:
        return not effort.shortfall(act.actor, self.cost_with(table, act, arm), act.timing)

    def cost_of(self, table: Situation, act: Act) -> int:
        return self.cost_with(table, act, self.arm(table, act))

    def pay(self, play: Play, act: Act) -> None:
        arm = self.arm(play, act)
        super().pay(play, act)
        hands.make_ready(act.actor, arm)

    def finish(self, play: Play, act: Act) -> None:
        """An attack tires the attacker and gives them away."""
        effort.strain(play, act.actor, self.stamina_dc + self.variation(act).stamina_dc)
        awareness.face(act.actor, act.target)
        act.actor.sheet.hiding = None

    def skill_roll(self, table: Situation, act: Act, arm: hands.Arm, *extra: Modifier) -> SkillRoll:
        variation = self.variation(act)
        return skill_roll(
            table,
            act.actor,
            arm.skill,
            *(Modifier(arm.name, arm.attack), *extra, Modifier(variation.name, variation.accuracy)),
            fraction=self.encumbrance,
            kind=Rolls.ATTACK,
            against=act.target,
        )

    def variation_input(self) -> Choice:
        def option(variation: Variation) -> Option:
            changes = {"to hit": variation.accuracy, "damage": variation.damage}
            effects = (f"{change:+} {what}" for what, change in changes.items() if change)
            hint = ", ".join([f"{self.time(variation)} AP", *effects])
            return Option(variation.id, variation.name, hint)

        options = tuple(map(option, (STANDARD, *self.variations)))
        return Choice(name="variation", label="Variation", options=options)

    def stakes(self, table: Situation, act: Act, weapon_damage: int) -> Iterator[Fact]:
        variation, target = self.variation(act), act.target
        per_degree = table.house.combat.damage_per_degree
        stamina = effort.stamina_for(table, act.actor, self.stamina_dc + variation.stamina_dc)
        yield Fact("Damage", f"{weapon_damage + variation.damage}, +{per_degree:g} a point over")
        yield Fact("Less armor", str(target.sheet.armor.rating), (target,))
        if variation.weak_point:
            yield Fact("Weak points", target.sheet.body.weak_points.label, (target,))
        yield Fact("Cost", f"{self.cost_of(table, act)} AP, {stamina} stamina")

    def means(self, act: Act, weapon: str) -> str:
        variation = self.variation(act)
        return weapon if variation is STANDARD else f"{weapon}, {variation.name}"

    def wound(self, play: Play, incoming: Incoming, degree: int) -> Steps[None]:
        act, damage = incoming.act, incoming.weapon_damage
        if not (victim := (yield from reactions.strike(play, act, incoming.target))):
            return
        variation = self.variation(act)
        if not variation.weak_point or (
            victim is act.target and (yield from _finds_weak_point(play, act.actor, victim))
        ):
            damage += variation.damage
        damage += conditions.damage_bonus(play, act.actor, victim)
        extra = math.floor(degree * play.house.combat.damage_per_degree)
        armor = victim.sheet.armor.rating
        working = f"{damage} - {armor} armor + {extra} for beating the difficulty by {degree}."
        wounds.hurt(play, victim, damage - armor + extra, working=working)


def _finds_weak_point(play: Play, attacker: Character, victim: Character) -> Steps[bool]:
    weak_points = victim.sheet.body.weak_points
    if weak_points is WeakPoints.NONE:
        play.tell(f"{victim} has no weak point to hit.", tone=Tone.FAILURE)
    if weak_points is not WeakPoints.OBSCURE:
        return weak_points is WeakPoints.PLAIN
    roll = yield from skill_roll(play, attacker, "lore").roll(play)
    found = roll.total >= play.house.combat.lore_difficulty
    knows, tone = ("knows", Tone.SUCCESS) if found else ("cannot tell", Tone.FAILURE)
    play.tell(f"{attacker} {knows} where {victim} is weak.", roll, tone=tone)
    return found


class Watch(Priced, frozen=True, kw_only=True):
    """Names the moment at which to be offered an attack. The attack is paid for when it is made."""

    fight_only: ClassVar[bool] = True

    provokes: bool = False

    def responses(self, table: Situation, actor: Character) -> list[AnyAction]:
        own = (each for each in table.actions_of(actor) if isinstance(each, Attack | Scripted))
        return [each for each in own if each.listed(table, actor) and not each.offered_when]

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return readying.trigger_inputs(table, actor, self.responses(table, actor))

    def appeal(self, table: Situation, actor: Character) -> int:
        foes, first = table.foes(actor), self.responses(table, actor)[0]
        closing = foes and 0 < table.board.grid.steps_apart(actor, foes[0]) - 1 <= 4
        return int(bool(closing) and not first.unaffordable(table, actor, Timing.READIED))

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        readying.arm(play, act)
        yield from ()
