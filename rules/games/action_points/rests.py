"""Resting, which moves the shared clock on and so takes in the party's other scenes."""

from rules.engine.events import Tone
from rules.engine.inputs import Values
from rules.engine.labels import Labelled
from rules.engine.prompts import Steps
from rules.games.action_points import wounds
from rules.games.action_points.rolls import skill_roll
from rules.games.action_points.types import Character, Play


class Rest(Labelled):
    HOUR = "hour", "rests for an hour"
    NIGHT = "night", "sleeps"


MINUTES = {Rest.HOUR: 60, Rest.NIGHT: 8 * 60}


def take(rest: Rest, play: Play, choices: Values) -> Steps[None]:
    play.world.minutes += MINUTES[rest]
    play.pass_time(rest)
    yield from _recover(play, rest)


def join(play: Play, rest: Rest) -> Steps[None]:
    """Share a rest that was taken on another scene, which has moved the clock already."""
    if play.in_fight:
        play.tell("The party rests elsewhere. Those in this fight gain nothing.", tone=Tone.MINOR)
    else:
        yield from _recover(play, rest)


def _recover(play: Play, rest: Rest) -> Steps[None]:
    for character in play.party:
        sheet = character.sheet
        sheet.stamina, sheet.wind = sheet.max_stamina, sheet.max_wind
    play.tell(f"The party {rest.label}, and regains its stamina and wind.")
    for patient in play.party if rest is Rest.NIGHT else ():
        if wounds.wounded(patient) and not patient.gone:
            yield from _heal(play, patient)


def _heal(play: Play, patient: Character) -> Steps[None]:
    sheet, needed = patient.sheet, wounds.difficulty(play, patient)
    roll = yield from skill_roll(play, patient, "hardiness").roll(play)
    mended = play.house.crafts.healing + max(roll.total - needed, 0)
    mended = max(min(mended, sheet.max_health - sheet.health), 0)
    sheet.health += mended
    tone = Tone.SUCCESS if roll.total >= needed else Tone.PLAIN
    play.tell(f"{patient} regains {mended} health (DC {needed}).", roll, tone=tone)
