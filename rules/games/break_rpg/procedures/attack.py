"""Attack: a d20 against Defense Rating, with a choice at either critical."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.engine.display import Fact
from rules.engine.events import Modifier, Tone
from rules.engine.inputs import AnyInput, Choice, Flag, Option, Target
from rules.engine.moments import Struck
from rules.engine.prompts import Steps
from rules.engine.reactions import window
from rules.games.break_rpg import arms
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.effects import inflict
from rules.games.break_rpg.harm import hurt
from rules.games.break_rpg.procedures import criticals
from rules.games.break_rpg.procedures.base import TurnAction, unaware_input
from rules.games.break_rpg.rolls import CIRCUMSTANCES, MAJOR, MINOR, Boon, Odds, has_boon
from rules.games.break_rpg.sheet import Carried, Weapon
from rules.games.break_rpg.types import Act, Character, Play, Situation
from rules.games.break_rpg.values import defense, defense_parts, first_label, why_down

CRITICAL_MARGIN = 10


class Degree(IntEnum):
    CRITICAL_FAILURE = -2
    MISS = -1
    HIT = 1
    CRITICAL_SUCCESS = 2


VERDICTS = {
    Degree.CRITICAL_FAILURE: "a critical failure!",
    Degree.MISS: "a miss.",
    Degree.HIT: "a hit.",
    Degree.CRITICAL_SUCCESS: "a critical hit!",
}


def judge(face: int, total: int, rating: int) -> Degree:
    if face == 20 or (face != 1 and total >= rating + CRITICAL_MARGIN):
        return Degree.CRITICAL_SUCCESS
    if face == 1 or total <= rating - CRITICAL_MARGIN:
        return Degree.CRITICAL_FAILURE
    return Degree.HIT if total >= rating else Degree.MISS


class Attack(TurnAction, frozen=True, kw_only=True):
    attack: bool = True
    bonus: Annotated[int, Meta(title="Added to the roll", ge=-20, le=20)] = 0
    extra_hearts: Annotated[int, Meta(title="Extra Hearts of damage", ge=0, le=20)] = 0

    def unmet(self, table: Situation, actor: Character) -> str | None:
        tripped = (
            "Tripped this turn" if table.active is actor and table.local.turn.tripped else None
        )
        return super().unmet(table, actor) or first_label(actor, Status.PRONE) or tripped

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        weapons = (Option(key, weapon.name) for key, weapon in arms.usable(actor).items())
        both = Flag(name="both", label="Follow with the off hand", default=True, advanced=True)
        return [
            _target_input(table, actor),
            Choice(
                name="weapon",
                label="Weapon",
                options=(Option("best", "Whichever reaches"), *weapons),
                advanced=True,
            ),
            *([both] if table.house.second_strike and arms.off_hand(actor) else []),
            unaware_input(table, actor),
            *CIRCUMSTANCES,
        ]

    def objection(self, table: Situation, act: Act) -> str | None:
        return None if arms.chosen(table, act) else "That weapon does not reach"

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        if weapon := arms.chosen(table, act):
            yield from self.forecast_of(table, act, weapon, self.odds(table, act, weapon))

    def forecast_of(self, table: Situation, act: Act, weapon: Weapon, odds: Odds) -> Iterator[Fact]:
        target, rating = act.target, self.rating(table, act)
        yield Fact("Weapon", weapon.name)
        yield from odds.facts()
        yield Fact("Defense Rating", str(rating), (target,))
        for label, degrees in (
            ("To hit", (Degree.HIT, Degree.CRITICAL_SUCCESS)),
            ("Critical hit", (Degree.CRITICAL_SUCCESS,)),
            ("Critical failure", (Degree.CRITICAL_FAILURE,)),
        ):
            yield _chance(label, odds, target, rating, degrees)
        if second := self.second_weapon(table, act, weapon):
            hits = (Degree.HIT, Degree.CRITICAL_SUCCESS)
            yield _chance("Off hand, to hit", self.odds(table, act, second), target, rating, hits)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        if weapon := self.weapon_still_fit(play, act):
            yield from self.plain_strike(play, act, weapon)
            yield from self.follow_up(play, act, weapon)

    def weapon_still_fit(self, play: Play, act: Act) -> Weapon | None:
        if not (weapon := arms.chosen(play, act)):
            lost = f"{act.actor}'s {self.name} is lost: the weapon can no longer reach."
            play.tell(lost, tone=Tone.FAILURE)
        return weapon

    def second_weapon(self, table: Situation, act: Act, first: Weapon) -> Weapon | None:
        second = arms.off_hand(act.actor)
        if not ("both" in act and act.flag("both") and first.carried is Carried.MAIN_HAND):
            return None
        return second if second and arms.reaches(table, act.actor, second, act.target) else None

    def rating(self, table: Situation, act: Act) -> int:
        return defense(table, act.target, unaware=act.flag("unaware"))

    def odds(self, table: Situation, act: Act, weapon: Weapon) -> Odds:
        actor, target = act.actor, act.target
        scores = [
            Modifier("Attack Bonus", actor.sheet.attack_bonus),
            Modifier(weapon.name, weapon.bonus),
            Modifier(self.name, self.bonus),
        ]
        odds = Odds("Attack", actor, scores).helped(table, target).under(act)
        if weapon.carried is Carried.OFF_HAND:
            odds.shifts.append(Modifier("off hand", -MAJOR))
        if weapon is arms.UNARMED:
            odds.shifts.append(Modifier("unarmed", -table.house.unarmed_penalty))
        if arms.one_armed(actor):
            odds.shifts.append(Modifier("injured arm", -MINOR))
        if actor.has(Status.BLINDED):
            odds.disadvantages.append(Status.BLINDED.label)
        beside = [Status.PRONE] if table.board.adjacent(actor, target) else []
        if table.house.exposed_advantage and (
            exposed := first_label(target, Status.BLINDED, *beside)
        ):
            odds.advantages.append(f"{exposed} target")
        return odds

    def swing(self, play: Play, act: Act, weapon: Weapon, odds: Odds) -> Steps[Degree | None]:
        """Roll, and let Reacts answer a hit. The result is None if one of them stops the blow."""
        actor, target = act.actor, act.target
        roll = yield from odds.roll(play)
        rating = self.rating(play, act)
        degree = judge(roll.natural, roll.total, rating)
        parts = defense_parts(play, target, unaware=act.flag("unaware"))
        hand = " in the off hand" if weapon.carried is Carried.OFF_HAND else ""
        play.tell(
            f"{actor} attacks {target} with {weapon.name}{hand}: {VERDICTS[degree]}",
            roll,
            tone=Tone.SUCCESS if degree > 0 else Tone.FAILURE,
            aside=f"Defense Rating {rating}: {', '.join(f'{p.label} {p.value}' for p in parts)}.",
        )
        if degree < 0:
            return degree
        yield from window(play, Struck(act, target))
        if reason := self.broken_off(play, act, weapon):
            play.tell(f"{actor}'s blow never lands: {reason}.", tone=Tone.FAILURE)
            return None
        degree = max(judge(roll.natural, roll.total, self.rating(play, act)), Degree.MISS)
        if degree is Degree.MISS:
            play.tell(f"{actor}'s blow is turned aside.", tone=Tone.FAILURE)
        return degree

    def broken_off(self, table: Situation, act: Act, weapon: Weapon) -> str | None:
        if act.actor.gone or act.target.gone or why_down(act.target):
            return "the fight between them is over"
        if not (act.overruled or arms.reaches(table, act.actor, weapon, act.target)):
            return "the target is out of reach"
        return act.foiled or self.unmet(table, act.actor)

    def damage(self, table: Situation, weapon: Weapon) -> int:
        return table.house.hit_hearts + weapon.extra_hearts + self.extra_hearts

    def plain_strike(self, play: Play, act: Act, weapon: Weapon) -> Steps[None]:
        actor, target = act.actor, act.target
        degree = yield from self.swing(play, act, weapon, self.odds(play, act, weapon))
        if degree is Degree.HIT:
            yield from hurt(play, target, self.damage(play, weapon))
        elif degree is Degree.CRITICAL_SUCCESS:
            stunt = yield from criticals.reward(play, actor, target)
            yield from hurt(play, target, self.damage(play, weapon) + (stunt is None))
            if stunt:
                inflict(play, actor, target, stunt)
        elif degree is Degree.CRITICAL_FAILURE:
            yield from criticals.mishap(play, actor, target)

    def follow_up(self, play: Play, act: Act, first: Weapon) -> Steps[None]:
        second = self.second_weapon(play, act, first)
        if second and not self.broken_off(play, act, second):
            yield from self.plain_strike(play, act, second)


def _target_input(table: Situation, actor: Character) -> Target:
    """A Tactical Assist can bring any foe within reach, even over a wall."""
    field = table.target(actor, table.foes(actor), reach=arms.longest_reach(actor))
    if not has_boon(actor, Boon.REACH):
        return field
    return replace(field, options=tuple(replace(each, unavailable="") for each in field.options))


def _chance(
    label: str, odds: Odds, target: Character, rating: int, degrees: Sequence[Degree]
) -> Fact:
    chance = odds.chance(lambda face, total: judge(face, total, rating) in degrees)
    return Fact.chance(label, chance, odds.by, target)
