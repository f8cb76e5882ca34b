"""What a spell does once it works."""

from rules.engine import timers
from rules.engine.events import Tone
from rules.engine.prompts import Steps
from rules.engine.state import Condition, Until
from rules.games.troika import harm, rolls, status
from rules.games.troika.inventory import Weapon
from rules.games.troika.sheet import Casting, Spell
from rules.games.troika.types import Character, Play
from rules.games.troika.weapons import DamageRow, read_row

ALL_ARMOUR = 999


def take_effect(
    play: Play, caster: Character, spell: Spell, target: Character | None, *, mighty: bool = False
) -> Steps[None]:
    if target is None and spell.hostile:
        return
    target = target or caster
    if spell.casting is Casting.RESISTED and (yield from rolls.resists(play, target, spell.name)):
        play.tell(f"{target} shrugs off {spell.name}.", tone=Tone.FAILURE)
        return
    if spell.leaves:
        harm.mark(
            target, spell.leaves, Until(timers.ROUND, count=spell.rounds) if spell.rounds else None
        )
        left = timers.title(play, Condition(key=spell.leaves))
        play.tell(f"{spell.name} takes hold of {target}: {left}.")
        if status.helpless(target):
            play.local.stack.drop_aim(target.id)
    if spell.damage:
        row = DamageRow(read_row(spell.damage), pierces=ALL_ARMOUR if spell.ignores_armour else 0)
        yield from harm.deal_damage(play, caster, target, [Weapon(spell.name, row)], mighty=mighty)
