"""Roll Under, Roll Versus and Luck."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from rules.engine.display import Fact
from rules.engine.events import Modifier, Roll, Tone
from rules.engine.inputs import Option
from rules.engine.prompts import Question, Steps
from rules.games.troika import inventory, status
from rules.games.troika.conditions import TO_EVERY_TEST, Status
from rules.games.troika.sheet import Item, Skill, Spell, answers_to
from rules.games.troika.skills import SkillKey, key_of, resolved
from rules.games.troika.topics import Topic
from rules.games.troika.types import Character, Play
from rules.games.troika.weapons import Kind

DOUBLE_ONE, DOUBLE_SIX = 2, 12
WAYS = {total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}
"""The chance of each total of 2d6."""


@dataclass(frozen=True)
class Attempt:
    """Who rolls, for what, and with which bonuses."""

    by: Character
    label: str
    modifiers: Sequence[Modifier]
    trained: Skill | Spell | None = None
    """What a success ticks."""

    @property
    def total(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)

    def plus(self, label: str, value: int) -> "Attempt":
        added = [Modifier(label, value)] if value else []
        return replace(self, modifiers=[*self.modifiers, *added])

    def against(self, opponent: Character) -> "Attempt":
        """This attempt as a physical roll, which is harder from the floor."""
        return self.plus(Status.PRONE.label, floor_penalty(self.by, opponent))

    def facts(self) -> Iterable[Fact]:
        return [Fact.of(modifier, self.by) for modifier in self.modifiers]

    def tick(self) -> None:
        if self.trained:
            self.trained.ticked = True


def floor_penalty(character: Character, opponent: Character) -> int:
    standing = not (opponent.has(Status.PRONE) or status.helpless(opponent))
    return -2 if character.has(Status.PRONE) and standing else 0


def skill_for(character: Character, wanted: str) -> Skill | None:
    sheet, (key, _) = status.adventurer(character), resolved(wanted)
    fitting = [each for each in sheet.skills if answers_to(each, key)] if sheet else []
    return max(fitting, key=lambda each: each.rank, default=None)


def rank(character: Character, wanted: str) -> int:
    skill = skill_for(character, wanted)
    return skill.rank if skill else 0


def attempt(character: Character, label: str, trained: Skill | Spell | None = None) -> Attempt:
    """A stat line has no ranks, and rolls its Skill alone."""
    trained = trained if status.adventurer(character) else None
    made = Attempt(character, label, [Modifier("Skill", character.sheet.skill)], trained)
    if trained:
        made = made.plus(trained.name, trained.rank)
    return _hampered(made.plus(Status.IRONHAND.label, int(character.has(Status.IRONHAND))))


def _hampered(tried: Attempt) -> Attempt:
    """With the penalties that fall on every test, Luck included."""
    if inventory.load(tried.by.sheet) > inventory.SLOTS:
        tried = tried.plus("Encumbered", -4)
    for condition, value in TO_EVERY_TEST.items():
        tried = tried.plus(condition.label, value if tried.by.has(condition) else 0)
    return tried


def skilled(character: Character, wanted: str, *, tool: Item | None = None) -> Attempt:
    """A roll of an Advanced Skill that they may not have."""
    if skill := skill_for(character, wanted):
        return practised(character, skill, tool=tool)
    _, label = resolved(wanted)
    return attempt(character, label)


def practised(character: Character, skill: Skill, *, tool: Item | None = None) -> Attempt:
    """A roll of one of their own skills. A tool, this one or one in hand, needs a rank to help."""
    made = attempt(character, skill.name, skill)
    for held in [tool] if tool else inventory.in_hand(character.sheet):
        if held.kind is Kind.GEAR and answers_to(skill, key_of(held.skill)) and skill.rank:
            return made.plus(held.name, 1)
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


def passes(natural: int, target: int) -> bool:
    return natural <= target and natural != DOUBLE_SIX


def chance_under(target: int) -> Fraction:
    return sum((ways for total, ways in WAYS.items() if passes(total, target)), Fraction())


def roll_under(play: Play, tried: Attempt) -> Steps[tuple[Roll, bool]]:
    roll = yield from play.roll("2d6", tried.label, tried.by, tried.modifiers, under=True)
    if passed := passes(roll.natural, roll.bonus):
        tried.tick()
    return roll, passed


def check(play: Play, tried: Attempt, purpose: str = "") -> Steps[bool]:
    """Roll Under, and tell how it went."""
    roll, passed = yield from roll_under(play, tried)
    why = f" to {purpose}," if purpose else ""
    play.tell(
        f"{tried.by} tests {tried.label}{why} and {'succeeds' if passed else 'fails'}.",
        roll,
        tone=Tone.SUCCESS if passed else Tone.FAILURE,
    )
    return passed


def luck(character: Character) -> Attempt:
    """A stat line tests its Skill instead."""
    if sheet := status.adventurer(character):
        return _hampered(Attempt(character, "Luck", [Modifier("Luck", sheet.luck)]))
    return attempt(character, "Luck")


def try_luck(play: Play, character: Character, purpose: str = "", modifier: int = 0) -> Steps[bool]:
    """Whatever the result, it costs an adventurer a point of Luck."""
    passed = yield from check(play, luck(character).plus("Modifier", modifier), purpose)
    if sheet := status.adventurer(character):
        sheet.luck = max(sheet.luck - 1, 0)
    return passed


def offer_luck(
    play: Play,
    character: Character,
    purpose: str,
    topic: Topic,
    *,
    cause: str = "",
    default: str = "keep",
) -> Steps[bool]:
    """Let one of the party's adventurers push their Luck, if they have enough to pass."""
    sheet, chance = status.adventurer(character), chance_under(luck(character).total)
    if not (character.in_party and sheet and chance):
        return False
    odds = f"{float(chance):.0%} to pass; Luck drops to {sheet.luck - 1}"
    options = (Option("test", "Test Luck", odds), Option("keep", "Save it", declines=True))
    text = f"{cause} Test Luck to {purpose}?".lstrip()
    reply = yield from play.ask(
        Question(to=character.id, text=text, options=options, default=default, topic=topic)
    )
    return reply.choice == "test" and (yield from try_luck(play, character, purpose))


def resists(play: Play, character: Character, what: str) -> Steps[bool]:
    """Luck as a saving throw, which enemies and henchmen get too."""
    purpose = f"escape {what}"
    if character.in_party and status.adventurer(character):
        return (
            yield from offer_luck(play, character, purpose, Topic.LUCK_TO_RESIST, default="test")
        )
    return (yield from try_luck(play, character, purpose))
