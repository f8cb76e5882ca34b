"""Attacks with a weapon in hand: on the body, or on the armor."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated

from rules.engine import cues, reactions
from rules.engine.display import Fact
from rules.engine.events import Modifier, Tone
from rules.engine.inputs import AnyInput, Number
from rules.engine.prompts import Steps
from rules.games.action_points import awareness, hands
from rules.games.action_points.arithmetic import DOUBLING, chance
from rules.games.action_points.bounds import amount, modifier
from rules.games.action_points.procedures.attacks import Attack, Variations
from rules.games.action_points.procedures.defences import Incoming, defend, footing
from rules.games.action_points.rolls import SkillRoll, itemised
from rules.games.action_points.sheet import FISTS, Weapon
from rules.games.action_points.types import Act, Character, Play, Situation


class Strike(Attack[Weapon], frozen=True, kw_only=True):
    def arms(self, actor: Character) -> list[Weapon]:
        return hands.melee_weapons(actor)

    def worth(self, table: Situation, act: Act, weapon: Weapon) -> int:
        return self.check(table, act, weapon).bonus

    def arm(self, table: Situation, act: Act) -> Weapon:
        """A stowed weapon is drawn only if it is clearly the better one."""
        return max(
            self.reaching(table, act),
            key=lambda weapon: (
                self.affords(table, act, weapon),
                self.worth(table, act, weapon) + DOUBLING * hands.holds(act.actor, weapon),
            ),
        )

    def check(self, table: Situation, act: Act, weapon: Weapon) -> SkillRoll:
        return self.skill_roll(table, act, weapon, footing(table, act.actor))

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        """An interrupt may have left the target beyond all but a weapon that is stowed."""
        if in_hand := [each for each in self.reaching(play, act) if hands.holds(act.actor, each)]:
            yield from self.strike(play, act, max(in_hand, key=partial(self.worth, play, act)))
            self.finish(play, act)
        else:
            play.tell(f"{act.actor} no longer reaches {act.target}.", tone=Tone.FAILURE)

    def strike(self, play: Play, act: Act, weapon: Weapon) -> Steps[None]:
        raise NotImplementedError


class Melee(Strike, frozen=True, kw_only=True):
    variations: Variations
    difficulty: Annotated[int, modifier("Undefended DC", "Twice the target's Size is added.")]

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        foes = awareness.noticed_foes(table, actor)
        return self.form_with(table, actor, foes, self.variation_input())

    def appeal(self, table: Situation, actor: Character) -> int:
        return 1 if FISTS in self.arms(actor) and actor.sheet.arms else 10

    def worth(self, table: Situation, act: Act, weapon: Weapon) -> int:
        return super().worth(table, act, weapon) + weapon.damage

    def undefended(self, target: Character) -> int:
        return self.difficulty + 2 * target.sheet.body.size

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        weapon = self.arm(table, act)
        check = self.check(table, act, weapon)
        yield from itemised(check.modifiers)
        odds = chance(check.bonus, self.undefended(act.target))
        yield Fact.chance("Chance if undefended", odds)
        yield from self.stakes(table, act, weapon.damage)

    def strike(self, play: Play, act: Act, weapon: Weapon) -> Steps[None]:
        attacker, target, check = act.actor, act.target, self.check(play, act, weapon)
        incoming = Incoming(act, target, weapon.name, weapon.damage, check.bonus)
        defence = yield from defend(play, incoming)
        if act.foiled:
            return
        roll = yield from check.roll(play, self.name)
        degree = roll.total - (self.undefended(target) if defence is None else defence)
        means = self.means(act, weapon.name)
        if degree < 0:
            play.tell(f"{attacker} fails to get past {target} ({means}).", roll, tone=Tone.FAILURE)
            cues.miss(play, act.actor, target)
            act.report(False, target)
        else:
            hits = f"hits {target}, undefended" if defence is None else f"gets through to {target}"
            play.tell(f"{attacker} {hits} ({means}).", roll, tone=Tone.SUCCESS)
            yield from self.wound(play, incoming, degree)


class DisableArmor(Strike, frozen=True, kw_only=True):
    difficulty: Annotated[int, modifier("Unopposed DC")]
    reduction: Annotated[int, amount("Defense Rating lost", least=1)]

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        armored = [foe for foe in awareness.noticed_foes(table, actor) if foe.sheet.armor.whole]
        label = "Defense Rating to take off"
        hint = f"Each point more or less than {self.reduction} moves the difficulty by 1."
        reduction = Number(name="reduction", label=label, default=self.reduction, low=1, hint=hint)
        return self.form_with(table, actor, armored, reduction)

    def appeal(self, table: Situation, actor: Character) -> int:
        return int(any(foe.sheet.armor.rating > self.reduction for foe in table.foes(actor)[:1]))

    def check(self, table: Situation, act: Act, weapon: Weapon) -> SkillRoll:
        against_armor = Modifier(f"{weapon.name} against armor", weapon.disable)
        return self.skill_roll(table, act, weapon, footing(table, act.actor), against_armor)

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        needed = self.difficulty + act.number("reduction") - self.reduction
        return self.check(table, act, self.arm(table, act)).odds(needed)

    def strike(self, play: Play, act: Act, weapon: Weapon) -> Steps[None]:
        attacker, target, check = act.actor, act.target, self.check(play, act, weapon)
        harder = (reduction := act.number("reduction")) - self.reduction
        incoming = Incoming(act, target, weapon.name, weapon.damage, check.bonus - harder)
        defence = yield from defend(play, incoming)
        if act.foiled:
            return
        roll = yield from check.roll(play, self.name)
        if roll.total < (self.difficulty if defence is None else defence) + harder:
            play.tell(f"{attacker} gets no purchase on {target}'s armor.", roll, tone=Tone.FAILURE)
            cues.miss(play, act.actor, target)
            act.report(False, target)
            return
        play.tell(f"{attacker} catches {target}'s armor ({weapon.name}).", roll, tone=Tone.SUCCESS)
        if victim := (yield from reactions.strike(play, act, target)):
            victim.sheet.armor.change(-reduction)
            left = victim.private(f", leaving {victim.sheet.armor.rating}")
            play.tell(f"{victim} loses up to {reduction} Defense Rating{left}.", tone=Tone.HARM)
