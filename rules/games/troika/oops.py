"""Rolling on the Oops! table."""

from collections.abc import Sequence

from rules.engine.actions import Action, Timing
from rules.engine.effects import running
from rules.engine.effects.language import At, Script, Summon
from rules.engine.events import Tone
from rules.engine.grids import bearing
from rules.engine.inputs import Option
from rules.engine.prompts import Question, Steps
from rules.games.troika import harm, inventory, kinds
from rules.games.troika.sheet import Trait
from rules.games.troika.types import Act, Character, Play, Situation


def roll(play: Play, caster: Character, target: Character | None) -> Steps[None]:
    if play.acts and "core" in play.acts[-1] and play.acts[-1].flag("core"):
        play.tell(f"Oops! The plasmic core is too much for {caster}.", tone=Tone.INTERRUPT)
        yield from harm.kill(play, caster)
        return
    rolled = yield from play.roll("d66", "Oops!", caster)
    number = rolled.total
    play.tell(f"Oops! Number {number}, for {caster}.", rolled, tone=Tone.INTERRUPT)
    if any(each.trait is Trait.WARDS_OFF_OOPS for each in inventory.in_hand(caster.sheet)):
        number = yield from _reroll(play, caster, number)
    if own := [each.name for each in play.world.oops if each.number == number and each.name]:
        play.tell(own[0].replace("{actor}", str(caster)))
    elif entry := kinds.numbered_entry(play.game.content.every(kinds.OOPS), number):
        play.tell(entry.description or entry.name)
        yield from _befall(play, entry.value, caster, target)


def _reroll(play: Play, caster: Character, number: int) -> Steps[int]:
    entry = kinds.numbered_entry(play.game.content.of(kinds.OOPS), number)
    text = f"{caster} has rolled {number}{f', {entry.name}' if entry else ''}. Roll a die again?"
    options = (Option("keep", "Keep it"), Option("10", "The tens"), Option("1", "The units"))
    choice = (yield from play.ask(Question(to=caster.id, text=text, options=options))).choice
    if choice != "keep":
        again = yield from play.roll("d6", "Oops!", caster)
        number += (again.total - number // int(choice) % 10) * int(choice)
        play.tell(f"{caster} makes it number {number}.", again)
    return number


def gremlins(play: Play, caster: Character) -> Steps[None]:
    play.tell(f"{caster} coughs up gremlins.")
    brood = Script(effects=(Summon("gremlin", "d6", hostile=True),))
    return _befall(play, kinds.Oops(script=brood), caster, None)


def _befall(play: Play, oops: kinds.Oops, caster: Character, aim: Character | None) -> Steps[None]:
    mishap = Act(play, caster, Action(id="", name="Oops!", summary=""), {}, Timing.FREE)
    aimed = [aim] if aim and oops.script.aim.at is At.NOBODY else None
    context = running.context_for(play, mishap, oops.script, aimed)
    context.targets = in_front(play, caster, aim, oops.arc, context.targets)
    return running.run(context)


def in_front(
    table: Situation,
    caster: Character,
    facing: Character | None,
    arc: int,
    among: Sequence[Character],
) -> list[Character]:
    """Those within an arc of so many degrees. Without an arc or a facing, all of them."""
    if not arc or facing is None or facing is caster:
        return list(among)
    ahead = bearing(caster, facing)
    return [c for c in among if table.board.grid.aside(caster, ahead, c) < arc / 2]
