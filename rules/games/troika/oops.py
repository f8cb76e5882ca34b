"""The Oops! table. Entries with numbers in them are applied; the GM tells the rest."""

from rules.engine import timers
from rules.engine.events import Tone
from rules.engine.grids import centre
from rules.engine.prompts import Steps
from rules.engine.state import Side, Until
from rules.games.troika import harm, rolls, sorcery
from rules.games.troika.cast import GREMLIN, ORC
from rules.games.troika.conditions import Clock, Status
from rules.games.troika.spells import RANDOM_SPELLS, SPELLS
from rules.games.troika.types import Character, Play

RESULTS = {
    15: "{caster} has the hiccups, and casts at -4 until they are dispelled.",
    22: "An orc is suddenly here, and would like to know why.",
    42: "{caster}'s head swells. A blow of 5 or more may burst it.",
    54: "{caster} starts to cough. Something is on its way up.",
    55: "{caster} sprouts yards of beard, and rolls at -2 until it is dealt with.",
    62: "{caster} is toothless for an hour, and casts at -4.",
    63: "The wrong spell comes out.",
    64: "{caster} can only swear, and so cannot cast for some hours.",
    65: "{caster} sneezes like a cannon.",
}
MARKS = {
    15: (Status.HICCUPS, None),
    42: (Status.SWOLLEN_HEAD, None),
    55: (Status.BEARDED, None),
    62: (Status.TOOTHLESS, Until(Clock.HOUR)),
}


def roll(play: Play, caster: Character, target: Character | None) -> Steps[None]:
    rolled = yield from play.roll("d66", "Oops!", caster)
    number = rolled.total
    own = next((each.name for each in play.world.oops if each.number == number and each.name), "")
    printed = RESULTS.get(number, "The GM tells what befalls {caster}.").format(caster=caster)
    play.tell(f"Oops! Number {number}. {own or printed}", rolled, tone=Tone.INTERRUPT)
    if not own:
        yield from _apply(play, number, caster, target)


def _apply(play: Play, number: int, caster: Character, target: Character | None) -> Steps[None]:
    match number:
        case 22:
            yield from play.spawn(ORC.name, ORC.sheet, Side.FOE, caster.at)
        case 54 if play.in_fight:
            turns = play.throw("d6") + (play.active is caster)
            harm.mark(caster, Status.COUGHING, Until(timers.TURN_END, caster.id, turns))
        case 54:
            yield from cough_up_gremlins(play, caster)
        case 63:
            spell = SPELLS[play.pick(play.pick(RANDOM_SPELLS))]
            play.tell(f"{caster} has cast {spell.name}{f' on {target}' if target else ''}.")
            yield from sorcery.take_effect(play, caster, spell, target)
        case 64:
            harm.mark(caster, Status.SWEARING, Until(Clock.HOUR, count=play.throw("d6")))
        case 65:
            yield from _sneeze(play, caster, target)
        case _ if number in MARKS:
            harm.mark(caster, *MARKS[number])


def cough_up_gremlins(play: Play, caster: Character) -> Steps[None]:
    count = play.throw("d6")
    brood = f"{count} gremlins" if count > 1 else "a gremlin"
    play.tell(f"{caster} coughs up {brood}.", tone=Tone.INTERRUPT)
    for number in range(1, count + 1):
        yield from play.spawn(f"{GREMLIN.name} {number}", GREMLIN.sheet, Side.FOE, caster.at)


def _sneeze(play: Play, caster: Character, target: Character | None) -> Steps[None]:
    for other in harm.bystanders(play, caster):
        if _in_front(caster, target, other) and not (
            yield from rolls.resists(play, other, "the sneeze")
        ):
            harm.mark(other, Status.PRONE)
            yield from harm.hurt_by_dice(play, other, "d6", "the sneeze")


def _in_front(caster: Character, facing: Character | None, other: Character) -> bool:
    """A caster faces their target. With none, the sneeze goes all round."""
    if facing is None or facing is caster:
        return True
    here, ahead, there = centre(caster), centre(facing), centre(other)
    return (ahead.x - here.x) * (there.x - here.x) + (ahead.y - here.y) * (there.y - here.y) > 0
