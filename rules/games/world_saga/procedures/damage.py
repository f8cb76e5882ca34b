"""What a blow does once it has landed."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.engine import conditions
from rules.engine.display import Fact
from rules.engine.events import Modifier, Tone, sum_of
from rules.engine.prompts import Steps
from rules.games.world_saga import rolls, status, tolerances
from rules.games.world_saga.context import Edge
from rules.games.world_saga.rolls import Trial
from rules.games.world_saga.sheet import Weapon
from rules.games.world_saga.statuses import Use
from rules.games.world_saga.terms import RANGED, Degree, Skill, Tolerance
from rules.games.world_saga.types import Act, Character, Play, Situation

STRENGTH_BONUS = {4: -2, 5: -1, 6: -1, 10: 1, 11: 1, 12: 2}


@dataclass(frozen=True)
class Blow:
    victim: Character
    weapon: Weapon | None
    edges: Sequence[Edge]
    first: bool = True

    @property
    def ranged(self) -> bool:
        return self.weapon is not None and self.weapon.group in RANGED


def _dice(table: Situation) -> list[str]:
    house = table.house.combat
    return [f"d{n}" for n in (house.weak_die, house.success_die, house.strong_die, house.great_die)]


def _bonuses(table: Situation, act: Act, blow: Blow) -> list[Modifier]:
    strength = STRENGTH_BONUS.get(act.actor.sheet.attributes.strength, 0)
    return [
        Modifier("Weapon", blow.weapon.damage if blow.weapon else 0),
        Modifier("Strength", 0 if blow.ranged else strength),
        Modifier(act.action.name, sum(edge.damage for edge in blow.edges)),
        *conditions.modifiers(table, act.actor, Use.DAMAGE, against=blow.victim),
    ]


def foretell(table: Situation, act: Act, blow: Blow) -> Fact:
    dice, bonus = _dice(table), sum_of(_bonuses(table, act, blow))
    return Fact("Damage, by degree", f"{dice[0]} to {dice[-1]}, {bonus:+}")


def deal(play: Play, act: Act, blow: Blow, degree: Degree, *, lethal: bool) -> Steps[None]:
    victim, die = blow.victim, _dice(play)[degree.step - 1]
    damage = yield from play.roll(die, "Damage", act.actor, _bonuses(play, act, blow))
    conditions.use_up(play, act.actor, Use.DAMAGE, against=victim)
    hardiness = yield from rolls.roll(play, Trial(victim, Skill.HARDINESS))
    amount = max(damage.total - play.house.combat.soak * hardiness.degree.step, 1)
    yield from tolerances.harm(
        play, victim, Tolerance.STAMINA, amount, damage, hardiness.roll, lethal=lethal
    )
    armour = victim.sheet.armour
    if hardiness.degree is Degree.FUMBLE and armour.dents < armour.bonus:
        armour.dents += 1
        play.tell(f"{victim}'s armour takes a Dent.", tone=Tone.HARM)
    status.wear_out(play, victim, armour)
