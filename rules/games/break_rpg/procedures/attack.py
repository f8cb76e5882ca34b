"""Attack: a d20 against Defense Rating, with a choice at either critical."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from rules.engine import conditions, cues
from rules.engine.display import Fact
from rules.engine.events import Modifier, Roll, Tone
from rules.engine.inputs import AnyInput, Choice, Flag, Option
from rules.engine.moments import Struck
from rules.engine.prompts import Steps
from rules.engine.reactions import land
from rules.engine.statuses import Rolls
from rules.games.break_rpg import arms, rolls
from rules.games.break_rpg.effects import inflict
from rules.games.break_rpg.harm import hurt
from rules.games.break_rpg.procedures import criticals
from rules.games.break_rpg.procedures.base import TurnAction, unaware_input
from rules.games.break_rpg.rolls import HITS, Degree, Odds, judge
from rules.games.break_rpg.sheet import Carried, Sheet, Weapon
from rules.games.break_rpg.types import Act, Character, Play, Situation
from rules.games.break_rpg.values import defense, defense_parts, why_down


@dataclass
class Blow(Struck[Sheet]):
    weapon: Weapon
    roll: Roll

    def judge_again(self, table: Situation) -> None:
        """Reacts may have broken it off, or raised the Defense Rating."""
        degree = judge(self.roll.natural, self.roll.total, _rating(table, self.act))
        if reason := self.stopped or _broken_off(table, self.act, self.weapon):
            self.stopped = reason
        elif degree in HITS:
            self.result = degree
        else:
            self.stopped, self.result = "it is turned aside", Degree.FAILURE


def _rating(table: Situation, act: Act) -> int:
    return defense(table, act.target, act.actor, unaware=act.flag("unaware"))


def _broken_off(table: Situation, act: Act, weapon: Weapon) -> str | None:
    if act.actor.gone or act.target.gone or why_down(act.target):
        return "the fight between them is over"
    if not (act.overruled or arms.reaches(table, act.actor, weapon, act.target)):
        return "the target is out of reach"
    return act.foiled or act.action.barred(table, act.actor)


class Attack(TurnAction, frozen=True, kw_only=True):
    attack: bool = True
    bonus: Annotated[int, Meta(title="Added to the roll", ge=-20, le=20)] = 0
    extra_hearts: Annotated[int, Meta(title="Extra Hearts of damage", ge=0, le=20)] = 0

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        weapons = (Option(key, weapon.name) for key, weapon in arms.usable(actor).items())
        options = (Option("best", "Whichever reaches"), *weapons)
        both = Flag(name="both", label="Follow with the off hand", default=True, advanced=True)
        anywhere = rolls.has_boon(actor, rolls.Boon.REACH)
        reach = None if anywhere else arms.longest_reach(actor)
        return [
            table.target(actor, table.foes(actor), reach=reach, through_walls=anywhere),
            Choice(name="weapon", label="Weapon", options=options, advanced=True),
            *([both] if table.house.second_strike and arms.off_hand(actor) else []),
            unaware_input(table, actor),
            *rolls.CIRCUMSTANCES,
        ]

    def objection(self, table: Situation, act: Act) -> str | None:
        return None if arms.chosen(table, act) else "That weapon does not reach"

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        if not (weapon := arms.chosen(table, act)):
            return
        odds, rating = self.odds(table, act, weapon), _rating(table, act)
        odds.disadvantages += self.handicaps(act)
        yield Fact("Weapon", weapon.name)
        yield from odds.facts()
        yield Fact("Defense Rating", str(rating), (act.target,))
        yield odds.attack_chance("To hit", rating, *HITS)
        yield odds.attack_chance("Critical hit", rating, Degree.CRITICAL_SUCCESS)
        yield odds.attack_chance("Critical failure", rating, Degree.CRITICAL_FAILURE)
        if second := self.second_weapon(table, act, weapon):
            yield self.odds(table, act, second).attack_chance("Off hand, to hit", rating, *HITS)

    def handicaps(self, act: Act) -> list[str]:
        """Disadvantages on the first roll that the GM may yet waive."""
        return []

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        if weapon := self.weapon_still_fit(play, act):
            yield from self.plain_strike(play, act, weapon)
            yield from self.follow_up(play, act, weapon)

    def weapon_still_fit(self, play: Play, act: Act) -> Weapon | None:
        if not (weapon := arms.chosen(play, act)):
            self.lose(play, act, "the weapon can no longer reach")
        return weapon

    def second_weapon(self, table: Situation, act: Act, first: Weapon) -> Weapon | None:
        second = arms.off_hand(act.actor)
        if not (act.ticked("both") and first.carried is Carried.MAIN_HAND):
            return None
        return second if second and arms.reaches(table, act.actor, second, act.target) else None

    def odds(self, table: Situation, act: Act, weapon: Weapon) -> Odds:
        odds = rolls.attack_odds(table, act.actor, act.target).under(act)
        odds.scores += [Modifier(weapon.name, weapon.bonus), Modifier(self.name, self.bonus)]
        if weapon.carried is Carried.OFF_HAND:
            odds.shifts.append(Modifier("off hand", -rolls.MAJOR))
        if weapon is arms.UNARMED:
            odds.shifts.append(Modifier("unarmed", -table.house.unarmed_penalty))
        return odds

    def swing(self, play: Play, act: Act, weapon: Weapon, odds: Odds) -> Steps[Degree | None]:
        """Roll, and let Reacts answer a hit. The result is None if one of them stops the blow."""
        actor, target = act.actor, act.target
        roll = yield from odds.roll(play)
        rating = _rating(play, act)
        degree = judge(roll.natural, roll.total, rating)
        parts = defense_parts(play, target, actor, unaware=act.flag("unaware"))
        hand = " in the off hand" if weapon.carried is Carried.OFF_HAND else ""
        play.tell(
            f"{actor} attacks {target} with {weapon.name}{hand}: {rolls.VERDICTS[degree]}",
            roll,
            tone=Tone.SUCCESS if degree in HITS else Tone.FAILURE,
            aside=f"Defense Rating {rating}: {', '.join(f'{p.label} {p.value}' for p in parts)}.",
        )
        if degree in HITS:
            blow = Blow(act, target, weapon, roll)
            landed = yield from land(play, blow)
            degree = Degree(blow.result)
            if not landed and degree in HITS:
                return None
        else:
            cues.miss(play, actor, target)
            act.report(degree, target)
        conditions.use_up(play, target, Rolls.DEFENCE, against=actor)
        return degree

    def wound(self, play: Play, act: Act, weapon: Weapon, *, critical: bool) -> Steps[None]:
        hearts = play.house.hit_hearts + weapon.extra_hearts + self.extra_hearts + critical
        return hurt(play, act.target, hearts, by=act.actor)

    def plain_strike(self, play: Play, act: Act, weapon: Weapon) -> Steps[None]:
        actor, target = act.actor, act.target
        degree = yield from self.swing(play, act, weapon, self.odds(play, act, weapon))
        if degree is Degree.SUCCESS:
            yield from self.wound(play, act, weapon, critical=False)
        elif degree is Degree.CRITICAL_SUCCESS:
            stunt = yield from criticals.reward(play, actor, target)
            yield from self.wound(play, act, weapon, critical=stunt is None)
            if stunt:
                inflict(play, actor, target, stunt)
        elif degree is Degree.CRITICAL_FAILURE:
            yield from criticals.mishap(play, actor, target)

    def follow_up(self, play: Play, act: Act, first: Weapon) -> Steps[None]:
        second = self.second_weapon(play, act, first)
        if second and not _broken_off(play, act, second):
            yield from self.plain_strike(play, act, second)
