"""What acting takes out of a character: AP, stamina, wind and time."""

from rules.engine.actions import Timing
from rules.engine.events import Tone
from rules.games.action_points.arithmetic import factor
from rules.games.action_points.sheet import Momentum
from rules.games.action_points.types import Character, Play, Situation

BASE_STAMINA_DC = 30


def shortfall(actor: Character, ap: int, timing: Timing) -> str | None:
    return f"Needs {ap} AP" if timing is not Timing.FREE and actor.sheet.ap < ap else None


def spend(character: Character, ap: int, timing: Timing) -> None:
    """Pay for something other than moving, which breaks their stride."""
    if ap and timing is not Timing.FREE:
        character.sheet.ap = max(character.sheet.ap - ap, 0)
        character.sheet.footwork.momentum = Momentum()


def stamina_for(table: Situation, character: Character, stamina_dc: int) -> int:
    """The cost of an effort. A DC of 0 stands for none."""
    strain = stamina_dc - BASE_STAMINA_DC - character.sheet.skills.endurance
    return round(table.house.fatigue.stamina_at_30 * factor(strain)) if stamina_dc else 0


def strain(play: Play, character: Character, stamina_dc: int) -> None:
    exert(play, character, stamina_for(play, character, stamina_dc))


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
