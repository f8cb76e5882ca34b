"""Tests of Skill and Luck."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from rules import dice
from rules.engine import conditions
from rules.engine.display import Fact
from rules.engine.events import Modifier, Roll, Tone, sum_of
from rules.engine.inputs import Option
from rules.engine.prompts import Question, Steps
from rules.engine.statuses import Rolls
from rules.games.troika import inventory, status
from rules.games.troika.conditions import OwnRolls, Status
from rules.games.troika.inventory import Weapon
from rules.games.troika.sheet import Item, Skill, Spell, Trait, answers_to, has_trait
from rules.games.troika.skills import SkillKey, key_of, resolved
from rules.games.troika.topics import Topic
from rules.games.troika.types import Character, Play, Situation
from rules.games.troika.weapons import Kind

DOUBLE_ONE, DOUBLE_SIX = 2, 12


@dataclass(frozen=True)
class Attempt:
    """Who rolls, for what, and with which bonuses."""

    by: Character
    label: str
    bonuses: Sequence[Modifier]
    kinds: Sequence[str] = (OwnRolls.SKILL,)
    """The kinds of roll that it is, for the conditions that modify them."""
    trained: Skill | Spell | None = None
    """What a success ticks."""
    rival: Character | None = None

    def plus(self, label: str, value: int) -> "Attempt":
        return replace(self, bonuses=[*self.bonuses, Modifier(label, value)])

    def counting_as(self, kind: str, rival: Character | None = None) -> "Attempt":
        return replace(self, kinds=[*self.kinds, kind], rival=rival or self.rival)

    def modifiers(self, table: Situation) -> list[Modifier]:
        laden = Modifier("Encumbered", -4 * bool(inventory.excess(self.by.sheet)))
        marked = conditions.modifiers(table, self.by, Rolls.ANY, *self.kinds, against=self.rival)
        return [each for each in (*self.bonuses, laden, *marked) if each.value]

    def total(self, table: Situation) -> int:
        return sum_of(self.modifiers(table))

    def chance(self, table: Situation) -> Fraction:
        return chance_under(self.total(table))

    def facts(self, table: Situation, to_pass: str = "") -> Iterator[Fact]:
        """The modifiers and, under a label if one is given, the chance to Roll Under."""
        yield from (Fact.of(modifier, self.by) for modifier in self.modifiers(table))
        if to_pass:
            yield Fact.chance(to_pass, self.chance(table), self.by)

    def throw(self, play: Play, *, under: bool) -> Steps[Roll]:
        roll = yield from play.roll("2d6", self.label, self.by, self.modifiers(play), under=under)
        conditions.use_up(play, self.by, Rolls.ANY, *self.kinds, against=self.rival)
        return roll

    def spend_luck(self) -> None:
        """Whatever the result, a test of Luck costs a point of it."""
        if OwnRolls.LUCK in self.kinds and (sheet := status.adventurer(self.by)):
            sheet.luck = max(sheet.luck - 1, 0)

    def tick(self) -> None:
        if self.trained:
            self.trained.ticked = True


def from_the_floor(character: Character, opponent: Character) -> Modifier:
    standing = not (opponent.has(Status.PRONE) or status.down(opponent))
    return Modifier(Status.PRONE.label, -2 * (standing and character.has(Status.PRONE)))


def skill_for(character: Character, wanted: str) -> Skill | None:
    sheet, (key, _) = status.adventurer(character), resolved(wanted)
    fitting = [each for each in sheet.skills if answers_to(each, key)] if sheet else []
    return max(fitting, key=lambda each: each.rank, default=None)


def rank(character: Character, wanted: str) -> int:
    skill = skill_for(character, wanted)
    return skill.rank if skill else 0


def best_first(character: Character, weapons: Iterable[Weapon]) -> list[Weapon]:
    """What is in hand before what is packed; then by training, and then by damage."""
    return sorted(weapons, key=lambda w: (w.packed, -rank(character, w.skill), -sum(w.row.damage)))


def at_hand(character: Character) -> list[Weapon]:
    """The melee weapons that they can use this instant, best first. There is always one."""
    weapons = best_first(character, inventory.melee_weapons(character.sheet))
    return [weapon for weapon in weapons if not weapon.packed]


def attempt(character: Character, label: str, trained: Skill | Spell | None = None) -> Attempt:
    """A stat line has no ranks, and rolls its Skill alone."""
    made = Attempt(character, label, [Modifier("Skill", character.sheet.skill)])
    if trained and status.adventurer(character):
        return replace(made, trained=trained).plus(trained.name, trained.rank)
    return made


def skilled(character: Character, wanted: str, *, tool: Item | None = None) -> Attempt:
    """A roll of an Advanced Skill that they may not have."""
    skill = skill_for(character, wanted)
    return practised(character, skill, tool) if skill else attempt(character, resolved(wanted)[1])


def practised(character: Character, skill: Skill, tool: Item | None = None) -> Attempt:
    """A roll of one of their own skills. A tool, this one or one in hand, needs a rank to help."""
    made = attempt(character, skill.name, skill)
    for held in [tool] if tool else [i for i in inventory.carried(character.sheet) if i.ready]:
        as_tool = held.kind is Kind.GEAR and answers_to(skill, key_of(held.skill)) and skill.rank
        unloved = held.trait is Trait.CHERISHED and not has_trait(character.sheet, held.trait)
        if as_tool or (answers_to(skill, key_of(held.helps)) and not unloved):
            return made.plus(held.name, held.bonus)
    return made


def wrestling(character: Character) -> Attempt:
    stand_in = math.ceil(rank(character, SkillKey.STRENGTH) / 2)
    if stand_in > rank(character, SkillKey.WRESTLING):
        tried = attempt(character, SkillKey.WRESTLING.label).plus("Half Strength", stand_in)
        return replace(tried, trained=skill_for(character, SkillKey.STRENGTH))
    return skilled(character, SkillKey.WRESTLING)


def evading(character: Character) -> Attempt:
    skills = [SkillKey.DODGE]
    if inventory.has_shield(character.sheet):
        skills += [SkillKey.SHIELD, SkillKey.SHIELD_FIGHTING]
    return skilled(character, max(skills, key=lambda each: rank(character, each)))


def luck(character: Character) -> Attempt:
    """A stat line tests its Skill instead."""
    if sheet := status.adventurer(character):
        return Attempt(character, "Luck", [Modifier("Luck", sheet.luck)], [OwnRolls.LUCK])
    return attempt(character, "Luck").counting_as(OwnRolls.LUCK)


def passes(roll: Roll) -> bool:
    return roll.natural <= roll.bonus and roll.natural != DOUBLE_SIX


def chance_under(target: int) -> Fraction:
    return 1 - dice.chance_at_least("2d6", min(target + 1, DOUBLE_SIX))


def check(play: Play, tried: Attempt, purpose: str = "") -> Steps[bool]:
    """Roll Under, and tell how it went."""
    roll = yield from tried.throw(play, under=True)
    if passed := passes(roll):
        tried.tick()
    tried.spend_luck()
    why = f" {purpose}," if purpose else ""
    text = f"{tried.by} tests {tried.label}{why} and {'succeeds' if passed else 'fails'}."
    play.tell(text, roll, tone=Tone.SUCCESS if passed else Tone.FAILURE)
    return passed


def offer_luck(
    play: Play, who: Character, purpose: str, topic: Topic, cause: str = "", modifier: int = 0
) -> Steps[bool]:
    """Let one of the party's adventurers push their Luck, if they have enough to pass."""
    sheet, tried = status.adventurer(who), luck(who).plus("Modifier", modifier)
    if not (who.in_party and sheet and (chance := tried.chance(play))):
        return False
    odds = play.odds_for(who, f"{float(chance):.0%} to pass; ")
    odds += f"Luck drops to {max(sheet.luck - 1, 0)}"
    reply = yield from play.ask(
        Question(
            to=who.id,
            text=f"{cause} Test Luck {purpose}?".lstrip(),
            options=(Option("test", "Test Luck", odds), Option("keep", "Save it", declines=True)),
            default="test" if topic in (Topic.LUCK_TO_RESIST, Topic.LUCK_AGAINST_DEATH) else "keep",
            topic=topic,
        )
    )
    if reply.choice != "test":
        return False
    return (yield from check(play, luck(who).plus("Modifier", modifier), purpose))


def resists(play: Play, who: Character, purpose: str, modifier: int = 0) -> Steps[bool]:
    """Luck as a saving throw, which a player may decline, and which everyone else makes."""
    if who.in_party and status.adventurer(who):
        return offer_luck(play, who, purpose, Topic.LUCK_TO_RESIST, modifier=modifier)
    return check(play, luck(who).plus("Modifier", modifier), purpose)
