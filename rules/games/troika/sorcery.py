"""The roll to cast a spell, and what the spell does once it works."""

from rules.engine import reactions
from rules.engine.effects import running
from rules.engine.effects.checking import checked
from rules.engine.events import Tone
from rules.engine.prompts import Steps
from rules.games.troika import harm, oops, rolls
from rules.games.troika.exchange import Result
from rules.games.troika.house import OopsOn
from rules.games.troika.inventory import Weapon
from rules.games.troika.rolls import DOUBLE_ONE, DOUBLE_SIX, Attempt
from rules.games.troika.sheet import Casting, Spell
from rules.games.troika.types import Act, Character, Play
from rules.games.troika.weapons import ALL_ARMOUR, DamageRow, read_row


def cast_under(play: Play, tried: Attempt, opening: str, target: Character | None) -> Steps[bool]:
    roll = yield from tried.throw(play, under=True)
    if worked := rolls.passes(roll) or roll.natural == DOUBLE_ONE:
        tried.tick()
        play.tell(f"{opening}, and it works.", roll, tone=Tone.SUCCESS)
    else:
        play.tell(f"{opening}, but it fizzles.", roll, tone=Tone.FAILURE)
    if roll.natural == (DOUBLE_SIX if play.house.oops_on is OopsOn.WORST_ROLL else DOUBLE_ONE):
        yield from oops.roll(play, tried.by, target)
    return worked


def take_effect(
    play: Play, act: Act, spell: Spell, target: Character, result: Result | None = None
) -> Steps[None]:
    resisted = spell.casting is Casting.RESISTED
    if resisted and (yield from rolls.resists(play, target, f"against {spell.name}")):
        play.tell(f"{target} shrugs off {spell.name}.", tone=Tone.FAILURE)
        act.report(False, target)
        return
    if not (spell.damage or result):
        act.report(True, target)
    elif struck := (yield from reactions.strike(play, act, target)):
        target = struck
    else:
        return
    if spell.script:  # It may have come from a character file.
        script = checked(play.game, spell.script)
        yield from running.run(running.context_for(play, act, script, [target]))
    if spell.damage:
        row = DamageRow(read_row(spell.damage), pierces=ALL_ARMOUR if spell.ignores_armour else 0)
        yield from harm.deal_damage(play, act.actor, target, [Weapon(spell.name, row)], result)
