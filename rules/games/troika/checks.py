"""What can be rolled straight from a sheet."""

from random import Random

from rules.engine.display import Check
from rules.engine.events import Tone
from rules.engine.prompts import Steps
from rules.games.troika import rolls, status
from rules.games.troika.sheet import StatLine
from rules.games.troika.types import Character, Play, Situation

VERSUS, MIEN = "versus", "mien"


def checks(table: Situation, character: Character) -> list[Check]:
    base = rolls.attempt(character, "Skill").total(table)
    skills = _skills(character)
    return [
        Check("skill", "Skill", str(base)),
        Check("luck", "Luck", str(rolls.luck(character).total(table))),
        *(Check(key, tried.label, str(tried.total(table))) for key, tried in skills.items()),
        Check(VERSUS, "Roll Versus", f"{base:+}"),
        *([Check(MIEN, "Mien")] if _moods(character) else []),
    ]


def roll_check(play: Play, character: Character, check: str, modifier: int) -> Steps[None]:
    if check == MIEN and (moods := _moods(character)):
        play.tell(f"{character} seems {play.pick(moods).lower()}.")
    elif check == VERSUS:
        tried = rolls.attempt(character, "Roll Versus").plus("Modifier", modifier)
        roll = yield from tried.throw(play, under=False)
        play.tell(f"{character} Rolls Versus, and gets {roll.total}.", roll)
    else:
        yield from rolls.check(play, attempt(character, check).plus("Modifier", modifier))


def attempt(character: Character, check: str) -> rolls.Attempt:
    listed = _skills(character) | {"luck": rolls.luck(character)}
    return listed.get(check) or rolls.attempt(character, "Skill")


def first_impression(play: Play, character: Character) -> None:
    """The table's dice are not used, since a player cannot undo a move that rolled any."""
    if moods := _moods(character):
        mood = Random(play.tape.new_id("mien")).choice(moods)
        play.tell(f"Mien: {character} seems {mood.lower()}.", tone=Tone.MINOR, secret=True)


def _skills(character: Character) -> dict[str, rolls.Attempt]:
    """The roll for each Advanced Skill, by the id of its check."""
    sheet = status.adventurer(character)
    skills = sheet.skills if sheet else []
    return {f"skill:{each.id}": rolls.practised(character, each) for each in skills}


def _moods(character: Character) -> list[str]:
    mien = character.sheet.mien if isinstance(character.sheet, StatLine) else ""
    return [mood.strip() for mood in mien.split(",") if mood.strip()]
