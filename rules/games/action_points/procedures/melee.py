"""Attacks with a weapon in hand: on the body, or on the armor."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from rules.engine.display import Fact
from rules.engine.events import Modifier, Tone
from rules.engine.inputs import AnyInput, Number, Target
from rules.engine.prompts import Steps
from rules.games.action_points import awareness, effort
from rules.games.action_points.arithmetic import DICE, chance
from rules.games.action_points.bounds import amount, modifier
from rules.games.action_points.procedures.attacks import Attack, Wounding, allowed, weapon_input
from rules.games.action_points.procedures.defences import Incoming, defend, footing, weapons_of
from rules.games.action_points.sheet import Weapon, WeaponSkill
from rules.games.action_points.types import Act, Character, Play, Situation


def _reach(table: Situation, weapon: Weapon) -> float:
    return table.house.combat.polearm_reach if weapon.skill is WeaponSkill.POLEARMS else 0


def _target_input(table: Situation, actor: Character, among: list[Character]) -> Target:
    return table.target(actor, among, reach=max(_reach(table, each) for each in weapons_of(actor)))


def _reaching(table: Situation, act: Act) -> list[Weapon]:
    return [
        weapon
        for weapon in allowed(weapons_of(act.actor), act)
        if act.overruled or table.board.within(act.actor, act.target, _reach(table, weapon))
    ]


def _candidates(table: Situation, act: Act) -> list[Weapon]:
    """A target who has dodged out of one weapon's reach may still be struck with another."""
    return _reaching(table, act) or weapons_of(act.actor)


def _too_short(table: Situation, act: Act) -> str | None:
    return None if _reaching(table, act) else "That weapon does not reach"


def _modifiers(table: Situation, act: Act, weapon: Weapon, fraction: float) -> list[Modifier]:
    return [
        *effort.modifiers(table, act.actor, weapon.skill, fraction),
        Modifier(weapon.name, weapon.attack),
        footing(table, act.actor),
        awareness.half_noticed(act.actor, act.target),
    ]


class Melee(Wounding, frozen=True, kw_only=True):
    difficulty: Annotated[int, modifier("Undefended DC", "Twice the target's Size is added.")]

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [
            _target_input(table, actor, awareness.noticed_foes(table, actor)),
            self.variation_input(),
            weapon_input(weapons_of(actor)),
        ]

    def objection(self, table: Situation, act: Act) -> str | None:
        return _too_short(table, act) or super().objection(table, act)

    def weapon(self, table: Situation, act: Act) -> Weapon:
        return max(
            _candidates(table, act),
            key=lambda weapon: weapon.damage + effort.total(self.modifiers(table, act, weapon)),
        )

    def modifiers(self, table: Situation, act: Act, weapon: Weapon) -> list[Modifier]:
        variation = self.variation(act)
        return [
            *_modifiers(table, act, weapon, self.encumbrance),
            Modifier(variation.name, variation.accuracy),
        ]

    def undefended(self, target: Character) -> int:
        return self.difficulty + 2 * target.sheet.body.size

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        weapon = self.weapon(table, act)
        modifiers = self.modifiers(table, act, weapon)
        yield from effort.itemised(modifiers)
        odds = chance(effort.total(modifiers), self.undefended(act.target))
        yield Fact.chance("Chance if undefended", odds)
        yield from self.stakes(table, act, weapon.damage)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        attacker, target, weapon = act.actor, act.target, self.weapon(play, act)
        modifiers = self.modifiers(play, act, weapon)
        incoming = Incoming(act, target, weapon.name, weapon.damage, effort.total(modifiers))
        defence = yield from defend(play, incoming)
        roll = yield from play.roll(DICE, self.name, attacker, modifiers)
        degree = roll.total - (self.undefended(target) if defence is None else defence)
        means = self.means(act, weapon.name)
        if degree < 0:
            play.tell(f"{attacker} fails to get past {target} ({means}).", roll, tone=Tone.FAILURE)
        else:
            hits = f"hits {target}, undefended" if defence is None else f"gets through to {target}"
            play.tell(f"{attacker} {hits} ({means}).", roll, tone=Tone.SUCCESS)
            yield from self.wound(play, act, target, weapon.damage, degree)
        self.finish(play, act, self.variation(act).stamina_dc)


class DisableArmor(Attack, frozen=True, kw_only=True):
    difficulty: Annotated[int, modifier("Unopposed DC")]
    reduction: Annotated[int, amount("Defense Rating lost", least=1)]

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        armored = [foe for foe in awareness.noticed_foes(table, actor) if foe.sheet.armor.maximum]
        return [
            _target_input(table, actor, armored),
            Number(
                name="reduction",
                label="Defense Rating to take off",
                default=self.reduction,
                low=1,
                hint=f"Each point more or less than {self.reduction} moves the difficulty by 1.",
            ),
            weapon_input(weapons_of(actor)),
        ]

    def objection(self, table: Situation, act: Act) -> str | None:
        return _too_short(table, act) or super().objection(table, act)

    def appeal(self, table: Situation, actor: Character) -> int:
        return int(any(foe.sheet.armor.rating > self.reduction for foe in table.foes(actor)[:1]))

    def weapon(self, table: Situation, act: Act) -> Weapon:
        return max(
            _candidates(table, act),
            key=lambda weapon: effort.total(self.modifiers(table, act, weapon)),
        )

    def modifiers(self, table: Situation, act: Act, weapon: Weapon) -> list[Modifier]:
        return [
            *_modifiers(table, act, weapon, self.encumbrance),
            Modifier(f"{weapon.name} against armor", weapon.disable),
        ]

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        needed = self.difficulty + act.number("reduction") - self.reduction
        return effort.odds(self.modifiers(table, act, self.weapon(table, act)), needed)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        attacker, target, weapon = act.actor, act.target, self.weapon(play, act)
        modifiers, reduction = self.modifiers(play, act, weapon), act.number("reduction")
        bonus = effort.total(modifiers) - (reduction - self.reduction)
        defence = yield from defend(play, Incoming(act, target, weapon.name, weapon.damage, bonus))
        roll = yield from play.roll(DICE, self.name, attacker, modifiers)
        needed = (self.difficulty if defence is None else defence) + reduction - self.reduction
        if roll.total >= needed:
            armor = target.sheet.armor
            armor.rating = max(armor.rating - reduction, 0)
            play.tell(
                f"{attacker} tears open {target}'s armor ({weapon.name}, up to {reduction} off).",
                roll,
                tone=Tone.SUCCESS,
                aside=f"Its Defense Rating is now {armor.rating}.",
            )
        else:
            play.tell(f"{attacker} gets no purchase on {target}'s armor.", roll, tone=Tone.FAILURE)
        self.finish(play, act)
