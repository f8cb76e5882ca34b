"""What acting takes out of a character, and how the body's state tells on a roll."""

from collections.abc import Iterable, Iterator

from rules.engine.display import Fact
from rules.engine.events import Modifier, Tone
from rules.engine.fields import titled_fields
from rules.games.action_points.arithmetic import chance, doublings, factor
from rules.games.action_points.sheet import Momentum
from rules.games.action_points.status import Status
from rules.games.action_points.types import Character, Play, Situation

BASE_STAMINA_DC = 30


def skill(character: Character, name: str) -> Modifier:
    skills = character.sheet.skills
    return Modifier(titled_fields(skills)[name].title, getattr(skills, name))


def burden(table: Situation, character: Character, fraction: float) -> Modifier:
    overload = max(character.sheet.kit.load / character.sheet.kit.easy_load, 1)
    return Modifier("Encumbrance", -doublings(overload, table.house.fatigue.encumbrance * fraction))


def modifiers(
    table: Situation, character: Character, name: str, fraction: float = 0
) -> list[Modifier]:
    """A skill, with fatigue and that fraction of the encumbrance."""
    sheet, fatigue = character.sheet, table.house.fatigue
    return [
        skill(character, name),
        burden(table, character, fraction),
        Modifier("Winded", 0 if sheet.wind else fatigue.winded),
        Modifier("Exhausted", 0 if sheet.stamina else fatigue.exhausted),
    ]


def total(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.value for modifier in modifiers)


def itemised(modifiers: Iterable[Modifier]) -> Iterator[Fact]:
    return (Fact.of(modifier) for modifier in modifiers if modifier.value)


def odds(modifiers: list[Modifier], difficulty: int, *reads: Character) -> Iterator[Fact]:
    yield from itemised(modifiers)
    yield Fact.chance(
        f"Chance against DC {difficulty}", chance(total(modifiers), difficulty), *reads
    )


def spend(character: Character, ap: int) -> None:
    """Pay for something other than moving, which breaks their stride."""
    character.sheet.ap = max(character.sheet.ap - ap, 0)
    if ap:
        character.sheet.footwork.momentum = Momentum()


def stamina_for(table: Situation, character: Character, stamina_dc: int) -> int:
    """The cost of an effort. A DC of 0 stands for none."""
    strain = stamina_dc - BASE_STAMINA_DC - character.sheet.skills.endurance
    return round(table.house.fatigue.stamina_at_30 * factor(strain)) if stamina_dc else 0


def exert(play: Play, character: Character, stamina: int, times: int = 1) -> None:
    """Wind is rounded down each time, so that an easy effort can be kept up."""
    sheet = character.sheet
    wind = stamina // play.house.fatigue.stamina_per_wind * times
    for state, left, cost in (
        ("winded", sheet.wind, wind),
        ("exhausted", sheet.stamina, stamina * times),
    ):
        if 0 < left <= cost:
            play.tell(f"{character} is {state}.", tone=Tone.MINOR)
    sheet.stamina = max(sheet.stamina - stamina * times, 0)
    sheet.wind = max(sheet.wind - wind, 0)


def regain_wind(character: Character, wind: int) -> None:
    character.sheet.wind = min(character.sheet.wind + wind, character.sheet.max_wind)


def spend_minutes(play: Play, character: Character, minutes: int) -> None:
    """The clock is the party's, so that it says nothing of what a hidden foe is doing."""
    if character.in_party:
        play.world.minutes += minutes


def lower_aim(character: Character) -> None:
    character.unmark(Status.LINED_UP)
    character.unmark(Status.FOCUSING)
