"""Skill rolls: what counts on one, its odds, and making it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rules.engine import conditions
from rules.engine.display import Fact
from rules.engine.events import Modifier, Roll, sum_of
from rules.engine.fields import titled_fields
from rules.engine.prompts import Steps
from rules.engine.statuses import Rolls
from rules.games.action_points.arithmetic import DICE, chance, doublings
from rules.games.action_points.sheet import Skills
from rules.games.action_points.types import Character, Play, Situation

SKILLS = {name: field.title for name, field in titled_fields(Skills()).items()}
ENCUMBERED = ("stealth", "movement", "dodge")
"""Skills that bear the whole of the encumbrance, unless an action names a fraction."""
TIRELESS = ("hardiness", "lore")


def itemised(modifiers: Iterable[Modifier]) -> Iterator[Fact]:
    return (Fact.of(modifier) for modifier in modifiers if modifier.value)


def burden(table: Situation, who: Character, fraction: float = 1) -> Modifier:
    overload = max(who.sheet.kit.load / who.sheet.kit.easy_load, 1)
    return Modifier("Encumbrance", -doublings(overload, table.house.fatigue.encumbrance * fraction))


def ability(
    table: Situation, who: Character, skill: str, fraction: float | None = None
) -> list[Modifier]:
    """A skill with encumbrance and fatigue, which count even where no die is rolled."""
    sheet, fatigue, tires = who.sheet, table.house.fatigue, skill not in TIRELESS
    return [
        Modifier(SKILLS[skill], getattr(sheet.skills, skill)),
        burden(table, who, skill in ENCUMBERED if fraction is None else fraction),
        Modifier("Winded", fatigue.winded if tires and not sheet.wind else 0),
        Modifier("Exhausted", fatigue.exhausted if tires and not sheet.stamina else 0),
    ]


@dataclass(frozen=True)
class SkillRoll:
    who: Character
    modifiers: list[Modifier]
    kinds: tuple[str, ...]
    against: Character | None

    @property
    def bonus(self) -> int:
        return sum_of(self.modifiers)

    def odds(self, difficulty: int, *reads: Character) -> Iterator[Fact]:
        yield from itemised(self.modifiers)
        yield Fact.chance(f"Chance against DC {difficulty}", chance(self.bonus, difficulty), *reads)

    def roll(self, play: Play, label: str = "") -> Steps[Roll]:
        conditions.use_up(play, self.who, *self.kinds, against=self.against)
        return play.roll(DICE, label or self.modifiers[0].label, self.who, self.modifiers)


def skill_roll(
    table: Situation,
    who: Character,
    skill: str,
    *circumstances: Modifier,
    fraction: float | None = None,
    kind: Rolls = Rolls.ANY,
    against: Character | None = None,
) -> SkillRoll:
    kinds = (Rolls.ANY, kind, skill)
    hiding = against.sheet.hiding if against and not who.allied_with(against) else None
    modifiers = [
        *ability(table, who, skill, fraction),
        *circumstances,
        Modifier("Half noticed", -hiding.noticed.get(who.id, 0) if hiding else 0),
        *conditions.modifiers(table, who, *kinds, against=against),
    ]
    return SkillRoll(who, modifiers, kinds, against)
