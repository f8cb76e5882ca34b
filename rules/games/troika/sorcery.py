"""The roll to cast a spell, and what the spell does once it works."""

from collections.abc import Sequence
from copy import copy

from msgspec.structs import replace

from rules.engine import cues, reactions, zones
from rules.engine.board import Zone
from rules.engine.effects import language as e
from rules.engine.effects import requirements, running
from rules.engine.effects.checking import checked
from rules.engine.effects.context import AREAS
from rules.engine.effects.rolling import AnyContext
from rules.engine.events import Tone
from rules.engine.prompts import Steps
from rules.engine.state import Condition
from rules.games.troika import harm, oops, rolls
from rules.games.troika.exchange import Result
from rules.games.troika.house import OopsOn
from rules.games.troika.inventory import Weapon
from rules.games.troika.rolls import DOUBLE_ONE, DOUBLE_SIX, Attempt
from rules.games.troika.sheet import Casting, Spell
from rules.games.troika.types import Act, Character, Play, Situation
from rules.games.troika.weapons import ALL_ARMOUR, DamageRow, read_row

LASTING = e.GiveCondition | e.GiveModifier | e.LayZone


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


def context_of(play: Play, act: Act, spell: Spell, picked: Sequence[Character]) -> AnyContext:
    """The spell's script, as an act that bears its name."""
    script = checked(play.game, spell.script)  # It may have come from a character file.
    act = copy(act)
    act.action = replace(act.action, name=spell.name, attack=False)
    act.picked = {"target": list(picked) if spell.takes_target else []}
    if script.aim.at not in AREAS:
        return running.context_for(play, act, script, act.targets or [act.actor])
    caught = requirements.targets(play, act, script)
    caught = oops.in_front(play, act.actor, next(iter(picked), None), spell.arc, caught)
    return running.context_for(play, act, script, caught)


def take_effect(context: AnyContext, spell: Spell, result: Result | None = None) -> Steps[None]:
    play, act, caught, context.targets = context.play, context.act, context.targets, []
    for target in caught:
        if reason := requirements.unmet(play, spell.script.aim.only, act.actor, target):
            play.tell(f"{spell.name} does nothing to {target}{target.private(f': {reason}')}.")
        elif spell.casting is Casting.RESISTED and (
            yield from rolls.resists(play, target, f"against {spell.name}")
        ):
            play.tell(f"{target} shrugs off {spell.name}.", tone=Tone.FAILURE)
            cues.miss(play, act.actor, target)
        elif not (spell.damage or result):
            act.report(True, target)
            context.targets.append(target)
            continue
        else:
            context.targets += filter(None, [(yield from reactions.strike(play, act, target))])
            continue
        act.report(False, target)
    if caught and not context.targets:
        return
    if not (spell.script.effects or spell.script.outcomes or spell.damage) and spell.description:
        play.tell(spell.description, tone=Tone.MINOR, sheet_of=act.actor)
    context.blow = result  # type: ignore[attr-defined]
    yield from running.run(context)
    row = DamageRow(read_row(spell.damage), pierces=ALL_ARMOUR if spell.ignores_armour else 0)
    for target in context.targets if spell.damage else ():
        yield from harm.deal_damage(play, act.actor, target, [Weapon(spell.name, row)], result)


def latest_on(
    table: Situation, bearer: Character
) -> tuple[Character, Spell, list[Condition | Zone]] | None:
    """The last spell that still holds them or their ground: whose, which, and what it left."""
    ground = [
        z for z in table.board.zones if z.source == bearer.id or zones.covers(table, z, bearer)
    ]
    marks: list[Condition | Zone] = [*ground, *bearer.conditions]
    for caster in filter(None, (table.find(mark.source) for mark in reversed(marks))):
        for spell in caster.sheet.spells:
            keys = {
                requirements.condition_of(table, each.condition, each.name or spell.name).key
                for each in spell.script.every_effect()
                if isinstance(each, LASTING)
            }
            if left := [each for each in marks if each.key in keys and each.source == caster.id]:
                return caster, spell, left
    return None
